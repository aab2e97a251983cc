//! The window closes once all is saved, or its user has heard what would be lost.

use std::sync::atomic::Ordering::Relaxed;

use deruijter_core::host::Host;
use deruijter_core::i18n::t;
use iced::Task;

use super::{App, Message};
use crate::ui::HAS_UNSAVED;
use crate::ui::notice::Notice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    No,
    /// As soon as all is saved.
    Soon,
    /// The user has heard that closing now would lose moves.
    Warned,
}

impl App {
    pub(super) fn close(&mut self) -> Task<Message> {
        if self.closing == Closing::Warned {
            return iced::exit();
        }
        if self.settings.settles.take().is_some() {
            return Self::ask_if_maximised().chain(Task::done(Message::Close));
        }
        // Nothing but a disk that hangs keeps the settings busy until a second try.
        self.settings.is_writing &= self.closing == Closing::No;
        if self.closing == Closing::No {
            self.settings.written = None;
        }
        self.closing = Closing::Soon;
        let now = self.cx.now;
        self.hosts_mut().for_each(|host| host.retry_saving(now));
        Task::none()
    }

    pub(super) fn finish_closing(&mut self) -> Task<Message> {
        let is_saving = self.hosts().any(Host::is_saving);
        HAS_UNSAVED.store(is_saving || self.has_trouble() || self.settings.is_writing, Relaxed);
        if self.closing != Closing::Soon || is_saving {
            Task::none()
        } else if self.has_trouble() {
            self.closing = Closing::Warned;
            self.notice = Some(Notice::warning(|lang| t!(lang, "closing-unsaved")));
            Task::none()
        } else if self.settings.is_writing {
            Task::none()
        } else {
            iced::exit()
        }
    }
}
