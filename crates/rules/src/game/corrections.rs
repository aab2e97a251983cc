//! What the table may do besides throwing and answering. Each is tried on a copy of the state,
//! which a refusal throws away.

use super::{Event, FineTo, Observer, Prompt, Refusal, Setup, Square, SquareRule, State, Wait};
use crate::ledger::{Account, Guilders, Reason, Seat, Seats, Transfer};

impl State {
    pub(super) fn fine(&mut self, seat: Seat, on: &mut impl Observer) -> Result<(), Refusal> {
        self.at_table(seat)?;
        if self.michiel.ok_or(Refusal::NoMichiel)? == seat {
            return Err(Refusal::IsMichiel);
        }
        let to = if self.rules.fine_to == FineTo::Pot { Account::Pot } else { Account::Chest };
        self.book(Account::Purse(seat), to, self.rules.fine, Reason::Fine, None, on);
        Ok(())
    }

    pub(super) fn change(
        &mut self,
        square: Square,
        rule: &SquareRule,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.awaited()?;
        rule.check(square).map_err(Refusal::Square)?;
        self.rules.squares = self.rules.squares.with(square, rule);
        self.tell(Event::SquareChanged { square }, on);
        Ok(())
    }

    pub(super) fn transfer(
        &mut self,
        Transfer { from, to, amount, reason }: Transfer,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.are_open([from, to])?;
        if from == to {
            return Err(Refusal::SameAccount);
        }
        if !(Guilders(1)..=Guilders::LIMIT).contains(&amount) {
            return Err(Refusal::Amount);
        }
        self.can_pay(from, amount)?;
        let leaders = self.leaders();
        self.book(from, to, amount, reason, None, on);
        self.proclaim_if_changed(leaders, on);
        Ok(())
    }

    pub(super) fn take_back(
        &mut self,
        reversal: Transfer,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let leaders = self.leaders();
        self.make_good(reversal, on)?;
        self.proclaim_if_changed(leaders, on);
        Ok(())
    }

    /// Books what is owed for a mistake. Unlike a transfer it tops up a chest that cannot pay.
    pub(super) fn make_good(
        &mut self,
        Transfer { from, to, amount, reason }: Transfer,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.are_open([from, to])?;
        // A prize or a transfer that has been spent is no reason to have everyone pay and pay.
        let most = self.balances[Account::Chest] + Guilders::BOX;
        while from == Account::Chest && self.balances[from] < amount && amount <= most {
            self.top_up(on);
        }
        self.can_pay(from, amount)?;
        self.book(from, to, amount, reason, None, on);
        Ok(())
    }

    /// Once the match is over, money moves only between purses and the bank.
    fn are_open(&self, accounts: [Account; 2]) -> Result<(), Refusal> {
        if accounts.iter().any(|it| matches!(it, Account::Pot | Account::Chest)) {
            self.awaited()?;
        }
        self.all_present(accounts)
    }

    pub(super) fn can_pay(&self, account: Account, amount: Guilders) -> Result<(), Refusal> {
        let holds = self.balances[account];
        if account.seat().is_none() && amount > holds {
            return Err(Refusal::Overdrawn { account, holds });
        }
        Ok(())
    }

    pub(super) fn all_present(
        &self,
        accounts: impl IntoIterator<Item = Account>,
    ) -> Result<(), Refusal> {
        accounts.into_iter().filter_map(Account::seat).try_for_each(|seat| {
            self.has_sat_down(seat)?;
            self.seats.contains(&seat).then_some(()).ok_or(Refusal::HasLeft(seat))
        })
    }

    pub(super) fn has_sat_down(&self, seat: Seat) -> Result<(), Refusal> {
        (seat.0 < self.seated).then_some(()).ok_or(Refusal::NoSuchSeat(seat))
    }

    /// Money that moves after the end may give the match another winner.
    pub(super) fn proclaim_if_changed(&self, leaders: Seats, on: &mut impl Observer) {
        if self.prompt.is_none() && self.leaders() != leaders {
            self.tell(Event::MatchEnded { winners: self.leaders() }, on);
        }
    }

    pub(super) fn give_turn(&mut self, seat: Seat, on: &mut impl Observer) -> Result<(), Refusal> {
        self.at_table(seat)?;
        self.prompt = None;
        self.owed = Seats::default();
        self.piece(seat).wait = Wait::Free;
        self.tell(Event::TurnGiven { seat }, on);
        if self.is_rolling_off() {
            self.line_up(self.seats.starting_at(seat), on);
        }
        self.take_turns_from(seat, on);
        Ok(())
    }

    pub(super) fn leave(&mut self, seat: Seat, on: &mut impl Observer) -> Result<(), Refusal> {
        let prompt = self.at_table(seat)?;
        if self.seats.len() <= Setup::FEWEST {
            return Err(Refusal::TooFewLeft);
        }
        if self.commodore == Some(seat) {
            self.commodore = Some(self.order.after(seat));
        }
        self.michiel.take_if(|michiel| *michiel == seat);
        if self.current == seat {
            // Play goes on after the current player, so that becomes the one before.
            let circle = self.order.starting_at(seat);
            self.current = circle[circle.len() - 1];
        }
        for list in [&mut self.seats, &mut self.order, &mut self.owed, &mut self.contenders] {
            list.remove(seat);
        }
        self.piece(seat).in_play = false;
        self.tell(Event::Left { seat }, on);
        if self.is_rolling_off() {
            self.prompt = None;
            self.continue_roll_off(on);
        } else if prompt.seat() == seat {
            self.prompt = None;
            self.play_on(on);
        }
        Ok(())
    }

    pub(super) fn hand_over(
        &mut self,
        seat: Seat,
        computer: bool,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.at_table(seat)?;
        self.piece(seat).computer = computer;
        self.tell(Event::HandedOver { seat, computer }, on);
        Ok(())
    }

    pub(super) fn stop(&mut self, on: &mut impl Observer) -> Result<(), Refusal> {
        self.awaited()?;
        self.lapse_everything();
        self.tell(Event::Stopped, on);
        for account in [Account::Pot, Account::Chest] {
            self.share_out(account, self.order, Reason::ShareOut, on);
        }
        self.tell(Event::MatchEnded { winners: self.leaders() }, on);
        Ok(())
    }

    /// The open prompt, provided the match is still on and this player is in it.
    pub(super) fn at_table(&self, seat: Seat) -> Result<Prompt, Refusal> {
        let prompt = self.awaited()?;
        self.all_present([Account::Purse(seat)]).map(|()| prompt)
    }
}
