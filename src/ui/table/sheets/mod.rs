//! What can be laid over the table.

pub mod corrections;
pub mod step;

use deruijter_core::host::{Intent, PromptId};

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
