//! The one owner of a match in play. It decides who is asked, what holds play up, what is
//! stale, how far undo goes and when a computer player moves, and it keeps the match saved.
//! It reads no clock: each call is told the time.

mod autosave;
mod computer;
mod flow;
mod index;
mod intent;
mod prompt_id;
#[cfg(test)]
mod tests;
pub mod timing;
mod view;
mod writer;

use std::time::{Duration, Instant};

use autosave::{Autosave, Disk};
use computer::Computer;
use deruijter_rules::game::{Action, Match, Prompt, Question};
use flow::Flow;
pub use flow::{Cursor, News};
pub use index::{LogIndex, Makeup};
pub use intent::{Actor, Intent, Rejection};
pub use prompt_id::PromptId;
pub use view::TableView;
use writer::Writer;

use crate::storage::{Fork, MatchHandle, MatchId, Mode, SavedMatch, Speed, WriteError};

pub struct Host {
    saved: SavedMatch,
    index: LogIndex,
    prompt_id: PromptId,
    flow: Flow,
    computer: Computer,
    /// On screen, a yes to another throw is also the order to make it.
    owes_throw: bool,
    autosave: Autosave,
}

impl Host {
    pub fn new(saved: SavedMatch, handle: MatchHandle, now: Instant) -> Self {
        // Only looking at an old match must not change its date.
        let is_stored = handle.is_stored();
        Self::on(Box::new(Writer::new(handle)), saved, is_stored, now)
    }

    fn on(disk: Box<dyn Disk>, saved: SavedMatch, is_stored: bool, now: Instant) -> Self {
        let mut host = Self {
            index: LogIndex::of(&saved.game),
            prompt_id: PromptId::fresh(),
            flow: Flow::resuming(&saved, now),
            computer: Computer::default(),
            owes_throw: false,
            autosave: Autosave::new(disk, is_stored),
            saved,
        };
        host.computer.consider(host.saved.game.state());
        host.autosave.tick(&host.saved, now);
        host
    }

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
        if self.is_saving() {
            return Err(Rejection::Saving);
        }
        match intent {
            Intent::Throw => self.take(self.next_throw(), false, now),
            Intent::Act(action) => {
                let wants_throw = action == Action::Answer(true)
                    && self.saved.mode == Mode::OnScreen
                    && matches!(
                        self.view().asked(),
                        Some(Prompt::Answer(_, Question::Opening | Question::ThrowAgain))
                    );
                self.take(action, true, now)?;
                self.owes_throw =
                    wants_throw && matches!(self.view().asked(), Some(Prompt::Throw(..)));
                Ok(())
            }
            Intent::CarryOn => self.carry_on(now),
            Intent::Undo => self.undo(now),
            Intent::Redo => self.redo(now),
            Intent::SetMode(mode) => {
                (self.saved.mode, self.owes_throw) = (mode, false);
                self.autosave.save(&self.saved, now);
                Ok(())
            }
        }
    }

    /// Does what is due: a computer player's move, a throw that is owed, or another try at saving.
    pub fn tick(&mut self, now: Instant) {
        self.autosave.tick(&self.saved, now);
        if self.computer_due().is_some_and(|due| due <= now) {
            // Only a full match refuses it, and then there is nothing to wake for.
            self.computer.is_stuck = self.move_computer(now).is_err();
            self.owes_throw = false;
        }
    }

    /// When [`Host::tick`] next has something to do.
    pub fn next_wake(&self) -> Option<Instant> {
        self.computer_due().into_iter().chain(self.autosave.next_wake()).min()
    }

    /// While it is paused, no computer player moves.
    pub fn set_pace(&mut self, speed: Speed, is_paused: bool, now: Instant) {
        self.flow.speed = speed;
        if std::mem::replace(&mut self.computer.is_paused, is_paused) && !is_paused {
            self.flow.busy_until = self.flow.busy_until.max(now);
        }
    }

    pub fn speed(&self) -> Speed {
        self.flow.speed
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
            is_real_throw: self.flow.is_real_throw,
            owes_throw: self.owes_throw,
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
        self.autosave.id()
    }

    /// Whether the next change must wait for the last one to reach the disk.
    pub fn is_saving(&self) -> bool {
        self.autosave.holds_up()
    }

    /// Why the match is not on disk as it stands.
    pub fn trouble(&self) -> Option<&WriteError> {
        self.autosave.trouble()
    }

    /// Tries again now, rather than in a moment.
    pub fn retry_saving(&mut self, now: Instant) {
        self.autosave.retry(&self.saved, now);
    }

    /// Gives each fork once, for the table to be told.
    pub fn take_fork(&mut self) -> Option<Fork> {
        self.autosave.fork.take()
    }

    fn next_throw(&self) -> Action {
        let (view, dice) = (self.view(), self.saved.seed.next_throw(&self.saved.game));
        if view.mode == Mode::BesideTheBoard && view.asked().is_some() {
            Action::AppThrow(dice)
        } else {
            Action::Throw(dice)
        }
    }

    fn take(&mut self, action: Action, is_entered: bool, now: Instant) -> Result<(), Rejection> {
        if action.is_play() && self.flow.card().is_some() {
            return Err(Rejection::HeldUp);
        }
        let game = &mut self.saved.game;
        game.check(&action).map_err(Rejection::Refused)?;
        crate::storage::limits::admit(game, &action).map_err(Rejection::Full)?;
        // A fine under an open card leaves the card up; anything else starts from the present.
        if !matches!(action, Action::Fine(_)) {
            self.flow.catch_up(game, now);
        }
        self.flow.is_real_throw = is_entered;
        let before = game.actions().len();
        let kept = Match::kept_by(&action, before + 1);
        game.apply(action).map_err(Rejection::Refused)?;
        if kept < before {
            self.flow.rewind(game, now);
        }
        self.flow.release(&self.saved, now);
        self.changed(kept, now);
        Ok(())
    }

    fn carry_on(&mut self, now: Instant) -> Result<(), Rejection> {
        if self.flow.card().is_some() {
            self.flow.put_card_away(&self.saved, now);
            self.prompt_id = PromptId::fresh();
            Ok(())
        } else if self.view().computer_waits() {
            self.move_computer(now)
        } else {
            Err(Rejection::NothingToDo)
        }
    }

    /// Goes back to before the last decision that a person made.
    fn undo(&mut self, now: Instant) -> Result<(), Rejection> {
        let game = &mut self.saved.game;
        let number =
            self.index.last_by_a_person(game.actions().len()).ok_or(Rejection::NothingToDo)?;
        let kept = kept_before(game, number - 1);
        while game.actions().len() >= number && game.undo() {}
        self.flow.rewind(game, now);
        self.changed(kept, now);
        Ok(())
    }

    /// Takes a person's decision again, and the computer's moves after it.
    fn redo(&mut self, now: Instant) -> Result<(), Rejection> {
        let game = &mut self.saved.game;
        let before = game.actions().len();
        while game.redo() && computer::redoes(game) {}
        if game.actions().len() == before {
            return Err(Rejection::NothingToDo);
        }
        self.flow.rewind(game, now);
        let kept = kept_before(game, before);
        self.changed(kept, now);
        Ok(())
    }

    /// All after the first `kept` actions is new.
    fn changed(&mut self, kept: usize, now: Instant) {
        let game: &Match = &self.saved.game;
        (self.prompt_id, self.owes_throw) = (PromptId::fresh(), false);
        self.index.follow(game, kept);
        self.computer.consider(game.state());
        self.autosave.save(&self.saved, now);
    }

    fn computer_due(&self) -> Option<Instant> {
        let view = self.view();
        let is_up = view.prompt().is_some() && view.asked().is_none() && !view.computer_waits();
        let may_move = !self.computer.is_paused && !self.computer.is_stuck && !self.is_saving();
        let pause =
            if self.owes_throw { Duration::ZERO } else { timing::computer_pause(self.flow.speed) };
        (is_up && may_move).then(|| self.flow.busy_until + pause)
    }

    fn move_computer(&mut self, now: Instant) -> Result<(), Rejection> {
        let action = match self.saved.game.prompt() {
            Some(Prompt::Answer(..)) => {
                Action::Answer(self.computer.answer(self.saved.game.state()))
            }
            _ => self.next_throw(),
        };
        self.take(action, false, now)
    }
}

/// How many actions do the same with and without all after the first `actions`.
fn kept_before(game: &Match, actions: usize) -> usize {
    let later = (1..).zip(game.actions()).skip(actions);
    later.map(|(number, action)| Match::kept_by(action, number)).fold(actions, usize::min)
}
