//! How pawns get from one square to another.

use super::{Dice, Effect, Event, Move, Observer, Prompt, Question, Square, State, Wait};
use crate::ledger::{Reason, Seat};

/// What cuts a chain of effects short. With `?`, whatever was pending lapses.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    Await(Prompt),
    RaceWon(Seat),
}

pub(super) type Flow = Result<(), Halt>;

impl State {
    pub(super) fn move_by(&mut self, seat: Seat, dice: Dice, on: &mut impl Observer) -> Flow {
        let is_opening = std::mem::take(&mut self.piece(seat).opening_throw);
        let Some(arms) = is_opening.then(|| Square::opening(dice)).flatten() else {
            return self.walk(seat, dice.total(), on);
        };
        self.open_on(seat, arms, on)
    }

    /// Moves to a square that the table named, as the throw of `self.steps` would if there is one.
    pub(super) fn move_to(&mut self, seat: Seat, to: Square, on: &mut impl Observer) -> Flow {
        let is_opening = std::mem::take(&mut self.piece(seat).opening_throw);
        match self.steps {
            _ if is_opening && to.effect() == Effect::Province => self.open_on(seat, to, on),
            0 => self.send(seat, to, Move::Called, on),
            steps => self.walk(seat, steps, on),
        }
    }

    fn open_on(&mut self, seat: Seat, arms: Square, on: &mut impl Observer) -> Flow {
        self.put(seat, arms, Move::Opening, on);
        let square = self.find_room(seat, on);
        if square.effect() == Effect::Province {
            self.offer(seat, Question::Opening, on)
        } else {
            self.take_effect(seat, square, on)
        }
    }

    pub(super) fn walk(&mut self, seat: Seat, steps: u8, on: &mut impl Observer) -> Flow {
        let (to, surplus) = self.square(seat).advance(steps);
        if surplus == 0 {
            return self.send(seat, to, Move::Walked, on);
        }
        self.put(seat, to, Move::CountedBack, on);
        self.pay(seat, Square::OVERSHOOT, Reason::Overshoot, on);
        self.arrive(seat, on)
    }

    /// Moves a pawn, and lets the square it finally reaches take effect.
    pub(super) fn send(
        &mut self,
        seat: Seat,
        to: Square,
        how: Move,
        on: &mut impl Observer,
    ) -> Flow {
        self.put(seat, to, how, on);
        self.arrive(seat, on)
    }

    /// Moves a pawn and nothing more. It leaves its wait behind.
    pub(super) fn put(&mut self, seat: Seat, to: Square, how: Move, on: &mut impl Observer) {
        let piece = self.piece(seat);
        let from = std::mem::replace(&mut piece.square, to);
        (piece.wait, piece.held_for) = (Wait::Free, 0);
        self.tell(Event::Moved { seat, from, to, how }, on);
    }

    fn arrive(&mut self, seat: Seat, on: &mut impl Observer) -> Flow {
        let square = self.find_room(seat, on);
        self.take_effect(seat, square, on)
    }

    /// Pushes the pawn on to the first square with room. There is always room on 63.
    fn find_room(&mut self, seat: Seat, on: &mut impl Observer) -> Square {
        let mut square = self.square(seat);
        while self.is_blocked(seat, square) {
            square = square.advance(1).0;
        }
        if square != self.square(seat) {
            self.put(seat, square, Move::Pushed, on);
        }
        self.tell(Event::Landed { seat, square }, on);
        // A square with a forfeit in the booklet has its own moment for it.
        if square.booklet_forfeit().is_none() {
            self.forfeit(seat, square, on);
        }
        square
    }

    pub(super) fn rescue_swimmers(&mut self, on: &mut impl Observer) -> Flow {
        for sea in Square::SEA {
            let Some(swimmer) = self.occupant(sea) else {
                continue;
            };
            let ahead = self.seats.into_iter();
            let nearest = ahead
                .filter(|&seat| self.square(seat) >= Square::ENEMY_SHIP)
                .min_by_key(|&seat| self.square(seat));
            let Some(rescuer) = nearest else {
                break;
            };
            self.tell(Event::Rescued { swimmer, rescuer }, on);
            self.settle(swimmer, sea, Reason::Rescue, on);
            self.send(swimmer, Square::START, Move::Rescue, on)?;
            if self.square(rescuer) != Square::RESCUER {
                self.send(rescuer, Square::RESCUER, Move::Rescue, on)?;
            }
        }
        Ok(())
    }
}
