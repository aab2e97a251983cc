//! What each square does to the pawn that comes to rest on it.

use super::movement::{Flow, Halt};
use super::{Effect, Event, Forfeit, Move, Observer, Question, Square, State, Wait};
use crate::ledger::{Account, Reason, Seat, Seats};

impl State {
    pub(super) fn take_effect(
        &mut self,
        seat: Seat,
        square: Square,
        on: &mut impl Observer,
    ) -> Flow {
        match square.effect() {
            Effect::Plain => self.settle(seat, square, Reason::Square, on),
            Effect::GoTo(to) => self.send(seat, to, Move::Sent, on)?,
            Effect::RopeWalk => {
                self.forfeit(seat, square, on);
                self.settle(seat, square, Reason::Square, on);
            }
            Effect::Floor => {
                self.put(seat, Square::FLOOR, Move::Sent, on);
                self.forfeit(seat, square, on);
                self.must_wait(seat, Wait::Floor, on);
            }
            Effect::Tower | Effect::Stand => {
                self.forfeit(seat, square, on);
                self.must_wait(seat, Wait::OneTurn, on);
            }
            Effect::Statue => {
                self.forfeit(seat, square, on);
                self.must_wait(seat, Wait::Statue(2), on);
            }
            Effect::HostileFlag => {
                self.settle(seat, square, Reason::Square, on);
                self.must_wait(seat, Wait::OneTurn, on);
            }
            Effect::Tromp | Effect::JanCompanie | Effect::Overboard => {
                self.must_wait(seat, Wait::Held, on);
            }
            Effect::Reconciliation => self.reconcile(seat, square, on)?,
            Effect::Province => {
                self.settle(seat, square, Reason::Square, on);
                self.offer(seat, Question::ThrowAgain, on)?;
            }
            Effect::Meeting => self.meet(seat, square, on)?,
            Effect::FriendlyFlag => {
                self.settle(seat, square, Reason::Square, on);
                if self.steps > 0 {
                    self.offer(seat, Question::MoveOn(self.steps), on)?;
                }
            }
            Effect::Broadside => self.broadside(seat, square, on),
            Effect::Finish => return Err(Halt::RaceWon(seat)),
        }
        Ok(())
    }

    fn reconcile(&mut self, seat: Seat, square: Square, on: &mut impl Observer) -> Flow {
        if let Some(tromp) = self.occupant(Square::TROMP) {
            self.tell(Event::Reconciled { tromp, seat }, on);
            self.send(tromp, Square::STERN[0], Move::Sailed, on)?;
            self.send(seat, Square::STERN[1], Move::Sailed, on)
        } else {
            self.send(seat, Square::START, Move::Sent, on)?;
            self.settle(seat, square, Reason::Square, on);
            Ok(())
        }
    }

    fn meet(&mut self, seat: Seat, square: Square, on: &mut impl Observer) -> Flow {
        if let Some(jan) = self.occupant(Square::JAN_COMPANIE) {
            self.piece(jan).wait = Wait::Free;
            self.owed.push(seat);
            self.owed.push(jan);
            self.tell(Event::Met { jan, seat }, on);
            self.forfeit(seat, square, on);
            Ok(())
        } else {
            self.settle(seat, square, Reason::Square, on);
            self.send(seat, Square::MISSED_MEETING, Move::Sent, on)
        }
    }

    fn broadside(&mut self, seat: Seat, square: Square, on: &mut impl Observer) {
        let on_squares = |first| {
            let is_there = |&any: &Seat| (first..=Square::LAST_CANNON).contains(&self.square(any));
            self.seats.into_iter().filter(is_there).collect::<Seats>()
        };
        let empty = Square::cannons().count() - on_squares(Square::FIRST_CANNON).len();
        let gunners = on_squares(Square::STERN[0]).sorted_by_key(|any| self.square(any));
        self.tell(Event::Broadside { seat, empty_cannons: empty as u8 }, on);
        self.receive(
            seat,
            self.rules.squares.amount(square) * empty,
            Reason::Broadside,
            square,
            on,
        );
        for gunner in gunners {
            let (from, to) = (Account::Purse(seat), Account::Purse(gunner));
            self.book(from, to, Square::GUNNER, Reason::Gunner, Some(square), on);
        }
    }

    #[inline]
    pub(super) fn forfeit_of(&self, square: Square) -> Option<Forfeit> {
        self.rules.squares.forfeit(square).filter(|_| self.rules.forfeits)
    }

    #[inline]
    pub(super) fn forfeit(&self, seat: Seat, square: Square, on: &mut impl Observer) {
        if let Some(forfeit) = self.forfeit_of(square) {
            self.tell(Event::Forfeit { seat, forfeit }, on);
        }
    }

    pub(super) fn must_wait(&mut self, seat: Seat, wait: Wait, on: &mut impl Observer) {
        self.piece(seat).wait = wait;
        self.tell(Event::MustWait { seat, wait }, on);
    }
}
