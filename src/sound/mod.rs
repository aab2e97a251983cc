//! The sounds of the table and the sea. They are computed, not recorded, and
//! played on a thread of their own.

#[cfg(not(target_os = "linux"))]
mod device;
mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
mod recipes;
mod speaker;
mod track;

#[cfg(not(target_os = "linux"))]
use device as output;
#[cfg(target_os = "linux")]
use pulse as output;
pub use speaker::Speaker;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Dice,
    /// A pawn's hop: a soft wooden tick.
    Step,
    Coin,
    Cannon,
    Splash,
    Storm,
    Bell,
    /// For a won pot.
    Fanfare,
}

impl Sound {
    const ALL: [Self; 8] = [
        Self::Dice,
        Self::Step,
        Self::Coin,
        Self::Cannon,
        Self::Splash,
        Self::Storm,
        Self::Bell,
        Self::Fanfare,
    ];
}
