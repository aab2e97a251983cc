//! The phones as the owner of the host sees them: it lets their taps in, and shows them the match.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use deruijter_core::host::{Actor, Host, PromptId, Rejection, Token};
use deruijter_core::i18n::Language;
use deruijter_core::storage::{CalledFine, Mode};
use deruijter_rules::ledger::Seat;
use tokio::sync::oneshot;

use crate::board::Board;
use crate::invitation::Invitation;
use crate::page::Pages;
use crate::proposal::{OfferedPhoto, Proposal, ProposalId};
use crate::refusal::Refusal;
use crate::register::{Register, SeatWriter};
use crate::server::{self, ListenError, Lobby, Queued, Server, ServerRequest};
use crate::tap::Tap;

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

pub struct Phones {
    _server: Server,
    lobby: Arc<Lobby>,
    requests: Receiver<Queued>,
    /// The answer to a tap that the host has taken, and the disk has yet to.
    unconfirmed: Option<oneshot::Sender<Result<(), Refusal>>>,
    register: Register,
    writer: SeatWriter,
    board: Arc<Board>,
    photo: Option<OfferedPhoto>,
    photos_offered: u8,
    /// The photo that has been agreed to, for the owner to take.
    pub accepted_photo: Option<Arc<[u8]>>,
    /// Prompt ids start again with the program, and a tap from before that must not fit.
    run: u32,
    /// What the pages were made from; `None` when they have to be made again.
    shown: Option<Shown>,
}

/// The prompt, the mode, the called fines and whether the match is safe on disk.
#[derive(PartialEq, Eq)]
struct Shown(Option<(PromptId, Mode, Vec<CalledFine>, bool)>);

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
        let (lobby, requests) = Lobby::new(&register, lang, pages, bell);
        let server = Server::start(listener, Arc::clone(&lobby));
        Ok(Self {
            _server: server.map_err(|error| ListenError::new(address, error))?,
            lobby,
            requests,
            unconfirmed: None,
            register,
            writer: SeatWriter::new(file),
            board,
            photo: None,
            photos_offered: 0,
            accepted_photo: None,
            run: rand::random(),
            shown: None,
        })
    }

    /// Stops for good: the next time there is a new code, and every seat is free.
    pub fn stop(self) {
        self.writer.erase();
    }

    pub fn invitation(&self) -> Invitation {
        Invitation { address: self.register.address, code: self.register.code }
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        match self.register.holders.phone_at(seat) {
            None => Presence::Free,
            Some(phone) if self.lobby.listeners().contains(&phone) => Presence::Connected,
            Some(_) => Presence::Away,
        }
    }

    /// How many connected phones have no seat; without a match, that is all of them.
    pub fn watchers(&self, has_match: bool) -> usize {
        let is_watching =
            |&phone: &Token| !has_match || self.register.holders.seat_of(phone).is_none();
        self.lobby.listeners().into_iter().filter(is_watching).count()
    }

    /// Whether any request has come through, with or without the code.
    pub fn has_been_reached(&self) -> bool {
        self.lobby.has_been_reached()
    }

    /// Brings the phones of last time to this table.
    pub fn join(&mut self, host: &mut Host) {
        host.seat_phones(self.register.holders.clone());
        self.shown = None;
    }

    pub fn set_board(&mut self, board: Arc<Board>) {
        (self.board, self.shown) = (board, None);
    }

    pub fn offered_photo(&self) -> Option<Proposal> {
        self.photo.as_ref().map(|it| it.proposal)
    }

    /// Says whether that photo was still waiting.
    pub fn decide_photo(&mut self, id: ProposalId, agrees: bool) -> bool {
        let Some(photo) = self.photo.take_if(|it| it.proposal.id == id) else { return false };
        (self.accepted_photo, self.shown) = (agrees.then_some(photo.bytes), None);
        true
    }

    /// Answers the taps that have come, and brings the pages up to date. A tap is only confirmed
    /// once it is on disk, or the pages warn that it is not.
    pub fn follow(&mut self, mut host: Option<&mut Host>, now: Instant) {
        loop {
            self.show(host.as_deref());
            if host.as_deref().is_some_and(Host::is_saving) {
                return;
            }
            if let Some(reply) = self.unconfirmed.take() {
                _ = reply.send(Ok(()));
            }
            let Ok(Queued { phone, lang, request, reply }) = self.requests.try_recv() else {
                return;
            };
            let outcome = match (request, host.as_deref_mut()) {
                // Whoever has given up waiting must not be surprised by it later.
                _ if reply.is_closed() => continue,
                (ServerRequest::Photo(bytes), host) => {
                    self.offer_photo(phone, bytes, host.as_deref())
                }
                (ServerRequest::Tap { prompt, deed }, Some(host))
                    if prompt == self.ticket(host) =>
                {
                    self.carry_out(phone, deed, host, lang, now)
                }
                (ServerRequest::Tap { .. }, _) => Err(Refusal::Stale),
            };
            match outcome {
                Ok(()) => self.unconfirmed = Some(reply),
                Err(_) => _ = reply.send(outcome),
            }
        }
    }

    fn offer_photo(
        &mut self,
        phone: Token,
        bytes: Arc<[u8]>,
        host: Option<&Host>,
    ) -> Result<(), Refusal> {
        if self.photo.is_some() {
            return Err(Refusal::PhotoWaits);
        }
        self.photos_offered = self.photos_offered.wrapping_add(1);
        let by = host.and_then(|it| it.view().seating.seat_of(phone));
        let proposal = Proposal { id: ProposalId::of_photo(self.photos_offered), by };
        (self.photo, self.shown) = (Some(OfferedPhoto { proposal, bytes }), None);
        Ok(())
    }

    fn carry_out(
        &mut self,
        phone: Token,
        tap: Tap,
        host: &mut Host,
        lang: Language,
        now: Instant,
    ) -> Result<(), Refusal> {
        let actor = host.view().actor(phone);
        let outcome = match (tap.intent(phone, actor.seat()), tap, actor) {
            (Some(intent), ..) => host.submit(actor, host.view().prompt_id, intent, now),
            (None, Tap::Decide(id, agrees), Actor::Commodore(_)) => {
                self.decide_photo(id, agrees).then_some(()).ok_or(Rejection::Stale)
            }
            (None, Tap::Stand, _) => Ok(()),
            (None, ..) => Err(Rejection::NotYours),
        };
        outcome.map_err(|rejection| match rejection.explain(host.view().game, lang) {
            _ if rejection == Rejection::NotYours => Refusal::NotYours,
            words => words.map_or(Refusal::Stale, Refusal::Host),
        })
    }

    fn show(&mut self, host: Option<&Host>) {
        if let Some(host) = host {
            if self.register.holders != *host.view().seating {
                (self.register.holders, self.shown) = (host.view().seating.clone(), None);
            }
            self.register.last_match = Some(host.id().clone());
        }
        self.writer.keep(&self.register);
        let source = |host: &Host| {
            let view = host.view();
            (view.prompt_id, view.mode, view.called.to_vec(), host.trouble().is_none())
        };
        let shown = Some(Shown(host.map(source)));
        if self.shown != shown {
            self.shown = shown;
            let board = Arc::clone(&self.board);
            self.lobby.publish(match host {
                Some(host) => Pages::of(host, self.offered_photo(), &self.ticket(host), board),
                None => Pages::without_a_match(board),
            });
        }
    }

    /// What a tap must carry to count for the prompt that is open.
    fn ticket(&self, host: &Host) -> String {
        format!("{:x}-{}", self.run, host.view().prompt_id)
    }
}
