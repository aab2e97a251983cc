//! One sheet of paper. Every length is in millimetres, from the top left corner.

use std::fmt;

use resvg::usvg::Tree;

use super::Paper;
use crate::art::{self, Colouring, Picture};

pub const A4: (f32, f32) = (210.0, 297.0);
pub const A4_LANDSCAPE: (f32, f32) = (A4.1, A4.0);
/// Home printers cannot reach the paper's edge.
pub const MARGIN: f32 = 12.0;
/// Between the margins of an upright A4.
pub const WIDTH: f32 = A4.0 - 2.0 * MARGIN;

pub const INK: Colour = Colour(0x33241a);
pub const VERMILION: Colour = Colour(0xa3341a);
pub const SEA: Colour = Colour(0x1d5559);
pub const WASH: Colour = Colour(0xfbf4e0);

pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

pub type Spot = (f32, f32);

/// Red, green and blue. It is displayed as SVG writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub is_dashed: bool,
}

impl Pen {
    pub const PLAIN: Self = Self { colour: INK, width: 0.2, is_dashed: false };
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn corners(self) -> [Spot; 4] {
        let Self { x, y, width, height } = self;
        [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    }
}

/// How text is set.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub colour: Colour,
    pub bold: bool,
    pub italic: bool,
    /// How much of a line lies to the left of where it is set.
    pub align: f32,
}

impl Style {
    pub const BODY: Self = Self { size: 3.5, colour: INK, bold: false, italic: false, align: LEFT };
    pub const HEADING: Self = Self { size: 4.6, colour: VERMILION, bold: true, ..Self::BODY };
    const TITLE: Self = Self { size: 8.5, align: CENTRE, ..Self::HEADING };

    /// Which of [`art::FONTS`] it takes.
    pub fn font(self) -> usize {
        if self.italic { 2 } else { usize::from(self.bold) }
    }
}

/// Where the board lies under a page, and the part of the page on which it shows.
#[derive(Debug, Clone, Copy)]
pub struct BoardView {
    pub board: Area,
    pub window: Area,
}

/// What is on it is drawn in the order of these fields.
#[derive(Default)]
pub struct Page {
    /// As it is laid out.
    pub size: (f32, f32),
    /// As it is printed. The layout is scaled to fit the middle of it.
    pub sheet: (f32, f32),
    pub board: Option<BoardView>,
    /// SVG elements, which an outline is traced from.
    pub pictures: Vec<String>,
    pub patches: Vec<([Spot; 4], Colour)>,
    /// Small pictures that come back on page after page. They are always in colour.
    pub emblems: Vec<(Area, Picture)>,
    pub lines: Vec<(Pen, Vec<[Spot; 2]>)>,
    /// Each with a spot on its baseline.
    pub texts: Vec<(Spot, Style, String)>,
}

impl Page {
    pub fn new(size: (f32, f32)) -> Self {
        Self { size, sheet: size, ..Self::default() }
    }

    /// The same page, enlarged or reduced for this paper.
    pub fn on(self, paper: Paper) -> Self {
        let (short, long) = paper.size();
        let sheet = if self.size.0 > self.size.1 { (long, short) } else { (short, long) };
        Self { sheet, ..self }
    }

    /// How many millimetres of paper one of the layout's takes.
    pub fn scale(&self) -> f32 {
        (self.sheet.0 / self.size.0).min(self.sheet.1 / self.size.1)
    }

    pub fn text(&mut self, x: f32, y: f32, style: Style, text: &str) {
        self.texts.push(((x, y), style, text.to_owned()));
    }

    /// Heads the page, and says how far down the rest may begin.
    pub fn title(&mut self, title: &str) -> f32 {
        let (width, rule) = (self.size.0, MARGIN + 10.0);
        self.text(width / 2.0, MARGIN + 6.5, Style::TITLE, title);
        self.line((MARGIN, rule), (width - MARGIN, rule));
        self.line((MARGIN, rule + 0.7), (width - MARGIN, rule + 0.7));
        rule + 3.0
    }

    pub fn line(&mut self, from: Spot, to: Spot) {
        self.stroke(Pen::PLAIN, from, to);
    }

    pub fn stroke(&mut self, pen: Pen, from: Spot, to: Spot) {
        match self.lines.iter_mut().find(|(other, _)| *other == pen) {
            Some((_, lines)) => lines.push([from, to]),
            None => self.lines.push((pen, vec![[from, to]])),
        }
    }

    /// A thin line around an area.
    pub fn frame(&mut self, area: Area) {
        let corners = area.corners();
        (0..4).for_each(|nth| self.line(corners[nth], corners[(nth + 1) % 4]));
    }

    /// Fits an SVG document into the middle of an area.
    pub fn picture(&mut self, Area { x, y, width, height }: Area, document: &str) {
        let placed = format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.pictures.push(document.replacen("<svg", &placed, 1));
    }

    /// All its pictures as one drawing.
    pub fn pictures(&self, colouring: Colouring) -> Tree {
        let ((width, height), elements) = (self.size, self.pictures.concat());
        let tree = art::parse(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{elements}</svg>"#
        ));
        match colouring {
            Colouring::Full => tree,
            Colouring::Outline => art::parse(&art::outline(&tree, width)),
        }
    }
}
