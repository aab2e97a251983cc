//! How large a file may be. The reader and the writer both go by this page.

use deruijter_rules::game::{Action, Match};

use crate::i18n::{Explain, Language, t};

const MEGABYTES: usize = 16;
pub const BYTES: usize = MEGABYTES << 20;
/// Those to redo included. A real match has about 200.
pub const ACTIONS: usize = 100_000;
/// No action may follow more events than this. Each is kept in memory.
pub const EVENTS: usize = 500_000;
/// In the evening that a rematch belongs to.
pub const EARLIER_MATCHES: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Size,
    Actions,
    Events,
    Evening,
}

/// Whether the match's file could still be read with this action taken.
pub fn admit(game: &Match, action: &Action) -> Result<(), Limit> {
    if game.undone().next() == Some(action) {
        Ok(())
    } else if game.events_kept() > EVENTS {
        Err(Limit::Events)
    } else if game.actions().len() >= ACTIONS {
        Err(Limit::Actions)
    } else {
        Ok(())
    }
}

impl Explain for Limit {
    fn explain(&self, lang: Language) -> String {
        match self {
            Self::Size => t!(lang, "file-too-large", limit = MEGABYTES),
            Self::Actions => t!(lang, "file-too-many-actions", limit = ACTIONS),
            Self::Events => t!(lang, "file-too-many-events", limit = EVENTS),
            Self::Evening => t!(lang, "file-too-long-an-evening", limit = EARLIER_MATCHES),
        }
    }
}
