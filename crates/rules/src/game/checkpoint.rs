//! What the table has seen is settled: no change to a throw is played again across it.

use super::{Action, Match, Refusal, State};

/// A moment at which real people looked at real pawns and notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Checkpoint {
    Count,
    CatchUp,
    /// Once somebody has thrown in the next round, or the match has a rematch.
    RoundEnd,
    JoinedOrLeft,
}

impl Match {
    /// What settles the throw with this number; of several, the one that says most about money.
    pub fn checkpoint_after(&self, number: usize) -> Option<Checkpoint> {
        self.checkpoints.iter().filter(|&&(at, _)| at > number).map(|&(_, it)| it).min()
    }

    /// How the table stood when it went on to a rematch, if it has.
    pub fn closed_on(&self) -> Option<&State> {
        let &(at, _) = self.checkpoints.last()?;
        (self.actions[at - 1] == Action::Close {}).then(|| &self.states[at])
    }

    pub fn is_closed(&self) -> bool {
        self.closed_on().is_some()
    }

    /// The notes on the table are the rematch's, so a count of them has no place here.
    pub(super) fn is_open_to(&self, action: &Action) -> Result<(), Refusal> {
        use Action::{Amend, Rename, TakeBack, Transfer};
        let corrects = matches!(action, Amend(_) | Rename { .. } | TakeBack(_) | Transfer { .. });
        (corrects || !self.is_closed()).then_some(()).ok_or(Refusal::Closed)
    }

    pub(super) fn is_settled(&self, number: usize) -> bool {
        self.checkpoints.last().is_some_and(|&(at, _)| at > number)
    }

    /// The checkpoint that the action with this number makes, which is the last one so far.
    pub(super) fn checkpoint_at(&self, number: usize) -> Option<Checkpoint> {
        let settled_round = self.checkpoints.last().map_or(1, |&(at, _)| self.states[at - 1].round);
        Some(match self.action(number)? {
            Action::Seen(seen) if seen.is_count() => Checkpoint::Count,
            Action::Seen(seen) if seen.is_catch_up() => Checkpoint::CatchUp,
            Action::Count(_) | Action::CashCheck(_) => Checkpoint::Count,
            Action::CatchUp(_) | Action::Place(_) => Checkpoint::CatchUp,
            Action::Join { .. } | Action::Leave(_) => Checkpoint::JoinedOrLeft,
            Action::Close {} => Checkpoint::RoundEnd,
            it if it.is_play() && self.states[number - 1].round > settled_round => {
                Checkpoint::RoundEnd
            }
            _ => return None,
        })
    }
}
