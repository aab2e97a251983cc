//! What the screen asks just now, and the controls that answer it.

use deruijter_core::host::{Awaited, Intent, PromptId};
use deruijter_core::i18n::{MessageId, id, t};
use deruijter_rules::game::{Action, Event, Prompt, Record, Square, Throw};
use deruijter_rules::ledger::{Account, Seat};
use iced::widget::row;
use iced::{Center, Element, Size};

use crate::ui::context::Context;
use crate::ui::table::entry::{Entry, Input};
use crate::ui::table::keypad::Keypad;
use crate::ui::table::message::{Activity, Message};
use crate::ui::table::moment::{Moment, RECENT};
use crate::ui::theme::{self, Tone};
use crate::ui::widget::{Button, Kind, emblem, fitted, heading, plain, primary, sprite};

#[expect(clippy::struct_excessive_bools, reason = "any of them can go with any other")]
pub struct Controls<'a> {
    pub moment: Moment<'a>,
    pub prompt_id: PromptId,
    pub activity: Activity,
    /// The prompt, once the players have seen all that led to it.
    pub open: Option<Prompt>,
    /// The same, if it is a person's.
    pub asked: Option<Prompt>,
    /// The event whose card holds up the game.
    pub held_by: Option<&'a Record>,
    /// What the host waits for, once the players have seen all that led to it.
    pub awaited: Option<Awaited>,
    pub computer_waits: bool,
    pub is_beside: bool,
    pub is_replaying: bool,
    /// Whether the ceremony comes before the standings.
    pub has_ceremony: bool,
    pub entry: Entry,
    pub pointed: Option<Square>,
}

impl<'a> Controls<'a> {
    /// The keypad, unless something else is asked than what was thrown.
    pub fn keypad(&self, columns: usize, key: Size) -> Option<Keypad> {
        let seat =
            self.thrower().filter(|_| !matches!(self.entry, Entry::App | Entry::Square(_)))?;
        let from = self.moment.game.state().square(seat);
        Some(Keypad { entry: self.entry, from, chosen: None, columns, key })
    }

    /// Under the keypad: the way to the app's own dice, or out of a throw that has been begun.
    pub fn aside(&self, cx: &Context) -> Element<'a, Message> {
        let (id, entry) = match self.entry {
            Entry::Empty => (id!("app-throws"), Entry::App),
            _ => (id!("cancel"), Entry::Empty),
        };
        let label = fitted(t!(cx.lang, id), 13.0).tone(Tone::Faint);
        Button::new(Kind::Quiet, label, Message::Enter(Input::Become(entry))).padding([2, 6]).into()
    }

    /// The screen's one obvious action: the label's id, and the message.
    pub fn primary(&self) -> Option<(MessageId, Message)> {
        let (is_moving, carry_on) =
            (self.moment.motion.is_some(), Message::Submit(self.prompt_id, Intent::CarryOn));
        Some(match (self.activity, self.asked) {
            (Activity::LookingBack(_), _) => (id!("back-to-now"), Message::Resume),
            _ if self.held_by.is_some() => (id!("carry-on"), carry_on),
            (_, Some(Prompt::Answer(..))) => (id!("answer-yes"), self.answer(true)),
            (_, Some(Prompt::Throw(seat, _))) if let Entry::Square(square) = self.entry => {
                (id!("answer-yes"), Message::Enter(Input::Land(seat, square)))
            }
            (_, Some(Prompt::Throw(..))) if !self.is_beside || self.entry == Entry::App => {
                (id!("throw"), Message::Submit(self.prompt_id, Intent::Throw))
            }
            _ if self.computer_waits && !is_moving => (id!("carry-on"), carry_on),
            _ if is_moving => (id!("skip"), Message::Skip),
            _ if self.has_ceremony => (id!("carry-on"), Message::EndCeremony),
            _ if self.moment.game.is_over() => (id!("rematch"), Message::Rematch),
            _ => return None,
        })
    }

    pub fn shows_hints(&self, cx: &Context) -> bool {
        cx.settings.hints
            && self.moment.motion.is_none()
            && matches!(self.asked, Some(Prompt::Throw(_, Throw::Turn | Throw::Extra)))
    }

    pub fn answer(&self, yes: bool) -> Message {
        Message::act(self.prompt_id, Action::Answer(yes))
    }

    /// Whose turn it is; while pawns move on screen, whose they are.
    pub fn up(&self) -> Seat {
        self.open.or(self.moment.state.prompt()).map_or_else(|| self.mover(), Prompt::seat)
    }

    /// Whose real throw is to be entered.
    pub fn thrower(&self) -> Option<Seat> {
        match self.asked {
            Some(Prompt::Throw(seat, _)) if self.is_beside => Some(seat),
            _ => None,
        }
    }

    /// Whose turn it is, beside their pawn. Far too long for `width`, it takes two lines.
    pub fn headline(&self, size: f32, width: f32, cx: &Context) -> Element<'a, Message> {
        let (narrator, state, lang) = (self.moment.aloud(), self.moment.state, cx.lang);
        let about = |id, seat| (seat, t!(lang, id, name = narrator.name(seat)));
        let (seat, words) = match (self.entry, self.open) {
            (Entry::App, Some(prompt)) => about(id!("app-throws-for"), prompt.seat()),
            (Entry::Square(square), Some(prompt)) => (
                prompt.seat(),
                t!(
                    lang,
                    "is-on-square",
                    name = narrator.name(prompt.seat()),
                    square = square.number()
                ),
            ),
            _ => {
                let awaited = self.awaited();
                let seat = awaited.seat().or(state.occupant(Square::FINISH));
                (seat.unwrap_or_else(|| self.mover()), awaited.call(narrator))
            }
        };
        let pawn = sprite(emblem(self.moment.game, Account::Purse(seat)), size * 1.25);
        let words: Element<'a, Message> =
            if words.chars().count() as f32 * size * 0.45 > width - size * 1.5 {
                heading(words).size(size * 0.8).line_height(1.1).into()
            } else {
                fitted(words, size).font(theme::DISPLAY).into()
            };
        row![pawn, words].spacing(6).align_y(Center).into()
    }

    /// While pawns move, the table waits for them.
    fn awaited(&self) -> Awaited {
        let state = self.moment.state;
        self.awaited.unwrap_or_else(|| match state.occupant(Square::FINISH) {
            Some(_) => Awaited::RoundEnd(state.round()),
            None => Awaited::Computer(Prompt::Throw(self.mover(), Throw::Turn)),
        })
    }

    /// Who threw last, or else whose turn is passing.
    fn mover(&self) -> Seat {
        let mut latest = self.moment.game.log()[..self.moment.shown].iter().rev().take(RECENT);
        let mover = latest.find_map(|record| match record.event {
            Event::Threw { seat, .. }
            | Event::RolledOff { seat, .. }
            | Event::TurnBegan { seat } => Some(seat),
            Event::RoundBegan { starter, .. } => Some(starter),
            _ => None,
        });
        mover.unwrap_or(self.moment.state.current())
    }

    /// The primary button, and the other choice when there is one.
    pub fn buttons(&self, cx: &Context) -> (Button<'a, Message>, Option<Button<'a, Message>>) {
        let lang = cx.lang;
        let other = match (self.activity, self.asked) {
            (Activity::LookingBack(_), _) => {
                Some(plain(t!(lang, "amend"), self.amend()).padding(6))
            }
            (_, Some(Prompt::Answer(..))) => {
                let no = fitted(t!(lang, "answer-no"), 24.0).font(theme::DISPLAY);
                Some(Button::new(Kind::Plain, no, self.answer(false)))
            }
            _ => (self.entry != Entry::Empty).then(|| {
                plain(t!(lang, "cancel"), Message::Enter(Input::Become(Entry::Empty))).padding(6)
            }),
        };
        let first = match self.primary() {
            Some((id, Message::Skip)) => plain(t!(lang, id), Message::Skip),
            Some((id, message)) => primary(t!(lang, id), message).padding([8, 10]),
            None => primary(t!(lang, "throw"), None),
        };
        let height = if cx.is_cramped() { 48 } else { 62 };
        (first.height(height), other.map(|it| it.height(height)))
    }

    /// Opens the step that is being looked back at.
    pub fn amend(&self) -> Message {
        Message::OpenStep(self.moment.action(), None)
    }
}
