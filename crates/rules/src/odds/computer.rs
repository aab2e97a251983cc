//! How a computer player answers.

use super::playout::{OWN_SEED, play_out, share};
use crate::dice::SeededDice;
use crate::game::{Prompt, Question, State};
use crate::ledger::{Guilders, Seat};

/// The evidence is weighed after each this many trials.
const BATCH: u64 = 128;
const MOST_TRIALS: u64 = 16 * BATCH;
/// How many standard errors apart the answers must be to settle the matter early.
const CLEAR: i64 = 2;

/// The answer to the open question that wins the match most often, if everyone
/// says yes from then on. The same state always gets the same answer.
pub fn computer_answer(state: &State) -> bool {
    let seat = match state.prompt() {
        Some(Prompt::Answer(seat, question)) if question != Question::KeptStill => seat,
        _ => return true,
    };
    // By how much yes beats no, over all trials so far.
    let (mut lead, mut squares, mut richer) = (0, 0, Guilders::ZERO);
    for trial in 0..MOST_TRIALS {
        let [yes, no] = [true, false].map(|answer| ending(*state, answer, trial));
        let [yes_wins, no_wins] = [yes, no].map(|end| share(seat, end.leaders()).cast_signed());
        lead += yes_wins - no_wins;
        squares += (yes_wins - no_wins).pow(2);
        richer += yes.purse(seat) - no.purse(seat);
        if (trial + 1) % BATCH == 0 && lead * lead > CLEAR * CLEAR * squares {
            break;
        }
    }
    // When the match is won or lost either way, there is still money to play for.
    (lead, richer) >= (0, Guilders::ZERO)
}

/// Each player has a dice for each round. One throw more or less then changes
/// nobody else's dice, so the two endings of a trial differ by the answer
/// rather than by luck.
fn ending(mut state: State, answer: bool, trial: u64) -> State {
    const SETS: usize = 2 * Seat::MAX;
    let mut dice = [const { None }; SETS];
    let throw = |state: &State, seat: Seat| {
        let nth = usize::from(state.round() - 1) * Seat::MAX + seat.index();
        let run = trial * SETS as u64 + nth as u64;
        dice[nth].get_or_insert_with(|| SeededDice::new(OWN_SEED, run)).throw()
    };
    match state.answer(answer, &mut ()) {
        Ok(()) => play_out(state, throw, |_, _| true, &mut ()),
        Err(_) => state,
    }
}
