//! What happens by itself: the host's moves, the phones' taps and the announcer.

use std::time::Instant;

use deruijter_core::host::Host;
use deruijter_web::Phones;
use iced::Task;

use super::closing::Closing;
use super::{App, Message, Screen};
use crate::ui::notice::Notice;

impl App {
    /// When there is next something to do, whether the window gets frames or not.
    pub fn next_wake(&self) -> Option<Instant> {
        self.hosts()
            .filter_map(Host::next_wake)
            .chain(self.settings.settles)
            .chain(self.voice_wake())
            .chain(self.hosting.phones.as_ref().and_then(Phones::next_wake))
            .min()
    }

    /// The open match, and those left behind unsaved.
    pub fn hosts(&self) -> impl Iterator<Item = &Host> {
        self.open_match().into_iter().chain(&self.unsaved)
    }

    pub(super) fn hosts_mut(&mut self) -> impl Iterator<Item = &mut Host> {
        self.screen.host_mut().into_iter().chain(&mut self.unsaved)
    }

    pub(super) fn has_trouble(&self) -> bool {
        self.hosts().any(|host| host.trouble().is_some())
    }

    pub(super) fn tick(&mut self) -> Task<Message> {
        let (had_trouble, now) = (self.has_trouble(), self.cx.now);
        self.unsaved.iter_mut().for_each(|host| host.tick(now));
        let is_announcing = self.announce();
        let phones = self.hosting.tick(&self.cx);
        let task = if let Screen::Table(table) = &mut self.screen {
            // Whoever plays by phone does not wait for the one who reads at the laptop.
            let is_reading = self.sheet.is_some() || table.has_something_to_close();
            let waits = is_reading && table.host.view().seating.seated().next().is_none();
            table.tick(is_announcing || waits, phones, &self.cx).map(Message::Table)
        } else {
            let mut host = self.screen.host_mut();
            if let Some(host) = &mut host {
                host.set_pace(self.cx.settings.speed, false, now);
                host.tick(now);
            }
            if let Some(phones) = phones {
                phones.listen(host.as_deref_mut(), now);
                phones.show(host.as_deref(), None);
            }
            Task::none()
        };
        // A phone may have undone the end of the match whose rematch is being set up.
        if matches!(&self.screen, Screen::Setup(_, Some(host)) if !host.saved().game.is_over()) {
            self.sit_down_again();
        }
        self.show_new_address();
        // A computer player may just have moved.
        self.announce();
        let fork = self.hosts_mut().find_map(Host::take_fork);
        if let Some(fork) = fork {
            self.notice = Some(Notice::of(fork).lasting());
        }
        self.unsaved.retain(|host| host.is_saving() || host.trouble().is_some());
        if had_trouble && !self.has_trouble() {
            // The disk works again, so the settings may be stored too.
            self.settings.written = None;
            if self.closing == Closing::Warned {
                self.closing = Closing::No;
            }
        }
        // For Continue. A match gets a new id when it forks.
        if let Some(id) = self.open_match().map(Host::id) {
            self.cx.settings.last_match = Some(id.clone());
        }
        Task::batch([task, self.follow_rules()])
    }
}
