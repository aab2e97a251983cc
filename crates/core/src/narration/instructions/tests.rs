use std::collections::BTreeMap;

use deruijter_rules::game::{Action, Match, Seen};
use deruijter_rules::testing::*;

use super::*;
use crate::host::LogIndex;
use crate::i18n::Language;

fn card(game: &Match, index: &LogIndex, number: usize, with_notes: bool) -> Vec<Instruction> {
    let events =
        game.events_until(number) - game.events_of(number).len()..game.events_until(number);
    let narrator = Narrator::new(game, Language::English).aloud(game.state());
    narrator.instructions(events, |at| index.handovers(at), with_notes)
}

fn last_card(table: &TestMatch, with_notes: bool) -> Vec<String> {
    let lines =
        card(&table.game, &LogIndex::of(&table.game), table.game.actions().len(), with_notes);
    lines.iter().map(|it| it.words.replace('\u{a0}', " ")).collect()
}

/// The notes that really lie on a table: how many of each value, in each place but the bank.
#[derive(Default)]
struct Cloth(BTreeMap<(Account, Guilders), i64>);

impl Cloth {
    fn hand(&mut self, from: Account, to: Account, notes: Notes) {
        for (count, note) in notes.each() {
            *self.0.entry((to, note)).or_default() += count;
            let left = self.0.entry((from, note)).or_default();
            *left -= count;
            assert!(
                count > 0 && (*left >= 0 || from == Account::Bank),
                "{from} has no {note:?} to give"
            );
        }
    }

    fn holds(&self, account: Account) -> Guilders {
        let notes = self.0.iter().filter(|((owner, _), _)| *owner == account);
        let opening = if account == Account::Bank { Guilders::BOX } else { Guilders::ZERO };
        opening + notes.map(|(&(_, note), &count)| Guilders(note.0 * count)).sum()
    }
}

#[test]
fn a_table_that_moves_the_notes_as_the_cards_say_holds_what_the_books_say() {
    let (mut with_change, mut changed, mut on_credit) = (0, 0, 0);
    for seed in 0..150 {
        let unruly = random_match(seed, 0.1, |_, _| {});
        // A count has the books follow the notes, and a revision names amounts only.
        let mut game = TestMatch::from(unruly.setup().clone()).game;
        let is_by_card = |it: &&Action| !matches!(it, Action::Seen(_));
        for action in unruly.actions().iter().filter(is_by_card) {
            if game.apply(action.clone()).is_ok() && game.revision(game.actions().len()).is_some() {
                game.undo();
            }
        }
        let (index, mut cloth) = (LogIndex::of(&game), Cloth::default());
        let narrator = Narrator::new(&game, Language::English);
        for number in 0..=game.actions().len() {
            for line in card(&game, &index, number, true) {
                for it in &line.handovers {
                    assert!(line.words.contains(&money(it.payment().amount)), "{}", line.words);
                    assert!(line.words.contains(&narrator.notes(it.gets_back)), "{}", line.words);
                    assert!(
                        line.words.contains(&narrator.notes(it.gives))
                            || it.gives == Notes::fewest(it.payment().amount)
                    );
                    if let Some(note) = it.changes {
                        cloth.hand(it.from, Account::Bank, note);
                        cloth.hand(Account::Bank, it.from, note.change());
                        changed += 1;
                    }
                    cloth.hand(it.from, it.to, it.gives);
                    cloth.hand(it.to, it.from, it.gets_back);
                    with_change += usize::from(it.gets_back != Notes::default());
                }
                on_credit += usize::from(line.words.contains("lays"));
            }
            for account in Account::all(6) {
                assert_eq!(
                    cloth.holds(account),
                    game.state_after(number).balances().in_paper(account),
                    "seed {seed}, action {number}, {account}"
                );
            }
        }
    }
    assert!(
        with_change > 100 && changed > 10 && on_credit > 100,
        "{with_change}, {changed}, {on_credit}"
    );
}

#[test]
fn a_penniless_player_is_not_told_to_pay() {
    let broke =
        |amount| TestMatch::of(2).then(transfer(Account::Purse(ANNA), Account::Bank, amount));
    assert_eq!(
        last_card(&broke(38).lands(7), false)[2..],
        [
            "Anna owes ƒ 1 to the ship’s chest, but has no money. The bank lays it out.",
            "From the bank, ƒ 1 goes to the ship’s chest.",
        ]
    );
    assert_eq!(
        last_card(&broke(34).lands(19), false)[3..5],
        ["From the bank, ƒ 1 goes to the ship’s chest.", "Anna gives ƒ 1 to the ship’s chest.",]
    );
    assert_eq!(
        last_card(&broke(38).lands(13), false)[2..],
        [
            "Anna is owed ƒ 1 by the ship’s chest, but is in debt. The bank is paid back first.",
            "From the ship’s chest, ƒ 1 goes to the bank.",
        ]
    );
}

#[test]
fn the_winner_of_a_race_is_read_out_as_michiel() {
    let table = TestMatch::of(2).is_on(ANNA, 63).calls(6);
    assert_eq!(last_card(&table, false)[0], "Michiel (Anna) throws 6.");
    assert_eq!(Narrator::new(&table.game, Language::English).name(ANNA), "Anna");
}

#[test]
fn a_catch_up_moves_no_notes_but_those_in_a_debtors_hand() {
    let debtor = TestMatch::of(2).then(transfer(Account::Purse(ANNA), Account::Bank, 45));
    let seen = Seen { ended: vec![vec![BRAM, ANNA]], ..count([(Account::Purse(ANNA), 2)]) };
    let game = debtor.then(Action::Seen(seen)).game;
    let to_do = card(&game, &LogIndex::of(&game), 2, false).into_iter().filter(|it| it.is_to_do);
    let to_do: Vec<_> = to_do.map(|it| it.words).collect();
    assert_eq!(to_do, ["Anna is in debt, and hands ƒ\u{a0}2 to the bank."]);
}
