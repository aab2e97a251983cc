//! The roll-off, and the beginning and the end of a round.

use std::cmp::Reverse;

use super::{Event, Observer, Pots, Prompt, Roll, Square, State, Throw, Wait};
use crate::ledger::{Account, Guilders, Reason, Seat, Seats};

impl State {
    pub(super) fn continue_roll_off(&mut self, on: &mut impl Observer) {
        if let [starter] = *self.contenders {
            return self.begin_round(self.seats.starting_at(starter), on);
        }
        let to_throw = |&seat: &Seat| self.roll_off(seat).is_none();
        if let Some(seat) = self.contenders.into_iter().find(to_throw) {
            self.current = seat;
            self.prompt = Some(Prompt::Throw(seat, Throw::RollOff));
            return;
        }
        let seats = self.contenders.best_by_key(|seat| self.roll_off(seat).and_then(Roll::total));
        self.contenders = seats;
        if seats.len() > 1 {
            self.tell(Event::RollOffTied { seats }, on);
            for seat in self.seats {
                self.piece(seat).roll_off = None;
            }
        }
        self.continue_roll_off(on);
    }

    pub(super) fn begin_round(&mut self, order: Seats, on: &mut impl Observer) {
        self.line_up(order, on);
        self.take_turns_from(order[0], on);
    }

    pub(super) fn line_up(&mut self, order: Seats, on: &mut impl Observer) {
        for seat in self.seats {
            let piece = self.piece(seat);
            piece.square = Square::START;
            piece.wait = Wait::Free;
            piece.opening_throw = true;
            piece.turns = 0;
        }
        let starter = order[0];
        self.contenders = Seats::default();
        self.order = order;
        self.current = starter;
        self.tell(Event::RoundBegan { round: self.round, starter }, on);
    }

    pub(super) fn end_round(&mut self, winner: Seat, on: &mut impl Observer) {
        self.award(winner, self.order.best_by_key(|seat| Reverse(self.square(seat))), on);
        if self.line_up_next_round(on) {
            self.take_turns_from(self.order[0], on);
        } else {
            self.tell(Event::MatchEnded { winners: self.leaders() }, on);
        }
    }

    pub(super) fn award(&mut self, winner: Seat, last: Seats, on: &mut impl Observer) {
        let (pots, round) = (self.rules.pots, self.round);
        self.michiel = Some(winner);
        self.commodore = Some(winner);
        self.lapse_everything();
        self.tell(Event::RaceWon { seat: winner }, on);

        // Money that the commodore booked into an empty pot must be won too.
        let amount = self.balances[Account::Pot];
        if pots.pot_is_won_in(round) || amount > Guilders::ZERO {
            self.tell(Event::PotWon { seat: winner, amount }, on);
            self.share_out(Account::Pot, Seats::from_iter([winner]), Reason::PotWon, on);
        }
        if pots.chest_is_won_in(round) {
            let (square, amount) = (self.square(last[0]), self.balances[Account::Chest]);
            self.tell(Event::ChestWon { seats: last, square, amount }, on);
            self.share_out(Account::Chest, last, Reason::ChestWon, on);
        }
        self.tell(Event::RoundEnded { round }, on);
    }

    /// `false` if there is none.
    pub(super) fn line_up_next_round(&mut self, on: &mut impl Observer) -> bool {
        if self.round == self.rules.pots.rounds() {
            return false;
        }
        self.round += 1;
        self.turn = 0;
        if self.rules.pots == Pots::BothEachRound {
            self.collect_stakes(on);
        }
        self.line_up(self.next_order(), on);
        true
    }

    pub(super) fn lapse_everything(&mut self) {
        self.prompt = None;
        self.owed = Seats::default();
        self.contenders = Seats::default();
        for seat in self.seats {
            self.piece(seat).wait = Wait::Free;
        }
    }
}
