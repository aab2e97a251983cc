//! The phones as the owner of the host sees them: it lets their taps in, and shows them the match.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use deruijter_core::host::{Actor, Host, Intent, PromptId, Rejection};
use deruijter_core::i18n::{Explain, Language, t};
use deruijter_core::narration::Narrator;
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Action, Match};
use deruijter_rules::ledger::{Seat, Seats};

use crate::board::Board;
use crate::calls::{Call, CallId, Calls, Matter};
use crate::deed::Deed;
use crate::invitation::Invitation;
use crate::page::{Company, Pages};
use crate::refusal::Refusal;
use crate::register::{Clerk, Register};
use crate::secrets::Token;
use crate::server::{self, Errand, ListenError, Lobby, Server, Tap};

/// When no phone has come in this time, something is in the way.
pub const PATIENCE: Duration = Duration::from_secs(45);

pub struct Options {
    /// Where the [`Register`] is kept.
    pub file: PathBuf,
    pub ip: IpAddr,
    /// Without one, the last or the usual port, or else any that is free.
    pub port: Option<u16>,
    /// For a phone that asks for no language of ours.
    pub lang: Language,
    pub board: Arc<Board>,
    /// Called from the server's thread when a tap waits, or a phone has come or gone.
    pub bell: Box<dyn Fn() + Send + Sync>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Free,
    Connected,
    /// Its phone is locked, or out of reach.
    Away,
}

/// What the commodore's phone has ordered, where there is no window.
pub(crate) enum Order {
    Rematch,
    KeepPhoto(Arc<[u8]>),
}

pub struct Phones {
    _server: Server,
    lobby: Arc<Lobby>,
    taps: Receiver<Tap>,
    register: Register,
    clerk: Clerk,
    calls: Calls,
    board: Arc<Board>,
    /// Whether the commodore's phone stands in for the laptop.
    pub(crate) is_headless: bool,
    pub(crate) orders: Vec<Order>,
    /// Prompt ids start again with the program, and a tap from before that must not fit.
    run: u32,
    /// What the pages were made from; `None` when they have to be made again.
    shown: Option<Shown>,
}

/// The prompt, the mode and whether the match is safe on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown(Option<(PromptId, Mode, bool)>);

impl Phones {
    /// Starts to listen, with the code and the seats of last time.
    pub fn open(
        Options { file, ip, port, lang, board, bell }: Options,
    ) -> Result<Self, ListenError> {
        let stored = Register::load(&file);
        let (listener, address) =
            server::bind(ip, port, stored.as_ref().map(|it| it.address.port()))?;
        let register = stored.map_or_else(|| Register::new(address), |it| it.moved_to(address));
        let pages = Pages::without_a_match(Arc::clone(&board));
        let (lobby, taps) = Lobby::new(&register, lang, pages, bell);
        let server = Server::start(listener, Arc::clone(&lobby));
        Ok(Self {
            _server: server.map_err(|error| ListenError::new(address, error))?,
            lobby,
            taps,
            register,
            clerk: Clerk::new(file),
            calls: Calls::default(),
            board,
            is_headless: false,
            orders: Vec::new(),
            run: rand::random(),
            shown: None,
        })
    }

    /// Stops for good: the next time there is a new code, and every seat is free.
    pub fn stop(self) {
        self.clerk.erase();
    }

    pub fn invitation(&self) -> Invitation {
        Invitation { address: self.register.address, code: self.register.code }
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        match self.register.phone_at(seat) {
            None => Presence::Free,
            Some(phone) if self.lobby.listeners().contains(&phone) => Presence::Connected,
            Some(_) => Presence::Away,
        }
    }

    pub fn has_players(&self) -> bool {
        self.register.seated().next().is_some()
    }

    /// How many connected phones have no seat; without a match, that is all of them.
    pub fn watchers(&self, has_match: bool) -> usize {
        let is_watching = |&phone: &Token| !has_match || self.register.seat_of(phone).is_none();
        self.lobby.listeners().into_iter().filter(is_watching).count()
    }

    /// Whether any request has come through, with or without the code.
    pub fn has_been_reached(&self) -> bool {
        self.lobby.has_been_reached()
    }

    pub fn release(&mut self, seat: Seat) {
        self.register.release(seat);
        self.shown = None;
    }

    pub fn set_board(&mut self, board: Arc<Board>) {
        if !Arc::ptr_eq(&self.board, &board) {
            (self.board, self.shown) = (board, None);
        }
    }

    /// The one that has waited longest for a yes or a no.
    pub fn call(&self) -> Option<&Call> {
        self.calls.first()
    }

    /// Takes a call off the list, for the caller to carry out or to drop.
    pub fn take_call(&mut self, id: CallId) -> Option<Matter> {
        self.shown = None;
        self.calls.take(id)
    }

    /// Answers the taps that have come, as far as saving lets it, and brings the pages up to date.
    pub fn follow(&mut self, mut host: Option<&mut Host>, now: Instant) {
        self.show(host.as_deref());
        while !host.as_deref().is_some_and(Host::is_saving)
            && let Ok(Tap { phone, lang, errand, reply }) = self.taps.try_recv()
        {
            // Whoever has given up waiting must not be surprised by it later.
            if reply.is_closed() {
                continue;
            }
            let outcome = match (errand, host.as_deref_mut()) {
                (Errand::Photo(bytes), _) => self.take_photo(phone, bytes),
                (Errand::Deed { prompt, deed }, Some(host)) if prompt == self.ticket(host) => {
                    self.carry_out(phone, deed, host, lang, now)
                }
                (Errand::Deed { .. }, _) => Err(Refusal::Stale),
            };
            self.show(host.as_deref());
            _ = reply.send(outcome);
        }
    }

    fn take_photo(&mut self, phone: Token, bytes: Arc<[u8]>) -> Result<(), Refusal> {
        let photo = Matter::Photo(bytes);
        if self.calls.has(&photo) {
            return Err(Refusal::PhotoWaits);
        }
        self.calls.add(self.register.name_of(phone), photo);
        self.shown = None;
        Ok(())
    }

    fn carry_out(
        &mut self,
        phone: Token,
        deed: Deed,
        host: &mut Host,
        lang: Language,
        now: Instant,
    ) -> Result<(), Refusal> {
        let (seat, game) = (self.register.seat_of(phone), host.view().game);
        let is_chair = seat.is_some() && seat == self.chair(game);
        let submit = |host: &mut Host, actor, intent| {
            let outcome = host.submit(actor, host.view().prompt_id, intent, now);
            outcome.map_err(|it| refusal(it, host.view().game, lang))
        };
        match deed {
            _ if let Some((seat, intent)) = seat.zip(deed.intent()) => {
                return submit(host, Actor::Player(seat), intent);
            }
            Deed::Sit(wanted) if self.free_seats(game).contains(&wanted) => {
                self.register.sit(phone, wanted, game);
            }
            Deed::Sit(wanted) if seat == Some(wanted) => {}
            Deed::Sit(_) => return Err(Refusal::SeatTaken),
            Deed::Stand => seat.into_iter().for_each(|it| self.register.release(it)),
            Deed::CallFine(culprit) => {
                let allowed = game.check(&Action::Fine(culprit));
                allowed.map_err(|it| refusal(Rejection::Refused(it), game, lang))?;
                self.calls.add(self.register.name_of(phone), Matter::Fine(culprit));
            }
            Deed::Decide(id, yes) if is_chair => match self.take_call(id).ok_or(Refusal::Stale)? {
                _ if !yes => {}
                Matter::Fine(culprit) => {
                    submit(host, Actor::Table, Intent::Act(Action::Fine(culprit)))?;
                }
                Matter::Photo(bytes) => self.orders.push(Order::KeepPhoto(bytes)),
            },
            Deed::Release(other) if is_chair => self.register.release(other),
            Deed::Rematch if is_chair && game.is_over() => self.orders.push(Order::Rematch),
            _ => return Err(Refusal::NotYours),
        }
        self.shown = None;
        Ok(())
    }

    fn show(&mut self, host: Option<&Host>) {
        let source =
            |host: &Host| (host.view().prompt_id, host.view().mode, host.trouble().is_none());
        let shown = Shown(host.map(source));
        if self.shown.replace(shown) == Some(shown) {
            return;
        }
        let is_same = |host: &&Host| self.register.last_match.as_ref() == Some(host.id());
        self.calls.keep_those_for(host.filter(is_same).map(|it| it.view().game));
        let board = Arc::clone(&self.board);
        self.lobby.publish(match host {
            Some(host) => {
                let game = host.view().game;
                self.register.follow(host.id(), game);
                let company = Company {
                    seated: self.register.seated().collect(),
                    free: self.free_seats(game),
                    chair: self.chair(game),
                    calls: &self.calls,
                    ticket: self.ticket(host),
                };
                Pages::of(host, &company, board)
            }
            None => Pages::without_a_match(board),
        });
        self.clerk.keep(&self.register);
    }

    /// What a tap must carry to count for the prompt that is open.
    fn ticket(&self, host: &Host) -> String {
        format!("{:x}-{}", self.run, host.view().prompt_id)
    }

    fn free_seats(&self, game: &Match) -> Seats {
        let is_free = |&seat: &Seat| {
            !game.state().is_computer(seat) && self.register.phone_at(seat).is_none()
        };
        game.state().seats().into_iter().filter(is_free).collect()
    }

    /// Who stands in for the laptop: the commodore, or else the first player with a phone.
    fn chair(&self, game: &Match) -> Option<Seat> {
        let mut seats = game.state().commodore().into_iter().chain(game.state().seats());
        seats.find(|&seat| self.is_headless && self.register.phone_at(seat).is_some())
    }
}

fn refusal(rejection: Rejection, game: &Match, lang: Language) -> Refusal {
    match rejection {
        Rejection::NotYours => Refusal::NotYours,
        Rejection::Refused(why) => Refusal::Rules(Narrator::new(game, lang).refusal(&why)),
        Rejection::Full(limit) => {
            Refusal::Rules(t!(lang, "match-full", cause = limit.explain(lang)))
        }
        Rejection::Stale | Rejection::Saving | Rejection::HeldUp | Rejection::NothingToDo => {
            Refusal::Stale
        }
    }
}
