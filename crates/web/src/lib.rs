//! The players' phones: a front end of the host that is a small web server.
//!
//! The server has a thread of its own and never touches the match. It hands each tap to
//! whoever owns the host, and sends out the pages that [`Phones`] has made from it.

mod attendance;
mod board;
mod doorway;
mod headless;
mod invitation;
mod join_code;
mod network;
mod page;
mod phones;
mod proposal;
mod refusal;
mod register;
mod server;
mod tap;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use doorway::PATIENCE;
pub use headless::{Headless, Report};
pub use invitation::Invitation;
pub use network::Adapter;
pub use phones::{Moving, Options, Phones};
pub use proposal::{Proposal, ProposalId};
pub use register::Register;
pub use server::ListenError;
