//! What the table has seen is settled: no change to a throw is played again across it.

use super::{Action, Match};

/// A moment at which real people looked at real pawns and notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Checkpoint {
    Count,
    CatchUp,
    /// Once somebody has thrown in the next round.
    RoundEnd,
    JoinedOrLeft,
}

impl Match {
    /// What settles the throw with this number; of several, the one that says most about money.
    pub fn checkpoint_after(&self, number: usize) -> Option<Checkpoint> {
        self.checkpoints.iter().filter(|&&(at, _)| at > number).map(|&(_, it)| it).min()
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
            it if it.is_play() && self.states[number - 1].round > settled_round => {
                Checkpoint::RoundEnd
            }
            _ => return None,
        })
    }
}
