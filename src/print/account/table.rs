//! Ruled columns that run on from page to page, with their heads over each.

use deruijter_core::narration::{money, signed_money};
use deruijter_rules::ledger::Guilders;

use super::book::{Book, FAINT};
use crate::art::Picture;
use crate::print::page::{
    Area, CENTRE, Colour, INK, LEFT, MARGIN, Pen, RIGHT, SEA, Style, VERMILION, WASH, WIDTH,
};
use crate::print::prose::Paragraph;

/// Between a cell's edge and its text.
const PADDING: (f32, f32) = (1.1, 0.6);
const EMBLEM: f32 = 6.5;
const HEAD_SIZE: f32 = 2.9;
/// A head is made this small before a word of it is broken.
const SMALLEST_HEAD: f32 = 2.2;
const BLUE_PEN: Pen = Pen { colour: Colour(0xa9c9c4), width: 0.15, ..Pen::PLAIN };
const RED_PEN: Pen = Pen { colour: VERMILION, width: 0.13, ..Pen::PLAIN };

pub struct Column {
    head: Cell,
    /// `None` for words, which take what the figures leave.
    width: Option<f32>,
    is_money: bool,
}

impl Column {
    pub fn words(head: impl Into<Cell>) -> Self {
        Self { head: head.into(), width: None, is_money: false }
    }

    pub fn numbers(head: impl Into<Cell>, width: f32) -> Self {
        Self { head: head.into(), width: Some(width), is_money: false }
    }

    pub fn money(head: impl Into<Cell>, width: f32) -> Self {
        Self { head: head.into(), width: Some(width), is_money: true }
    }
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    pub emblem: Option<Picture>,
    /// Ink, unless it is given.
    pub colour: Option<Colour>,
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Cell {
    pub fn faint(text: String) -> Self {
        Self { colour: Some(FAINT), ..text.into() }
    }

    /// What an account holds. A debt is in the red.
    pub fn balance(amount: Guilders) -> Self {
        Self { colour: amount.is_debt().then_some(VERMILION), ..money(amount).into() }
    }

    pub fn change(amount: Guilders) -> Self {
        let colour = if amount.is_debt() { VERMILION } else { SEA };
        Self { colour: (amount != Guilders::ZERO).then_some(colour), ..signed_money(amount).into() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Plain,
    /// Taken back: still there to read, with a line through its money.
    Struck,
    /// Bold, on a wash of colour.
    Sum,
}

pub struct Table<'a> {
    book: &'a mut Book,
    columns: Vec<Column>,
    size: f32,
}

/// A cell's text, made to fit its column, and its emblem.
type Set = (Paragraph, Option<Picture>);

impl<'a> Table<'a> {
    /// `size` is that of its letters.
    pub fn new(book: &'a mut Book, heading: &str, columns: Vec<Column>, size: f32) -> Self {
        book.heading(heading, 40.0);
        let mut table = Self { book, columns, size };
        table.head();
        table
    }

    pub fn row(&mut self, kind: Row, cells: impl IntoIterator<Item = Cell>) {
        self.row_after(kind, cells, |_| {});
    }

    /// If this row is the first on a new page, `carry` writes what is to stand above it.
    pub fn row_after(
        &mut self,
        kind: Row,
        cells: impl IntoIterator<Item = Cell>,
        carry: impl FnOnce(&mut Self),
    ) {
        let style = Style { size: self.size, bold: kind == Row::Sum, ..Style::BODY };
        let cells: Vec<_> =
            cells.into_iter().enumerate().map(|(n, it)| self.set(n, &it, style)).collect();
        let heights = cells.iter().map(|(text, it)| text.height().max(it.map_or(0.0, |_| EMBLEM)));
        let height = heights.fold(0.0, f32::max) + 2.0 * PADDING.1;
        if self.book.make_room(height) {
            self.head();
            carry(self);
        }
        let middle = self.rule(height, kind == Row::Sum) + height / 2.0;
        for (nth, (text, emblem)) in cells.iter().enumerate() {
            let (mut left, width) = self.span(nth);
            if let &Some(emblem) = emblem {
                self.draw(emblem, left + PADDING.0, middle - EMBLEM / 2.0);
                left += EMBLEM + PADDING.0;
            }
            self.write(text, (left, width), middle - text.height() / 2.0);
            let is_money = self.columns[nth].is_money && !text.lines[0].is_empty();
            if kind == Row::Struck && is_money {
                let right = left + width - PADDING.0 / 2.0;
                let length = self.book.lettering.width(&text.lines[0], text.style) + PADDING.0;
                self.book.page().line((right - length, middle), (right, middle));
            }
        }
    }

    /// Rules the table off.
    pub fn end(mut self) {
        self.underline(Pen::PLAIN);
        self.book.y += 0.6;
        self.underline(Pen::PLAIN);
    }

    fn head(&mut self) {
        let heads: Vec<_> = (0..self.columns.len()).map(|nth| self.set_head(nth)).collect();
        let words = heads.iter().map(|(text, _)| text.height()).fold(0.0, f32::max);
        let above = if heads.iter().any(|(_, it)| it.is_some()) { EMBLEM + 0.4 } else { 0.0 };
        let height = above + words + 2.0 * PADDING.1;
        let top = self.rule(height, false);
        for (nth, (text, emblem)) in heads.iter().enumerate() {
            let (left, width) = self.span(nth);
            let mut y = top + height - PADDING.1 - text.height();
            if let &Some(emblem) = emblem {
                self.draw(emblem, left + (width - EMBLEM) / 2.0, top + PADDING.1);
                y = top + PADDING.1 + above;
            }
            self.write(text, (left, width), y);
        }
        self.underline(Pen { width: 0.35, ..Pen::PLAIN });
    }

    fn set_head(&mut self, nth: usize) -> Set {
        let Cell { text, emblem, .. } = self.columns[nth].head.clone();
        let align = if emblem.is_some() { CENTRE } else { self.align(nth) };
        let mut style = Style { size: HEAD_SIZE, bold: true, align, ..Style::BODY };
        let (text, room) = (self.book.legible(&text), self.span(nth).1 - PADDING.0);
        let words =
            text.split_inclusive([' ', '-']).map(|it| self.book.lettering.width(it.trim(), style));
        style.size =
            (0.99 * style.size * room / words.fold(0.1, f32::max)).clamp(SMALLEST_HEAD, HEAD_SIZE);
        (Paragraph::new(&mut self.book.lettering, &text, style, room), emblem)
    }

    /// Words go on to more lines. A figure stays on one, and gets smaller if it must.
    fn set(&mut self, nth: usize, cell: &Cell, style: Style) -> Set {
        let mut style =
            Style { colour: cell.colour.unwrap_or(INK), align: self.align(nth), ..style };
        let text = self.book.legible(&cell.text);
        let room =
            self.span(nth).1 - 2.0 * PADDING.0 - cell.emblem.map_or(0.0, |_| EMBLEM + PADDING.0);
        let text = if self.columns[nth].width.is_none() {
            Paragraph::new(&mut self.book.lettering, &text, style, room)
        } else {
            style.size *= (room / self.book.lettering.width(&text, style).max(room)).min(1.0);
            Paragraph { lines: vec![text], style }
        };
        (text, cell.emblem)
    }

    fn align(&self, nth: usize) -> f32 {
        if self.columns[nth].width.is_none() { LEFT } else { RIGHT }
    }

    /// Where a column begins, and how wide it is.
    fn span(&self, nth: usize) -> (f32, f32) {
        let spare = WIDTH - self.columns.iter().filter_map(|it| it.width).sum::<f32>();
        let width = |column: &Column| column.width.unwrap_or(spare);
        (MARGIN + self.columns[..nth].iter().map(width).sum::<f32>(), width(&self.columns[nth]))
    }

    /// Rules a row, in blue across and in red beside the money, and says where it begins.
    fn rule(&mut self, height: f32, is_washed: bool) -> f32 {
        let (top, bottom) = (self.book.y, self.book.y + height);
        let row = Area { x: MARGIN, y: top, width: WIDTH, height };
        self.book.page().patches.extend(is_washed.then_some((row.corners(), WASH)));
        self.book.y = bottom;
        self.underline(BLUE_PEN);
        let money = (0..self.columns.len()).filter(|&nth| self.columns[nth].is_money);
        let mut edges: Vec<_> = money.map(|nth| self.span(nth).0).collect();
        edges.extend(edges.first().map(|first| first - 0.6));
        for x in edges {
            self.book.page().stroke(RED_PEN, (x, top), (x, bottom));
        }
        top
    }

    fn underline(&mut self, pen: Pen) {
        let y = self.book.y;
        self.book.page().stroke(pen, (MARGIN, y), (MARGIN + WIDTH, y));
    }

    fn write(&mut self, text: &Paragraph, (left, width): (f32, f32), top: f32) {
        let x = left + PADDING.0 + text.style.align * (width - 2.0 * PADDING.0);
        text.write(self.book.page(), x, top);
    }

    fn draw(&mut self, emblem: Picture, x: f32, y: f32) {
        self.book.page().emblems.push((Area { x, y, width: EMBLEM, height: EMBLEM }, emblem));
    }
}
