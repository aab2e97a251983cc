//! The one owner of a table: the match, its saving, the evening, and who sits where. It decides
//! who is awaited and what each may do, what is stale, how far undo goes and when a computer
//! player moves. It reads no clock: each call is told the time.

mod absence;
mod autosave;
mod computer;
mod doubles;
mod flow;
mod index;
mod intent;
mod moves;
mod opening;
mod prompt_id;
mod seating;
#[cfg(test)]
mod tests;
pub mod timing;
mod view;
mod writer;

use std::path::PathBuf;
use std::time::Instant;

pub use absence::{Absences, Claim, Declined};
use autosave::Autosave;
use computer::Computer;
use deruijter_rules::ledger::Seat;
use doubles::Doubles;
use flow::Flow;
pub use flow::{Cursor, News};
pub use index::LogIndex;
pub use intent::{Actor, Intent, Rejection};
pub use prompt_id::PromptId;
pub use seating::{Seating, Token};
pub use view::{Awaited, TableView};

use crate::storage::{Fork, MatchId, SavedMatch, Speed, WriteError};
use crate::to_do::ToDo;

pub struct Host {
    saved: SavedMatch,
    index: LogIndex,
    prompt_id: PromptId,
    flow: Flow,
    computer: Computer,
    doubles: Doubles,
    /// For the last thing that somebody did.
    to_do: ToDo,
    autosave: Autosave,
    /// Earlier matches of the evening that the disk has yet to take.
    unsaved: Vec<(SavedMatch, Autosave)>,
    continued_in: Option<MatchId>,
    seating: Seating,
    absences: Absences,
    claims: Vec<Claim>,
    declined: Option<Declined>,
    /// Whose phone made the last move, if nobody else has acted since.
    last_by: Option<Seat>,
    has_laptop: bool,
}

impl Host {
    /// Carries out an intent that was formed while `prompt_id` was open. A rejection changes nothing.
    pub fn submit(
        &mut self,
        actor: Actor,
        prompt_id: PromptId,
        intent: Intent,
        now: Instant,
    ) -> Result<(), Rejection> {
        self.autosave.tick(&self.saved, now);
        if prompt_id != self.prompt_id {
            return Err(Rejection::Stale);
        }
        if !actor.may(&intent, self.view()) {
            return Err(Rejection::NotYours);
        }
        let last_by = match intent {
            Intent::Throw | Intent::Act(_) | Intent::DecideFine(_, true) => actor.seat(),
            Intent::CarryOn => self.last_by.filter(|&it| actor.seat() == Some(it)),
            Intent::Undo | Intent::Redo | Intent::Instead(_) | Intent::Rematch(_) => None,
            _ => self.last_by,
        };
        match intent {
            Intent::Sit(_, seat) if actor.seat() == Some(seat) => {}
            Intent::Sit(phone, seat) if self.view().free_seats().contains(&seat) => {
                self.sit(phone, seat);
            }
            Intent::Sit(..) => return Err(Rejection::SeatTaken),
            Intent::Claim(phone, seat) => self.claim(phone, seat)?,
            Intent::DecideClaim(seat, agrees) => self.decide_claim(seat, agrees)?,
            Intent::Release(seat) => self.seating.release(seat),
            _ if self.is_saving() => return Err(Rejection::Saving),
            Intent::Throw => self.throw(now)?,
            Intent::Act(action) => self.enter(actor, action, now)?,
            Intent::Instead(action) => self.replace(action, now)?,
            Intent::CarryOn => self.carry_on(now)?,
            Intent::Undo => self.undo(now)?,
            Intent::Redo => self.redo(now)?,
            Intent::CallFine(player) => self.call_fine(player, actor.seat(), now)?,
            Intent::DecideFine(player, agrees) => self.decide_fine(player, agrees, now)?,
            Intent::Rematch(lineup) => self.rematch(lineup, now)?,
            Intent::SetMode(mode) => {
                self.saved.mode = mode;
                self.save(now);
            }
        }
        self.last_by = last_by;
        Ok(())
    }

    /// For a table of phones alone, where one of them decides.
    pub fn without_laptop(self) -> Self {
        Self { has_laptop: false, ..self }
    }

    /// Gives the phones of an earlier sitting their seats, by name.
    pub fn seat_phones(&mut self, seating: Seating) {
        self.seating = seating;
        self.seating.move_to(&self.saved.game);
        self.claims.retain(|it| self.seating.phone_at(it.seat).is_some());
    }

    /// Does what is due: a computer player's move, a throw that is owed, or another try at saving.
    pub fn tick(&mut self, now: Instant) {
        self.autosave.tick(&self.saved, now);
        self.unsaved.retain_mut(|(saved, autosave)| {
            autosave.tick(saved, now);
            autosave.trouble.is_some()
        });
        if self.computer_due().is_some_and(|due| due <= now) {
            // Only a full match refuses it, and then there is nothing to wake for.
            self.computer.is_stuck = self.move_computer(now).is_err();
        }
    }

    /// When [`Host::tick`] next has something to do.
    pub fn next_wake(&self) -> Option<Instant> {
        self.autosaves().filter_map(Autosave::next_wake).chain(self.computer_due()).min()
    }

    /// While it is paused, no computer player moves.
    pub fn set_pace(&mut self, speed: Speed, is_paused: bool, now: Instant) {
        self.flow.pace.speed = speed;
        if std::mem::replace(&mut self.computer.is_paused, is_paused) && !is_paused {
            self.flow.busy_until = self.flow.busy_until.max(now);
        }
    }

    /// The table has seen enough of what has happened so far.
    pub fn skip(&mut self, now: Instant) {
        self.flow.skip(now);
    }

    pub fn view(&self) -> TableView<'_> {
        TableView {
            game: &self.saved.game,
            index: &self.index,
            mode: self.saved.mode,
            prompt_id: self.prompt_id,
            card: self.flow.card(),
            pace: self.flow.pace,
            to_do: &self.to_do,
            seating: &self.seating,
            called: &self.saved.pending.called,
            claims: &self.claims,
            absences: self.absences,
            last_by: self.last_by,
            has_laptop: self.has_laptop,
        }
    }

    /// The place for a front end that has shown all that it may.
    pub fn cursor(&self) -> Cursor {
        self.flow.cursor()
    }

    pub fn events_since(&self, cursor: Cursor) -> News {
        self.flow.since(cursor)
    }

    /// All of the match, its seed too, to write a copy from.
    pub fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    /// It changes with a [`Fork`].
    pub fn id(&self) -> &MatchId {
        self.autosave.disk.id()
    }

    /// The file that the match is saved in.
    pub fn path(&self) -> PathBuf {
        self.autosave.disk.path()
    }

    /// Whether the next change must wait for the last one to reach the disk.
    pub fn is_saving(&self) -> bool {
        self.autosave.holds_up()
    }

    /// Whether a write is under way that may yet end soon, also under a warning.
    pub fn is_writing(&self, now: Instant) -> bool {
        self.autosaves().any(|it| it.is_writing(now))
    }

    /// Why the table is not on disk as it stands.
    pub fn trouble(&self) -> Option<&WriteError> {
        self.autosaves().find_map(|it| it.trouble.as_ref())
    }

    /// Tries again now, rather than in a moment.
    pub fn retry_saving(&mut self, now: Instant) {
        self.autosave.retry(&self.saved, now);
        self.unsaved.iter_mut().for_each(|(saved, autosave)| autosave.retry(saved, now));
    }

    /// Gives each fork once, for the table to be told.
    pub fn take_fork(&mut self) -> Option<Fork> {
        self.autosave.fork.take()
    }

    /// Gives each no once, for whoever asked to be told.
    pub fn take_declined(&mut self) -> Option<Declined> {
        self.declined.take()
    }

    fn save(&mut self, now: Instant) {
        self.saved.pending.seen = self.flow.card().unwrap_or(self.saved.game.log().len());
        self.autosave.save(&self.saved, now);
    }

    fn autosaves(&self) -> impl Iterator<Item = &Autosave> {
        [&self.autosave].into_iter().chain(self.unsaved.iter().map(|it| &it.1))
    }
}
