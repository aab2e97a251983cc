//! Keeps the disk at most one change behind the match, without ever waiting for it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::storage::{Fork, MatchFile, MatchId, SavedMatch, WriteCause, WriteError};

const POLL: Duration = Duration::from_millis(25);
const RETRY: Duration = Duration::from_secs(2);
/// A disk that takes longer counts as failing: the table is warned, and plays on.
const PATIENCE: Duration = Duration::from_secs(5);

/// Writes one change at a time, in the background.
pub trait Disk: Send {
    fn id(&self) -> &MatchId;
    fn path(&self) -> PathBuf;
    /// For a new match, beside this one.
    fn another(&self) -> Box<dyn Disk>;
    fn begin(&mut self, file: MatchFile);
    /// How the write went, once it is over.
    fn outcome(&mut self) -> Option<Result<Option<Fork>, WriteError>>;
}

pub struct Autosave {
    pub disk: Box<dyn Disk>,
    /// Whether the match has changed since the last write began.
    is_behind: bool,
    state: State,
    pub trouble: Option<WriteError>,
    pub fork: Option<Fork>,
}

#[derive(Clone, Copy)]
enum State {
    Idle,
    Writing { since: Instant, next_look: Instant },
    Failed { retry_at: Instant },
}

impl Autosave {
    pub fn new(disk: Box<dyn Disk>, is_stored: bool) -> Self {
        Self { disk, is_behind: !is_stored, state: State::Idle, trouble: None, fork: None }
    }

    pub fn is_writing(&self, now: Instant) -> bool {
        matches!(self.state, State::Writing { since, .. } if now < since + PATIENCE)
    }

    /// While saving works, a second change must wait: a kill could lose both.
    pub fn holds_up(&self) -> bool {
        matches!(self.state, State::Writing { .. }) && self.trouble.is_none()
    }

    pub fn save(&mut self, saved: &SavedMatch, now: Instant) {
        self.is_behind = true;
        self.tick(saved, now);
    }

    pub fn retry(&mut self, saved: &SavedMatch, now: Instant) {
        self.is_behind |= matches!(self.state, State::Failed { .. });
        self.tick(saved, now);
    }

    pub fn tick(&mut self, saved: &SavedMatch, now: Instant) {
        self.look_at_disk(now);
        let is_due = match self.state {
            State::Idle => self.is_behind,
            State::Writing { .. } => false,
            State::Failed { retry_at } => self.is_behind || retry_at <= now,
        };
        if is_due {
            self.disk.begin(MatchFile::of(saved));
            self.is_behind = false;
            self.state = State::Writing { since: now, next_look: now + POLL };
        }
    }

    pub fn next_wake(&self) -> Option<Instant> {
        match self.state {
            State::Idle => None,
            State::Writing { next_look: due, .. } | State::Failed { retry_at: due } => Some(due),
        }
    }

    fn look_at_disk(&mut self, now: Instant) {
        let State::Writing { since, next_look } = self.state else { return };
        match self.disk.outcome() {
            Some(Ok(fork)) => {
                self.state = State::Idle;
                self.fork = fork.or(self.fork.take());
                // The warning stays until the moves that were made under it are safe too.
                self.trouble.take_if(|_| !self.is_behind);
            }
            Some(Err(error)) => {
                (self.state, self.trouble) = (State::Failed { retry_at: now + RETRY }, Some(error));
            }
            None if next_look <= now => {
                let is_late = now >= since + PATIENCE;
                self.state =
                    State::Writing { since, next_look: now + if is_late { RETRY } else { POLL } };
                if is_late {
                    let no_answer = || WriteError::because(&self.disk.path(), WriteCause::NoAnswer);
                    self.trouble.get_or_insert_with(no_answer);
                }
            }
            None => {}
        }
    }
}
