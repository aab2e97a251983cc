//! Whose turn it is, and the two inputs that move a match along.

use super::movement::{Flow, Halt};
use super::{
    Dice, Event, Forfeit, Move, Observer, Prompt, Question, Refusal, Roll, Square, State, Throw,
    Total, Wait,
};
use crate::ledger::{Reason, Seat};

impl State {
    /// Plays a throw, and runs on until another throw or an answer is needed.
    pub fn throw(&mut self, dice: Dice, on: &mut impl Observer) -> Result<(), Refusal> {
        self.play(Roll::Dice(dice), dice, on)
    }

    /// Plays a total as any throw of it, provided that they all do the same.
    pub(super) fn throw_total(
        &mut self,
        total: Total,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let any = total.throws().next().filter(|_| !self.needs_dice(total));
        self.play(Roll::Total(total), any.ok_or(Refusal::NeedsDice(total))?, on)
    }

    /// Whether it matters just now which two dice make this total.
    pub fn needs_dice(&self, total: Total) -> bool {
        matches!(self.prompt, Some(Prompt::Throw(seat, _)) if self.has_opening_throw(seat))
            && total.throws().any(|dice| Square::opening(dice).is_some())
            && total.throws().count() > 1
    }

    #[inline]
    pub(super) fn play(
        &mut self,
        roll: Roll,
        dice: Dice,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let Prompt::Throw(seat, why) = self.awaited()? else {
            return Err(Refusal::AnswerFirst);
        };
        (self.prompt, self.last_roll, self.steps) = (None, Some(roll), dice.total());
        if why == Throw::RollOff {
            self.piece(seat).roll_off = Some(roll);
            self.tell(Event::RolledOff { seat, roll }, on);
            self.continue_roll_off(on);
        } else {
            self.tell(Event::Threw { seat, roll }, on);
            let flow = self.move_by(seat, dice, on);
            self.after_move(flow, on);
        }
        Ok(())
    }

    /// The table as this player would find it, were they to throw now.
    pub fn with_turn(mut self, seat: Seat) -> Result<Self, Refusal> {
        if !self.is_to_move(seat) {
            self.give_turn(seat, &mut ())?;
        }
        Ok(self)
    }

    /// Plays this player's throw, out of turn if need be.
    pub(super) fn throw_by(
        &mut self,
        seat: Seat,
        roll: Roll,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        if !self.is_to_move(seat) {
            self.give_turn(seat, on)?;
        }
        match roll {
            Roll::Dice(dice) | Roll::ByApp(dice) => self.play(roll, dice, on),
            Roll::Total(total) => self.throw_total(total, on),
            Roll::Landing(square) => self.land(seat, square, on),
        }
    }

    fn land(&mut self, seat: Seat, square: Square, on: &mut impl Observer) -> Result<(), Refusal> {
        if square == Square::START {
            return Err(Refusal::LandedOnStart);
        }
        let roll = Roll::Landing(square);
        let steps = self.square(seat).totals_to(square).next().map_or(0, Total::pips);
        (self.prompt, self.last_roll, self.steps) = (None, Some(roll), steps);
        self.tell(Event::Threw { seat, roll }, on);
        let flow = self.move_to(seat, square, on);
        self.after_move(flow, on);
        Ok(())
    }

    /// Whether this player's throw is awaited, and would move their pawn.
    pub fn is_to_move(&self, seat: Seat) -> bool {
        matches!(self.prompt, Some(Prompt::Throw(who, Throw::Turn | Throw::Extra)) if who == seat)
    }

    /// Lets the awaited throw go by.
    pub(super) fn pass(&mut self, seat: Seat, on: &mut impl Observer) {
        self.prompt = None;
        self.tell(Event::Passed { seat }, on);
        self.play_on(on);
    }

    /// Answers the open question, and runs on like [`State::throw`].
    pub fn answer(&mut self, yes: bool, on: &mut impl Observer) -> Result<(), Refusal> {
        let Prompt::Answer(seat, question) = self.awaited()? else {
            return Err(Refusal::NoQuestion);
        };
        self.prompt = None;
        self.tell(Event::Answered { seat, question, yes }, on);
        let flow = if yes { self.accept(seat, question, on) } else { Ok(()) };
        if question == Question::KeptStill {
            // No throw led to this question, so there is nobody new to rescue.
            self.play_on(on);
        } else {
            self.after_move(flow, on);
        }
        Ok(())
    }

    /// Puts a question, or takes the offer if the house rules say not to ask.
    pub(super) fn offer(&mut self, seat: Seat, question: Question, on: &mut impl Observer) -> Flow {
        let asked = match question {
            Question::KeptStill => self.forfeit_of(Square::STATUE).is_some(),
            _ => self.rules.choices,
        };
        if asked {
            Err(Halt::Await(Prompt::Answer(seat, question)))
        } else {
            self.accept(seat, question, on)
        }
    }

    fn accept(&mut self, seat: Seat, question: Question, on: &mut impl Observer) -> Flow {
        match question {
            Question::Opening => {
                self.settle(seat, self.square(seat), Reason::Opening, on);
                self.owed.push(seat);
            }
            Question::ThrowAgain => self.owed.push(seat),
            Question::MoveOn(steps) => self.walk(seat, steps, on)?,
            Question::KeptStill => self.settle(seat, Square::STATUE, Reason::Statue, on),
        }
        Ok(())
    }

    fn after_move(&mut self, flow: Flow, on: &mut impl Observer) {
        match flow.and_then(|()| self.rescue_swimmers(on)) {
            Ok(()) => self.play_on(on),
            Err(halt) => self.halt(halt, on),
        }
    }

    /// Goes to a throw that is still due, or else to the next player's turn.
    pub(super) fn play_on(&mut self, on: &mut impl Observer) {
        if let Some(seat) = self.owed.pop() {
            self.prompt = Some(Prompt::Throw(seat, Throw::Extra));
        } else {
            self.take_turns_from(self.order.after(self.current), on);
        }
    }

    /// Passes turns until someone has something to do. That always happens:
    /// waits run out, and a table where everyone is held is becalmed.
    pub(super) fn take_turns_from(&mut self, mut seat: Seat, on: &mut impl Observer) {
        loop {
            if let Err(halt) = self.take_turn(seat, on) {
                return self.halt(halt, on);
            }
            seat = self.order.after(seat);
        }
    }

    fn halt(&mut self, halt: Halt, on: &mut impl Observer) {
        match halt {
            Halt::Await(prompt) => self.prompt = Some(prompt),
            Halt::RaceWon(seat) => self.end_round(seat, on),
        }
    }

    fn take_turn(&mut self, seat: Seat, on: &mut impl Observer) -> Flow {
        self.current = seat;
        self.turn += 1;
        self.piece(seat).turns = self.piece(seat).turns.wrapping_add(1);
        self.tell(Event::TurnBegan { seat }, on);
        if self.wait(seat) == Wait::Held {
            self.hold_or_free(seat, on);
        }
        let wait = self.wait(seat);
        self.piece(seat).wait = match wait {
            Wait::Free => return Err(Halt::Await(Prompt::Throw(seat, Throw::Turn))),
            Wait::OneTurn | Wait::Statue(..=1) => Wait::Free,
            Wait::Statue(turns) => Wait::Statue(turns - 1),
            Wait::Floor | Wait::Held => wait,
        };
        self.tell(Event::Missed { seat, wait }, on);
        match wait {
            Wait::Floor => {
                self.put(seat, Square::TABLE, Move::Sent, on);
                // Whoever did not sit down need not get up.
                if self.forfeit_of(Square::ROWING_BOAT) == Some(Forfeit::Floor) {
                    self.forfeit(seat, Square::TABLE, on);
                }
                self.must_wait(seat, Wait::OneTurn, on);
            }
            Wait::Statue(..=1) => self.offer(seat, Question::KeptStill, on)?,
            Wait::Held if self.square(seat) == Square::JAN_COMPANIE => {
                self.settle(seat, Square::JAN_COMPANIE, Reason::Waiting, on);
            }
            _ => {}
        }
        Ok(())
    }

    /// A held pawn's turn has come. It goes free if it has waited long enough, or if all are held.
    fn hold_or_free(&mut self, seat: Seat, on: &mut impl Observer) {
        if self.held_at_most(seat) == Some(0) {
            self.piece(seat).wait = Wait::Free;
            self.tell(Event::Released { seat }, on);
        } else if self.seats.iter().all(|&any| self.wait(any) == Wait::Held) {
            self.piece(seat).wait = Wait::Free;
            self.tell(Event::Becalmed { seat }, on);
        } else {
            self.piece(seat).held_for = self.held_for(seat).saturating_add(1);
        }
    }
}
