//! The rules in our own words, for the window and for paper.

use deruijter_rules::game::{FineTo, HouseRules, Square, Turns};
use deruijter_rules::ledger::Guilders;

use super::{money, square_history, square_name, square_rule, square_title};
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

/// A chapter's title, or a rule by where it comes from.
#[derive(Clone, Copy)]
enum Line {
    Heading(MessageId),
    Booklet(MessageId),
    Ours(MessageId),
}
use Line::{Booklet, Heading, Ours};

const CONTENTS: &[Line] = &[
    Heading(id!("rulebook-chapter-aim")),
    Booklet(id!("rulebook-aim")),
    Booklet(id!("rulebook-winner")),
    Ours(id!("rulebook-shared-win")),
    Heading(id!("rulebook-chapter-start")),
    Booklet(id!("rulebook-commodore")),
    Booklet(id!("rulebook-stakes")),
    Ours(id!("rulebook-from-the-bank")),
    Booklet(id!("rulebook-roll-off")),
    Ours(id!("rulebook-roll-off-tie")),
    Heading(id!("rulebook-chapter-turn")),
    Booklet(id!("rulebook-throw")),
    Booklet(id!("rulebook-taken")),
    Ours(id!("rulebook-pushed")),
    Booklet(id!("rulebook-overshoot")),
    Heading(id!("rulebook-chapter-opening")),
    Booklet(id!("rulebook-opening")),
    Booklet(id!("rulebook-opening-choice")),
    Booklet(id!("rulebook-opening-once")),
    Heading(id!("rulebook-chapter-money")),
    Booklet(id!("rulebook-chest")),
    Ours(id!("rulebook-top-up")),
    Ours(id!("rulebook-debt")),
    Heading(id!("rulebook-chapter-waiting")),
    Booklet(id!("rulebook-held")),
    Booklet(id!("rulebook-rescue")),
    Ours(id!("rulebook-rescuer")),
    Ours(id!("rulebook-becalmed")),
    Heading(id!("rulebook-chapter-rounds")),
    Booklet(id!("rulebook-pot")),
    Booklet(id!("rulebook-michiel")),
    Ours(id!("rulebook-fines")),
    Ours(id!("rulebook-carry-over")),
    Booklet(id!("rulebook-second-round")),
    Booklet(id!("rulebook-last-wins")),
    Ours(id!("rulebook-ties")),
    Heading(id!("rulebook-chapter-house")),
];

/// What a table that plays by the booklet may agree on instead.
const VARIATIONS: &[Line] = &[
    Booklet(id!("rulebook-both-pots")),
    Booklet(id!("rulebook-variations")),
    Ours(id!("rulebook-longest-wait")),
];

/// Everything but what the squares do: see [`square_groups`].
pub fn rule_book(lang: Language, rules: &HouseRules) -> Vec<Chapter> {
    let mut book = Vec::<Chapter>::new();
    let agreed = house_rules(lang, rules);
    let variations = if agreed.is_empty() { VARIATIONS } else { &[] };
    for &line in CONTENTS.iter().chain(variations).chain(&[Booklet(id!("rulebook-stopping"))]) {
        let (Heading(id) | Booklet(id) | Ours(id)) = line;
        let text = filled_in(lang, id, rules);
        match book.last_mut().filter(|_| !matches!(line, Heading(_))) {
            None => book.push(Chapter { title: text, rules: Vec::new() }),
            Some(_) if text.is_empty() => {}
            Some(chapter) => chapter.rules.push(Rule { text, ours: matches!(line, Ours(_)) }),
        }
    }
    let house = book.last_mut().expect("the house rules come last");
    house.rules.splice(..0, agreed.into_iter().map(|text| Rule { text, ours: false }));
    book
}

/// A sentence for each way in which these rules differ from the booklet, the squares aside.
pub fn house_rules(lang: Language, rules: &HouseRules) -> Vec<String> {
    let (usual, stakes) = (HouseRules::default(), |it: &HouseRules| (it.pot_stake, it.chest_stake));
    let pots =
        (rules.pots != usual.pots).then(|| t!(lang, ["pots-{}-explained", rules.pots.key()]));
    let others = [
        (rules.purse != usual.purse || stakes(rules) != stakes(&usual), id!("agreed-money")),
        (rules.top_up != usual.top_up, id!("agreed-top-up")),
        ((rules.fine, rules.fine_to) != (usual.fine, usual.fine_to), id!("agreed-fine")),
        (rules.same_order, id!("agreed-same-order")),
        (!rules.choices, id!("agreed-no-choices")),
        (!rules.forfeits, id!("agreed-no-forfeits")),
        (rules.longest_wait.is_some(), id!("agreed-longest-wait")),
    ];
    let others = others.into_iter().filter(|it| it.0).map(|it| filled_in(lang, it.1, rules));
    pots.into_iter().chain(others).collect()
}

/// A line for each square that the family has changed.
pub fn own_squares(lang: Language, rules: &HouseRules) -> impl Iterator<Item = String> {
    let line = move |it| format!("{}: {}", square_title(lang, it), square_rule(lang, it, rules));
    rules.table().own().map(line)
}

fn filled_in(lang: Language, id: MessageId, rules: &HouseRules) -> String {
    let fine_to = match rules.fine_to {
        _ if rules.fine == Guilders::ZERO => "nowhere",
        FineTo::Chest => "chest",
        FineTo::Pot => "pot",
    };
    t!(
        lang,
        id,
        pots = rules.pots.key(),
        rounds = rules.pots.rounds(),
        choices = rules.choices.to_string(),
        same_order = rules.same_order.to_string(),
        bank = money(Guilders::BOX),
        purse = money(rules.purse),
        pot_stake = money(rules.pot_stake),
        chest_stake = money(rules.chest_stake),
        top_up = money(rules.top_up),
        overshoot = money(Square::OVERSHOOT),
        fine = money(rules.fine),
        fine_to = fine_to,
        turns = rules.longest_wait.map_or(0, Turns::count),
    )
}

/// Squares that share a rule: neighbours, and the cannons.
pub struct SquareGroup {
    pub squares: Vec<Square>,
    pub rule: String,
    /// A history that several groups share stands under the first.
    pub history: Option<String>,
}

/// In order. Open water is left out.
pub fn square_groups(lang: Language, rules: &HouseRules) -> Vec<SquareGroup> {
    let (mut groups, table) = (Vec::<SquareGroup>::new(), rules.table());
    for square in Square::all() {
        let rule = square_rule(lang, square, rules);
        let is_alike = |&it: &Square| {
            let is_near = it.number() + 1 == square.number()
                || [it, square].iter().all(|&it| Square::cannons().any(|cannon| cannon == it));
            is_near && table.is_own(it) == table.is_own(square)
        };
        let group = groups.iter_mut().find(|it| it.rule == rule && it.squares.iter().any(is_alike));
        if let Some(group) = group {
            group.squares.push(square);
        } else if rule != t!(lang, "rule-nothing") || table.is_own(square) {
            let is_new = |new: &String| groups.iter().all(|it| it.history.as_ref() != Some(new));
            let history = square_history(lang, square).filter(is_new);
            groups.push(SquareGroup { squares: vec![square], rule, history });
        }
    }
    groups
}

impl SquareGroup {
    /// "19–21 · French flag, English flag, Swedish flag"
    pub fn title(&self, lang: Language) -> String {
        let runs =
            self.squares.chunk_by(|a, b| a.number() + 1 == b.number()).map(|run| match run {
                [first, .., last] => format!("{first}–{last}"),
                _ => run[0].to_string(),
            });
        let mut names: Vec<_> = self.squares.iter().map(|&it| square_name(lang, it)).collect();
        names.dedup();
        format!("{} · {}", runs.collect::<Vec<_>>().join(", "), names.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use deruijter_rules::game::{Forfeit, Pots};
    use deruijter_rules::testing::{TestMatch, all_squares};

    use super::*;
    use crate::narration::Narrator;

    fn all_rules(lang: Language, rules: &HouseRules) -> Vec<String> {
        let book = rule_book(lang, rules).into_iter().flat_map(|it| it.rules).map(|it| it.text);
        book.chain(square_groups(lang, rules).into_iter().map(|it| it.rule)).collect()
    }

    #[test]
    fn every_square_with_a_rule_is_in_one_group_and_each_history_stands_once() {
        let (lang, rules) = (Language::English, HouseRules::default());
        let groups = square_groups(lang, &rules);
        for square in Square::all() {
            let rule = square_rule(lang, square, &rules);
            let told = groups.iter().filter(|it| it.squares.contains(&square)).map(|it| &it.rule);
            assert!(told.eq((rule != t!(lang, "rule-nothing")).then_some(&rule)), "{square}");
        }
        assert!(groups.iter().any(|it| it.title(lang) == "45, 47, 49, 51 · Cannon"));
        let mut all: Vec<_> = Square::all().filter_map(|it| square_history(lang, it)).collect();
        all.dedup();
        assert!(groups.into_iter().filter_map(|it| it.history).eq(all));
    }

    #[test]
    fn with_every_figure_changed_no_old_one_is_left_in_any_words() {
        let [purse, pot_stake, chest_stake, top_up, fine] = [Guilders(17); 5];
        let rules = HouseRules { purse, pot_stake, chest_stake, top_up, fine, ..all_squares(17) };
        let game = TestMatch::with_rules(2, rules.clone()).game;
        for lang in Language::ALL {
            let terms = Forfeit::ALL.map(|it| Narrator::new(&game, lang).forfeit_terms(it));
            let words = [all_rules(lang, &rules).concat(), terms.concat()].concat();
            let figures =
                words.split("ƒ\u{a0}").filter_map(|it| it.split(|c: char| !c.is_numeric()).next());
            // The bank, passing 63 (told twice) and the gunners, which nobody can change.
            assert!(
                figures.skip(1).filter(|it| *it != "17").eq(["1000", "1", "1", "1"]),
                "{words}"
            );
            let by_hand = |it: &str| it.trim_start().starts_with(char::is_numeric);
            let written = lang.files().iter().flat_map(|it| it.lines());
            let written: Vec<_> = written.filter(|it| it.split('ƒ').skip(1).any(by_hand)).collect();
            assert!(written.iter().all(|it| it.starts_with("refusal-amount")), "{written:?}");
        }
    }

    #[test]
    fn both_languages_name_the_same_numbers_in_each_rule_whatever_the_house_rules() {
        for (pots, is_on) in Pots::ALL.into_iter().zip([true, false, true]) {
            let rules = HouseRules { pots, choices: is_on, forfeits: is_on, ..<_>::default() };
            let numbers = |lang| -> Vec<String> {
                let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect();
                all_rules(lang, &rules).into_iter().map(digits).collect()
            };
            assert_eq!(numbers(Language::Dutch), numbers(Language::English));
        }
    }

    #[test]
    fn a_ruling_is_marked_as_ours_and_a_rule_of_the_booklet_is_not() {
        let book = rule_book(Language::English, &HouseRules::default());
        let is_ours = |words| {
            let mut rules = book.iter().flat_map(|chapter| &chapter.rules);
            rules.find(|rule| rule.text.contains(words)).map(|rule| rule.ours)
        };
        assert_eq!(is_ours("becalmed"), Some(true));
        assert_eq!(is_ours("exactly on 63"), Some(false));
    }
}
