//! Each player's chances from here on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::playout::{OWN_SEED, PRIZE, play_out, share};
use crate::dice::SeededDice;
use crate::game::{Event, State};
use crate::ledger::{Seat, Seats};

/// Enough for a standard error of at most half a percentage point.
const ENDINGS: u32 = 10_000;

/// Stops a calculation that is no longer wanted. Clones share the one flag.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// From 0 to 1. A shared prize counts as that share of a win.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Chances {
    /// Of the next pot; 0 if none is left to win.
    pub pot: f32,
    /// Of the next ship's chest.
    pub chest: f32,
    /// Of the match.
    pub game: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Odds([Chances; Seat::MAX]);

impl Odds {
    /// All zero for someone who has left.
    pub fn of(&self, seat: Seat) -> Chances {
        self.0[seat.index()]
    }

    /// Whether there is still a pot to be won.
    pub fn pot_open(&self) -> bool {
        self.0.iter().any(|chances| chances.pot > 0.0)
    }
}

/// The odds if every question is answered yes, worked out on all cores.
/// `None` when the match is over or the calculation was cancelled.
pub fn odds(state: &State, cancel: &Cancel) -> Option<Odds> {
    state.prompt()?;
    let runs = (0..ENDINGS).into_par_iter().filter(|_| !cancel.is_cancelled());
    let totals = runs.fold(<[[u64; 3]; Seat::MAX]>::default, |mut won, run| {
        for (prize, winners) in winners(state, run.into()).into_iter().enumerate() {
            for seat in winners {
                won[seat.index()][prize] += share(seat, winners);
            }
        }
        won
    });
    let totals: Vec<_> = totals.collect();
    let chances = |seat: usize| {
        let [pot, chest, game] = std::array::from_fn(|prize| {
            let won: u64 = totals.iter().map(|won| won[seat][prize]).sum();
            won as f32 / (PRIZE * u64::from(ENDINGS)) as f32
        });
        Chances { pot, chest, game }
    };
    (!cancel.is_cancelled()).then(|| Odds(std::array::from_fn(chances)))
}

/// Who wins the next pot, the next chest and the match, in one ending.
fn winners(state: &State, run: u64) -> [Seats; 3] {
    let (mut dice, mut pot, mut chest) = (SeededDice::new(OWN_SEED, run), None, None);
    let mut watch = |event, _: &State| match event {
        Event::PotWon { seat, .. } => _ = pot.get_or_insert(seat),
        Event::ChestWon { seats, .. } => _ = chest.get_or_insert(seats),
        _ => {}
    };
    let end = play_out(*state, |_, _| dice.throw(), |_, _| true, &mut watch);
    [pot.into_iter().collect(), chest.unwrap_or_default(), end.leaders()]
}
