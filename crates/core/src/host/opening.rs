//! Sitting down to a match: a new one, one from the library, or the rematch.

use std::time::Instant;

use deruijter_rules::game::{Action, Event, Record};

use super::autosave::{Autosave, Disk};
use super::writer::Writer;
use super::{Absences, Computer, Doubles, Flow, Host, LogIndex, PromptId, Rejection, Seating};
use crate::evening::{Lineup, Rematch, fetch_earlier, latest_rematch};
use crate::storage::{Library, MatchHandle, MatchId, OpenError, SavedMatch, limits};
use crate::to_do::ToDo;

impl Host {
    /// Puts a new match in the library.
    pub fn start(saved: SavedMatch, library: &Library, now: Instant) -> Self {
        Self::on(Box::new(Writer::new(library.create(), library)), saved, false, now)
    }

    /// Goes on with a match that the library has opened. This reads the rest of its evening.
    pub fn resume(
        (saved, handle): (SavedMatch, MatchHandle),
        library: &Library,
        now: Instant,
    ) -> Self {
        let is_stored = handle.is_stored();
        Self::resume_on(Box::new(Writer::new(handle, library)), saved, is_stored, library, now)
    }

    pub(super) fn resume_on(
        disk: Box<dyn Disk>,
        mut saved: SavedMatch,
        is_stored: bool,
        library: &Library,
        now: Instant,
    ) -> Self {
        let known = saved.evening.clone();
        fetch_earlier(&mut saved, library);
        let continued_in = latest_rematch(&saved, disk.id(), library);
        let close = Action::Close {};
        if continued_in.is_some() && limits::admit(&saved.game, &close).is_ok() {
            // Refused if it is closed already. The file hears of it with the first correction.
            let _ = saved.game.apply(close);
        }
        // Only looking at an old match must not change its date.
        let is_stored = is_stored && saved.evening == known;
        Self { continued_in, ..Self::on(disk, saved, is_stored, now) }
    }

    /// The same, but from the table's last move, in whichever rematch that is.
    pub fn resume_latest(
        opened: (SavedMatch, MatchHandle),
        library: &Library,
        now: Instant,
    ) -> Result<Self, OpenError> {
        let host = Self::resume(opened, library, now);
        match &host.continued_in {
            Some(id) => Ok(Self::resume(library.open(id)?, library, now)),
            None => Ok(host),
        }
    }

    /// The latest match of the evening, if this one has had a rematch.
    pub fn continued_in(&self) -> Option<&MatchId> {
        self.continued_in.as_ref()
    }

    pub(super) fn on(
        disk: Box<dyn Disk>,
        saved: SavedMatch,
        is_stored: bool,
        now: Instant,
    ) -> Self {
        let (flow, game) = (Flow::resuming(&saved, now), &saved.game);
        // What was undone, and what a card that has been put away said, has been done.
        let has_ended = |it: &Record| matches!(it.event, Event::RoundEnded { .. });
        let is_seen = saved.pending.seen >= game.log().len();
        let had_card = is_seen && game.events_of(game.actions().len()).iter().any(has_ended);
        let is_done = game.undone().len() > 0 || had_card;
        let mut host = Self {
            to_do: if is_done { ToDo::default() } else { ToDo::of(&saved) },
            index: LogIndex::of(game),
            prompt_id: PromptId::fresh(),
            flow,
            computer: Computer::default(),
            doubles: Doubles::default(),
            autosave: Autosave::new(disk, is_stored),
            unsaved: Vec::new(),
            continued_in: None,
            seating: Seating::default(),
            absences: Absences::default(),
            claims: Vec::new(),
            declined: None,
            last_by: None,
            has_laptop: true,
            saved,
        };
        host.drop_void_calls();
        host.computer.consider(host.saved.game.state());
        host.autosave.tick(&host.saved, now);
        host
    }

    /// A second rematch of one match would leave the first out of the evening.
    pub(super) fn rematch(
        &mut self,
        lineup: Option<Lineup>,
        now: Instant,
    ) -> Result<(), Rejection> {
        if !self.saved.game.is_over() || self.continued_in.is_some() {
            return Err(Rejection::NothingToDo);
        }
        let rematch = Rematch::after(&self.saved, self.id());
        let lineup = lineup.unwrap_or_else(|| rematch.same_lineup());
        let saved = rematch.start(&lineup).map_err(Rejection::NoRematch)?;
        let held = rematch.held_by(&lineup);
        let next = Self::on(self.autosave.disk.another(), saved, false, now);
        let last = std::mem::replace(self, next);
        (self.has_laptop, self.unsaved) = (last.has_laptop, last.unsaved);
        self.set_pace(last.flow.pace.speed, last.computer.is_paused, now);
        self.to_do = ToDo::for_rematch(&self.saved.game, &held);
        self.index.remember(last.index);
        self.seat_phones(last.seating);
        if last.autosave.trouble.is_some() {
            self.unsaved.push((last.saved, last.autosave));
        }
        Ok(())
    }
}
