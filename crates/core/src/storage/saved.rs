//! What a match file holds.

use deruijter_rules::dice::Seed;
use deruijter_rules::game::Match;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::EarlierMatch;

/// Where the pawns and the dice are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    OnScreen,
    BesideTheBoard,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::OnScreen, Self::BesideTheBoard];
}

/// A match, with what the app needs to go on with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedMatch {
    pub game: Match,
    pub seed: Seed,
    pub mode: Mode,
    pub started: Option<Timestamp>,
    /// The matches before this rematch, the first one first.
    pub evening: Vec<EarlierMatch>,
}

impl SavedMatch {
    /// A match that starts now, with dice of its own.
    pub fn new(game: Match, mode: Mode) -> Self {
        let started = Timestamp::from_second(Timestamp::now().as_second()).ok();
        Self { game, seed: random_seed(), mode, started, evening: Vec::new() }
    }
}

/// Small enough to survive programs that keep JSON numbers as floats.
pub fn random_seed() -> Seed {
    Seed(rand::random::<u32>().into())
}
