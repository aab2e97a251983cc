//! Changing an earlier throw, and playing all later actions again.
//!
//! Every action keeps its number. What each of them did before is set aside, for an undo.

use super::record::recorder;
use super::revision::Tail;
use super::status::{ActionStatus, Fate, Occasion, assumed_answer};
use super::{Action, Amend, Event, Match, Prompt, Record, Refusal, Revision, Roll, State, retired};
use crate::ledger::{Reason, Seat};

impl Match {
    /// What the action with this number revised.
    pub fn revision(&self, number: usize) -> Option<&Revision> {
        let at = self.revisions.binary_search_by_key(&number, |it| it.number);
        self.revisions.get(at.ok()?)
    }

    /// Who made the throw with this number, if it is one that still counts.
    pub fn thrower(&self, number: usize) -> Option<Seat> {
        self.throw_at(number).ok().map(|(seat, _)| seat)
    }

    pub(super) fn throw_at(&self, number: usize) -> Result<(Seat, Roll), Refusal> {
        let throw = |it: &Action| Some((self.statuses[number - 1].occasion?.seat(), it.roll()?));
        self.action(number).and_then(throw).ok_or(Refusal::NotAThrow(number))
    }

    /// The change for which this action has the match played again, if it does.
    pub(super) fn replay_for(&self, action: &Action) -> Result<Option<Amend>, Refusal> {
        let amend = match action {
            Action::Amend(amend) if !self.is_settled(amend.action) => *amend,
            Action::Revise(revise) => revise.as_amend(self)?,
            _ => return Ok(None),
        };
        let (seat, _) = self.throw_at(amend.action)?;
        if let Some(roll) = amend.to {
            let mut state = *self.state_after(amend.action - 1);
            let (occasion, is_old) =
                (self.statuses[amend.action - 1].occasion, matches!(action, Action::Revise(_)));
            occasion.and_then(|it| it.reach(is_old, &mut state, &mut ()));
            self.perform(&Action::in_turn(seat, roll), &mut state, &mut ())?;
        }
        Ok(Some(amend))
    }

    /// `amend` is what [`Match::replay_for`] gave for `cause`.
    pub(super) fn replay(&mut self, amend: Amend, cause: &Action) -> Result<(), Refusal> {
        let (first, is, before) = (amend.action, amend.to, *self.state());
        let (seat, was) = self.throw_at(first)?;
        let old = self.cut(first - 1);
        let (round, is_old) = (self.state().round(), matches!(cause, Action::Revise(_)));
        let still_fits = |action: &Action, state: &State| match cause {
            Action::Revise(_) => !retired::Revise::drops(action, state),
            // A round that now ends sooner hands none of its throws to the next.
            _ => !action.is_play() || state.round() == round,
        };
        let (mut dropped, mut assumed) = (Vec::new(), Vec::new());
        for (number, mut status) in (first..).zip(old.statuses.iter().cloned()) {
            if number == first {
                status.fate =
                    is.map_or(Fate::Dropped, |it| Fate::Changed(Action::in_turn(seat, it).into()));
            }
            let did = &old.log[old.log.partition_point(|it| it.action < number)..];
            let did = &did[..did.partition_point(|it| it.action == number)];
            let action = status.action(&self.actions[number - 1]).cloned();
            let in_order = amend.in_order && number > first;
            let played = (action.as_ref().filter(|it| still_fits(it, self.state())))
                .and_then(|it| self.play_again(it, &mut status, in_order, is_old, did));
            let (state, records) = played.unwrap_or_else(|| {
                dropped.extend(action.map(|it| (number, it, status.occasion.map(Occasion::seat))));
                status.fate = Fate::Dropped;
                (*self.state(), Vec::new())
            });
            assumed
                .extend(assumptions(&records).filter(|it| assumptions(did).all(|old| old != *it)));
            self.push(status, &state, records);
        }
        let set_aside = self.events_kept() - self.log.len() + old.log.len() + old.statuses.len();
        let (number, after) = (self.actions.len() + 1, *self.state());
        self.revisions.push(Revision {
            number,
            seat,
            was,
            is,
            before,
            after,
            dropped,
            assumed,
            set_aside,
            old,
        });
        Ok(())
    }

    pub(super) fn undo_revision(&mut self) {
        let Some(Revision { number, old: Tail { statuses, mut states, mut log }, .. }) =
            self.revisions.pop_if(|it| it.number > self.actions.len())
        else {
            return;
        };
        self.cut(number - 1 - statuses.len());
        self.states.append(&mut states);
        self.log.append(&mut log);
        for status in statuses {
            self.statuses.push(status);
            self.remember(self.statuses.len());
        }
    }

    /// What follows from an action that once `did` something else; `None` if it no longer fits.
    fn play_again(
        &self,
        action: &Action,
        status: &mut ActionStatus,
        in_order: bool,
        is_old: bool,
        did: &[Record],
    ) -> Option<(State, Vec<Record>)> {
        let (mut state, mut records) = (*self.state(), Vec::new());
        let mut on = recorder(&mut records, self.statuses.len() + 1);
        let mut action = action.clone();
        match status.occasion {
            Some(Occasion::Asked { prompt: Prompt::Throw(..), .. }) if in_order => {
                while let Prompt::Answer(_, question) = state.prompt()? {
                    state.answer(assumed_answer(question, false), &mut on).ok()?;
                }
                if let Action::Land { player, .. } | Action::ThrowBy { player, .. } = &mut action {
                    *player = state.prompt()?.seat();
                    status.fate = Fate::Changed(Box::new(action.clone()));
                }
            }
            Some(Occasion::Asked { .. }) if in_order => {}
            Some(occasion) => occasion.reach(is_old, &mut state, &mut on)?,
            None => {}
        }
        let occasion = Occasion::of(&action, &state);
        self.perform(&action, &mut state, &mut on).ok()?;
        drop(on);
        if !matches!(status.occasion, Some(Occasion::OutOfTurn(_))) {
            status.occasion = occasion;
        }
        // Another payment may have taken the place of the one that was taken back.
        (reversal(&records) == reversal(did)).then_some((state, records))
    }
}

/// What had to be filled in before the throw among these events.
fn assumptions(records: &[Record]) -> impl Iterator<Item = Event> {
    let throw = records.iter().position(|it| matches!(it.event, Event::Threw { .. }));
    let before = records[..throw.unwrap_or(0)].iter().map(|it| it.event);
    before.filter(|it| matches!(it, Event::Passed { .. } | Event::Answered { .. }))
}

fn reversal(records: &[Record]) -> Option<Event> {
    let mut events = records.iter().map(|it| it.event);
    events.find(
        |it| matches!(it, Event::Paid { transfer, .. } if transfer.reason == Reason::Reversal),
    )
}
