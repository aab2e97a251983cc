//! What the people at a real board must do: which pawn ends where, and who hands what to whom.
//! The card, the phones, the announcer and `replay --json` all give this, and nothing else.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use deruijter_rules::game::{Event, Forfeit, Match, Name, Record, Square, State};
use deruijter_rules::ledger::{Account, Balances, Guilders, Payment, Reason, Seat, Seats};
use serde::Serialize;

use crate::storage::{NamedResult, SavedMatch};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct ToDo {
    pub moves: Vec<PawnMove>,
    /// Of paper money, in an order in which each payer has it.
    pub payments: Vec<Payment>,
    /// At a rematch: the notes that those who play no more give back to the bank.
    pub returned: Vec<Returned>,
    #[serde(skip)]
    pub forfeits: Vec<(Seat, Forfeit)>,
    #[serde(skip)]
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct PawnMove {
    pub player: Seat,
    pub square: Square,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Returned {
    pub name: Name,
    pub amount: Guilders,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Cause {
    /// All has been done.
    #[default]
    Nothing,
    /// By its number; 0 for the set-up.
    Action(usize),
    Undo,
}

/// Payments that differ only in the player, who each pay or get this amount.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Handover {
    pub from: Vec<Account>,
    pub to: Vec<Account>,
    pub amount: Guilders,
}

/// How much more paper money each account is to hold.
#[derive(Default)]
struct Changes(BTreeMap<Account, Guilders>);

impl ToDo {
    /// For the last action, or before any for the start.
    pub fn of(saved: &SavedMatch) -> Self {
        match saved.evening.last().filter(|_| saved.game.actions().is_empty()) {
            Some(last) => Self::for_rematch(&saved.game, &last.results),
            None => Self::for_last_action(&saved.game),
        }
    }

    pub fn for_last_action(game: &Match) -> Self {
        if game.is_closed() {
            return Self::default();
        }
        let (number, after) = (game.actions().len(), game.state());
        let (cause, events) = (Cause::Action(number), game.events_of(number));
        if let Some(revision) = game.revision(number) {
            let mut changes = Changes::default();
            changes.add(revision.before.balances(), after.balances());
            let moves = moves(&revision.before, after, after.order());
            let payments = changes.through(Account::Chest);
            return Self { moves, payments, cause, ..Self::default() };
        }
        let was_seen = events.iter().any(|it| it.is_played_on);
        let before = game.state_after(number.saturating_sub(1));
        let forfeit = |it: &Record| match it.event {
            Event::Forfeit { seat, forfeit } => Some((seat, forfeit)),
            _ => None,
        };
        Self {
            moves: moves(before, after, if was_seen { moved_since(events) } else { after.order() }),
            payments: payments(events, number == 0),
            returned: Vec::new(),
            forfeits: events.iter().filter_map(forfeit).collect(),
            cause,
        }
    }

    /// Whoever played the last match holds its notes still, and needs only the difference. A
    /// file that does not say what they held has all the money dealt anew.
    pub fn for_rematch(game: &Match, last: &[NamedResult]) -> Self {
        let mut deal = Self::for_last_action(game);
        let held = last
            .iter()
            .map(|it| Some(Returned { name: it.name.clone(), amount: it.purse?.in_paper() }));
        let Some(mut held) = held.collect::<Option<Vec<_>>>() else { return deal };
        let mut changes = Changes::default();
        for (seat, player) in game.seats().zip(&game.setup().players) {
            let at = held.iter().position(|it| it.name.key() == player.name.key());
            let has = at.map_or(Guilders::ZERO, |at| held.remove(at).amount);
            let purse = player.purse.unwrap_or(game.setup().rules.purse);
            changes.pay(Account::Bank, Account::Purse(seat), purse.in_paper() - has);
        }
        deal.payments.retain(|it| it.to.seat().is_none());
        deal.payments.splice(..0, changes.through(Account::Bank));
        held.retain(|it| it.amount > Guilders::ZERO);
        Self { returned: held, ..deal }
    }

    /// Several actions at once, which led from `before` to `after`.
    pub fn merged(steps: &[Self], before: &State, after: &State) -> Self {
        let has_moved =
            |&seat: &Seat| steps.iter().flat_map(|it| &it.moves).any(|it| it.player == seat);
        let moves = moves(before, after, after.order().into_iter().filter(has_moved).collect());
        if let [only] = steps {
            return Self { moves, ..only.clone() };
        }
        let mut changes = Changes::default();
        for it in steps.iter().flat_map(|it| &it.payments) {
            changes.pay(it.from, it.to, it.amount);
        }
        let cause = steps.last().map(|it| it.cause).unwrap_or_default();
        Self { moves, payments: changes.through(Account::Chest), cause, ..Self::default() }
    }

    /// The same money the other way, for an action that is undone.
    pub fn undone(self) -> Self {
        let back = |it: Payment| Payment { from: it.to, to: it.from, ..it };
        let payments = self.payments.into_iter().rev().map(back).collect();
        Self { moves: self.moves, payments, cause: Cause::Undo, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.payments.is_empty() && self.returned.is_empty()
    }

    /// The pawns that go to each square.
    pub fn destinations(&self) -> Vec<(Seats, Square)> {
        let mut groups = Vec::<(Seats, Square)>::new();
        for it in &self.moves {
            match groups.iter_mut().find(|group| group.1 == it.square) {
                Some(group) => group.0.push(it.player),
                None => groups.push((Seats::from_iter([it.player]), it.square)),
            }
        }
        groups
    }

    pub fn handovers(&self) -> Vec<Handover> {
        let mut groups = Vec::<Handover>::new();
        for &Payment { from, to, amount } in &self.payments {
            let are_players = |one: Account, other: Account| one.seat().and(other.seat()).is_some();
            match groups.last_mut().filter(|it| it.amount == amount) {
                Some(it) if it.to == [to] && are_players(it.from[0], from) => it.from.push(from),
                Some(it) if it.from == [from] && are_players(it.to[0], to) => it.to.push(to),
                _ => groups.push(Handover { from: vec![from], to: vec![to], amount }),
            }
        }
        groups
    }
}

fn moves(before: &State, after: &State, among: Seats) -> Vec<PawnMove> {
    let moved = among.into_iter().filter(|&it| before.square(it) != after.square(it));
    moved.map(|player| PawnMove { player, square: after.square(player) }).collect()
}

/// After catching up the pawns stand where the table said, unless a missed turn moves one on.
fn moved_since(events: &[Record]) -> Seats {
    let moved = events.iter().filter_map(|it| match it.event {
        Event::Moved { seat, .. } if !it.is_played_on => Some(seat),
        _ => None,
    });
    moved.collect()
}

/// All of a turn is netted. The deal, the stakes and the prizes are each handed over on their own.
fn payments(events: &[Record], is_start: bool) -> Vec<Payment> {
    let is_ceremony = is_start
        || events.iter().any(|it| matches!(it.event, Event::RoundEnded { .. } | Event::Stopped));
    let has_joined = events.iter().any(|it| matches!(it.event, Event::Joined { .. }));
    let mut stages = Vec::<(Option<Reason>, Account, Changes)>::new();
    for record in events.iter().filter(|it| !it.is_played_on) {
        let (reason, hub) = match record.event {
            Event::Paid { transfer, .. } if transfer.reason.follows_the_notes() => continue,
            Event::Paid { .. } if has_joined => (None, Account::Bank),
            Event::Paid { transfer, .. } if is_ceremony => match transfer.reason {
                it @ Reason::StartingPurse => (Some(it), Account::Bank),
                it @ Reason::PotStake => (Some(it), Account::Pot),
                it @ Reason::ChestStake => (Some(it), Account::Chest),
                it @ (Reason::PotWon | Reason::ChestWon | Reason::ShareOut) => {
                    (Some(it), transfer.from)
                }
                _ => (None, Account::Chest),
            },
            Event::Paid { .. } | Event::Repays { .. } => (None, Account::Chest),
            _ => continue,
        };
        if stages.last().is_none_or(|it| (it.0, it.1) != (reason, hub)) {
            stages.push((reason, hub, Changes::default()));
        }
        let (.., changes) = stages.last_mut().expect("there is one now");
        match record.event {
            Event::Paid { transfer, .. } => {
                let mut before = *record.state.balances();
                before.book(transfer.reversed());
                changes.add(&before, record.state.balances());
            }
            Event::Repays { seat, amount } => {
                changes.pay(Account::Purse(seat), Account::Bank, amount);
            }
            _ => {}
        }
    }
    stages.into_iter().flat_map(|(_, hub, changes)| changes.through(hub)).collect()
}

impl Changes {
    /// A debtor holds no notes: the bank lays out what they cannot pay, and is repaid first.
    fn add(&mut self, before: &Balances, after: &Balances) {
        for account in Account::all(Seat::MAX) {
            *self.0.entry(account).or_default() +=
                after.in_paper(account) - before.in_paper(account);
        }
    }

    fn pay(&mut self, from: Account, to: Account, amount: Guilders) {
        *self.0.entry(from).or_default() -= amount;
        *self.0.entry(to).or_default() += amount;
    }

    /// Everyone handles money once: with `hub`, or with each other if there are only two.
    fn through(self, hub: Account) -> Vec<Payment> {
        let mut changes: Vec<_> = self.0.into_iter().filter(|it| it.1 != Guilders::ZERO).collect();
        changes.sort_by_key(|&(account, change)| {
            (!change.is_debt(), account.seat().is_none(), change.abs())
        });
        if let [(from, _), (to, amount)] = changes[..] {
            return vec![Payment { from, to, amount }];
        }
        let payment = |(account, change): (Account, Guilders)| {
            let (from, to) = if change.is_debt() { (account, hub) } else { (hub, account) };
            Payment { from, to, amount: change.abs() }
        };
        changes.into_iter().filter(|it| it.0 != hub).map(payment).collect()
    }
}
