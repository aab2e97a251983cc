//! Playing on a photo of your own board.

mod corners;
mod decoding;
mod error;
mod inspection;
mod limits;
mod own_board;
mod picture;
#[cfg(test)]
mod tests;

pub use corners::{Corners, Misfit};
pub use error::{PhotoError, verdict};
pub use limits::{MEGABYTES, MEGAPIXELS};
pub use own_board::OwnBoard;
pub use picture::{Photo, jpeg};
