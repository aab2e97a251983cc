//! The root: which screen is up, and everything that outlives a screen.

mod closing;
mod deferred;
mod files;
mod geometry;
mod opening;
mod phones;
mod requests;
mod rules;
mod settings;
mod speaking;
mod ticking;
mod view;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use closing::Closing;
use deruijter_core::host::Host;
use deruijter_core::i18n::{Language, t};
use deruijter_core::storage::{DataFolder, Settings};
use deruijter_rules::game::Square;
use iced::{Subscription, Task, Theme, window};
use opening::{Opened, Source};
use settings::StoredSettings;

use super::background::{alarm, bell, ring};
use super::context::Context;
use super::dialog::Choice;
use super::home::Home;
use super::hosting::Hosting;
use super::library::{self, LibraryScreen};
use super::notice::Notice;
use super::own_board::{self, OwnBoardScreen};
use super::preference::Preference;
use super::request::{AppSheet, Outcome, Request};
use super::setup::square_card::SquareCard;
use super::setup::{self, Form, forecast};
use super::shortcut::Shortcut;
use super::table::{self, TableScreen};
use super::widget::{Signal, ViewId};
use super::{image_cache, sheets, theme};
use crate::awake::{KeepAwake, PATIENCE};
use crate::photo::{Photo, PhotoError};
use crate::speech::Voice;

/// What the command line asked for.
pub struct Launch {
    pub folder: DataFolder,
    /// For this run only; the stored choice stays.
    pub lang: Option<Language>,
    pub file: Option<PathBuf>,
    /// Of a crash before this start.
    pub crash_report: Option<PathBuf>,
}

pub struct App {
    cx: Context,
    screen: Screen,
    sheet: Option<AppSheet>,
    square_card: Option<SquareCard>,
    notice: Option<Notice>,
    voice: Voice,
    pub(super) hosting: Hosting,
    /// The set-up as it was left, so that nobody types their name twice.
    draft: Option<Form>,
    /// Matches that were left before they were safely on disk.
    unsaved: Vec<Host>,
    /// Input that waits for the last move to be saved.
    deferred: VecDeque<Message>,
    settings: StoredSettings,
    closing: Closing,
    /// Whether a file dialog is waiting for an answer.
    has_dialog: bool,
    /// The match that is being read. A message can be cloned, and a host cannot.
    opening: Option<Receiver<Opened>>,
    /// Renewed with each screen.
    screen_id: ViewId,
    /// Renewed with each screen, sheet and dialog.
    view_id: ViewId,
    desktop_scale: f32,
    /// When the screen may go to sleep, if nobody does anything.
    bedtime: Instant,
}

enum Screen {
    Home(Home),
    /// At a rematch the match that has ended stays open, for the phones too.
    Setup(Form, Option<Box<Host>>),
    Table(Box<TableScreen>),
    Library(LibraryScreen),
    /// The phones play on while a photo from one of them is marked.
    OwnBoard(OwnBoardScreen, Option<Box<Host>>),
}

impl Screen {
    fn host_mut(&mut self) -> Option<&mut Host> {
        match self {
            Self::Table(table) => Some(&mut table.host),
            Self::Setup(_, Some(host)) | Self::OwnBoard(_, Some(host)) => Some(host),
            _ => None,
        }
    }

    fn into_host(self) -> Option<Host> {
        match self {
            Self::Table(table) => Some(table.host),
            Self::Setup(_, Some(host)) | Self::OwnBoard(_, Some(host)) => Some(*host),
            _ => None,
        }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Setup(setup::Message),
    Table(table::Message),
    Library(library::Message),
    OwnBoard(own_board::Message),
    Forecast(forecast::Answer),
    Ask(Request),
    /// With the zoom at which it was measured.
    Signal(Signal, f32),
    /// The window is there, and has yet to be shown.
    Measured(window::Id, geometry::Monitor),
    /// The window has kept its size for a while.
    Settled {
        is_maximised: bool,
    },
    Rescaled(f32),
    FileDropped(PathBuf),
    PhotoReceived(Result<Photo, PhotoError>),
    Opened,
    DialogClosed(files::Purpose, Choice),
    DismissNotice,
    /// Something is due, which every message sees to.
    Wake,
    SettingsStored(Option<Notice>),
    Close,
}

impl Message {
    /// Whether it shows that somebody is at the table.
    fn is_input(&self) -> bool {
        match self {
            Self::Table(message) => message.is_input(),
            Self::Ask(_) | Self::Signal(Signal::Key(_) | Signal::Poke, _) => true,
            _ => false,
        }
    }
}

impl App {
    pub fn new(Launch { folder, lang, file, crash_report }: Launch) -> Self {
        let (settings, trouble) = Settings::load(&folder);
        let cx = Context::new(lang, settings, folder);
        let mut app = Self {
            screen: Screen::Home(Home::default()),
            settings: StoredSettings {
                written: Some(cx.settings.clone()),
                ..StoredSettings::default()
            },
            bedtime: cx.now + PATIENCE,
            cx,
            sheet: None,
            square_card: None,
            notice: None,
            voice: Voice::new(ring),
            hosting: Hosting::default(),
            draft: None,
            unsaved: Vec::new(),
            deferred: VecDeque::new(),
            closing: Closing::No,
            has_dialog: false,
            opening: None,
            screen_id: ViewId::fresh(),
            view_id: ViewId::fresh(),
            desktop_scale: 1.0,
        };
        if app.cx.settings.own_board {
            app.load_own_board();
        }
        if let Some(file) = file {
            // There is no window yet to keep waiting.
            let opened = app.reader(Source::File(file))();
            _ = app.arrive(opened);
        }
        if let Screen::Home(_) = app.screen {
            app.screen = Screen::Home(app.home());
        }
        let crash = crash_report.map(|it| {
            Notice::warning(|lang| t!(lang, "crash-last-time", report = it.display().to_string()))
        });
        // Going to a screen clears the notice, so these come last.
        app.notice = app.notice.take().or(trouble.map(Notice::of)).or(crash);
        _ = app.follow_rules();
        image_cache::set_scale(app.zoom());
        app
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    pub fn title(&self) -> String {
        t!(self.cx.lang, "app-name")
    }

    pub fn theme(&self) -> Theme {
        theme::theme(self.cx.settings.dark)
    }

    pub fn zoom(&self) -> f32 {
        self.cx.zoom()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let wake = self.next_wake().map_or_else(Subscription::none, alarm);
        let events = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::Rescaled(scale)) => Some(Message::Rescaled(scale)),
            iced::Event::Window(window::Event::FileDropped(path)) => {
                Some(Message::FileDropped(path))
            }
            iced::Event::Window(window::Event::CloseRequested) => Some(Message::Close),
            _ => None,
        });
        let bedtime = (self.cx.now < self.bedtime).then(|| alarm(self.bedtime));
        let awake = self.keeps_awake().map(|it| it.subscription(self.cx.lang));
        let wake = Subscription::batch([wake, bell()].into_iter().chain(bedtime).chain(awake));
        Subscription::batch([events, wake.map(|()| Message::Wake)])
    }

    /// Each is held by itself, so that the computer cannot fall asleep between the two.
    pub fn keeps_awake(&self) -> impl Iterator<Item = KeepAwake> {
        let is_watched = self.cx.now < self.bedtime && self.open_match().is_some();
        let phones = self.hosting.phones.as_ref().map(|_| KeepAwake::Computer);
        is_watched.then_some(KeepAwake::ScreenToo).into_iter().chain(phones)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.update_at(message, Instant::now())
    }

    pub fn update_at(&mut self, message: Message, now: Instant) -> Task<Message> {
        self.cx.now = now;
        let mut tasks = Vec::new();
        let asked = |app: &Self| app.open_match().map(|host| host.view().prompt_id);
        let (before, is_input) = (asked(self), message.is_input());
        if self.must_wait(&message) {
            self.defer(message);
        } else {
            tasks.push(self.handle(message));
        }
        tasks.push(self.tick());
        while !self.is_saving()
            && let Some(message) = self.deferred.pop_front()
        {
            tasks.extend([self.handle(message), self.tick()]);
        }
        if is_input || asked(self) != before {
            self.bedtime = now + PATIENCE;
        }
        if self.settings.settles.take_if(|due| *due <= now).is_some() {
            tasks.push(Self::ask_if_maximised());
        }
        tasks.extend([self.store_settings(), self.finish_closing()]);
        image_cache::set_scale(self.desktop_scale * self.zoom());
        Task::batch(tasks)
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match (message, &mut self.screen) {
            (Message::Setup(message), Screen::Setup(form, _)) => {
                let action = form.update(message, &self.cx);
                return self.carry_out(action, Message::Setup);
            }
            (Message::Table(message), Screen::Table(table)) => {
                let asked = |table: &TableScreen| (table.view_id, table.host.view().prompt_id);
                let before = asked(table);
                let taken = table.host.saved().game.actions().len();
                let action = table.update(message, &self.cx);
                self.notice.take_if(|it| asked(table) != before && !it.is_lasting);
                let game = &table.host.saved().game;
                let offer = (game.actions().len() > taken).then(|| rules::offer_after(game));
                self.notice = offer.flatten().or(self.notice.take());
                if game.rules() != self.cx.rules {
                    self.remember_rules();
                }
                return self.carry_out(action, Message::Table);
            }
            (Message::Library(message), Screen::Library(screen)) => {
                let action = screen.update(message, &self.cx);
                return self.carry_out(action, Message::Library);
            }
            (Message::OwnBoard(message), Screen::OwnBoard(screen, _)) => {
                if matches!(message, own_board::Message::Load(_) | own_board::Message::Mark(_)) {
                    self.notice = None;
                }
                let action = screen.update(message, &self.cx);
                return self.carry_out(action, Message::OwnBoard);
            }
            // Work that finished after its screen had gone, or only the time that has passed.
            (
                Message::Setup(_)
                | Message::Table(_)
                | Message::Library(_)
                | Message::OwnBoard(_)
                | Message::Wake,
                _,
            ) => {}
            (Message::Ask(request), _) => return self.grant(request),
            (Message::Forecast(answer), _) => self.cx.forecast.learn(answer),
            (Message::Signal(Signal::Key(key), _), _) => return self.press(key),
            (Message::Signal(Signal::Poke, _), _) => {
                return self.handle(Message::Table(table::Message::Skip));
            }
            (Message::Signal(Signal::Resized(size), zoom), _) => self.resize(size * zoom),
            (Message::Measured(id, monitor), _) => return self.show_window(id, monitor),
            (Message::Settled { is_maximised }, _) => self.remember_window(is_maximised),
            (Message::Rescaled(scale), _) => self.desktop_scale = scale,
            (Message::FileDropped(path), Screen::OwnBoard(..)) => {
                return self.handle(Message::OwnBoard(own_board::Message::Load(path)));
            }
            (Message::FileDropped(path), Screen::Setup(form, _)) if form.shows_rules => {
                return self.handle(Message::Setup(setup::Message::OpenRules(path)));
            }
            (Message::FileDropped(path), _) => return self.open(Source::File(path)),
            (Message::PhotoReceived(photo), _) => return self.open_photo(photo),
            (Message::Opened, _) => return self.receive(),
            (Message::DialogClosed(purpose, choice), _) => return self.use_file(purpose, choice),
            (Message::DismissNotice, _) => self.notice = None,
            (Message::SettingsStored(trouble), _) => {
                self.settings.is_writing = false;
                self.notice = trouble.or(self.notice.take());
            }
            (Message::Close, _) => return self.close(),
        }
        Task::none()
    }

    fn carry_out<M: Send + 'static>(
        &mut self,
        action: Outcome<M>,
        wrap: fn(M) -> Message,
    ) -> Task<Message> {
        match action {
            Outcome::None => Task::none(),
            Outcome::Run(task) => task.map(wrap),
            Outcome::Ask(request) => self.grant(request),
        }
    }

    fn press(&mut self, key: Shortcut) -> Task<Message> {
        let is_busy =
            matches!(&self.screen, Screen::Table(table) if table.has_something_to_close());
        let request = match key {
            Shortcut::Escape if self.sheet.is_some() => Some(Request::CloseSheet),
            Shortcut::Escape if self.notice.is_some() && !is_busy => {
                return self.handle(Message::DismissNotice);
            }
            Shortcut::Primary if let Some(sheet) = self.sheet => match sheet {
                AppSheet::Print(options) => sheets::printing::save(options, &self.cx),
                AppSheet::Intro(card) => Some(sheets::intro::next(card)),
                AppSheet::Phones => Some(Request::CloseSheet),
                _ => self.square_card().and_then(SquareCard::confirm),
            },
            Shortcut::Left | Shortcut::Right if let Some(card) = self.square_card() => {
                Some(card.along(key == Shortcut::Right))
            }
            Shortcut::Left | Shortcut::Right if self.sheet == Some(AppSheet::Squares(None)) => {
                Some(Request::Show(AppSheet::Squares(Some(Square::START))))
            }
            Shortcut::Phones => Some(Request::Show(AppSheet::Phones)),
            Shortcut::RuleBook => Some(Request::Show(AppSheet::RuleBook)),
            Shortcut::Keys => Some(Request::Show(AppSheet::Keys)),
            _ if let Some(it) = Preference::for_key(key, &self.cx) => Some(Request::Prefer(it)),
            _ if self.sheet.is_some() => None,
            _ => return self.key_on_screen(key).map_or_else(Task::none, |it| self.handle(it)),
        };
        request.map_or_else(Task::none, |it| self.grant(it))
    }

    fn key_on_screen(&self, key: Shortcut) -> Option<Message> {
        match &self.screen {
            Screen::Table(table) => Some(Message::Table(table.key(key, &self.cx))),
            Screen::Home(screen) => screen.key(key).map(Message::Ask),
            Screen::OwnBoard(screen, _) => screen.key(key).map(Message::OwnBoard),
            Screen::Library(screen) => screen.key(key).map(Message::Library),
            Screen::Setup(form, _) => form.key(key).map(Message::Setup),
        }
    }

    #[cfg(test)]
    pub fn table(&self) -> Option<&TableScreen> {
        if let Screen::Table(table) = &self.screen { Some(table) } else { None }
    }

    pub fn open_match(&self) -> Option<&Host> {
        match &self.screen {
            Screen::Table(table) => Some(&table.host),
            Screen::Setup(_, Some(host)) | Screen::OwnBoard(_, Some(host)) => Some(host),
            _ => None,
        }
    }
}
