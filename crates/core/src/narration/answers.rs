//! What each answer to a question leads to.

use deruijter_rules::game::{Event, Prompt, Question, Square, State, Wait};
use deruijter_rules::ledger::{Account, Guilders, Reason};

use super::{Narrator, money, square_name};
use crate::i18n::{id, t};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    /// Where the pawn lands or stays, unless the answer is about dice or money.
    pub square: Option<Square>,
    pub words: String,
    /// Whether it gets the pawn stuck or sent back. Such an answer is never the default.
    pub is_harmful: bool,
}

impl Narrator<'_> {
    /// `None` when no question is open in `state`.
    pub fn outcome(&self, state: &State, yes: bool) -> Option<Outcome> {
        let Prompt::Answer(seat, question) = state.prompt()? else {
            return None;
        };
        let (lang, from) = (self.lang, state.square(seat));
        let (mut landing, mut end, mut amount) = (None, None, Guilders::ZERO);
        let mut after = *state;
        let mut watch = |event, now: &State| match event {
            Event::Landed { square, .. } => _ = landing.get_or_insert(square),
            Event::TurnBegan { .. } => _ = end.get_or_insert(*now),
            Event::Paid { transfer, .. }
                if matches!(transfer.reason, Reason::Opening | Reason::Statue) =>
            {
                amount = transfer.change_for(Account::Purse(seat)).abs();
            }
            _ => {}
        };
        after.answer(yes, &mut watch).ok()?;
        let plain = |square, words| Outcome { square, words, is_harmful: false };
        Some(match (question, yes) {
            (Question::KeptStill, true) => {
                plain(None, t!(lang, "if-kept-still", amount = money(amount)))
            }
            (Question::KeptStill, false) => plain(None, t!(lang, "if-moved")),
            (Question::Opening, true) => {
                plain(None, t!(lang, "if-opening", amount = money(amount)))
            }
            (Question::ThrowAgain, true) => plain(None, t!(lang, "if-throw-again")),
            (_, false) => plain(Some(from), t!(lang, "if-stay", square = from.number())),
            (Question::MoveOn(_), true) => {
                let (landing, end) = (landing?, end.unwrap_or(after));
                let (is_held, last) = (end.wait(seat) == Wait::Held, end.square(seat));
                let id = match (is_held, last == landing) {
                    (true, _) => id!("if-move-on-stuck"),
                    (false, false) => id!("if-move-on-further"),
                    (false, true) => id!("if-move-on"),
                };
                let (name, square) = (square_name(lang, landing), landing.number());
                let words = t!(lang, id, name = name, square = square, last = last.number());
                Outcome { square: Some(landing), words, is_harmful: is_held || last < from }
            }
        })
    }
}
