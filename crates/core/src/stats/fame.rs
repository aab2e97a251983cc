//! The hall of fame, and everyone who has played.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use deruijter_rules::game::{Name, Pawn};
use deruijter_rules::ledger::Guilders;

use super::Feat;
use crate::storage::{People, Progress, Summary};

/// One player's record over all matches that have ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fame {
    pub name: Name,
    /// A computer never shares a record with a person of the same name.
    pub computer: bool,
    /// Stopped ones included.
    pub matches: u32,
    /// Shared wins included. A stopped match has no winner here.
    pub wins: u32,
    /// All that was won, less all that was lost.
    pub result: Guilders,
    pub times_michiel: u32,
    /// The one that they played with last.
    pub pawn: Pawn,
    /// The grandest first.
    pub titles: BTreeSet<Feat>,
}

/// The best result first, then most wins. "Jan" and "JAN" are one person, spelled as in
/// the first of `summaries` that has them.
pub fn hall_of_fame<'a>(
    summaries: impl Iterator<Item = &'a Summary>,
    people: &People,
) -> Vec<Fame> {
    let (mut records, mut usual_names) = (BTreeMap::new(), BTreeMap::new());
    for summary in each_once(summaries.filter(|it| it.progress.is_over())) {
        for player in &summary.players {
            let (name, key) =
                usual_names.entry((player.name.as_str(), player.computer)).or_insert_with(|| {
                    let own = &player.name;
                    let name = if player.computer { own } else { people.usual_name(own) };
                    (name, name.key())
                });
            let fame = records.entry((key.clone(), player.computer)).or_insert_with(|| Fame {
                name: (*name).clone(),
                computer: player.computer,
                matches: 0,
                wins: 0,
                result: Guilders::ZERO,
                times_michiel: 0,
                pawn: player.pawn,
                titles: BTreeSet::new(),
            });
            fame.matches += 1;
            let is_finished = summary.progress == Progress::Finished;
            fame.titles.extend(player.title.filter(|&it| is_finished || it != Feat::Won));
            fame.wins += u32::from(player.won && is_finished);
            fame.result += player.result;
            fame.times_michiel += u32::from(player.races_won);
        }
    }
    let mut hall: Vec<_> = records.into_values().collect();
    hall.sort_by_key(|fame| Reverse((fame.result, fame.wins, fame.times_michiel)));
    hall
}

/// Of a match that is there twice, from mail or a synced folder, the copy that got furthest.
fn each_once<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Vec<&'a Summary> {
    let (mut kept, mut places) = (Vec::<&Summary>::new(), BTreeMap::new());
    for summary in summaries {
        let place = summary.origin.as_ref().map(|it| *places.entry(it).or_insert(kept.len()));
        match place.and_then(|at| kept.get_mut(at)) {
            Some(twin) if twin.actions < summary.actions => *twin = summary,
            Some(_) => {}
            None => kept.push(summary),
        }
    }
    kept
}

/// Each person once, under their usual name, in the order of `summaries`. No computers.
pub fn known_names<'a>(summaries: impl Iterator<Item = &'a Summary>, people: &People) -> Vec<Name> {
    let (mut spellings, mut keys) = (BTreeSet::new(), BTreeSet::new());
    (summaries.flat_map(|it| &it.players))
        .filter(|it| !it.computer && spellings.insert(it.name.as_str()))
        .map(|it| people.usual_name(&it.name))
        .filter(|name| keys.insert(name.key()))
        .cloned()
        .collect()
}

#[cfg(test)]
mod tests {
    use deruijter_rules::game::Pawn;
    use deruijter_rules::testing::name;

    use super::*;
    use crate::storage::{Mode, Standing};

    /// The first player won a race and this much from the second.
    fn summary(progress: Progress, names: [&str; 2], amount: i64) -> Summary {
        let players = names.iter().zip([amount, -amount]).zip(Pawn::ALL);
        let players = players.map(|((typed, result), pawn)| Standing {
            name: name(typed),
            pawn,
            purse: Guilders(50 + result),
            result: Guilders(result),
            won: result > 0,
            races_won: u8::from(result > 0),
            computer: false,
            left: false,
            title: Some(if result > 0 { Feat::Won } else { Feat::Swam }),
        });
        Summary {
            players: players.collect(),
            progress,
            mode: Mode::default(),
            started: None,
            earlier: 0,
            origin: None,
            actions: 0,
        }
    }

    /// Name, matches, wins and result.
    fn rows(summaries: &[Summary], people: &People) -> Vec<String> {
        let hall = hall_of_fame(summaries.iter(), people);
        let row = |it: &Fame| format!("{} {} {} {}", it.name, it.matches, it.wins, it.result.0);
        hall.iter().map(row).collect()
    }

    #[test]
    fn the_best_net_result_comes_first_and_a_stopped_match_is_no_win() {
        let summaries = [
            summary(Progress::Finished, ["Anna", "Opa Jan"], 5),
            summary(Progress::Finished, ["Anna", "Bram"], 1),
            summary(Progress::Stopped, ["Cato", "opa  JAN"], 20),
            summary(Progress::Round(2), ["Bram", "Daan"], 40),
        ];
        assert_eq!(
            rows(&summaries, &People::default()),
            ["Cato 1 0 20", "Anna 2 2 6", "Bram 1 0 -1", "Opa Jan 2 0 -25"]
        );
        let bram = hall_of_fame(summaries.iter(), &People::default()).remove(2);
        assert_eq!((bram.pawn, Vec::from_iter(bram.titles)), (Pawn::Anchor, vec![Feat::Swam]));
    }

    #[test]
    fn two_names_can_be_one_person_but_a_computer_stands_alone() {
        let mut summaries = [
            summary(Progress::Finished, ["Renee", "Kok"], 5),
            summary(Progress::Finished, ["Renée", "Kok"], 3),
        ];
        summaries[0].players[1].computer = true;
        let mut people = People::default();
        people.merge(&name("Renée"), &name("Renee"));
        assert_eq!(rows(&summaries, &people), ["Renée 2 2 8", "Kok 1 0 -3", "Kok 1 0 -5"]);
        assert_eq!(known_names(summaries[..1].iter(), &people), [name("Renée")]);
    }
}
