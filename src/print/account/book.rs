//! The pages of a cash book, which are filled from the top and turned when they are full.

use deruijter_core::i18n::{Language, t};
use deruijter_rules::game::{Name, Squares};

use crate::art::Colouring;
use crate::print::document::Binder;
use crate::print::lettering::{BOX, Lettering};
use crate::print::page::{A4, CENTRE, Colour, MARGIN, Page, RIGHT, Style, WIDTH};
use crate::print::prose::Paragraph;
use crate::print::{Paper, PrintError};

/// Below this there is only the foot of the page.
const BOTTOM: f32 = A4.1 - MARGIN - 7.0;

pub const FAINT: Colour = Colour(0x66523c);
const HEADING: f32 = 12.0;

pub struct Book {
    pub lang: Language,
    pub lettering: Lettering,
    /// Each with the name of its chapter.
    pages: Vec<(Page, String)>,
    /// How far down the last page is filled.
    pub y: f32,
    /// The names that cannot be printed in full. A number tells them apart.
    unprintable: Vec<String>,
    has_boxes: bool,
}

impl Book {
    pub fn new(lang: Language, lettering: Lettering) -> Self {
        Self {
            lang,
            lettering,
            pages: Vec::new(),
            y: 0.0,
            unprintable: Vec::new(),
            has_boxes: false,
        }
    }

    /// Begins on a new page.
    pub fn chapter(&mut self, title: String, subtitle: &str) {
        let mut page = Page::new(A4);
        self.y = page.title(&title) + 3.5;
        let style = Style { italic: true, align: CENTRE, size: 3.9, ..Style::BODY };
        page.text(A4.0 / 2.0, self.y, style, subtitle);
        self.pages.push((page, title));
    }

    /// With at least `kept` millimetres under it on the same page.
    pub fn heading(&mut self, heading: &str, kept: f32) {
        self.make_room(HEADING + kept);
        self.y += HEADING;
        let baseline = self.y - 2.5;
        self.page().text(MARGIN, baseline, Style { size: 5.2, ..Style::HEADING }, heading);
    }

    /// In small print, under what came before.
    pub fn remark(&mut self, text: &str) {
        let style = Style { size: 3.1, italic: true, colour: FAINT, ..Style::BODY };
        let remark = Paragraph::new(&mut self.lettering, text, style, WIDTH);
        self.make_room(1.2 + remark.height());
        let top = self.y + 1.2;
        self.y = remark.write(self.page(), MARGIN, top);
    }

    /// Turns the page if this much does not fit on it, and says whether it did.
    pub fn make_room(&mut self, height: f32) -> bool {
        let is_full = self.y + height > BOTTOM;
        if is_full {
            let chapter = self.pages.last().map(|(_, chapter)| chapter.clone());
            self.pages.push((Page::new(A4), chapter.unwrap_or_default()));
            self.y = MARGIN;
        }
        is_full
    }

    /// To be done for each name before it is used.
    pub fn introduce(&mut self, name: &Name) {
        let is_new = self.unprintable.iter().all(|known| known != name.as_str());
        if is_new
            && !name.as_str().contains(BOX)
            && self.lettering.legible(name.as_str()).contains(BOX)
        {
            self.unprintable.push(name.to_string());
        }
    }

    pub fn legible(&mut self, text: &str) -> String {
        let mut names: Vec<_> = self.unprintable.iter().zip(1..).collect();
        // One name may be a part of another.
        names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let mut legible = text.to_owned();
        for (name, number) in names {
            legible =
                legible.replace(name, &format!("{} ({number})", self.lettering.legible(name)));
        }
        let legible = self.lettering.legible(&legible);
        self.has_boxes |= legible.contains(BOX) && !text.contains(BOX);
        legible
    }

    pub fn page(&mut self) -> &mut Page {
        &mut self.pages.last_mut().expect("a book begins with a chapter").0
    }

    /// The pages with their feet, and the fonts to draw them with.
    pub fn close(self) -> (Vec<Page>, Lettering) {
        let (lang, count) = (self.lang, self.pages.len());
        let style = Style { size: 2.8, colour: FAINT, italic: true, ..Style::BODY };
        let pages = self.pages.into_iter().zip(1..).map(|((mut page, chapter), number)| {
            let (y, place) = (A4.1 - MARGIN, t!(lang, "book-page", page = number, pages = count));
            page.text(MARGIN, y, style, &format!("{} · {chapter}", t!(lang, "board-title")));
            page.text(A4.0 - MARGIN, y, Style { align: RIGHT, ..style }, &place);
            if self.has_boxes {
                page.text(MARGIN, y - 3.6, style, &format!("{BOX} {}", t!(lang, "book-box")));
            }
            page
        });
        (pages.collect(), self.lettering)
    }

    pub fn bind(self, paper: Paper) -> Result<Vec<u8>, PrintError> {
        let (lang, title) = (self.lang, self.pages.first().map(|(_, title)| title.clone()));
        let (pages, lettering) = self.close();
        let pages: Vec<_> = pages.into_iter().map(|page| page.on(paper)).collect();
        Binder::new(lang, Colouring::Full, lettering, Squares::BOOKLET)
            .bind(title.unwrap_or_default(), &pages)
    }
}
