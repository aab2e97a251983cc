//! What can be laid over the table.

pub mod corrections;
pub mod step;

use deruijter_core::host::{Intent, PromptId};
use deruijter_rules::game::Action;

use crate::ui::notice::Notice;

/// What a sheet asks of the table.
pub enum SheetRequest {
    None,
    /// For its first field.
    Focus,
    Close(Option<Notice>),
    LookBack(usize),
    Submit {
        prompt_id: PromptId,
        intent: Intent,
        stays_open: bool,
    },
}

impl SheetRequest {
    /// The sheet's work is done if this is taken, and the table shows what follows.
    fn finish_with(prompt_id: PromptId, action: Action) -> Self {
        Self::Submit { prompt_id, intent: Intent::Act(action), stays_open: false }
    }
}
