//! Money and the accounts that hold it. A guilder only ever moves as a
//! [`Transfer`] between two accounts, so the total cannot change.

mod account;
mod balances;
mod evening_out;
mod guilders;
mod seat;
mod statement;
mod transfer;
mod typed;

pub use account::Account;
pub use balances::Balances;
pub use evening_out::{Payment, even_out};
pub use guilders::Guilders;
pub use seat::{Seat, Seats};
pub use statement::{Statement, Totals};
pub use transfer::{Reason, Transfer};
pub use typed::AmountError;
