//! Paper money to cut out.

use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::money;
use deruijter_rules::game::HouseRules;
use deruijter_rules::ledger::Guilders;

use super::page::{A4_LANDSCAPE, Area, Colour, MARGIN, Page, SEA, Style, VERMILION};
use crate::art::{self, Picture};

const NOTE: &str = include_str!("../../assets/print/note.svg");
const NOTE_SIZE: (f32, f32) = (54.0, 34.0);
const NOTES_IN_A_ROW: usize = 5;
const NOTES_ON_A_SHEET: usize = 25;

struct Note {
    value: i64,
    ink: Colour,
    paper: Colour,
    picture: Picture,
}

/// Each is worth a whole number of the one before.
const NOTES: [Note; 4] = [
    Note { value: 1, ink: Colour(0x5a391d), paper: Colour(0xfaf0cf), picture: Picture::Coin },
    Note { value: 5, ink: SEA, paper: Colour(0xd9ece3), picture: Picture::Chest },
    Note { value: 10, ink: VERMILION, paper: Colour(0xf9dfcf), picture: Picture::Hat },
    Note { value: 50, ink: Colour(0x24457a), paper: Colour(0xdde4f2), picture: Picture::Bank },
];

/// How many there are of each of the notes.
type Bundle = [i64; NOTES.len()];

/// An eighth of the box.
const SHEET: Bundle = [10, 7, 8, 0];

/// The whole box, so that a count agrees with the books. There are small notes for each player's
/// stakes and first payments, and enough for all accounts to hold any amounts at once.
fn bundle(players: Option<usize>, rules: &HouseRules) -> Bundle {
    let Some(players) = players.and_then(|it| i64::try_from(it).ok()) else { return SHEET };
    let pot = rules.pot_stake.min(rules.purse).0;
    let chest = rules.chest_stake.0.min(rules.purse.0 - pot);
    let loose = (rules.purse.0 - pot - chest).min(10);
    let parts = [pot, chest, rules.purse.0 - pot - chest - loose];
    let each = |count: fn(i64) -> i64| parts.map(count).iter().sum::<i64>();
    let hand = [loose + each(|it| it % 5), each(|it| it % 10 / 5), each(|it| it / 10)];
    let mut rest = Guilders::BOX.0;
    std::array::from_fn(|nth| {
        let value = NOTES[nth].value;
        let larger = NOTES.get(nth + 1).map_or(0, |next| {
            let change = next.value / value - 1;
            let wanted = (hand[nth] * players + change).max(change * (players + 3));
            (rest - wanted * value).max(0) / next.value * next.value
        });
        (std::mem::replace(&mut rest, larger) - larger) / value
    })
}

fn notes(bundle: Bundle) -> Vec<&'static Note> {
    let each = NOTES.iter().zip(bundle).rev();
    each.flat_map(|(note, count)| (0..count).map(move |_| note)).collect()
}

pub fn sheets(players: Option<usize>, rules: &HouseRules) -> usize {
    notes(bundle(players, rules)).len().div_ceil(NOTES_ON_A_SHEET)
}

pub fn pages(players: Option<usize>, rules: &HouseRules, lang: Language) -> Vec<Page> {
    let notes = notes(bundle(players, rules));
    let how = if let Some(players) = players {
        let (purse, bank) = (money(rules.purse), money(Guilders::BOX - rules.purse * players));
        t!(lang, "print-money-table", players = players, purse = purse, bank = bank)
    } else {
        let (sheet, total) = (notes.iter().map(|it| it.value).sum::<i64>(), Guilders::BOX.0);
        t!(lang, "print-money-how", sheet = sheet, copies = total / sheet, total = total)
    };
    notes.chunks(NOTES_ON_A_SHEET).map(|notes| page(notes, &how, lang)).collect()
}

fn page(notes: &[&Note], how: &str, lang: Language) -> Page {
    let mut page = Page::new(A4_LANDSCAPE);
    let (width, height) = NOTE_SIZE;
    let left = (A4_LANDSCAPE.0 - NOTES_IN_A_ROW as f32 * width) / 2.0;
    page.text(left, MARGIN + 4.0, Style::HEADING, &t!(lang, "print-money"));
    page.text(left, MARGIN + 10.0, Style::BODY, how);
    for (nth, note) in notes.iter().enumerate() {
        let x = left + (nth % NOTES_IN_A_ROW) as f32 * width;
        let y = MARGIN + 14.0 + (nth / NOTES_IN_A_ROW) as f32 * height;
        let area = Area { x, y, width, height };
        page.picture(area, &note.document(lang));
        let emblem = Area { x: x + 8.6, y: y + 10.2, width: 13.4, height: 13.4 };
        page.picture(emblem, &note.picture.document());
        page.frame(area);
    }
    page
}

impl Note {
    fn document(&self, lang: Language) -> String {
        art::fill(NOTE, |name| match name {
            "ink" => self.ink.to_string(),
            "paper" => self.paper.to_string(),
            "value" => self.value.to_string(),
            "unit" => t!(lang, "print-guilders", count = self.value),
            id => t!(lang, ["{}", id]),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use deruijter_core::evening::Rematch;
    use deruijter_core::storage::{DataFolder, Library, Mode, SavedMatch};
    use deruijter_core::to_do::ToDo;
    use deruijter_rules::dice::{Seed, SeededDice};
    use deruijter_rules::ledger::Account;
    use deruijter_rules::testing::{TestMatch, next_input, own_squares, pays};

    use super::*;

    /// Whether these amounts can all be held at once, with no note left over.
    fn can_hold(mut notes: Bundle, amounts: impl Iterator<Item = i64>) -> bool {
        amounts.into_iter().all(|mut amount| {
            for (count, note) in notes.iter_mut().zip(&NOTES).rev() {
                let taken = (amount / note.value).clamp(0, *count);
                (*count, amount) = (*count - taken, amount - taken * note.value);
            }
            amount == 0
        }) && notes == [0; _]
    }

    #[test]
    fn whole_evenings_are_played_and_counted_with_exactly_the_printed_notes() {
        let id = Library::new(&DataFolder::new(Some("unused".into()))).create().id().clone();
        for (seed, players) in (0..60).zip((2..=6).cycle()) {
            let (purse, pot_stake) = [(50, 10), (23, 7), (120, 25)][seed as usize % 3];
            let (purse, pot_stake) = (Guilders(purse), Guilders(pot_stake));
            let rules = HouseRules { purse, pot_stake, ..own_squares([(13, pays(3))]) };
            let notes =
                if seed % 7 == 0 { SHEET.map(|it| 8 * it) } else { bundle(Some(players), &rules) };
            let mut saved =
                SavedMatch::new(TestMatch::with_rules(players, rules).game, Mode::BesideTheBoard);
            let (mut held, mut dice) =
                (BTreeMap::from([(Account::Bank, Guilders::BOX)]), SeededDice::new(Seed(seed), 0));
            while saved.evening.len() < 3 {
                for it in ToDo::of(&saved).payments {
                    *held.entry(it.from).or_default() -= it.amount;
                    *held.entry(it.to).or_default() += it.amount;
                    assert!(can_hold(notes, held.values().map(|it| it.0)), "seed {seed}: {held:?}");
                }
                let books = saved.game.state().balances();
                assert!(
                    held.iter().all(|(&it, &holds)| holds == books.in_paper(it)),
                    "seed {seed}"
                );
                if let Some(action) = next_input(&saved.game, &mut dice) {
                    saved.game.apply(action).expect("it is what was asked for");
                } else {
                    let rematch = Rematch::after(&saved, &id);
                    saved = rematch.start(&rematch.same_lineup()).expect("the same table");
                }
            }
        }
    }
}
