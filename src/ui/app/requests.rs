//! Carrying out what the screens ask for.

use std::path::Path;

use deruijter_core::evening::{Rematch, fetch_earlier};
use deruijter_core::host::{Host, PromptId};
use deruijter_core::i18n::t;
use deruijter_core::storage::{MatchHandle, MatchId, Mode, OpenError, SavedMatch};
use iced::{Task, window};

use super::{App, Message, Screen};
use crate::art::Intro;
use crate::photo::OwnBoard;
use crate::ui::document::Document;
use crate::ui::home::Home;
use crate::ui::library::LibraryScreen;
use crate::ui::notice::Notice;
use crate::ui::own_board::OwnBoardScreen;
use crate::ui::preference::Preference;
use crate::ui::request::{AppSheet, Destination, Request};
use crate::ui::setup::Form;
use crate::ui::table::TableScreen;

impl App {
    pub(super) fn grant(&mut self, request: Request) -> Task<Message> {
        if let Screen::Table(table) = &mut self.screen {
            table.finish_animation(&self.cx);
        }
        match request {
            Request::Go(destination) => return self.go(destination),
            Request::Show(sheet) => {
                if sheet == AppSheet::Phones {
                    self.hosting.invite(&self.cx);
                }
                self.notice = None;
                self.sheet = Some(sheet);
                self.prompt_id = PromptId::fresh();
            }
            Request::CloseSheet => {
                self.sheet = None;
                self.prompt_id = PromptId::fresh();
            }
            Request::Prefer(preference) => return self.prefer(preference),
            Request::Start(saved) => self.start(*saved),
            Request::Rematch => return self.rematch(false),
            Request::SetUpRematch => return self.rematch(true),
            Request::Open(id) => return self.open(&id),
            Request::Recover(id) => self.resume(self.cx.library.recover(&id)),
            Request::ChooseFile(wanted) => return self.choose_file(wanted),
            Request::OpenFile(path) => self.open_file(&path),
            Request::Save(document) => return self.save_document(document),
            Request::SaveCopy => return self.save_open_match(Document::Copy),
            Request::ExportLedger(format) => {
                return self.save_open_match(|saved| Document::Ledger(saved, format));
            }
            Request::SaveMatchAccount => return self.save_open_match(Document::MatchAccount),
            Request::SaveEveningAccount => {
                let library = self.cx.library.clone();
                return self.save_open_match(|saved| Document::EveningAccount(saved, library));
            }
            Request::UseBoard(board) => {
                self.cx.own_board = Some((*board).into());
                let task = Task::batch([
                    self.go(Destination::Home),
                    self.prefer(Preference::OwnBoard(true)),
                ]);
                self.notice.get_or_insert(Notice::news(|lang| t!(lang, "own-board-in-use")));
                return task;
            }
            Request::Phones(message) => return self.host_phones(message),
            Request::Tell(notice) => self.notice = Some(notice),
        }
        Task::none()
    }

    fn go(&mut self, destination: Destination) -> Task<Message> {
        // Leaving first lets go of the open match, so that the next screen sees it as it is.
        self.show(Screen::Home(Home::default()));
        let task;
        (self.screen, task) = match destination {
            Destination::Home => (Screen::Home(self.home()), Task::none()),
            Destination::Setup => {
                let form = self.draft.take().unwrap_or_else(|| {
                    let last = self.cx.settings.last_match.as_ref();
                    let last = last.and_then(|id| self.cx.library.read(id).ok());
                    last.as_ref().map_or_else(Form::new, Form::like)
                });
                let names = Form::recall_names(&self.cx).map(Message::Setup);
                (Screen::Setup(form), Task::batch([Form::focus_first_name(), names]))
            }
            Destination::Library => (
                Screen::Library(LibraryScreen::default()),
                LibraryScreen::load(&self.cx).map(Message::Library),
            ),
            Destination::OwnBoard => {
                self.load_own_board();
                (Screen::OwnBoard(OwnBoardScreen::default()), Task::none())
            }
        };
        task
    }

    pub(super) fn home(&self) -> Home {
        let (library, last) = (&self.cx.library, self.cx.settings.last_match.as_ref());
        let mut unsaved: Vec<_> =
            self.unsaved.iter().map(|it| (it.id().clone(), it.saved().clone())).collect();
        let in_memory = unsaved.iter().position(|(id, _)| Some(id) == last);
        let mut home = match (last, in_memory) {
            (Some(id), Some(at)) => Home::after(id, {
                let (_, saved) = if unsaved[at].1.game.is_over() {
                    unsaved[at].clone()
                } else {
                    unsaved.remove(at)
                };
                Some(saved)
            }),
            (Some(id), None) if library.holds(id) => Home::after(id, library.read(id).ok()),
            _ => Home::default(),
        };
        let has_trouble =
            |id: &MatchId| self.unsaved.iter().any(|it| it.id() == id && it.trouble().is_some());
        home.unsaved = unsaved.into_iter().filter(|(id, _)| has_trouble(id)).collect();
        home
    }

    fn show(&mut self, screen: Screen) {
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Table(table) => {
                let mut host = table.into_host();
                host.set_pace(self.cx.settings.speed, true, self.cx.now);
                self.unsaved
                    .extend(Some(host).filter(|it| it.is_saving() || it.trouble().is_some()));
            }
            Screen::Setup(form) if !form.is_for_rematch() => self.draft = Some(form),
            _ => {}
        }
        self.sheet = None;
        self.notice = None;
        self.deferred.clear();
        self.voice.start_over();
        (self.screen_id, self.prompt_id) = (PromptId::fresh(), PromptId::fresh());
    }

    fn sit_down(&mut self, host: Host) {
        let has_resumed = self.hosting.resume(host.id(), &self.cx);
        self.show(Screen::Table(Box::new(TableScreen::new(host, self.cx.now))));
        self.notice = has_resumed.then(|| Notice::news(|lang| t!(lang, "phones-resumed")));
    }

    fn start(&mut self, saved: SavedMatch) {
        self.sit_down(Host::new(saved, self.cx.library.create(), self.cx.now));
        if !std::mem::replace(&mut self.cx.settings.introduced, true) {
            self.sheet = Some(AppSheet::Intro(Intro::Throw));
        }
    }

    fn rematch(&mut self, wants_changes: bool) -> Task<Message> {
        let Some(host) = self.open_match().filter(|host| host.saved().game.is_over()) else {
            return Task::none();
        };
        let (rematch, id) = (Rematch::after(host.saved(), host.id()), host.id().clone());
        // Beside the board the table must first hear which notes to hand over.
        if !wants_changes
            && rematch.mode() == Mode::OnScreen
            && let Ok((saved, _)) = rematch.start(&rematch.same_table(), rematch.same_purses())
        {
            self.start(saved);
            return Task::none();
        }
        self.show(Screen::Setup(Form::for_rematch(rematch, id)));
        Form::recall_names(&self.cx).map(Message::Setup)
    }

    fn save_open_match(
        &mut self,
        document: impl FnOnce(Box<SavedMatch>) -> Document,
    ) -> Task<Message> {
        let saved = self.open_match().map(|host| Box::new(host.saved().clone()));
        saved.map_or_else(Task::none, |saved| self.save_document(document(saved)))
    }

    /// Goes back to a match that this window still holds, if it is one.
    fn return_to(&mut self, id: &MatchId) -> bool {
        if let Some(at) = self.unsaved.iter().position(|host| host.id() == id) {
            let host = self.unsaved.remove(at);
            self.sit_down(host);
        }
        self.open_match().is_some_and(|host| host.id() == id)
    }

    fn open(&mut self, id: &MatchId) -> Task<Message> {
        if self.return_to(id) {
            return Task::none();
        }
        let opened = self.cx.library.open(id);
        // The library offers what can be saved of a damaged match.
        let task = if matches!(opened, Err(OpenError::File(_))) {
            self.go(Destination::Library)
        } else {
            Task::none()
        };
        self.resume(opened);
        task
    }

    /// The open match stays open unless the other one really opens.
    pub(super) fn open_file(&mut self, path: &Path) {
        match self.cx.library.look_up(path) {
            Ok(import) if self.return_to(&import.id) => {}
            Ok(import) => self.resume(self.cx.library.import(import)),
            Err(error) => self.notice = Some(Notice::of(self.cx.library.diagnose(error))),
        }
    }

    fn resume(&mut self, opened: Result<(SavedMatch, MatchHandle), OpenError>) {
        match opened {
            Ok((mut saved, handle)) => {
                fetch_earlier(&mut saved, &self.cx.library);
                self.sit_down(Host::new(saved, handle, self.cx.now));
            }
            Err(error) => self.notice = Some(Notice::of(error)),
        }
    }

    pub(super) fn load_own_board(&mut self) {
        if self.cx.own_board.is_none() {
            match OwnBoard::load(&self.cx.folder) {
                Ok(board) => self.cx.own_board = board.map(Into::into),
                Err(error) => self.notice = Some(Notice::of(error)),
            }
        }
    }

    fn prefer(&mut self, preference: Preference) -> Task<Message> {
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
}
