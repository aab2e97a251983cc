//! The front of the rule sheet: how to play.

use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::{Chapter, rule_book};
use deruijter_rules::game::HouseRules;

use super::lettering::Lettering;
use super::page::{A4, MARGIN, Page, SEA, Style, WIDTH};
use super::prose::{Paragraph, balance};

const GUTTER: f32 = 6.0;
pub const COLUMN: f32 = (WIDTH - GUTTER) / 2.0;
/// The left edges of the two columns.
pub const COLUMNS: [f32; 2] = [MARGIN, MARGIN + COLUMN + GUTTER];

const RULING: Style = Style { colour: SEA, italic: true, ..Style::BODY };
const RULING_INDENT: f32 = 3.5;
const HEADING: f32 = 7.5;
const GAP: f32 = 1.1;

pub fn page(lettering: &mut Lettering, rules: &HouseRules, lang: Language) -> Page {
    let mut page = Page::new(A4);
    let named = rules.name.as_ref().map(|it| t!(lang, "print-rules-named", name = it.as_str()));
    let top = page.title(&lettering.legible(&named.unwrap_or_else(|| t!(lang, "print-rules"))));
    for (_, style, title) in &mut page.texts {
        style.size *= (WIDTH / lettering.width(title, *style)).min(1.0);
    }
    let set = |Chapter { title, rules }| {
        let rules = rules.iter().map(|rule| {
            let (style, indent) =
                if rule.ours { (RULING, RULING_INDENT) } else { (Style::BODY, 0.0) };
            (Paragraph::new(lettering, &rule.text, style, COLUMN - indent), rule.ours)
        });
        (title, rules.collect::<Vec<_>>())
    };
    let chapters: Vec<_> = rule_book(lang, rules).into_iter().map(set).collect();
    let heights = chapters
        .iter()
        .map(|(_, rules)| HEADING + rules.iter().map(|(text, _)| text.height() + GAP).sum::<f32>());
    let (left, right) = chapters.split_at(balance(&heights.collect::<Vec<_>>()));
    for (x, chapters) in COLUMNS.into_iter().zip([left, right]) {
        let mut y = top;
        for (title, rules) in chapters {
            y += HEADING;
            page.text(x, y - 2.0, Style::HEADING, title);
            for (text, ours) in rules {
                let write = if *ours { write_ruling } else { Paragraph::write };
                y = GAP + write(text, &mut page, x, y);
            }
        }
    }

    let key = format!("= {}. {}", t!(lang, "ruling-mark"), t!(lang, "ruling-explained"));
    let key = Paragraph::new(lettering, &key, Style { size: 3.2, ..RULING }, WIDTH - RULING_INDENT);
    let y = A4.1 - MARGIN - key.height();
    page.line((MARGIN, y - 1.5), (A4.0 - MARGIN, y - 1.5));
    write_ruling(&key, &mut page, MARGIN, y);
    page
}

/// Marked with a lozenge as well as a colour, for those who print in black.
fn write_ruling(text: &Paragraph, page: &mut Page, x: f32, y: f32) -> f32 {
    let lozenge = [(0.0, 2.1), (1.1, 0.8), (2.2, 2.1), (1.1, 3.4)];
    page.patches.push((lozenge.map(|(right, down)| (x + right, y + down)), SEA));
    text.write(page, x + RULING_INDENT, y)
}
