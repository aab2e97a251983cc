//! Where the next throw can take a pawn.

use crate::game::{Dice, Event, Move, Prompt, Square, State, Throw};
use crate::ledger::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Destination {
    pub total: u8,
    /// Only for an opening combination, the higher die first. Its total's
    /// other throws go elsewhere.
    pub dice: Option<Dice>,
    /// Where the pawn first comes to rest.
    pub first: Square,
    /// Where it is when all has followed that needs no answer or further throw.
    pub last: Square,
}

/// Each different outcome of the awaited throw, lowest total first. There are
/// none in the roll-off, or when no throw is awaited.
pub fn destinations(state: &State) -> Vec<Destination> {
    let Some(Prompt::Throw(seat, Throw::Turn | Throw::Extra)) = state.prompt() else {
        return Vec::new();
    };
    let throws = Dice::ALL.into_iter().filter(|dice| dice.0 >= dice.1);
    let mut found: Vec<_> = throws.filter_map(|dice| destination(*state, seat, dice)).collect();
    found.sort_by_key(|it| (it.total, it.dice.map(|dice| dice.0)));
    found.dedup();
    found
}

fn destination(mut state: State, thrower: Seat, dice: Dice) -> Option<Destination> {
    let (mut first, mut last, mut is_opening, mut is_done) = (None, None, false, false);
    let mut follow = |event, _: &State| match event {
        // The engine runs on into later turns and the next round, which move pawns too.
        Event::TurnBegan { .. } | Event::RaceWon { .. } => is_done = true,
        Event::Landed { seat, square } if seat == thrower => _ = first.get_or_insert(square),
        Event::Moved { seat, to, how, .. } if seat == thrower && !is_done => {
            is_opening |= how == Move::Opening;
            last = Some(to);
        }
        _ => {}
    };
    state.throw(dice, &mut follow).ok()?;
    let (total, dice) = (dice.total(), is_opening.then_some(dice));
    Some(Destination { total, dice, first: first?, last: last? })
}
