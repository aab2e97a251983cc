//! Getting to a table. Matches are read off the window's thread.

use std::path::PathBuf;
use std::sync::mpsc;

use deruijter_core::evening::{Lineup, Rematch};
use deruijter_core::host::{Actor, Host, Intent};
use deruijter_core::i18n::t;
use deruijter_core::storage::{MatchId, OpenError, SavedMatch};
use iced::Task;

use super::{App, Message, Screen};
use crate::art::Intro;
use crate::ui::background::in_background;
use crate::ui::home::Home;
use crate::ui::memory;
use crate::ui::notice::Notice;
use crate::ui::request::{AppSheet, Destination};
use crate::ui::setup::Form;
use crate::ui::table::TableScreen;

pub enum Source {
    Library(MatchId),
    SpareCopy(MatchId),
    File(PathBuf),
}

pub enum Opened {
    Host(Box<Host>),
    /// This window has it already.
    Held(MatchId),
    /// The library offers what can be saved of a damaged match.
    Damaged(Notice),
    Refused(Notice),
}

impl App {
    /// The open match stays open unless the other one really opens.
    pub(super) fn open(&mut self, source: Source) -> Task<Message> {
        if self.opening.is_some() {
            return Task::none();
        }
        let (read, (sender, receiver)) = (self.reader(source), mpsc::channel());
        self.opening = Some(receiver);
        in_background(move || _ = sender.send(read())).map(|()| Message::Opened)
    }

    pub(super) fn reader(&self, source: Source) -> impl FnOnce() -> Opened + use<> {
        let (library, now) = (self.cx.library.clone(), self.cx.now);
        let held: Vec<_> = self.hosts().map(|it| it.id().clone()).collect();
        move || {
            let opened = match source {
                Source::Library(id) if held.contains(&id) => return Opened::Held(id),
                Source::Library(id) => match library.open(&id) {
                    Err(error @ OpenError::File(_)) => return Opened::Damaged(Notice::of(error)),
                    opened => opened,
                },
                Source::SpareCopy(id) => library.recover(&id),
                Source::File(path) => match library.look_up(&path) {
                    Ok(import) if held.contains(&import.id) => return Opened::Held(import.id),
                    Ok(import) => library.import(import),
                    Err(error) => return Opened::Refused(Notice::of(library.diagnose(error))),
                },
            };
            match opened {
                Ok(opened) => Opened::Host(Host::resume(opened, &library, now).into()),
                Err(error) => Opened::Refused(Notice::of(error)),
            }
        }
    }

    pub(super) fn receive(&mut self) -> Task<Message> {
        let opened = self.opening.take().and_then(|it| it.try_recv().ok());
        opened.map_or_else(Task::none, |it| self.arrive(it))
    }

    pub(super) fn arrive(&mut self, opened: Opened) -> Task<Message> {
        match opened {
            Opened::Host(host) => self.sit_down(*host),
            Opened::Held(id) => match self.unsaved.iter().position(|it| *it.id() == id) {
                Some(at) => {
                    let host = self.unsaved.remove(at);
                    self.sit_down(host);
                }
                None if self.open_match().is_some_and(|it| *it.id() == id) => self.sit_down_again(),
                // It has been saved and let go of meanwhile.
                None => return self.open(Source::Library(id)),
            },
            Opened::Damaged(notice) => {
                let task = self.go(Destination::Library);
                self.notice = Some(notice);
                return task;
            }
            Opened::Refused(notice) => self.notice = Some(notice),
        }
        Task::none()
    }

    pub(super) fn start(&mut self, saved: SavedMatch) {
        self.sit_down(Host::start(saved, &self.cx.library, self.cx.now));
        self.remember_rules();
        if !std::mem::replace(&mut self.cx.settings.introduced, true) {
            self.sheet = Some(AppSheet::Intro(Intro::Throw));
        }
    }

    pub(super) fn rematch(&mut self, lineup: Option<Lineup>, wants_form: bool) -> Task<Message> {
        let Some(host) = self.screen.host_mut() else { return Task::none() };
        if let Some(latest) = host.continued_in().cloned() {
            return self.open(Source::Library(latest));
        }
        if wants_form {
            let form =
                Form::for_rematch(Rematch::after(host.saved(), host.id()), host.id().clone());
            let host = self.take_host().map(Box::new);
            self.show(Screen::Setup(form, host));
            return Form::recall_names(&self.cx).map(Message::Setup);
        }
        let prompt_id = host.view().prompt_id;
        match host.submit(Actor::Laptop, prompt_id, Intent::Rematch(lineup), self.cx.now) {
            Ok(()) => {
                self.sit_down_again();
                self.remember_rules();
            }
            Err(rejection) => self.notice = Notice::of_rejection(&rejection, host.view().game),
        }
        Task::none()
    }

    fn sit_down(&mut self, host: Host) {
        let has_resumed = self.hosting.resume(host.id(), &self.cx);
        self.show(Screen::Table(Box::new(TableScreen::new(host, self.cx.now))));
        self.seat_phones();
        self.notice = has_resumed.then(|| Notice::news(|lang| t!(lang, "phones-resumed")));
        memory::give_back();
    }

    pub(super) fn sit_down_again(&mut self) {
        if let Some(host) = self.take_host() {
            self.sit_down(host);
        }
    }

    pub(super) fn take_host(&mut self) -> Option<Host> {
        std::mem::replace(&mut self.screen, Screen::Home(Home::default())).into_host()
    }
}
