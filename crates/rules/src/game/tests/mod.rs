//! The rules, each as a short game.

mod calling;
mod catching_up;
mod checkpoints;
mod corrections;
mod counting;
mod interventions;
mod joining;
mod longest_wait;
mod money;
mod old_actions;
mod own_squares;
mod properties;
mod revising;
mod rounds;
mod setup;
mod squares;
mod turns;

use super::*;
use crate::ledger::{Account, Guilders, Seat};
use crate::testing::*;

const ANNAS: Account = Account::Purse(ANNA);
const BRAMS: Account = Account::Purse(BRAM);

fn at(player: Seat, number: u8, misses: u8) -> Position {
    Position { player, square: square(number), misses }
}

fn pawns(pawns: &[Position]) -> Action {
    Action::Seen(Seen { pawns: pawns.to_vec(), ..Seen::default() })
}
