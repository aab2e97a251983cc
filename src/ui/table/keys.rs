//! What the keys do at the table.

use std::time::Duration;

use deruijter_core::i18n::{id, t};
use deruijter_rules::game::{Prompt, Square};

use super::Sheet;
use super::announcer::Query;
use super::entry::{Entry, Input};
use super::message::{Activity, Message};
use super::prompt::controls::Controls;
use super::prompt::timeline::step_in_time;
use crate::ui::context::Context;
use crate::ui::notice::Notice;
use crate::ui::preference::Preference;
use crate::ui::request::{AppSheet, Request};
use crate::ui::shortcut::Shortcut;

/// Whoever taps Space through the last round must not shoot past the
/// ceremony and the standings, so it only leaves them after a pause this long.
const STANDINGS_SEEN: Duration = Duration::from_millis(1500);

pub struct Keys<'a> {
    pub controls: Controls<'a>,
    pub sheet: Option<&'a Sheet>,
    /// How long nothing has moved.
    pub still_for: Duration,
}

impl Keys<'_> {
    /// A key without a meaning cuts the animation short, or is told what would have one.
    pub fn meaning(&self, key: Shortcut, cx: &Context) -> Message {
        let message = match (self.sheet, self.controls.activity) {
            (Some(_), _) if key == Shortcut::Escape => Some(Message::CloseSheet),
            (Some(Sheet::Step(step)), _) => {
                step.key(key, self.controls.prompt_id).map(Message::Step)
            }
            (Some(Sheet::Corrections(sheet)), _) => sheet.key(key).map(Message::Corrections),
            (Some(_), _) => None,
            (None, Activity::LookingBack(_)) => self.key_while_looking_back(key),
            (None, Activity::Playing) => self.key_while_playing(key, cx),
        };
        message.or_else(|| self.advice(key)).unwrap_or(Message::Skip)
    }

    fn advice(&self, key: Shortcut) -> Option<Message> {
        let controls = &self.controls;
        let is_skip = controls.moment.motion.is_some()
            && !(controls.is_beside && matches!(key, Shortcut::Digit(_)));
        let id = match controls.asked() {
            _ if is_skip || self.sheet.is_some() => return None,
            Some(Prompt::Answer(..)) => id!("advice-answer"),
            Some(Prompt::Throw(..)) if controls.is_beside => id!("advice-total"),
            _ => return None,
        };
        Some(Message::Ask(Request::Tell(Notice::warning(|lang| t!(lang, id)))))
    }

    fn key_while_playing(&self, key: Shortcut, cx: &Context) -> Option<Message> {
        let is_question = matches!(self.controls.asked(), Some(Prompt::Answer(..)))
            && !self.controls.throwing.is_begun();
        let is_confirming = matches!(
            self.controls.throwing.entry,
            Entry::Square(_) | Entry::Digits(_) | Entry::Free
        );
        let wants_dice = self.controls.thrower().is_some();
        let prefer = |preference| Message::Ask(Request::Prefer(preference));
        Some(match key {
            Shortcut::Primary => match self.controls.primary()?.1 {
                Message::Rematch | Message::Ceremony if self.still_for < STANDINGS_SEEN => {
                    Message::Linger
                }
                message => message,
            },
            Shortcut::Letter(letter)
                if is_question && t!(cx.lang, "keys-for-yes").contains(letter) =>
            {
                self.controls.answer(true)
            }
            Shortcut::Letter(letter)
                if is_question && t!(cx.lang, "keys-for-no").contains(letter) =>
            {
                self.controls.answer(false)
            }
            Shortcut::Letter(letter)
                if is_confirming && t!(cx.lang, "keys-for-yes").contains(letter) =>
            {
                Message::Enter(Input::Confirm)
            }
            Shortcut::Digit(digit) if self.controls.is_beside => {
                Message::Enter(Input::Digit(digit))
            }
            Shortcut::Letter('a') if wants_dice => Message::Enter(Input::Become(Entry::App)),
            Shortcut::Backspace | Shortcut::Escape if self.controls.throwing.is_begun() => {
                Message::Enter(Input::Become(Entry::Empty))
            }
            Shortcut::Undo => Message::Undo,
            Shortcut::Redo => Message::Redo,
            Shortcut::Left | Shortcut::Right => {
                let square = self.square_along(key == Shortcut::Right);
                if wants_dice {
                    Message::Enter(Input::Become(Entry::Square(square)))
                } else {
                    Message::Point(Some(square))
                }
            }
            Shortcut::Escape if self.controls.pointed.is_some() => Message::Point(None),
            Shortcut::Escape => Message::Ask(Request::Show(AppSheet::Menu)),
            Shortcut::Letter(letter)
                if cx.settings.announcer
                    && let Some(query) = Query::for_letter(letter) =>
            {
                Message::Announce(query)
            }
            Shortcut::Letter('d') => Message::OpenCorrections,
            Shortcut::Letter('b') => Message::OpenBooks,
            Shortcut::Letter('t') => Message::LookBack(usize::MAX),
            Shortcut::Letter('h') => prefer(Preference::Hints(!cx.settings.hints)),
            Shortcut::Letter('o') => prefer(Preference::Odds(!cx.settings.odds)),
            _ => return None,
        })
    }

    fn key_while_looking_back(&self, key: Shortcut) -> Option<Message> {
        Some(match key {
            Shortcut::Left => step_in_time(&self.controls.moment, -1),
            Shortcut::Right => step_in_time(&self.controls.moment, 1),
            Shortcut::Home => step_in_time(&self.controls.moment, isize::MIN),
            Shortcut::Letter('d') => self.controls.amend(),
            Shortcut::Letter('p') => Message::Replay,
            Shortcut::End => Message::LookBack(usize::MAX),
            Shortcut::Primary | Shortcut::Escape | Shortcut::Letter('t') => Message::Resume,
            _ => return None,
        })
    }

    /// The next or the previous square, beginning at the current player's.
    fn square_along(&self, is_forward: bool) -> Square {
        let (state, step) =
            (self.controls.moment.state, if is_forward { 1 } else { Square::COUNT - 1 });
        let next =
            self.controls.pointed.and_then(|it| Square::all().cycle().nth(it.index() + step));
        next.unwrap_or(state.square(state.current()))
    }
}
