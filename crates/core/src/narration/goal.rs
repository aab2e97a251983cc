//! What the round is played for, and how near that is.

use deruijter_rules::game::{Square, State};
use deruijter_rules::odds::Destination;

use super::Narrator;
use crate::i18n::{Language, id, t};

/// "4", "9 or 10" or "3, 4 or 5".
pub fn either(lang: Language, choices: impl IntoIterator<Item = String>) -> Option<String> {
    let mut choices: Vec<_> = choices.into_iter().collect();
    let last = choices.pop()?;
    Some(if choices.is_empty() {
        last
    } else {
        t!(lang, "either", one = choices.join(", "), other = last)
    })
}

impl Narrator<'_> {
    pub fn goal(&self, state: &State) -> String {
        let (pots, round) = (state.rules().pots, state.round());
        let id = match (pots.pot_is_won_in(round), pots.chest_is_won_in(round)) {
            (true, true) => id!("goal-both"),
            (true, false) => id!("goal-pot"),
            (false, _) => id!("goal-chest"),
        };
        t!(self.lang, id)
    }

    /// The throws that reach 63, if any of these does. That wins nothing in the race for the chest.
    pub fn within_reach(&self, state: &State, destinations: &[Destination]) -> Option<String> {
        let winning = destinations.iter().filter(|it| it.last == Square::FINISH);
        let throws = either(self.lang, winning.map(|it| it.total.to_string()))?;
        let wins = state.rules().pots.pot_is_won_in(state.round());
        let id = if wins { id!("goal-within-reach") } else { id!("goal-ends-the-race") };
        Some(t!(self.lang, id, throws = throws))
    }
}

#[cfg(test)]
mod tests {
    use deruijter_rules::odds::destinations;
    use deruijter_rules::testing::{ANNA, BRAM, TestMatch};

    use super::*;

    fn told(table: &TestMatch) -> [String; 2] {
        let (narrator, state) = (Narrator::new(&table.game, Language::English), table.game.state());
        [Some(narrator.goal(state)), narrator.within_reach(state, &destinations(state))]
            .map(|it| it.unwrap_or_default().replace('\u{a0}', " "))
    }

    #[test]
    fn the_first_round_is_for_the_pot_and_a_taken_square_gives_a_second_way_home() {
        assert_eq!(told(&TestMatch::of(4)), ["First to 63 wins the pot", ""]);
        assert_eq!(told(&TestMatch::of(2).at(ANNA, 59))[1], "4 wins!");
        assert_eq!(told(&TestMatch::of(2).at(ANNA, 59).at(BRAM, 62))[1], "3, 4 or 5 wins!");
    }

    #[test]
    fn the_second_round_is_for_the_chest() {
        let table = TestMatch::of(2).lands(63);
        assert_eq!(told(&table.at(ANNA, 59)), ["Last wins the chest", "4 ends the race"]);
    }
}
