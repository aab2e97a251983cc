//! What an action counts as now that throws may have been changed, and when it was its turn.

use std::cmp::Ordering;
use std::mem::discriminant;

use super::{Action, Observer, Prompt, Question, State, Throw};
use crate::ledger::Seat;

/// More turns than go by unplayed before any real throw.
const MOST_PASSED: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct ActionStatus {
    pub fate: Fate,
    pub occasion: Option<Occasion>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Fate {
    AsEntered,
    Changed(Box<Action>),
    Dropped,
}

/// When a player threw or answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// In this round, and in the player's own so-manieth turn of it.
    Asked {
        prompt: Prompt,
        round: u8,
        turn: u16,
    },
    OutOfTurn(Seat),
}

impl ActionStatus {
    pub fn of(action: &Action, before: &State) -> Self {
        Self { fate: Fate::AsEntered, occasion: Occasion::of(action, before) }
    }

    pub fn action<'a>(&'a self, entered: &'a Action) -> Option<&'a Action> {
        match &self.fate {
            Fate::AsEntered => Some(entered),
            Fate::Changed(action) => Some(action),
            Fate::Dropped => None,
        }
    }
}

impl Occasion {
    pub fn of(action: &Action, before: &State) -> Option<Self> {
        match action.thrower() {
            Some(player) if !before.is_to_move(player) => Some(Self::OutOfTurn(player)),
            _ => before.prompt().filter(|_| action.is_play()).map(|prompt| Self::Asked {
                prompt,
                round: before.round(),
                turn: before.pieces[prompt.seat().index()].turns,
            }),
        }
    }

    pub fn seat(self) -> Seat {
        match self {
            Self::Asked { prompt, .. } => prompt.seat(),
            Self::OutOfTurn(seat) => seat,
        }
    }

    /// Plays on to this occasion, if it is still to come. An old file drops an extra throw that
    /// now has to wait for someone else's.
    pub fn reach(self, is_old: bool, state: &mut State, on: &mut impl Observer) -> Option<()> {
        let Self::Asked { prompt, round, turn } = self else {
            return if state.is_to_move(self.seat()) {
                Some(())
            } else {
                state.give_turn(self.seat(), on).ok()
            };
        };
        let seat = prompt.seat();
        for _ in 0..MOST_PASSED {
            match (prompt, state.prompt().filter(|_| state.round() == round)?) {
                (Prompt::Answer(_, asked), Prompt::Answer(who, open)) => {
                    return (who == seat && discriminant(&asked) == discriminant(&open))
                        .then_some(());
                }
                (Prompt::Throw(_, Throw::RollOff), _) => {
                    return (state.prompt() == Some(prompt)).then_some(());
                }
                (Prompt::Answer(..), _) => return None,
                (_, Prompt::Throw(_, Throw::RollOff)) => state.give_turn(seat, on).ok()?,
                (_, Prompt::Throw(who, _)) if who == seat => return Some(()),
                (_, open) => match (open, state.pieces[seat.index()].turns.cmp(&turn)) {
                    (Prompt::Answer(who, question), when) => {
                        let throws_again = who == seat && when != Ordering::Less;
                        state.answer(assumed_answer(question, throws_again), on).ok()?;
                    }
                    (Prompt::Throw(who, _), Ordering::Less) => state.pass(who, on),
                    (Prompt::Throw(who, _), Ordering::Equal)
                        if !is_old && state.owed.contains(&seat) =>
                    {
                        state.pass(who, on);
                    }
                    (Prompt::Throw(..), _) => return None,
                },
            }
        }
        None
    }
}

/// Nobody moves further than they did, and a statue has the benefit of the doubt.
pub(super) fn assumed_answer(question: Question, throws_again: bool) -> bool {
    match question {
        Question::Opening | Question::ThrowAgain => throws_again,
        Question::MoveOn(_) => false,
        Question::KeptStill => true,
    }
}
