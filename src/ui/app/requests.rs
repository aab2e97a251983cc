//! Carrying out what the screens ask for.

use deruijter_core::host::Host;
use deruijter_core::i18n::t;
use deruijter_web::Phones;
use iced::Task;

use super::files::Purpose;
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
            Request::EditSquare(edit) => {
                return self.square_card.as_mut().map_or_else(Task::none, |it| it.update(edit));
            }
            Request::ChangeSquare(square, rule) => return self.change_square(square, rule),
            Request::ResetSquares => {
                let reset =
                    |&it| Task::done(Message::Ask(Request::ChangeSquare(it, <_>::default())));
                return Task::batch(self.cx.rules.squares.keys().map(reset));
            }
            Request::Open(id) => return self.open(Source::Library(id)),
            Request::Recover(id) => return self.open(Source::SpareCopy(id)),
            Request::ChooseFile(wanted) => return self.choose_file(Purpose::Read(wanted)),
            Request::Save(document) => return self.choose_file(Purpose::Write(document)),
            Request::SaveMatch(export) => {
                let Some(host) = self.open_match() else { return Task::none() };
                return self
                    .grant(Request::Save(Document::Match(host.saved().clone().into(), export)));
            }
            Request::UseBoard(board) => {
                self.cx.own_board = Some((board.layout(), *board));
                let task = Task::batch([
                    self.go(Destination::Home),
                    self.prefer(Preference::OwnBoard(true)),
                ]);
                self.notice.get_or_insert(Notice::news(|lang| t!(lang, "own-board-in-use")));
                return task;
            }
            Request::Listen(ip) => {
                self.hosting.listen(ip, &self.cx);
                self.seat_phones();
            }
            Request::StopPhones => {
                self.hosting.phones.take().into_iter().for_each(Phones::stop);
                self.seat_phones();
                return self.grant(Request::CloseSheet);
            }
            Request::Decide(id, agrees) => return self.decide(id, agrees),
            Request::Submit(prompt_id, intent) => return self.submit(prompt_id, intent),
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
        if let (Destination::Home, Screen::OwnBoard(_, Some(_))) = (destination, &self.screen) {
            self.sit_down_again();
            return Task::none();
        }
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
                (Screen::Setup(form, None), Task::batch([setup::focus_name(0), names]))
            }
            Destination::Library => (
                Screen::Library(LibraryScreen::default()),
                LibraryScreen::load(&self.cx).map(Message::Library),
            ),
            Destination::OwnBoard => {
                self.load_own_board();
                (Screen::OwnBoard(OwnBoardScreen::default(), None), Task::none())
            }
        };
        task
    }

    pub(super) fn home(&self) -> Home {
        let (library, last) = (&self.cx.library, self.cx.settings.last_match.as_ref());
        let in_memory = self.unsaved.iter().find(|it| Some(it.id()) == last);
        let saved = in_memory.map(|it| it.saved().clone()).or_else(|| library.read(last?).ok());
        let last_if_on =
            last.filter(|id| saved.as_ref().map_or(library.holds(id), |it| !it.game.is_over()));
        let is_continued = |it: &Host| Some(it.id()) == last && !it.saved().game.is_over();
        let others = self.unsaved.iter().filter(|it| it.trouble().is_some() && !is_continued(it));
        let unsaved = others.map(|it| (it.id().clone(), it.saved().clone())).collect();
        Home { unfinished: last_if_on.map(|id| (id.clone(), saved.map(Box::new))), unsaved }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Setup(form, None) => self.draft = Some(form),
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

    pub(super) fn load_own_board(&mut self) {
        if self.cx.own_board.is_none() {
            match OwnBoard::load(&self.cx.folder) {
                Ok(board) => self.cx.own_board = board.map(|it| (it.layout(), it)),
                Err(error) => self.notice = Some(Notice::of(error)),
            }
        }
    }
}
