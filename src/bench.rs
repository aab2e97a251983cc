//! The one piece of work that the benchmarks cannot reach through the other crates.

use deruijter_core::i18n::Language;
use deruijter_core::storage::{Library, SavedMatch};

use crate::print::{self, Paper};

/// The PDF of the evening up to and including this match.
pub fn evening_account(saved: &SavedMatch, library: &Library) -> Vec<u8> {
    print::evening_account(saved, library, Paper::A4, Language::Dutch).expect("a PDF")
}
