//! The next match of an evening, at the same table or a changed one.

use deruijter_rules::game::{Commodore, HouseRules, Match, Name, Player, Setup, SetupError};
use deruijter_rules::ledger::Seat;

use super::results::{renamed, results_of, told_apart, under_present_names};
use crate::storage::limits::EARLIER_MATCHES;
use crate::storage::{EarlierMatch, MatchId, Mode, NamedResult, SavedMatch};

/// A match that has ended, from which the next is made.
#[derive(Debug, Clone)]
pub struct Rematch {
    last: Match,
    mode: Mode,
    /// With the last match at the end.
    evening: Vec<EarlierMatch>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purses {
    /// Everyone starts anew, and the results add up.
    Fresh,
    /// Everyone goes on with what they have, or owe.
    CarriedOver,
    /// Everyone starts anew, and so do the results.
    NewEvening,
}

/// Who plays the rematch, in their order of play, and with what.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lineup {
    pub table: Vec<Entrant>,
    pub purses: Purses,
    pub rules: HouseRules,
}

/// Someone who is to play the rematch.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// The seat of the last match that this one was made from.
    pub was: Option<Seat>,
}

impl Rematch {
    pub fn after(saved: &SavedMatch, id: &MatchId) -> Self {
        let last = told_apart(saved).into_owned();
        let (mut evening, results) =
            (under_present_names(&saved.evening, &last), results_of(&last));
        evening.push(EarlierMatch { id: Some(id.clone()), started: saved.started, results });
        Self { last, mode: saved.mode, evening }
    }

    pub fn last(&self) -> &Match {
        &self.last
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Those who stayed to the end, in their next order, with the purses and rules of last time.
    pub fn same_lineup(&self) -> Lineup {
        let state = self.last.state();
        let entrant = |seat| Entrant {
            player: Player { computer: state.is_computer(seat), ..self.last.player(seat).clone() },
            was: Some(seat),
        };
        let were_carried = self.last.setup().players.iter().any(|it| it.purse.is_some());
        Lineup {
            table: state.next_order().into_iter().map(entrant).collect(),
            purses: if were_carried { Purses::CarriedOver } else { Purses::Fresh },
            rules: self.last.rules(),
        }
    }

    /// Who this entrant was in the last match. A name of this evening is that person, in
    /// whichever row it is typed; any other name over an old one renames them.
    pub fn seat_in_last(&self, entrant: &Entrant, table: &[Entrant]) -> Option<Seat> {
        let name_of = |seat| self.last.player(seat).name.key();
        let key = entrant.player.name.key();
        if self.evening.iter().flat_map(|it| &it.results).any(|it| it.name.key() == key) {
            return self.last.seats().find(|&seat| name_of(seat) == key);
        }
        entrant.was.filter(|&was| table.iter().all(|it| it.player.name.key() != name_of(was)))
    }

    /// Those who stay keep their seats, and newcomers take the last ones.
    pub fn start(&self, lineup: &Lineup) -> Result<SavedMatch, SetupError> {
        let Lineup { ref table, purses, .. } = *lineup;
        let mut seated: Vec<_> = table
            .iter()
            .enumerate()
            .map(|(turn, it)| (self.seat_in_last(it, table), turn))
            .collect();
        seated.sort_by_key(|&(was, _)| (was.is_none(), was));
        let game = Match::new(self.setup(lineup, &seated))?;

        let seat_in_last = |seat: Seat| seated[seat.index()].0;
        let renames = game.seats().filter_map(|seat| {
            Some((&self.last.player(seat_in_last(seat)?).name, &game.player(seat).name))
        });
        let goes_on = purses != Purses::NewEvening && self.evening.len() <= EARLIER_MATCHES;
        let evening = if goes_on { renamed(self.evening.clone(), renames) } else { Vec::new() };
        Ok(SavedMatch { evening, ..SavedMatch::new(game, self.mode) })
    }

    /// How the last match ended, under the names of this line-up, also for a new evening.
    pub fn held_by(&self, Lineup { table, .. }: &Lineup) -> Vec<NamedResult> {
        let mut results = results_of(&self.last);
        for entrant in table {
            if let Some(was) = self.seat_in_last(entrant, table) {
                results[was.index()].name = entrant.player.name.clone();
            }
        }
        results
    }

    /// `seated` has, for each new seat, the old one and the place in `table`.
    fn setup(&self, lineup: &Lineup, seated: &[(Option<Seat>, usize)]) -> Setup {
        let Lineup { table, purses, rules } = lineup.clone();
        let (state, seats) = (self.last.state(), || Seat::first(seated.len()).zip(seated));
        let new_seat = |old| seats().find(|(_, it)| it.0 == Some(old)).map(|(seat, _)| seat);
        let player = |&(was, turn): &(Option<Seat>, usize)| Player {
            purse: was.filter(|_| purses == Purses::CarriedOver).map(|was| state.purse(was)),
            ..table[turn].player.clone()
        };
        let players: Vec<_> = seated.iter().map(player).collect();
        let mut order: Vec<_> = Seat::first(seated.len()).collect();
        order.sort_by_key(|seat| seated[seat.index()].1);
        let seat_of =
            |name: &Name| seats().find(|it| players[it.0.index()].name.key() == name.key());
        let commodore = match (state.commodore(), &self.last.setup().commodore) {
            (None, ashore @ Commodore::Ashore(name)) => {
                seat_of(name).map_or_else(|| ashore.clone(), |(seat, _)| Commodore::Player(seat))
            }
            (seat, _) => Commodore::Player(seat.and_then(new_seat).unwrap_or_default()),
        };
        let michiel = state.michiel().and_then(new_seat);
        Setup { players, rules, order: Some(order), michiel, commodore }
    }
}
