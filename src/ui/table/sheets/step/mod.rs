//! One earlier step of the match: taking back a payment, or changing the throw.

mod preview;
mod view;

use deruijter_core::host::{Intent, PromptId, Rejection};
use deruijter_core::i18n::t;
use deruijter_rules::game::{Action, Amend, Event, Match, Roll, Square, State};

use super::SheetRequest;
use crate::ui::notice::Notice;
use crate::ui::shortcut::Shortcut;
use crate::ui::table::entry::{Entry, Input, Progress};
use preview::Preview;

#[derive(Default)]
pub struct StepSheet {
    /// The action's number; 0 for the set-up.
    number: usize,
    /// The place in the log of the ledger line that was clicked.
    line: Option<usize>,
    entry: Entry,
    /// For a throw that was entered as a square.
    square: String,
    preview: Option<Box<Preview>>,
    pub trouble: Option<Notice>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Show(usize),
    Earlier,
    Later,
    Enter(Input),
    Square(String),
    Remove,
    InOrder(bool),
    Take(PromptId, Action),
    LookBack,
    Close,
}

impl StepSheet {
    pub fn new(number: usize, line: Option<usize>) -> Self {
        Self { number, line, ..Self::default() }
    }

    pub fn key(&self, key: Shortcut, prompt_id: PromptId) -> Option<Message> {
        Some(match key {
            Shortcut::Digit(digit) => Message::Enter(Input::Digit(digit)),
            Shortcut::Left => Message::Earlier,
            Shortcut::Right => Message::Later,
            Shortcut::Backspace => Message::Show(self.number),
            Shortcut::Primary => return self.confirm(prompt_id),
            _ => return None,
        })
    }

    /// Takes in that the match has gone on under the sheet.
    pub fn follow(&mut self, game: &Match) {
        if let Some(Preview { amend, .. }) = self.preview.take().map(|it| *it) {
            self.try_out(amend.to, amend.in_order, game);
        }
    }

    pub fn update(&mut self, message: Message, game: &Match) -> SheetRequest {
        self.trouble = None;
        match message {
            Message::Show(number) => *self = Self::new(number, None),
            Message::Earlier => *self = Self::new(self.earlier(game).unwrap_or(self.number), None),
            Message::Later => *self = Self::new(self.later(game).unwrap_or(self.number), None),
            Message::Enter(_) if game.thrower(self.number).is_none() => {
                self.trouble = Some(Notice::warning(|lang| t!(lang, "step-no-throw")));
            }
            Message::Enter(input) => {
                self.preview = None;
                match std::mem::take(&mut self.entry).take(input, &self.before_the_throw(game)) {
                    Progress::Waits(entry) => self.entry = entry,
                    Progress::Complete(action) => self.try_out(action.roll(), false, game),
                    Progress::Wrong(notice) => self.trouble = Some(notice),
                }
            }
            Message::Square(typed) => {
                let square =
                    typed.trim().parse::<u8>().ok().and_then(|it| Square::try_from(it).ok());
                (self.square, self.preview) = (typed, None);
                match square {
                    // On the way to 19.
                    Some(Square::START) => {}
                    Some(square) => self.try_out(Some(Roll::Landing(square)), false, game),
                    None if self.square.is_empty() => {}
                    None => self.trouble = Some(Notice::warning(|lang| t!(lang, "no-such-square"))),
                }
            }
            Message::Remove => self.try_out(None, false, game),
            Message::InOrder(in_order) => {
                if let Some(preview) = self.preview.take() {
                    self.try_out(preview.amend.to, in_order, game);
                }
            }
            Message::Take(prompt_id, action) => {
                let intent = Intent::Act(action);
                return SheetRequest::Submit { prompt_id, intent, stays_open: false };
            }
            Message::LookBack => {
                return SheetRequest::LookBack(
                    self.line.map_or(game.events_until(self.number), |at| at + 1),
                );
            }
            Message::Close => return SheetRequest::Close(None),
        }
        SheetRequest::None
    }

    fn try_out(&mut self, to: Option<Roll>, in_order: bool, game: &Match) {
        let amend = Amend { action: self.number, to, in_order };
        match Preview::of(amend, game) {
            Ok(preview) => self.preview = Some(preview.into()),
            Err(refusal) => self.trouble = Notice::of_rejection(&Rejection::Refused(refusal), game),
        }
    }

    /// The table as the thrower found it, who may have been out of turn.
    fn before_the_throw(&self, game: &Match) -> State {
        let state = *game.state_after(self.number - 1);
        let threw = game.events_of(self.number).iter().find_map(|record| match record.event {
            Event::Threw { seat, .. } => state.with_turn(seat).ok(),
            _ => None,
        });
        threw.unwrap_or(state)
    }

    fn confirm(&self, prompt_id: PromptId) -> Option<Message> {
        Some(Message::Take(prompt_id, Action::Amend(self.preview.as_ref()?.amend)))
    }

    fn earlier(&self, game: &Match) -> Option<usize> {
        Some(game.log()[..game.events_until(self.number.checked_sub(1)?)].last()?.action)
    }

    fn later(&self, game: &Match) -> Option<usize> {
        Some(game.log().get(game.events_until(self.number))?.action)
    }
}
