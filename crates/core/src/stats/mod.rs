//! Looking back on matches.

mod fame;
mod highlights;
mod search;
mod tally;
mod titles;

pub use fame::{Fame, hall_of_fame, known_names};
pub use highlights::{Highlights, highlights};
pub use search::{Search, Searchable};
pub use tally::{Tally, dice_tally};
pub use titles::{Feat, Title, titles};
