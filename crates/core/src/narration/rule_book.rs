//! The rules in our own words, for the window and for paper.

use std::ops::RangeInclusive;

use deruijter_rules::game::{Effect, Square};

use super::squares::{first_with_history_of, square_history};
use crate::i18n::{Language, MessageId, id, t};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chapter {
    pub title: String,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    pub text: String,
    /// Whether this is a ruling of ours, where the old booklet is silent or unclear.
    pub ours: bool,
}

/// Where a rule comes from, and its message.
#[derive(Clone, Copy)]
enum Source {
    Booklet(MessageId),
    Ours(MessageId),
}
use Source::{Booklet, Ours};

const CONTENTS: &[(MessageId, &[Source])] = &[
    (
        id!("rulebook-chapter-aim"),
        &[
            Booklet(id!("rulebook-aim")),
            Booklet(id!("rulebook-winner")),
            Ours(id!("rulebook-shared-win")),
        ],
    ),
    (
        id!("rulebook-chapter-start"),
        &[
            Booklet(id!("rulebook-commodore")),
            Booklet(id!("rulebook-stakes")),
            Ours(id!("rulebook-from-the-bank")),
            Booklet(id!("rulebook-roll-off")),
            Ours(id!("rulebook-roll-off-tie")),
        ],
    ),
    (
        id!("rulebook-chapter-turn"),
        &[
            Booklet(id!("rulebook-throw")),
            Booklet(id!("rulebook-taken")),
            Ours(id!("rulebook-pushed")),
            Booklet(id!("rulebook-overshoot")),
        ],
    ),
    (
        id!("rulebook-chapter-opening"),
        &[
            Booklet(id!("rulebook-opening")),
            Booklet(id!("rulebook-opening-choice")),
            Booklet(id!("rulebook-opening-once")),
        ],
    ),
    (
        id!("rulebook-chapter-money"),
        &[Booklet(id!("rulebook-chest")), Ours(id!("rulebook-top-up")), Ours(id!("rulebook-debt"))],
    ),
    (
        id!("rulebook-chapter-waiting"),
        &[
            Booklet(id!("rulebook-held")),
            Booklet(id!("rulebook-rescue")),
            Ours(id!("rulebook-rescuer")),
            Ours(id!("rulebook-becalmed")),
        ],
    ),
    (
        id!("rulebook-chapter-rounds"),
        &[
            Booklet(id!("rulebook-pot")),
            Booklet(id!("rulebook-michiel")),
            Ours(id!("rulebook-carry-over")),
            Booklet(id!("rulebook-second-round")),
            Booklet(id!("rulebook-last-wins")),
            Ours(id!("rulebook-ties")),
        ],
    ),
    (
        id!("rulebook-chapter-house"),
        &[
            Booklet(id!("rulebook-both-pots")),
            Booklet(id!("rulebook-variations")),
            Ours(id!("rulebook-longest-wait")),
            Booklet(id!("rulebook-stopping")),
        ],
    ),
];

/// Everything but what the squares do: see [`square_groups`].
pub fn rule_book(lang: Language) -> Vec<Chapter> {
    let rule = |&source: &Source| {
        let (Booklet(id) | Ours(id)) = source;
        Rule { text: t!(lang, id), ours: matches!(source, Ours(_)) }
    };
    let chapter = |&(id, rules): &(MessageId, &[Source])| Chapter {
        title: t!(lang, id),
        rules: rules.iter().map(rule).collect(),
    };
    CONTENTS.iter().map(chapter).collect()
}

/// Each run of squares that share a rule, in order. Open water is left out.
pub fn square_groups() -> Vec<RangeInclusive<Square>> {
    let has_rule = |square: &Square| {
        square.effect() != Effect::Nothing
            || *square == Square::START
            || Square::STERN.contains(square)
    };
    let squares: Vec<_> = Square::all().filter(has_rule).collect();
    squares
        .chunk_by(|&a, &b| {
            a.number() + 1 == b.number()
                && (a.effect() == b.effect() || is_cannon(a) && is_cannon(b))
        })
        .map(|run| run[0]..=run[run.len() - 1])
        .collect()
}

fn is_cannon(square: Square) -> bool {
    (Square::FIRST_CANNON..=Square::LAST_CANNON).contains(&square)
}

pub fn group_rule(lang: Language, group: &RangeInclusive<Square>) -> String {
    if is_cannon(*group.start()) {
        t!(lang, "rule-cannons")
    } else {
        super::square_rule(lang, *group.start())
    }
}

/// "17", or "24–30".
pub fn group_numbers(group: &RangeInclusive<Square>) -> String {
    let (first, last) = (group.start(), group.end());
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// The names of its squares, a repeated one once.
pub fn group_names(lang: Language, group: &RangeInclusive<Square>) -> Vec<String> {
    let squares = Square::all().filter(|square| group.contains(square));
    let mut names: Vec<_> = squares.map(|square| super::square_name(lang, square)).collect();
    names.dedup();
    names
}

/// A history that several groups share stands under the first.
pub fn group_history(lang: Language, group: &RangeInclusive<Square>) -> Option<String> {
    let first = first_with_history_of(*group.start()).filter(|it| group.contains(it))?;
    square_history(lang, first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::narration::square_rule;

    #[test]
    fn every_square_with_a_rule_is_in_one_group_that_shares_it() {
        let (groups, lang) = (square_groups(), Language::English);
        for square in Square::all().filter(|&it| !is_cannon(it)) {
            let rule = square_rule(lang, square);
            let told: Vec<_> = (groups.iter().filter(|group| group.contains(&square)))
                .map(|group| square_rule(lang, *group.start()))
                .collect();
            let expected = if rule == t!(lang, "rule-nothing") { vec![] } else { vec![rule] };
            assert_eq!(told, expected, "square {square}");
        }
        let numbers: Vec<_> = groups.iter().map(group_numbers).collect();
        assert!(["24–30", "44–52"].iter().all(|&run| numbers.iter().any(|it| it == run)));
    }

    #[test]
    fn each_line_of_history_stands_once() {
        let lang = Language::Dutch;
        let told: Vec<_> =
            square_groups().iter().filter_map(|it| group_history(lang, it)).collect();
        let mut all: Vec<_> = Square::all().filter_map(|it| square_history(lang, it)).collect();
        all.dedup();
        assert_eq!(told, all);
    }

    #[test]
    fn both_languages_name_the_same_numbers_in_each_rule() {
        let numbers = |lang| -> Vec<Vec<u32>> {
            let rules = rule_book(lang).into_iter().flat_map(|chapter| chapter.rules);
            let found = |text: &str| {
                text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect()
            };
            rules.map(|rule| found(&rule.text)).collect()
        };
        assert_eq!(numbers(Language::Dutch), numbers(Language::English));
    }

    #[test]
    fn a_ruling_is_marked_as_ours_and_a_rule_of_the_booklet_is_not() {
        let book = rule_book(Language::English);
        let is_ours = |words| {
            let mut rules = book.iter().flat_map(|chapter| &chapter.rules);
            rules.find(|rule| rule.text.contains(words)).map(|rule| rule.ours)
        };
        assert_eq!(is_ours("becalmed"), Some(true));
        assert_eq!(is_ours("exactly on 63"), Some(false));
    }
}
