//! The code and the seats, kept on disk so that a restart loses neither.

use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use deruijter_core::host::{Seating, Token};
use deruijter_core::storage::{MatchId, read_json, write_json};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::join_code::JoinCode;

const FORMAT: u64 = 1;
/// After this long, whoever asked for phones may be somewhere else, and has to ask again.
const EVENING: SignedDuration = SignedDuration::from_hours(12);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Register {
    format: u64,
    pub(crate) code: JoinCode,
    /// What a phone gets for the code. Unlike that, it is too long to be guessed at any speed.
    pub(crate) pass: Token,
    pub address: SocketAddr,
    pub last_match: Option<MatchId>,
    written: Timestamp,
    pub(crate) holders: Seating,
}

impl Register {
    /// It holds nothing that a new scan does not bring back, so an unreadable one counts as none.
    pub fn load(file: &Path) -> Option<Self> {
        read_json(file, FORMAT).ok()?
    }

    /// Whether phones were in use for this match, and not long ago.
    pub fn goes_on_with(&self, id: &MatchId, now: Timestamp) -> bool {
        self.last_match.as_ref() == Some(id) && now.duration_since(self.written).abs() < EVENING
    }

    pub(crate) fn new(address: SocketAddr) -> Self {
        Self {
            format: FORMAT,
            code: JoinCode::random(),
            pass: Token::random(),
            address,
            last_match: None,
            written: Timestamp::UNIX_EPOCH,
            holders: Seating::default(),
        }
    }
}

/// Writes the register on a thread of its own, so that no frame waits for the disk.
pub struct SeatWriter {
    last: Option<Register>,
    orders: Option<Sender<Option<Register>>>,
    thread: Option<JoinHandle<()>>,
}

impl SeatWriter {
    pub fn new(file: PathBuf) -> Self {
        let (orders, inbox) = mpsc::channel::<Option<Register>>();
        // If this fails, the phones scan again after a restart. A failing disk is reported for the match.
        let thread = thread::spawn(move || {
            while let Ok(order) = inbox.recv() {
                if let Some(register) = inbox.try_iter().last().unwrap_or(order) {
                    _ = write_json(&file, &register);
                } else {
                    _ = fs::remove_file(&file);
                }
            }
        });
        Self { last: None, orders: Some(orders), thread: Some(thread) }
    }

    pub fn keep(&mut self, register: &Register) {
        if self.last.as_ref() != Some(register) {
            self.last = Some(register.clone());
            self.order(Some(Register { written: Timestamp::now(), ..register.clone() }));
        }
    }

    pub fn erase(&self) {
        self.order(None);
    }

    fn order(&self, register: Option<Register>) {
        if let Some(orders) = &self.orders {
            _ = orders.send(register);
        }
    }
}

impl Drop for SeatWriter {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
