//! A move waits for the one before it to be saved, and any later input waits behind it.

use deruijter_core::host::Host;

use super::{App, Message, Screen};
use crate::ui::request::Request;
use crate::ui::widget::Signal;

impl App {
    pub fn is_saving(&self) -> bool {
        self.open_match().is_some_and(Host::is_saving)
    }

    pub(super) fn must_wait(&self, message: &Message) -> bool {
        let is_in_line = !self.deferred.is_empty();
        self.is_saving()
            && match (message, &self.screen) {
                (Message::Table(it), _) => it.may_change_the_match() || is_in_line && it.is_input(),
                (Message::Signal(Signal::Key(key), _), Screen::Table(table)) => {
                    is_in_line
                        || self.sheet.is_none() && table.key(*key, &self.cx).may_change_the_match()
                }
                (
                    Message::Ask(
                        Request::Decide(..) | Request::Submit(..) | Request::ChangeSquare(..),
                    ),
                    _,
                )
                | (
                    Message::Setup(_) | Message::Signal(Signal::Key(_), _),
                    Screen::Setup(_, Some(_)),
                ) => true,
                _ => false,
            }
    }

    pub(super) fn defer(&mut self, message: Message) {
        // A key that is held down must not run on after it is let go.
        let is_repeat = matches!(
            (self.deferred.back(), &message),
            (Some(Message::Signal(Signal::Key(last), _)), Message::Signal(Signal::Key(key), _))
                if last == key && key.repeats()
        );
        if !is_repeat {
            self.deferred.push_back(message);
        }
    }
}
