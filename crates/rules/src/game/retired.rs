//! The actions of formats 1 and 2 that others have replaced. They are read and written back, and
//! give old files their old books, so nothing here may change. No other crate can make one.

use serde::{Deserialize, Serialize};

use super::{
    Action, Amend, Counts, Event, Match, Move, Observer, Position, Prompt, Refusal, Seen, Square,
    State, Wait,
};
use crate::ledger::{Account, Guilders, Reason, Seat, Seats, Transfer};
use crate::reading::{entries, or_default};

/// Counts one account, and takes a debtor's notes for new money each time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CashCheck {
    pub(crate) account: Account,
    pub(crate) holds: Guilders,
}

/// A count in which any notes in a debtor's hand end the debt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count(#[serde(deserialize_with = "entries")] pub(crate) Counts);

/// Stays within the round, and books what differs as a [`Count`] does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatchUp {
    #[serde(default, deserialize_with = "or_default")]
    pub(crate) pawns: Vec<Position>,
    pub(crate) next: Option<Seat>,
    #[serde(default, deserialize_with = "entries")]
    pub(crate) count: Counts,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub(crate) player: Seat,
    pub(crate) square: Square,
}

/// This player is to throw, whatever held them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn(pub(crate) Seat);

/// Takes back the transfer, cash check or fine made by the action with this number.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reverse(pub(crate) usize);

/// Changes a throw, and plays all since again whatever lies between.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revise {
    pub(crate) action: usize,
    pub(crate) to: Option<Box<Action>>,
    #[serde(default, deserialize_with = "or_default")]
    pub(crate) in_order: bool,
}

impl CashCheck {
    pub(super) fn perform(&self, state: &mut State, on: &mut impl Observer) -> Result<(), Refusal> {
        let Self { account, holds } = *self;
        state.awaited()?;
        state.all_present([account])?;
        if !(Guilders::ZERO..=Guilders::LIMIT).contains(&holds) {
            return Err(Refusal::Amount);
        }
        let surplus = holds - state.balances[account].in_paper();
        let (from, to) = match surplus.0.signum() {
            0 => return Err(Refusal::NoDifference),
            1 => (Account::Bank, account),
            _ => (account, Account::Bank),
        };
        state.transfer(Transfer { from, to, amount: surplus.abs(), reason: Reason::CashCheck }, on)
    }
}

impl Count {
    pub(super) fn perform(&self, state: &mut State, on: &mut impl Observer) -> Result<(), Refusal> {
        let holders = self.0.iter().filter(|(it, holds)| it.seat().is_some() && holds.0 > 0);
        let owes = holders.map(|(&account, _)| (account, Guilders::ZERO)).collect();
        let (books, leaders) = (state.balances, state.leaders());
        state.count(&Seen { count: self.0.clone(), owes, ..Seen::default() }, &books, on)?;
        state.proclaim_if_changed(leaders, on);
        Ok(())
    }
}

impl CatchUp {
    pub(super) fn perform(&self, state: &mut State, on: &mut impl Observer) -> Result<(), Refusal> {
        let next = self.next.unwrap_or(state.awaited()?.seat());
        state.at_table(next)?;
        state.tell(Event::CaughtUp, on);
        if state.is_rolling_off() {
            state.give_turn(next, on)?;
        }
        state.take_positions(&self.pawns, on)?;
        if !self.count.is_empty() {
            Count(self.count.clone()).perform(state, on)?;
        }
        if !self.pawns.is_empty() || state.awaited()?.seat() != next {
            (state.prompt, state.owed) = (None, Seats::default());
            if state.wait(next) == Wait::Free {
                state.tell(Event::TurnGiven { seat: next }, on);
            }
            state.take_turns_from(next, on);
        }
        Ok(())
    }
}

impl Place {
    pub(super) fn perform(&self, state: &mut State, on: &mut impl Observer) -> Result<(), Refusal> {
        let Self { player, square } = *self;
        let prompt = state.at_table(player)?;
        if state.is_rolling_off() {
            return Err(Refusal::StillRollingOff);
        }
        if square == Square::FINISH {
            return Err(Refusal::PlacedOnFinish);
        }
        if state.is_blocked(player, square) {
            return Err(Refusal::SquareTaken(square));
        }
        let lapses = match prompt {
            Prompt::Answer(..) => square.effect() != state.square(player).effect(),
            Prompt::Throw(..) => square.holds(),
        };
        state.piece(player).opening_throw &= square == Square::START;
        state.put(player, square, Move::Placed, on);
        if square.holds() {
            state.owed.remove(player);
            state.must_wait(player, Wait::Held, on);
        }
        if lapses && prompt.seat() == player {
            state.prompt = None;
            state.play_on(on);
        }
        Ok(())
    }
}

impl Reverse {
    pub(super) fn perform(
        &self,
        game: &Match,
        state: &mut State,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let by_hand = [Reason::Manual, Reason::CashCheck, Reason::Fine];
        let entry = (game.events_of(self.0).first())
            .and_then(|record| game.entry(record))
            .filter(|entry| by_hand.contains(&entry.transfer.reason))
            .ok_or(Refusal::NotReversible(self.0))?;
        state.awaited()?;
        state.transfer(entry.reversal()?, on)
    }
}

impl Revise {
    pub(super) fn as_amend(&self, game: &Match) -> Result<Amend, Refusal> {
        let seat = game.thrower(self.action).ok_or(Refusal::NotAThrow(self.action))?;
        let roll = |to: &Action| {
            let is_theirs = to.thrower().is_none_or(|it| it == seat);
            to.roll().filter(|_| is_theirs).ok_or(Refusal::NotInstead)
        };
        let to = self.to.as_deref().map(roll).transpose()?;
        Ok(Amend { action: self.action, to, in_order: self.in_order })
    }

    /// When these files were written, nothing could be transferred after the end.
    pub(super) fn drops(action: &Action, state: &State) -> bool {
        matches!(action, Action::Transfer { .. }) && state.prompt().is_none()
    }
}
