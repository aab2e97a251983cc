//! Carrying out what the screens ask for.

use deruijter_core::host::Host;
use deruijter_core::i18n::t;
use deruijter_core::storage::SavedMatch;
use iced::Task;

use super::opening::Source;
use super::{App, Message, Screen};
use crate::photo::OwnBoard;
use crate::print::Paper;
use crate::ui::document::Document;
use crate::ui::home::Home;
use crate::ui::library::LibraryScreen;
use crate::ui::notice::Notice;
use crate::ui::own_board::OwnBoardScreen;
use crate::ui::preference::Preference;
use crate::ui::request::{AppSheet, Destination, Request};
use crate::ui::setup::square_card::SquareCard;
use crate::ui::setup::{self, Form};
use crate::ui::widget::ViewId;

impl App {
    pub(super) fn grant(&mut self, request: Request) -> Task<Message> {
        if let Screen::Table(table) = &mut self.screen {
            table.finish_animation(&self.cx);
        }
        let paper = self.cx.paper();
        match request {
            Request::Go(destination) => return self.go(destination),
            Request::Show(sheet) => return self.lay(sheet),
            Request::CloseSheet => {
                self.sheet = None;
                self.view_id = ViewId::fresh();
            }
            Request::Prefer(preference) => return self.prefer(preference),
            Request::Start(saved) => self.start(*saved),
            Request::Rematch(lineup) => return self.rematch(lineup, false),
            Request::SetUpRematch => return self.rematch(None, true),
            Request::ChangeSquare(square, rule) => return self.change_square(square, rule),
            Request::ResetSquares => {
                let reset =
                    |&it| Task::done(Message::Ask(Request::ChangeSquare(it, <_>::default())));
                return Task::batch(self.cx.rules.squares.keys().map(reset));
            }
            Request::Open(id) => return self.open(Source::Library(id)),
            Request::Recover(id) => return self.open(Source::SpareCopy(id)),
            Request::ChooseFile(wanted) => return self.choose_file(wanted),
            Request::OpenFile(path) => return self.open(Source::File(path)),
            Request::Save(document) => return self.save_document(document),
            Request::SaveCopy => return self.save_open_match(Document::Copy),
            Request::ExportLedger(format) => {
                return self.save_open_match(|saved| Document::Ledger(saved, format));
            }
            Request::SaveMatchAccount => {
                return self.save_open_match(|saved| Document::MatchAccount(saved, paper));
            }
            Request::SaveEveningAccount => {
                let library = self.cx.library.clone();
                return self
                    .save_open_match(|saved| Document::EveningAccount(saved, library, paper));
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

    fn lay(&mut self, mut sheet: AppSheet) -> Task<Message> {
        self.square_card = None;
        match &mut sheet {
            AppSheet::Phones => {
                self.hosting.invite(&self.cx);
                self.seat_phones();
            }
            AppSheet::Squares(square) => {
                self.square_card = square.map(|it| SquareCard::new(it, &self.cx.rules));
            }
            AppSheet::Print(options) if matches!(self.sheet, Some(AppSheet::Print(_))) => {
                self.cx.settings.letter = options.paper == Some(Paper::Letter);
            }
            AppSheet::Print(options) => {
                options.paper = Some(self.cx.paper());
                options.players = self.company().map(|it| it.0).or(options.players);
            }
            _ => {}
        }
        (self.notice, self.sheet, self.view_id) = (None, Some(sheet), ViewId::fresh());
        self.square_card.as_ref().map_or_else(Task::none, SquareCard::focus)
    }

    pub(super) fn go(&mut self, destination: Destination) -> Task<Message> {
        // Leaving first lets go of the open match, so that the next screen sees it as it is.
        self.show(Screen::Home(Home::default()));
        let task;
        (self.screen, task) = match destination {
            Destination::Home => (Screen::Home(self.home()), Task::none()),
            Destination::Setup => {
                let form = self.draft.take().unwrap_or_else(|| {
                    let last = self.cx.settings.last_match.as_ref();
                    let last = last.and_then(|id| self.cx.library.read(id).ok());
                    let rules = || self.cx.settings.rules.clone();
                    last.map_or_else(|| Form::new(rules()), |it| Form::like(&it, rules()))
                });
                let names = Form::recall_names(&self.cx).map(Message::Setup);
                (Screen::Setup(form), Task::batch([setup::focus_name(0), names]))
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
        let in_memory = self.unsaved.iter().find(|it| Some(it.id()) == last);
        let mut home = match (last, in_memory) {
            (Some(id), Some(host)) => Home::after(id, Some(host.saved().clone())),
            (Some(id), None) if library.holds(id) => Home::after(id, library.read(id).ok()),
            _ => Home::default(),
        };
        let is_continued = |it: &Host| Some(it.id()) == last && !it.saved().game.is_over();
        let others = self.unsaved.iter().filter(|it| it.trouble().is_some() && !is_continued(it));
        home.unsaved = others.map(|it| (it.id().clone(), it.saved().clone())).collect();
        home
    }

    pub(super) fn show(&mut self, screen: Screen) {
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Setup(form) => self.draft = Some(form),
            left => {
                if let Some(mut host) =
                    left.into_host().filter(|it| it.is_saving() || it.trouble().is_some())
                {
                    host.set_pace(self.cx.settings.speed, true, self.cx.now);
                    self.unsaved.push(host);
                }
            }
        }
        self.sheet = None;
        self.notice = None;
        self.deferred.clear();
        self.voice.start_over();
        (self.screen_id, self.view_id) = (ViewId::fresh(), ViewId::fresh());
    }

    fn save_open_match(
        &mut self,
        document: impl FnOnce(Box<SavedMatch>) -> Document,
    ) -> Task<Message> {
        let saved = self.open_match().map(|host| Box::new(host.saved().clone()));
        saved.map_or_else(Task::none, |saved| self.save_document(document(saved)))
    }

    pub(super) fn load_own_board(&mut self) {
        if self.cx.own_board.is_none() {
            match OwnBoard::load(&self.cx.folder) {
                Ok(board) => self.cx.own_board = board.map(Into::into),
                Err(error) => self.notice = Some(Notice::of(error)),
            }
        }
    }
}
