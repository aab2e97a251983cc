//! Seeded dice: the only randomness in a match.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::game::{Dice, Match};

/// Decides every throw that the app makes in one match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// The match's next throw. It depends only on how many came before, so
    /// undoing and throwing again gives the same dice.
    pub fn next_throw(self, game: &Match) -> Dice {
        SeededDice::new(self, game.throws() as u64).throw()
    }
}

/// An endless run of throws, the same on every platform.
pub struct SeededDice(Xoshiro256PlusPlus);

impl SeededDice {
    /// One of the many unrelated runs that a seed has.
    pub fn new(seed: Seed, run: u64) -> Self {
        let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed.0).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ run))
    }

    pub fn throw(&mut self) -> Dice {
        Dice::ALL[usize::from(self.0.random_range(0..36_u8))]
    }

    pub fn toss_coin(&mut self) -> bool {
        self.0.random()
    }
}
