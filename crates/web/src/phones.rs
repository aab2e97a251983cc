//! The phones as the owner of the host sees them: it lets their taps in, and shows them the match.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use deruijter_core::host::{Absences, Host, PromptId, Rejection, Token};
use deruijter_core::i18n::{Language, t};
use deruijter_core::storage::Mode;
use tokio::sync::oneshot;

use crate::attendance::Attendance;
use crate::board::Board;
use crate::doorway::Doorway;
use crate::invitation::Invitation;
use crate::page::{Extras, Pages, Verdict};
use crate::proposal::{Proposal, ProposalId};
use crate::refusal::Refusal;
use crate::register::{Register, SeatWriter};
use crate::server::{self, ListenError, Lobby, Queued, ServerRequest};
use crate::tap::Tap;

/// So many answers are kept, for a tap that is sent again because its answer was lost.
const ANSWERS: usize = 64;

type Answer = Result<(), Refusal>;

pub struct Options {
    /// Where the [`Register`] is kept.
    pub file: PathBuf,
    pub ip: IpAddr,
    /// Without one, the last or the usual port, or else any that is free.
    pub port: Option<u16>,
    /// Whether to go to the home network's new address when the computer loses this one.
    pub may_move: bool,
    /// For a phone that asks for no language of ours.
    pub lang: Language,
    pub board: Arc<Board>,
    /// Called from the server's thread when a tap waits, or a phone has come or gone.
    pub bell: Box<dyn Fn() + Send + Sync>,
}

/// The laptop is still showing what happened. The phones get no further than it has.
#[derive(Debug, Clone, Copy)]
pub struct Moving {
    /// How many events the table has seen.
    pub seen: usize,
    /// When to look again, since a hidden window gets no frames.
    pub until: Option<Instant>,
}

pub struct Phones {
    doorway: Doorway,
    /// Whether the address has changed since the owner last set this back.
    pub has_moved: bool,
    lobby: Arc<Lobby>,
    requests: Receiver<Queued>,
    /// The taps that the host has taken, and the disk has yet to.
    unconfirmed: Vec<oneshot::Sender<Answer>>,
    answers: VecDeque<((Token, u32), Answer)>,
    attendance: Attendance,
    register: Register,
    writer: SeatWriter,
    board: Arc<Board>,
    /// Of the family's own board. Nothing looks inside it until it has been accepted.
    photo: Option<(Proposal, Arc<[u8]>)>,
    photos_offered: u8,
    /// The photo that has been agreed to, for the owner to take, and then to [`Self::tell`] of.
    pub accepted_photo: Option<Arc<[u8]>>,
    verdict: Option<Verdict>,
    moving: Option<Moving>,
    /// Prompt ids start again with the program, and a tap from before that must not fit.
    run: u32,
    /// What the pages were made from; `None` when they have to be made again.
    shown: Option<Shown>,
}

/// With whether the match is safe on disk, and how many events the table has seen.
#[derive(PartialEq, Eq)]
struct Shown(Option<(PromptId, Mode, Absences, bool)>, Vec<Proposal>, Option<usize>);

impl Phones {
    /// Starts to listen, with the code and the seats of last time.
    pub fn open(options: Options, now: Instant) -> Result<Self, ListenError> {
        let Options { file, ip, port, may_move, lang, board, bell } = options;
        let stored = Register::load(&file);
        let bound = server::bind(ip, port, stored.as_ref().map(|it| it.address.port()))?;
        let register = stored.unwrap_or_else(|| Register::new(bound.1));
        let pages = Pages::without_a_match(None, Arc::clone(&board));
        let (lobby, requests) = Lobby::new(&register, lang, pages, bell);
        Ok(Self {
            doorway: Doorway::open(bound, &lobby, may_move, now)?,
            has_moved: false,
            lobby,
            requests,
            unconfirmed: Vec::new(),
            answers: VecDeque::new(),
            attendance: Attendance::new(now),
            register,
            writer: SeatWriter::new(file),
            board,
            photo: None,
            photos_offered: 0,
            accepted_photo: None,
            verdict: None,
            moving: None,
            run: rand::random(),
            shown: None,
        })
    }

    /// Stops for good: the next time there is a new code, and every seat is free.
    pub fn stop(self) {
        self.writer.erase();
    }

    pub fn invitation(&self) -> Invitation {
        Invitation { address: self.doorway.address, code: self.register.code }
    }

    /// How many connected phones have no seat; without a match, that is all of them.
    pub fn watchers(&self, has_match: bool) -> usize {
        let is_watching =
            |&phone: &Token| !has_match || self.register.holders.seat_of(phone).is_none();
        self.lobby.listeners().into_iter().filter(is_watching).count()
    }

    /// Whether no other device has come through, long after it should have.
    pub fn has_waited_in_vain(&self) -> bool {
        self.doorway.worry_at.is_none() && !self.lobby.has_been_reached()
    }

    /// When to call [`Phones::listen`] and [`Phones::show`], if the bell has not rung by then.
    pub fn next_wake(&self) -> Option<Instant> {
        let (doorway, moving) = (&self.doorway, self.moving.and_then(|it| it.until));
        [doorway.worry_at, doorway.look_at, self.attendance.next_change, moving]
            .into_iter()
            .flatten()
            .min()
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
        self.photo.as_ref().map(|it| it.0)
    }

    /// Says whether that photo was still waiting.
    pub fn decide_photo(&mut self, id: ProposalId, agrees: bool) -> bool {
        let Some((_, bytes)) = self.photo.take_if(|it| it.0.id == id) else { return false };
        self.accepted_photo = agrees.then_some(bytes);
        if !agrees {
            self.tell(|lang| t!(lang, "verdict-no-photo"));
        }
        true
    }

    pub fn tell(&mut self, verdict: impl Fn(Language) -> String) {
        (self.verdict, self.shown) = (Some(Verdict::new(verdict)), None);
    }

    /// Notes who is at the table, and carries out the taps that have come.
    pub fn listen(&mut self, mut host: Option<&mut Host>, now: Instant) {
        loop {
            let is_free = !host.as_deref().is_some_and(Host::is_saving);
            // Taken first, so that its phone has been heard by the time that the host is asked.
            let next = is_free.then(|| self.requests.try_recv().ok()).flatten();
            self.take_attendance(host.as_deref_mut(), now);
            let Some(Queued { phone, lang, request, reply }) = next else { break };
            let answer = match request {
                // Whoever has given up waiting must not be surprised by it later.
                _ if reply.is_closed() => continue,
                ServerRequest::Photo(bytes) => self.offer_photo(phone, bytes, host.as_deref()),
                ServerRequest::Tap { id: Some(id), .. }
                    if let Some((_, answer)) =
                        self.answers.iter().find(|it| it.0 == (phone, id)) =>
                {
                    answer.clone()
                }
                ServerRequest::Tap { prompt, deed, id } => {
                    let answer = match host.as_deref_mut() {
                        Some(host) if prompt == self.ticket(host) => {
                            self.carry_out(phone, deed, host, lang, now)
                        }
                        _ if prompt.starts_with(&format!("{:x}-", self.run)) => Err(Refusal::Stale),
                        _ => Err(Refusal::Restarted),
                    };
                    self.answers.extend(id.map(|id| ((phone, id), answer.clone())));
                    self.answers.drain(..self.answers.len().saturating_sub(ANSWERS));
                    answer
                }
            };
            match answer {
                Ok(()) => self.unconfirmed.push(reply),
                Err(_) => _ = reply.send(answer),
            }
        }
        self.has_moved |= self.doorway.follow(&self.lobby, self.attendance.is_silent(now), now);
    }

    fn take_attendance(&mut self, host: Option<&mut Host>, now: Instant) {
        for (phone, has_hung_up) in self.lobby.take_signs() {
            self.attendance.hear(phone, has_hung_up, now);
        }
        self.attendance.next_change = None;
        let Some(host) = host else { return };
        // The first may grant a claim, and so bring a seat back.
        for _ in 0..2 {
            host.set_absences(self.attendance.absences(host.view(), now));
        }
        if let Some(declined) = host.take_declined() {
            (self.verdict, self.shown) = (Verdict::no(declined, host.view().game), None);
        }
    }

    fn offer_photo(&mut self, phone: Token, bytes: Arc<[u8]>, host: Option<&Host>) -> Answer {
        if self.photo.is_some() {
            return Err(Refusal::PhotoWaits);
        }
        self.photos_offered = self.photos_offered.wrapping_add(1) | 128;
        let by = host.and_then(|it| it.view().seating.seat_of(phone));
        self.photo = Some((Proposal { id: ProposalId::Photo(self.photos_offered), by }, bytes));
        Ok(())
    }

    fn carry_out(
        &mut self,
        phone: Token,
        tap: Tap,
        host: &mut Host,
        lang: Language,
        now: Instant,
    ) -> Answer {
        let actor = host.view().actor(phone);
        let outcome = match (tap.intent(phone, actor.seat()), tap) {
            (Some(intent), _) => host.submit(actor, host.view().prompt_id, intent, now),
            (None, Tap::Decide(id, agrees)) if id.is_up_to(actor, host.view()) => {
                self.decide_photo(id, agrees).then_some(()).ok_or(Rejection::Stale)
            }
            (None, Tap::Stand) => Ok(()),
            (None, _) => Err(Rejection::NotYours),
        };
        outcome.map_err(|rejection| match rejection {
            Rejection::NotYours => Refusal::NotYours,
            Rejection::Doubled => Refusal::Doubled,
            _ => rejection.explain(host.view().game, lang).map_or(Refusal::Stale, Refusal::Host),
        })
    }

    /// Brings the pages up to date. A tap is only confirmed once it is on disk, or the pages warn
    /// that it is not.
    pub fn show(&mut self, host: Option<&Host>, moving: Option<Moving>) {
        if let Some(host) = host {
            if self.register.holders != *host.view().seating {
                (self.register.holders, self.shown) = (host.view().seating.clone(), None);
            }
            self.register.last_match = Some(host.id().clone());
        }
        (self.register.address, self.moving) = (self.doorway.address, moving);
        self.writer.keep(&self.register);
        let source = |host: &Host| {
            let view = host.view();
            (view.prompt_id, view.mode, view.absences, host.trouble().is_none())
        };
        let proposals: Vec<_> = Proposal::all(host.map(Host::view), self.offered_photo()).collect();
        let seen = moving.map(|it| it.seen);
        let shown = Some(Shown(host.map(source), proposals.clone(), seen));
        if self.shown != shown {
            self.shown = shown;
            let (board, verdict) = (Arc::clone(&self.board), self.verdict.clone());
            self.lobby.publish(match host {
                Some(host) => Pages::of(
                    host,
                    &Extras { ticket: self.ticket(host), proposals, verdict, seen },
                    board,
                ),
                None => Pages::without_a_match(verdict.as_ref(), board),
            });
        }
        if !host.is_some_and(Host::is_saving) {
            self.unconfirmed.drain(..).for_each(|reply| _ = reply.send(Ok(())));
        }
    }

    /// What a tap must carry to count for the prompt that is open.
    fn ticket(&self, host: &Host) -> String {
        format!("{:x}-{}", self.run, host.view().prompt_id)
    }
}
