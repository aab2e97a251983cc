//! Changing the settings, and storing them without the window waiting for it.

use std::time::Instant;

use deruijter_core::storage::Settings;
use iced::{Task, window};

use super::{App, Message};
use crate::ui::background::in_background;
use crate::ui::notice::Notice;
use crate::ui::preference::Preference;

/// How far the disk has got with the settings.
#[derive(Default)]
pub struct StoredSettings {
    /// As they were last written, or are being written; `None` to have them written again.
    pub written: Option<Settings>,
    pub is_writing: bool,
    /// Whether the user chose something, and so must hear if that is not kept.
    pub is_wanted: bool,
    /// When the window will have kept its size long enough to store it.
    pub settles: Option<Instant>,
}

impl App {
    pub(super) fn prefer(&mut self, preference: Preference) -> Task<Message> {
        preference.apply(&mut self.cx);
        self.settings.is_wanted = true;
        match preference {
            Preference::FullScreen(on) => {
                let mode = if on { window::Mode::Fullscreen } else { window::Mode::Windowed };
                return window::latest().and_then(move |id| window::set_mode(id, mode));
            }
            Preference::OwnBoard(true) => self.load_own_board(),
            Preference::Announcer(true) => self.try_voice(),
            _ => {}
        }
        Task::none()
    }

    /// The match goes first. Losing a size, or which match was last, is not worth a warning.
    pub(super) fn store_settings(&mut self) -> Task<Message> {
        let (is_saving, stored, cx) = (self.is_saving(), &mut self.settings, &self.cx);
        if is_saving || stored.is_writing || stored.written.as_ref() == Some(&cx.settings) {
            return Task::none();
        }
        let (settings, folder) = (cx.settings.clone(), cx.folder.clone());
        (stored.written, stored.is_writing) = (Some(settings.clone()), true);
        let is_wanted = std::mem::take(&mut stored.is_wanted);
        in_background(move || {
            Message::SettingsStored(
                settings.save(&folder).err().filter(|_| is_wanted).map(Notice::of),
            )
        })
    }
}
