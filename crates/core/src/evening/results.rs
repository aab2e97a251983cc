//! The results of an evening, added up for each player.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use deruijter_rules::game::{Action, Match, Name, Pawn};
use deruijter_rules::ledger::{Account, Guilders};
use jiff::Timestamp;

use super::settlement::fewest_payments;
use super::{Party, Payment};
use crate::i18n::{Language, t};
use crate::narration::signed_money;
use crate::storage::{EarlierMatch, Library, MatchId, Mode, NamedResult, SavedMatch};

/// An evening up to and including one match. A match on its own is an evening of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Evening {
    /// When each match began, the first one first. One that is still going on is not in it.
    pub started: Vec<Option<Timestamp>>,
    /// Everyone who played in any of them, the best first.
    pub scores: Vec<Score>,
    /// For each match, whose results have changed since its rematch, and by how much.
    corrected: Vec<Vec<(Name, Guilders)>>,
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
        let game = &*told_apart(saved);
        let mut matches = under_present_names(&saved.evening, game);
        if game.is_over() {
            matches.push(EarlierMatch {
                id: None,
                started: saved.started,
                results: results_of(game),
            });
        }
        let players = game.seats().map(|seat| game.player(seat));
        let pawns: BTreeMap<_, _> = players.map(|it| (it.name.key(), it.pawn)).collect();
        let mut scores = BTreeMap::new();
        for (nth, played) in matches.iter().enumerate().rev() {
            for NamedResult { name, result, .. } in &played.results {
                let score = scores.entry(name.key()).or_insert_with_key(|key| Score {
                    name: name.clone(),
                    pawn: pawns.get(key).copied(),
                    results: vec![None; matches.len()],
                });
                *score.results[nth].get_or_insert_default() += *result;
            }
        }
        let mut scores: Vec<_> = scores.into_values().collect();
        scores.sort_by_cached_key(|it| Reverse(it.total()));
        let change = |it: &NamedResult| Some((it.name.clone(), it.result - it.was?));
        let corrected = matches.iter().map(|it| it.results.iter().filter_map(change).collect());
        let corrected = corrected.collect();
        Self { started: matches.iter().map(|it| it.started).collect(), scores, corrected }
    }

    /// A line for each match that was corrected after its rematch. The scores have it already.
    pub fn corrections(&self, lang: Language) -> impl Iterator<Item = String> {
        let corrected = (1_usize..).zip(&self.corrected).filter(|(_, it)| !it.is_empty());
        corrected.map(move |(number, changes)| {
            let changes = changes.iter().map(|(name, it)| format!("{name} {}", signed_money(*it)));
            t!(lang, "evening-corrected", number = number, changes = lang.list(changes))
        })
    }

    /// For each match, what the bank gained by it: cash differences, and anything else that
    /// was booked with the bank. With this the results of a match add up to zero.
    pub fn cash_differences(&self) -> Vec<Guilders> {
        let sum =
            |nth: usize| self.scores.iter().filter_map(|it| it.results[nth]).sum::<Guilders>();
        (0..self.started.len()).map(|nth| -sum(nth)).collect()
    }

    /// What is to be paid after this match. `None` on screen with a computer player at the table:
    /// nobody settles up with one.
    pub fn to_settle(&self, SavedMatch { game, mode, .. }: &SavedMatch) -> Option<Vec<Payment>> {
        let has_computer = game.seats().any(|it| game.player(it).computer);
        (*mode == Mode::BesideTheBoard || !has_computer)
            .then(|| if game.is_closed() { Vec::new() } else { self.settlement() })
    }

    /// The fewest payments that settle the evening. The bank stands for the cash differences.
    pub fn settlement(&self) -> Vec<Payment> {
        let mut dues: Vec<_> = self.scores.iter().map(Score::total).collect();
        dues.push(self.cash_differences().into_iter().sum());
        let party = |nth: usize| match self.scores.get(nth) {
            Some(it) => Party::Player(it.name.clone(), it.pawn),
            None => Party::Table(Account::Bank),
        };
        let payment = |(from, to, amount)| Payment { from: party(from), to: party(to), amount };
        fewest_payments(&dues).into_iter().map(payment).collect()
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
            now.was = Some(then.was.unwrap_or(then.result)).filter(|&it| it != now.result);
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
    let named = |seat| {
        let (result, purse) =
            (game.result(seat), game.closed_on().unwrap_or(game.state()).purse(seat));
        let was = Some(result + purse - game.state().purse(seat)).filter(|&it| it != result);
        NamedResult { name: game.player(seat).name.clone(), result, purse: Some(purse), was }
    };
    game.seats().map(named).collect()
}

/// The match, under names that are each one person's all evening. Whoever has been given the
/// name of someone who sits out stays another person: Aad becomes "Cor (Aad)".
pub(super) fn told_apart(SavedMatch { game, evening, .. }: &SavedMatch) -> Cow<'_, Match> {
    let earlier: BTreeSet<_> =
        evening.iter().flat_map(|it| &it.results).map(|it| it.name.key()).collect();
    let sits_out = |name: &Name| {
        earlier.contains(&name.key())
            && game.seats().all(|it| game.name_after(it, 0).key() != name.key())
    };
    let mut apart = Cow::Borrowed(game);
    for player in game.seats().filter(|&it| sits_out(&game.player(it).name)) {
        let (old, new) = (game.name_after(player, 0), &game.player(player).name);
        let numbered = (2..).map(|number| format!("{:.16} ({number})", new.as_str()));
        let names = [format!("{new} ({old})")].into_iter().chain(numbered);
        let mut free =
            names.flat_map(|it| Name::new(&it)).filter(|it| !earlier.contains(&it.key()));
        free.any(|name| apart.to_mut().apply(Action::Rename { player, name }).is_ok());
    }
    apart
}

/// The earlier matches, for whoever has been renamed in `game` under their new name.
pub(super) fn under_present_names(earlier: &[EarlierMatch], game: &Match) -> Vec<EarlierMatch> {
    let renames = game.seats().map(|seat| (game.name_after(seat, 0), &game.player(seat).name));
    renamed(earlier.to_vec(), renames)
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
