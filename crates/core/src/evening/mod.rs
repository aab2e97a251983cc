//! A match and its rematches: who has won what so far, and who pays whom.

mod hand_over;
mod payment;
mod rematch;
mod results;
mod settlement;
#[cfg(test)]
mod tests;

pub use hand_over::{hand_over_for_rematch, hand_over_on_stopping};
pub use payment::{Party, Payment};
pub use rematch::{Entrant, Lineup, Purses, Rematch};
pub use results::{Evening, Score, fetch_earlier, latest_rematch};
