//! Paper money to cut out.

use deruijter_core::i18n::{Language, t};
use deruijter_rules::ledger::Guilders;

use super::page::{A4_LANDSCAPE, Area, Colour, MARGIN, Page, SEA, Style, VERMILION};
use crate::art::{self, Picture};

const NOTE: &str = include_str!("../../assets/print/note.svg");
const NOTE_SIZE: (f32, f32) = (54.0, 34.0);
const NOTES_IN_A_ROW: usize = 5;
const NOTES_ON_A_SHEET: usize = 25;

struct Note {
    value: Guilders,
    ink: Colour,
    paper: Colour,
    picture: Picture,
}

const NOTES: [Note; 3] = [
    Note { value: Guilders(10), ink: VERMILION, paper: Colour(0xf9dfcf), picture: Picture::Hat },
    Note { value: Guilders(5), ink: SEA, paper: Colour(0xd9ece3), picture: Picture::Chest },
    Note {
        value: Guilders(1),
        ink: Colour(0x5a391d),
        paper: Colour(0xfaf0cf),
        picture: Picture::Coin,
    },
];

/// How many there are of each of the notes. Most payments are of one or two
/// guilders, so there are most notes of 1.
#[derive(Clone, Copy)]
struct Bundle([usize; NOTES.len()]);

impl Bundle {
    /// An eighth of the box.
    const SHEET: Self = Self([8, 7, 10]);
    const PURSE: Self = Self([3, 2, 10]);
    /// To give change, and to lay out what a debtor cannot pay.
    const BANK: Self = Self([8, 2, 10]);

    fn for_table(players: Option<usize>) -> Self {
        let each = |players| std::array::from_fn(|n| Self::PURSE.0[n] * players + Self::BANK.0[n]);
        players.map(each).map_or(Self::SHEET, Self)
    }

    fn notes(self) -> impl Iterator<Item = &'static Note> {
        NOTES.iter().zip(self.0).flat_map(|(note, count)| std::iter::repeat_n(note, count))
    }

    fn value(self) -> Guilders {
        self.notes().map(|note| note.value).sum()
    }
}

pub fn sheets(players: Option<usize>) -> usize {
    Bundle::for_table(players).notes().count().div_ceil(NOTES_ON_A_SHEET)
}

/// What the money for this many players is worth, with the bank's.
pub fn money_for(players: usize) -> Guilders {
    Bundle::for_table(Some(players)).value()
}

pub fn pages(players: Option<usize>, lang: Language) -> Vec<Page> {
    let how = if let Some(players) = players {
        let [tens, fives, ones] = Bundle::PURSE.0;
        let bank = Bundle::BANK.value().0;
        t!(
            lang,
            "print-money-table",
            players = players,
            tens = tens,
            fives = fives,
            ones = ones,
            bank = bank
        )
    } else {
        let (sheet, total) = (Bundle::SHEET.value().0, Guilders::BOX.0);
        t!(lang, "print-money-how", sheet = sheet, copies = total / sheet, total = total)
    };
    let notes: Vec<_> = Bundle::for_table(players).notes().collect();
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
            "value" => self.value.0.to_string(),
            "unit" => t!(lang, "print-guilders", count = self.value.0),
            id => t!(lang, ["{}", id]),
        })
    }
}

#[cfg(test)]
mod tests {
    use deruijter_rules::game::HouseRules;
    use deruijter_rules::testing::finished_match;

    use super::*;

    #[test]
    fn whole_sheets_of_money_make_exactly_the_bank() {
        assert_eq!(Guilders::BOX.0 % Bundle::SHEET.value().0, 0);
    }

    #[test]
    fn a_table_gets_its_purses_and_a_bank_that_covers_its_debts() {
        assert_eq!(Bundle::PURSE.value(), HouseRules::default().purse);
        for players in 2..=6 {
            let bank = money_for(players) - HouseRules::default().purse * players;
            let runs_dry = |&seed: &u64| {
                let game = finished_match(players, seed);
                game.log().iter().any(|record| {
                    let debts = game.seats().map(|seat| (-record.state.purse(seat)).in_paper());
                    debts.sum::<Guilders>() > bank
                })
            };
            let dry = (0..500).filter(runs_dry).count();
            assert!(dry <= 5, "{dry} of 500 matches of {players} need a larger bank");
        }
    }
}
