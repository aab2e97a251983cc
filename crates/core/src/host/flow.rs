//! How far the table has got in the events: they run on until a card has to be read.

use std::ops::Range;
use std::time::Instant;

use deruijter_rules::game::{Action, Event, Forfeit, Match, Record, Square};

use super::LogIndex;
use super::timing::Pace;
use crate::storage::{Mode, SavedMatch};

pub struct Flow {
    pub pace: Pace,
    /// When the released events will have played out.
    pub busy_until: Instant,
    /// How many events are over, whether a front end has shown them or not.
    past: usize,
    /// How many events may be shown.
    released: usize,
    /// Whether the last of those is a card that waits to be read.
    is_held: bool,
    rewinds: u64,
}

/// A front end's place in the events.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    /// How many it has shown.
    pub shown: usize,
    rewinds: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    /// The places in the log of the events to show next.
    Events(Range<usize>),
    /// An undo has rewound the match, or it has gone on unwatched. Start again from here.
    Jump(Cursor),
}

impl Flow {
    /// A match opens as it stands, or on the first card that nobody has put away.
    pub fn resuming(saved: &SavedMatch, now: Instant) -> Self {
        let game = &saved.game;
        let last = game.actions().iter().rposition(|it| !matches!(it, Action::Fine(_)));
        let first = last.map_or(0, |before| game.events_until(before));
        let first = first.max(saved.pending.seen);
        let card = (first..game.log().len()).find(|&at| needs_card(&game.log()[at], saved.mode));
        let card = card.filter(|_| !game.is_over());
        let released = card.map_or(game.log().len(), |at| at + 1);
        Self {
            pace: Pace::default(),
            busy_until: now,
            past: released,
            released,
            is_held: card.is_some(),
            rewinds: 0,
        }
    }

    pub fn card(&self) -> Option<usize> {
        self.is_held.then(|| self.released - 1)
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { shown: self.released, rewinds: self.rewinds }
    }

    pub fn since(&self, cursor: Cursor) -> News {
        if cursor.rewinds == self.rewinds && cursor.shown >= self.past {
            News::Events(cursor.shown..self.released)
        } else {
            News::Jump(Cursor { shown: self.past, rewinds: self.rewinds })
        }
    }

    /// Lets the new events out, up to the next card.
    pub fn release(&mut self, saved: &SavedMatch, index: &LogIndex, now: Instant) {
        self.busy_until = self.busy_until.max(now);
        while let Some(record) = saved.game.log().get(self.released).filter(|_| !self.is_held) {
            self.busy_until += self.pace.duration(&saved.game, index, self.released);
            self.released += 1;
            self.is_held = needs_card(record, saved.mode);
        }
    }

    pub fn put_card_away(&mut self, saved: &SavedMatch, index: &LogIndex, now: Instant) {
        self.skip(now);
        self.is_held = false;
        self.release(saved, index, now);
    }

    pub fn skip(&mut self, now: Instant) {
        (self.past, self.busy_until) = (self.released, self.busy_until.min(now));
    }

    /// Leaves all events and cards so far behind.
    pub fn catch_up(&mut self, game: &Match, now: Instant) {
        (self.past, self.released) = (game.log().len(), game.log().len());
        (self.is_held, self.busy_until) = (false, now);
    }

    pub fn rewind(&mut self, game: &Match, now: Instant) {
        self.rewinds += 1;
        self.catch_up(game, now);
    }
}

fn needs_card(record: &Record, mode: Mode) -> bool {
    let is_person = |seat| !record.state.is_computer(seat);
    match record.event {
        // After the last there is the ceremony, whose suspense the purses would spoil.
        Event::RoundEnded { round } => {
            !record.is_played_on && round < record.state.rules().pots.rounds()
        }
        // Beside the board a forfeit is one of the instructions, and costs no key press.
        Event::Forfeit { .. } if mode == Mode::BesideTheBoard => false,
        Event::Forfeit { forfeit: Forfeit::Handshake, seat } => {
            is_person(seat) && record.state.occupant(Square::JAN_COMPANIE).is_some_and(is_person)
        }
        Event::Forfeit { seat, .. } => is_person(seat),
        _ => false,
    }
}
