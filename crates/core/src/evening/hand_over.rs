//! Which notes must change hands for the table to hold what the books say.
//! A debtor holds none, so a debt is between them and the bank (rule 5).

use deruijter_rules::game::{Event, Match, State};
use deruijter_rules::ledger::{Account, Guilders, Seat};

use super::{Party, Payment};
use crate::storage::SavedMatch;

/// The sharing out of the pot and the chest, if the match was stopped early.
pub fn hand_over_on_stopping(game: &Match) -> Option<Vec<Payment>> {
    let stop = game.log().iter().rfind(|record| record.event == Event::Stopped)?;
    let (before, after) = (&stop.state, &game.events_of(stop.action).last()?.state);
    let players =
        game.seats().map(|seat| (Party::at(game, seat), notes(after, seat) - notes(before, seat)));
    Some(Payment::settling(players.chain(stakes(before, after))))
}

/// From the end of the last match to the first throw of this one. `None` if it is no rematch, or
/// its file does not say how the last one ended: then all the money is dealt anew.
pub fn hand_over_for_rematch(saved: &SavedMatch) -> Option<Vec<Payment>> {
    let (game, after) = (&saved.game, saved.game.state_after(0));
    let mut dues = Vec::new();
    for it in &saved.evening.last()?.results {
        dues.push((Party::Player(it.name.clone(), None), -it.purse?.in_paper()));
    }
    for (seat, player) in game.seats().zip(&game.setup().players) {
        let is_them = |(it, _): &(Party, Guilders)| matches!(it, Party::Player(name, _) if name.key() == player.name.key());
        let held = dues.iter().position(is_them).map_or(Guilders::ZERO, |at| dues.remove(at).1);
        dues.push((Party::at(game, seat), notes(after, seat) + held));
    }
    dues.extend([Account::Pot, Account::Chest].map(|it| (Party::Table(it), after.balances()[it])));
    Some(Payment::settling(dues))
}

fn notes(state: &State, seat: Seat) -> Guilders {
    state.purse(seat).in_paper()
}

fn stakes(before: &State, after: &State) -> [(Party, Guilders); 2] {
    [Account::Pot, Account::Chest]
        .map(|it| (Party::Table(it), after.balances()[it] - before.balances()[it]))
}
