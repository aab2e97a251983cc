//! The back of the rule sheet: what each square does, with its picture.

use std::ops::RangeInclusive;

use deruijter_core::i18n::{Language, MessageId, id, t};
use deruijter_core::narration::{group_names, group_numbers, group_rule, square_groups};
use deruijter_rules::game::Square;

use super::lettering::Lettering;
use super::page::{A4, Area, INK, MARGIN, Page, Style};
use super::prose::{Paragraph, balance};
use super::rules::{COLUMN, COLUMNS};
use crate::art;

const PICTURE: f32 = 15.5;
const INDENT: f32 = PICTURE + 2.5;
const GAP: f32 = 1.8;
const NAME: Style = Style { size: 3.4, ..Style::HEADING };
const RULE: Style = Style { size: 3.3, ..Style::BODY };
const BADGES: [(&str, MessageId); 10] = [
    ("receive-1", id!("print-badge-receive-1")),
    ("pay-1", id!("print-badge-pay-1")),
    ("broadside", id!("print-badge-broadside")),
    ("wait", id!("print-badge-wait")),
    ("forward-14", id!("print-badge-forward")),
    ("back-42", id!("print-badge-back")),
    ("again", id!("print-badge-again")),
    ("onward", id!("print-badge-onward")),
    ("held-23", id!("print-badge-held")),
    ("release", id!("print-badge-release")),
];

struct Entry {
    square: Square,
    name: Paragraph,
    rule: Paragraph,
}

impl Entry {
    fn height(&self) -> f32 {
        PICTURE.max(self.name.height() + self.rule.height()) + GAP
    }
}

pub fn page(lettering: &mut Lettering, lang: Language) -> Page {
    let mut page = Page::new(A4);
    let top = page.title(&t!(lang, "print-squares"));
    page.add_to_pictures(&format!("<defs>{}</defs>", art::board_document(lang)));
    let entries = entries(lettering, lang);
    let heights: Vec<_> = entries.iter().map(Entry::height).collect();
    let (left, right) = entries.split_at(balance(&heights));
    for (x, entries) in COLUMNS.into_iter().zip([left, right]) {
        let mut y = top;
        for entry in entries {
            let area = Area { x, y, width: PICTURE, height: PICTURE };
            page.picture(area, &close_up(entry.square, lang));
            let below = entry.name.write(&mut page, x + INDENT, y);
            entry.rule.write(&mut page, x + INDENT, below);
            y += entry.height();
        }
    }
    legend(&mut page, lang);
    page
}

fn entries(lettering: &mut Lettering, lang: Language) -> Vec<Entry> {
    let words = |run: &RangeInclusive<Square>| (name(lang, run), group_rule(lang, run));
    let mut alike: Vec<Vec<RangeInclusive<Square>>> = Vec::new();
    for group in square_groups() {
        match alike.iter_mut().find(|runs| words(&runs[0]) == words(&group)) {
            Some(runs) => runs.push(group),
            None => alike.push(vec![group]),
        }
    }
    let entry = |runs: &Vec<RangeInclusive<Square>>| {
        let (numbers, (name, rule)) = (runs.iter().map(group_numbers), words(&runs[0]));
        let name = format!("{} · {name}", numbers.collect::<Vec<_>>().join(", "));
        let mut set = |text: &str, style| Paragraph::new(lettering, text, style, COLUMN - INDENT);
        Entry { square: *runs[0].start(), name: set(&name, NAME), rule: set(&rule, RULE) }
    };
    alike.iter().map(entry).collect()
}

/// A long run has a name of its own; a short one goes by its squares' names.
fn name(lang: Language, run: &RangeInclusive<Square>) -> String {
    if lang.has(&format!("print-run-{}", run.start())) {
        return t!(lang, ["print-run-{}", run.start()]);
    }
    group_names(lang, run).join(" / ")
}

/// What the badges mean, along the foot of the page.
fn legend(page: &mut Page, lang: Language) {
    const ROWS: usize = 4;
    let (width, height) = ((A4.0 - 2.0 * MARGIN) / 3.0 - 3.0, 6.0);
    let top = A4.1 - MARGIN - ROWS as f32 * height + 1.0;
    page.line((MARGIN, top - 2.5), (A4.0 - MARGIN, top - 2.5));
    for (nth, (badge, meaning)) in BADGES.into_iter().enumerate() {
        let (x, y) = (MARGIN + (nth / ROWS) as f32 * width, top + (nth % ROWS) as f32 * height);
        let picture =
            format!(r#"<svg viewBox="-42 -22 84 44">{}</svg>"#, borrow(&format!("badge-{badge}")));
        page.picture(Area { x, y, width: 11.0, height: 5.8 }, &picture);
        page.text(x + 12.0, y + 4.0, RULE, &t!(lang, meaning));
    }
}

fn close_up(square: Square, lang: Language) -> String {
    let view = art::surroundings(square, lang);
    let (x, y, side) = (view.x(), view.y(), view.width());
    let [vignette, place] = art::layers(square);
    let place = borrow(&place);
    format!(r##"<svg viewBox="{x} {y} {side} {side}"><use href="#{vignette}"/>{place}</svg>"##)
}

/// A group from the board in the page's `defs`. It inherits nothing from
/// the board, so its pen and font are given again here.
fn borrow(id: &str) -> String {
    format!(
        r##"<use href="#{id}" stroke="{INK}" stroke-linejoin="round" stroke-linecap="round"
        font-weight="bold" text-anchor="middle"/>"##
    )
}
