//! All that the server's thread and the host's have in common.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use deruijter_core::host::Token;
use deruijter_core::i18n::Language;
use tokio::sync::{Semaphore, oneshot, watch};

use super::limits::{DEVICES, Meter, TAPS_WAITING};
use crate::join_code::JoinCode;
use crate::page::Pages;
use crate::refusal::Refusal;
use crate::register::Register;
use crate::tap::Tap;

pub struct Lobby {
    pub(super) code: JoinCode,
    pub(super) pass: Token,
    pub(super) lang: Language,
    /// Only the latest are kept, so a phone that lags skips ahead and holds nobody up.
    pub(super) pages: watch::Sender<Pages>,
    /// One photo at a time takes up memory.
    pub(super) upload: Semaphore,
    taps: SyncSender<Queued>,
    /// A phone is in it once for each of its tabs.
    streams: Mutex<Vec<Token>>,
    /// Who has been heard since the host last looked, and whether that was to hang up.
    signs: Mutex<HashMap<Token, bool>>,
    meter: Mutex<Meter>,
    has_been_reached: AtomicBool,
    bell: Box<dyn Fn() + Send + Sync>,
}

pub struct Queued {
    pub phone: Token,
    pub lang: Language,
    pub request: ServerRequest,
    pub reply: oneshot::Sender<Result<(), Refusal>>,
}

pub enum ServerRequest {
    /// A tap that is sent again has the same `id`.
    Tap {
        prompt: String,
        deed: Tap,
        id: Option<u32>,
    },
    Photo(Arc<[u8]>),
}

/// A phone counts as connected for as long as it has one of these.
pub(super) struct Listening(Arc<Lobby>, Token);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lobby {
    pub fn new(
        register: &Register,
        lang: Language,
        pages: Pages,
        bell: Box<dyn Fn() + Send + Sync>,
    ) -> (Arc<Self>, Receiver<Queued>) {
        let (taps, inbox) = mpsc::sync_channel(TAPS_WAITING);
        let lobby = Self {
            code: register.code,
            pass: register.pass,
            lang,
            pages: watch::Sender::new(pages),
            upload: Semaphore::new(1),
            taps,
            streams: Mutex::default(),
            signs: Mutex::default(),
            meter: Mutex::default(),
            has_been_reached: AtomicBool::new(false),
            bell,
        };
        (Arc::new(lobby), inbox)
    }

    pub fn publish(&self, pages: Pages) {
        self.pages.send_replace(pages);
    }

    pub fn listeners(&self) -> HashSet<Token> {
        lock(&self.streams).iter().copied().collect()
    }

    pub fn take_signs(&self) -> HashMap<Token, bool> {
        std::mem::take(&mut lock(&self.signs))
    }

    pub(super) fn note_sign(&self, phone: Token, has_hung_up: bool) {
        let mut signs = lock(&self.signs);
        if signs.len() < DEVICES {
            signs.insert(phone, has_hung_up);
        }
    }

    pub fn has_been_reached(&self) -> bool {
        self.has_been_reached.load(Ordering::Relaxed)
    }

    pub(super) fn note_a_visit(&self) {
        if !self.has_been_reached.swap(true, Ordering::Relaxed) {
            (self.bell)();
        }
    }

    pub(super) fn meter(&self) -> MutexGuard<'_, Meter> {
        lock(&self.meter)
    }

    pub(super) fn listen(self: Arc<Self>, phone: Token) -> Listening {
        lock(&self.streams).push(phone);
        self.note_sign(phone, false);
        (self.bell)();
        Listening(self, phone)
    }

    /// Hands a request to the host's thread, and waits for what comes of it.
    pub(super) async fn ask(
        &self,
        phone: Token,
        lang: Language,
        request: ServerRequest,
    ) -> Result<(), Refusal> {
        let (reply, outcome) = oneshot::channel();
        self.taps.try_send(Queued { phone, lang, request, reply }).map_err(|_| Refusal::TooFast)?;
        (self.bell)();
        outcome.await.unwrap_or(Err(Refusal::Stale))
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let mut streams = lock(&self.0.streams);
        if let Some(at) = streams.iter().position(|&it| it == self.1) {
            streams.swap_remove(at);
        }
        self.0.note_sign(self.1, !streams.contains(&self.1));
        drop(streams);
        (self.0.bell)();
    }
}
