//! What changes the match: a move, a fine, undo and redo.

use std::time::{Duration, Instant};

use deruijter_rules::game::{Action, Match, Prompt, State};
use deruijter_rules::ledger::Seat;

use super::{Actor, Awaited, Declined, Doubles, Host, PromptId, Rejection, computer, timing};
use crate::storage::{CalledFine, Mode, limits};
use crate::to_do::{Cause, ToDo};

impl Host {
    pub(super) fn throw(&mut self, now: Instant) -> Result<(), Rejection> {
        let (view, dice) = (self.view(), self.saved.seed.next_throw(&self.saved.game));
        let is_marked = view.mode == Mode::BesideTheBoard && view.asked().is_some();
        self.take(if is_marked { Action::AppThrow(dice) } else { Action::Throw(dice) }, false, now)
    }

    pub(super) fn enter(
        &mut self,
        actor: Actor,
        action: Action,
        now: Instant,
    ) -> Result<(), Rejection> {
        let (state, roll) = (*self.saved.game.state(), action.roll());
        self.doubles.check(actor, &action, &state, now)?;
        self.take(action, true, now)?;
        self.doubles.note(actor, roll, &state, now);
        Ok(())
    }

    /// The whole table shouts at one slip, and that is still one fine.
    pub(super) fn call_fine(
        &mut self,
        player: Seat,
        by: Option<Seat>,
        now: Instant,
    ) -> Result<(), Rejection> {
        self.saved.game.check(&Action::Fine(player)).map_err(Rejection::Refused)?;
        let called = &mut self.saved.pending.called;
        if called.iter().all(|it| it.player != player) {
            called.push(CalledFine { player, by });
            self.save(now);
        }
        Ok(())
    }

    pub(super) fn decide_fine(
        &mut self,
        player: Seat,
        agrees: bool,
        now: Instant,
    ) -> Result<(), Rejection> {
        let called = &mut self.saved.pending.called;
        let at = called.iter().position(|it| it.player == player).ok_or(Rejection::Stale)?;
        if agrees {
            return self.take(Action::Fine(player), false, now);
        }
        called.remove(at);
        self.declined = Some(Declined::Fine(player));
        self.save(now);
        Ok(())
    }

    /// Drops the called fines that the match would now refuse.
    pub(super) fn drop_void_calls(&mut self) {
        let game = &self.saved.game;
        let is_seated = |by: Seat| game.seats().any(|it| it == by);
        let stands = |it: &CalledFine| {
            game.check(&Action::Fine(it.player)).is_ok() && it.by.is_none_or(is_seated)
        };
        self.saved.pending.called.retain(stands);
    }

    fn take(&mut self, action: Action, is_entered: bool, now: Instant) -> Result<(), Rejection> {
        if action.is_play() && self.flow.card().is_some() {
            return Err(Rejection::HeldUp);
        }
        let game = &mut self.saved.game;
        game.check(&action).map_err(Rejection::Refused)?;
        limits::admit(game, &action).map_err(Rejection::Full)?;
        // A fine under an open card leaves the card up; anything else starts from the present.
        match action {
            Action::Fine(player) => self.saved.pending.called.retain(|it| it.player != player),
            _ => self.flow.catch_up(game, now),
        }
        self.flow.pace.is_real_throw = is_entered;
        let before = game.actions().len();
        let kept = Match::kept_by(&action, before + 1);
        game.apply(action).map_err(Rejection::Refused)?;
        if kept < before {
            self.flow.rewind(game, now);
        }
        let last = std::mem::replace(&mut self.to_do, ToDo::for_last_action(game));
        // "Always play it so" may be clicked before the notes have gone back.
        if let [.., Action::TakeBack(_), Action::Square { .. }] = game.actions()
            && last.cause == Cause::Action(before)
        {
            self.to_do.payments = last.payments;
        }
        self.index.follow(game, kept);
        self.flow.release(&self.saved, &self.index, now);
        self.changed(now);
        Ok(())
    }

    pub(super) fn carry_on(&mut self, now: Instant) -> Result<(), Rejection> {
        if self.flow.card().is_some() {
            self.flow.put_card_away(&self.saved, &self.index, now);
            self.to_do = ToDo::default();
            self.prompt_id = PromptId::fresh();
            self.save(now);
            Ok(())
        } else if matches!(self.view().awaited(), Awaited::Computer(_)) {
            self.move_computer(now)
        } else {
            Err(Rejection::NothingToDo)
        }
    }

    /// Goes back to before the last decision that a person made.
    pub(super) fn undo(&mut self, now: Instant) -> Result<(), Rejection> {
        let game = &mut self.saved.game;
        let number =
            self.index.last_by_a_person(game.actions().len()).ok_or(Rejection::NothingToDo)?;
        let is_owed = game.actions()[number - 1].is_play()
            && computer::owes_throw(game, number - 1, self.saved.mode);
        let number = number - usize::from(is_owed);
        let kept = kept_before(game, number - 1);
        let (before, mut steps) = (*game.state(), Vec::new());
        while game.actions().len() >= number {
            steps.push(ToDo::for_last_action(game).undone());
            game.undo();
        }
        self.rewound(&steps, &before, kept, now);
        Ok(())
    }

    /// Takes a person's decision again, and the moves that followed by themselves.
    pub(super) fn redo(&mut self, now: Instant) -> Result<(), Rejection> {
        let game = &mut self.saved.game;
        let (actions, before, mut steps) = (game.actions().len(), *game.state(), Vec::new());
        while (steps.is_empty() || computer::redoes(game, self.saved.mode)) && game.redo() {
            steps.push(ToDo::for_last_action(game));
        }
        if steps.is_empty() {
            return Err(Rejection::NothingToDo);
        }
        let kept = kept_before(game, actions);
        self.rewound(&steps, &before, kept, now);
        Ok(())
    }

    pub(super) fn replace(&mut self, action: Action, now: Instant) -> Result<(), Rejection> {
        self.undo(now)?;
        self.take(action, true, now).inspect_err(|_| _ = self.redo(now))
    }

    /// Undo or redo has led here from `before`. All after the first `kept` actions is new.
    fn rewound(&mut self, steps: &[ToDo], before: &State, kept: usize, now: Instant) {
        let game = &self.saved.game;
        self.to_do = ToDo::merged(steps, before, game.state());
        self.doubles = Doubles::default();
        self.index.follow(game, kept);
        self.flow.rewind(game, now);
        self.changed(now);
    }

    fn changed(&mut self, now: Instant) {
        let game: &Match = &self.saved.game;
        self.prompt_id = PromptId::fresh();
        self.seating.follow(game);
        self.computer.consider(game.state());
        self.drop_void_calls();
        self.save(now);
    }

    pub(super) fn computer_due(&self) -> Option<Instant> {
        let view = self.view();
        let is_up = matches!(view.awaited(), Awaited::Computer(_)) && !view.computer_waits();
        let may_move = !self.computer.is_paused && !self.computer.is_stuck && !self.is_saving();
        let pause = if view.owes_throw() {
            Duration::ZERO
        } else {
            timing::computer_pause(self.flow.pace.speed)
        };
        (is_up && may_move).then(|| self.flow.busy_until + pause)
    }

    pub(super) fn move_computer(&mut self, now: Instant) -> Result<(), Rejection> {
        let state = self.saved.game.state();
        let Some(Prompt::Answer(seat, _)) = state.prompt() else { return self.throw(now) };
        // With only computer players to judge a person's statue, nobody has seen it move.
        let answer = !state.is_computer(seat) || self.computer.answer(state);
        self.take(Action::Answer(answer), false, now)
    }
}

/// How many actions do the same with and without all after the first `actions`.
fn kept_before(game: &Match, actions: usize) -> usize {
    let later = (1..).zip(game.actions()).skip(actions);
    later.map(|(number, action)| Match::kept_by(action, number)).fold(actions, usize::min)
}
