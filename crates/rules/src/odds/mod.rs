//! Looking ahead, by letting the one engine play a match out many times. The
//! dice are this module's own: nothing here can see a match's seed.

mod computer;
mod destinations;
mod figures;
mod forecast;
mod playout;
mod simulation;

pub use computer::computer_answer;
pub use destinations::{Destination, destinations};
pub use figures::{Figures, Mishap};
pub use forecast::{Cancel, Chances, Odds, odds};
pub use simulation::{Answers, Outlook, Simulation};
