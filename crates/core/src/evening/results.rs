//! The results of an evening, added up for each player.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use deruijter_rules::game::{Match, Name, Pawn};
use deruijter_rules::ledger::Guilders;
use jiff::Timestamp;

use super::{Party, Payment};
use crate::storage::{EarlierMatch, Library, MatchId, NamedResult, SavedMatch};

/// An evening up to and including one match. A match on its own is an evening of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Evening {
    /// When each match began, the first one first. One that is still going on is not in it.
    pub started: Vec<Option<Timestamp>>,
    /// Everyone who played in any of them, the best first.
    pub scores: Vec<Score>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    /// As they were last called.
    pub name: Name,
    /// Theirs in the latest match, if they are in it.
    pub pawn: Option<Pawn>,
    /// For each match; `None` where they did not play.
    pub results: Vec<Option<Guilders>>,
}

impl Score {
    pub fn total(&self) -> Guilders {
        self.results.iter().flatten().copied().sum()
    }
}

impl Evening {
    pub fn of(saved: &SavedMatch) -> Self {
        let (game, mut matches) = (&saved.game, under_present_names(saved));
        if game.is_over() {
            matches.push(EarlierMatch {
                id: None,
                started: saved.started,
                results: results_of(game),
            });
        }
        let pawn = |key: &str| {
            game.seats()
                .map(|seat| game.player(seat))
                .find(|it| it.name.key() == key)
                .map(|it| it.pawn)
        };
        let mut scores = BTreeMap::new();
        for (nth, played) in matches.iter().enumerate().rev() {
            for NamedResult { name, result, .. } in &played.results {
                let score = scores.entry(name.key()).or_insert_with_key(|key| Score {
                    name: name.clone(),
                    pawn: pawn(key),
                    results: vec![None; matches.len()],
                });
                *score.results[nth].get_or_insert_default() += *result;
            }
        }
        let mut scores: Vec<_> = scores.into_values().collect();
        scores.sort_by_cached_key(|it| Reverse(it.total()));
        Self { started: matches.iter().map(|it| it.started).collect(), scores }
    }

    /// For each match, what the bank gained by it: cash differences, and anything else that
    /// was booked with the bank. With this the results of a match add up to zero.
    pub fn cash_differences(&self) -> Vec<Guilders> {
        let sum =
            |nth: usize| self.scores.iter().filter_map(|it| it.results[nth]).sum::<Guilders>();
        (0..self.started.len()).map(|nth| -sum(nth)).collect()
    }

    /// The fewest payments that settle the evening. The bank stands for the cash differences.
    pub fn settlement(&self) -> Vec<Payment> {
        let due = |it: &Score| (Party::Player(it.name.clone(), it.pawn), it.total());
        Payment::settling(self.scores.iter().map(due))
    }
}

/// The earlier matches of the evening, the first one first; `None` for one that the library no
/// longer has, or that is being played again. The table may have gone back and corrected them,
/// so the results that `saved` keeps of them are brought up to date.
pub fn fetch_earlier(saved: &mut SavedMatch, library: &Library) -> Vec<Option<SavedMatch>> {
    let fetch = |earlier: &mut EarlierMatch| {
        let found = library.read(earlier.id.as_ref()?).ok();
        let found = found.filter(|it| it.started == earlier.started && it.game.is_over())?;
        let mut results = results_of(&found.game);
        for (now, then) in results.iter_mut().zip(&earlier.results) {
            (now.name, now.purse) = (then.name.clone(), then.purse);
        }
        earlier.results = results;
        Some(found)
    };
    saved.evening.iter_mut().map(fetch).collect()
}

/// The furthest match in the library that has this one among its earlier matches.
pub fn latest_rematch(saved: &SavedMatch, id: &MatchId, library: &Library) -> Option<MatchId> {
    let place = saved.evening.len();
    let mut later = if saved.game.is_over() { library.list() } else { Vec::new() };
    later.retain(|it| {
        it.summary.as_ref().is_ok_and(|it| it.earlier > place && it.started >= saved.started)
    });
    later.sort_by_key(|it| Reverse((it.summary.as_ref().ok().map(|it| it.earlier), it.modified)));
    let follows = |next: &SavedMatch| {
        next.evening
            .get(place)
            .is_some_and(|it| it.id.as_ref() == Some(id) && it.started == saved.started)
    };
    later.into_iter().map(|it| it.id).find(|it| library.read(it).is_ok_and(|it| follows(&it)))
}

pub(super) fn results_of(game: &Match) -> Vec<NamedResult> {
    let named = |seat| NamedResult {
        name: game.player(seat).name.clone(),
        result: game.result(seat),
        purse: Some(game.state().purse(seat)),
    };
    game.seats().map(named).collect()
}

/// The earlier matches, for whoever has been renamed in this one under their new name.
pub(super) fn under_present_names(saved: &SavedMatch) -> Vec<EarlierMatch> {
    let game = &saved.game;
    let renames = game.seats().map(|seat| (game.name_after(seat, 0), &game.player(seat).name));
    renamed(saved.evening.clone(), renames)
}

/// `renames` has each old name with its new one.
pub(super) fn renamed<'a>(
    mut matches: Vec<EarlierMatch>,
    renames: impl Iterator<Item = (&'a Name, &'a Name)>,
) -> Vec<EarlierMatch> {
    let renames: Vec<_> = renames.map(|(old, new)| (old.key(), new)).collect();
    for result in matches.iter_mut().flat_map(|it| &mut it.results) {
        let key = result.name.key();
        if let Some(&(_, new)) = renames.iter().find(|(old, _)| *old == key) {
            result.name = new.clone();
        }
    }
    matches
}
