//! A match and its rematches: who has won what so far, and who pays whom.

mod payment;
mod rematch;
mod results;
mod settlement;
#[cfg(test)]
mod tests;

pub use payment::{Party, Payment};
pub use rematch::{Entrant, Lineup, Purses, Rematch};
pub use results::{Evening, Score, fetch_earlier, latest_rematch};
