use deruijter_rules::game::{Action, Name, Square};
use deruijter_rules::ledger::{Account, Guilders};
use deruijter_rules::testing::{ANNA, BRAM, TestMatch, old_match, unruly_match};

use super::*;
use crate::to_do::ToDo;

fn last_action(table: &TestMatch, lang: Language) -> Vec<String> {
    let narrator = Narrator::new(&table.game, lang);
    let events = table.game.events_of(table.game.actions().len());
    let sentences = events.iter().filter_map(|record| narrator.sentence(record));
    sentences.map(|sentence| sentence.replace('\u{a0}', " ")).collect()
}

#[test]
fn a_chain_of_effects_is_told_step_by_step_in_either_language() {
    let table = TestMatch::of(2).at(ANNA, 60).at(BRAM, 61).throw(2, 3);
    assert_eq!(
        last_action(&table, Language::English),
        [
            "Anna throws 2 and 3, making 5.",
            "Anna overshoots 63 and counts back to 61.",
            "Anna pays ƒ 1 into the ship’s chest for overshooting.",
            "Square 61 is taken, so Anna moves up to 62.",
        ]
    );
    assert_eq!(
        last_action(&table, Language::Dutch)[3],
        "Vak 61 is bezet, dus Anna schuift door naar 62."
    );
}

#[test]
fn missed_turns_are_counted_in_the_right_plural() {
    let status = |table: TestMatch| {
        Narrator::new(&table.game, Language::Dutch).status(table.game.state(), ANNA)
    };
    assert_eq!(status(TestMatch::of(2).lands(3)).as_deref(), Some("slaat 1 beurt over"));
    assert_eq!(status(TestMatch::of(2).lands(17)).as_deref(), Some("slaat 2 beurten over"));
}

#[test]
fn a_player_called_scheepskas_is_not_the_chest() {
    let name = Name::new("scheepskas").expect("a valid name");
    let table = TestMatch::of(2).then(Action::Rename { player: BRAM, name });
    let narrator = Narrator::new(&table.game, Language::Dutch);
    assert_eq!(narrator.account(Account::Purse(BRAM)), "scheepskas (speler 2)");
    assert_eq!(narrator.account(Account::Chest), "Scheepskas");
}

#[test]
fn a_debt_and_a_change_show_their_sign() {
    assert_eq!(money(Guilders(-3)), "−ƒ\u{a0}3");
    assert_eq!(signed_money(Guilders(2)), "+ƒ\u{a0}2");
}

/// A missing message or argument fails the lookup itself in a test build.
#[test]
fn everything_that_can_happen_has_words_in_both_languages() {
    for lang in Language::ALL {
        for seed in 0..25 {
            let mut refusals = Vec::new();
            let game = unruly_match(seed, |_, refusal| refusals.extend(refusal.cloned()));
            let narrator = Narrator::new(&game, lang);
            let told = (game.log().iter().filter_map(|record| narrator.sentence(record)))
                .chain(game.entries().map(|entry| narrator.reason(&entry)))
                .chain(refusals.iter().map(|refusal| narrator.refusal(refusal)));
            for words in told {
                assert!(words.starts_with(char::is_uppercase), "{words}");
            }
        }
        for square in Square::all() {
            assert!(square_rule(lang, square, &<_>::default()).ends_with('.'));
            assert!(square_history(lang, square).is_none_or(|history| history.ends_with('.')));
        }
    }
}

#[test]
fn every_card_of_an_old_or_unruly_match_can_be_told() {
    for game in (0..30).flat_map(|seed| [old_match(seed), unruly_match(seed, |_, _| {})]) {
        let narrator = Narrator::new(&game, Language::English);
        assert!(
            game.log().iter().filter_map(|it| narrator.beat(it)).all(|it| !it.words().is_empty())
        );
        let mut undone = game.clone();
        while undone.undo() {
            let (narrator, to_do) =
                (Narrator::new(&undone, narrator.lang), ToDo::for_last_action(&undone));
            let lines = narrator.title(&to_do).into_iter().chain(narrator.errands(&to_do));
            assert!(to_do.is_empty() || lines.count() > 1, "{to_do:?}");
        }
    }
}
