//! The rules of De Ruijter, with no files, clock or language. This crate is a part of the
//! program, and no public interface.

pub mod dice;
pub mod game;
pub mod ledger;
mod listed;
pub mod odds;
pub mod reading;
#[cfg(feature = "testing")]
pub mod testing;
