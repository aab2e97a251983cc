use serde::{Deserialize, Serialize};

use super::Square;
use crate::reading::{Invalid, Noun, Whole};

/// One die, showing 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Whole")]
pub struct Die(u8);

impl Die {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn pips(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = Invalid;
    fn try_from(pips: u8) -> Result<Self, Invalid> {
        Whole(pips.into()).try_into()
    }
}

impl TryFrom<Whole> for Die {
    type Error = Invalid;
    fn try_from(number: Whole) -> Result<Self, Invalid> {
        number.to(|pips| (1..=6).contains(&pips).then_some(Self(pips)), Noun::Die)
    }
}

/// A throw of both dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dice(pub Die, pub Die);

impl Dice {
    /// The 36 equally likely throws.
    pub const ALL: [Self; 36] = {
        let mut all = [Self(Die(1), Die(1)); 36];
        let mut nth = 0;
        while nth < all.len() {
            all[nth] = Self(Die::ALL[nth / 6], Die::ALL[nth % 6]);
            nth += 1;
        }
        all
    };

    pub fn total(self) -> u8 {
        self.0.0 + self.1.0
    }
}

/// What two dice add up to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Whole")]
pub struct Total(u8);

impl Total {
    pub fn new(pips: u8) -> Option<Self> {
        (2..=12).contains(&pips).then_some(Self(pips))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (2..=12).map(Self)
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// Each way to throw it, with the higher die first.
    pub fn throws(self) -> impl Iterator<Item = Dice> {
        Dice::ALL.into_iter().rev().filter(move |it| it.total() == self.0 && it.0 >= it.1)
    }
}

impl TryFrom<Whole> for Total {
    type Error = Invalid;
    fn try_from(number: Whole) -> Result<Self, Invalid> {
        number.to(Self::new, Noun::Total)
    }
}

/// What is known of a throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Roll {
    Dice(Dice),
    /// The app's own dice, at a table that otherwise throws real ones.
    ByApp(Dice),
    Total(Total),
    /// Only the square that it led to.
    Landing(Square),
}

impl Roll {
    pub fn dice(self) -> Option<Dice> {
        match self {
            Self::Dice(dice) | Self::ByApp(dice) => Some(dice),
            Self::Total(_) | Self::Landing(_) => None,
        }
    }

    pub fn total(self) -> Option<u8> {
        match self {
            Self::Total(total) => Some(total.0),
            _ => self.dice().map(Dice::total),
        }
    }
}
