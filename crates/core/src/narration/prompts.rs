//! What the table is waiting for, and who is waiting for what.

use deruijter_rules::game::{Prompt, Question, Square, State, Throw, Wait};
use deruijter_rules::ledger::Seat;

use super::Narrator;
use crate::i18n::{id, t};

impl Narrator<'_> {
    pub fn prompt(&self, prompt: Prompt) -> String {
        let name = self.name(prompt.seat());
        let id = match prompt {
            Prompt::Throw(_, Throw::RollOff) => id!("prompt-roll-off"),
            Prompt::Throw(_, Throw::Turn) => id!("prompt-turn"),
            Prompt::Throw(_, Throw::Extra) => id!("prompt-extra"),
            Prompt::Answer(_, Question::Opening) => id!("prompt-opening"),
            Prompt::Answer(_, Question::ThrowAgain) => id!("prompt-throw-again"),
            Prompt::Answer(_, Question::KeptStill) => id!("prompt-kept-still"),
            Prompt::Answer(_, Question::MoveOn(steps)) => {
                return t!(self.lang, "prompt-move-on", name = name, steps = steps);
            }
        };
        t!(self.lang, id, name = name)
    }

    /// What keeps this player from throwing, in a few words.
    pub fn status(&self, state: &State, seat: Seat) -> Option<String> {
        if !state.seats().contains(&seat) {
            return Some(t!(self.lang, "status-left"));
        }
        Some(match (state.wait(seat), state.held_at_most(seat)) {
            (Wait::Free, _) => return None,
            // With a limit, the turns that are left say more than the square does.
            (Wait::Held, Some(turns)) => t!(self.lang, "status-held-at-most", turns = turns),
            (Wait::Held, None) => self.held(state.square(seat)),
            (wait, _) => t!(self.lang, "status-misses", turns = wait.misses()),
        })
    }

    /// The status of a pawn that this square holds.
    pub fn held(&self, square: Square) -> String {
        if Square::SEA.contains(&square) {
            t!(self.lang, "status-swimming")
        } else {
            t!(self.lang, "status-waits-for", square = square.number() + 1)
        }
    }
}
