//! Binding pages into a PDF file.

use std::collections::HashMap;

use deruijter_core::i18n::Language;
use deruijter_rules::game::Squares;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::Tree;

use super::PrintError;
use super::lettering::Lettering;
use super::page::{Area, Colour, Page, Spot};
use crate::art::{self, Colouring, Picture};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// Holds all that pages share, so that it is made, and is in the file, only once.
pub struct Binder {
    lang: Language,
    colouring: Colouring,
    lettering: Lettering,
    /// For the board's badges.
    table: Squares,
    board: Option<Drawing>,
    emblems: HashMap<Picture, Drawing>,
}

impl Binder {
    pub fn new(lang: Language, colouring: Colouring, lettering: Lettering, table: Squares) -> Self {
        Self { lang, colouring, lettering, table, board: None, emblems: HashMap::new() }
    }

    pub fn bind(mut self, title: String, pages: &[Page]) -> Result<Vec<u8>, PrintError> {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title).language(self.lang.code().into()));
        for page in pages {
            let [width, height] = [page.sheet.0, page.sheet.1].map(|mm| mm * POINTS_PER_MM);
            let paper = PageSettings::from_wh(width, height).expect("paper has a size");
            let mut sheet = document.start_page_with(paper);
            let mut surface = sheet.surface();
            surface.push_transform(&fit(page.size, Area { x: 0.0, y: 0.0, width, height }));
            self.draw_pictures(&mut surface, page);
            self.draw_lines(&mut surface, page);
            self.draw_text(&mut surface, page);
            surface.pop();
        }
        document.finish().map_err(|error| PrintError(format!("{error:?}")))
    }

    fn draw_pictures(&mut self, surface: &mut Surface<'_>, page: &Page) {
        if let Some(view) = page.board {
            let draw =
                || Drawing::of(&art::board_tree(self.colouring, self.lang, &self.table), surface);
            let board = self.board.get_or_insert_with(draw);
            surface.push_clip_path(&path([&view.window.corners()[..]]), &FillRule::NonZero);
            board.place(surface, view.board);
            surface.pop();
        }
        if !page.pictures.is_empty() {
            let (pictures, (width, height)) = (page.pictures(self.colouring), page.size);
            Drawing::of(&pictures, surface).place(surface, Area { x: 0.0, y: 0.0, width, height });
        }
        for (corners, colour) in &page.patches {
            surface.set_fill(Some(Fill { paint: self.paint(*colour), ..Fill::default() }));
            surface.draw_path(&path([&corners[..]]));
        }
        for &(area, emblem) in &page.emblems {
            let draw = || Drawing::of(&art::parse(&emblem.document()), surface);
            self.emblems.entry(emblem).or_insert_with(draw).place(surface, area);
        }
    }

    fn draw_lines(&self, surface: &mut Surface<'_>, page: &Page) {
        surface.set_fill(None);
        for (pen, lines) in &page.lines {
            let dash = pen.is_dashed.then(|| StrokeDash { array: vec![1.0; 2], offset: 0.0 });
            let paint = self.paint(pen.colour);
            surface.set_stroke(Some(Stroke { paint, width: pen.width, dash, ..Stroke::default() }));
            surface.draw_path(&path(lines.iter().map(|ends| &ends[..])));
        }
        surface.set_stroke(None);
    }

    fn draw_text(&mut self, surface: &mut Surface<'_>, page: &Page) {
        for ((x, y), style, text) in &page.texts {
            surface.set_fill(Some(Fill { paint: self.paint(style.colour), ..Fill::default() }));
            let (runs, size) = (self.lettering.shape(text, *style), style.size);
            let mut x = x - style.align * size * runs.iter().map(|it| it.width).sum::<f32>();
            for run in runs.iter() {
                let start = Point::from_xy(x, *y);
                surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, size, false);
                x += run.width * size;
            }
        }
    }

    fn paint(&self, Colour(colour): Colour) -> Paint {
        let [_, red, green, blue] =
            if self.colouring == Colouring::Full { colour.to_be_bytes() } else { [0; 4] };
        rgb::Color::new(red, green, blue).into()
    }
}

/// An SVG picture in the file, with its own width and height.
struct Drawing(Graphic, (f32, f32));

impl Drawing {
    fn of(tree: &Tree, surface: &mut Surface<'_>) -> Self {
        let (width, height) = (tree.size().width(), tree.size().height());
        let mut stream = surface.stream_builder();
        let size = Size::from_wh(width, height).expect("a picture has a size");
        stream.surface().draw_svg(tree, size, SvgSettings::default());
        Self(Graphic::new(stream.finish(), false), (width, height))
    }

    fn place(&self, surface: &mut Surface<'_>, area: Area) {
        surface.push_transform(&fit(self.1, area));
        surface.draw_graphic(self.0.clone());
        surface.pop();
    }
}

/// Makes something of this size as large as fits in the middle of an area.
fn fit((width, height): (f32, f32), area: Area) -> Transform {
    let scale = (area.width / width).min(area.height / height);
    let spare = (area.width - width * scale, area.height - height * scale);
    Transform::from_row(scale, 0.0, 0.0, scale, area.x + spare.0 / 2.0, area.y + spare.1 / 2.0)
}

fn path<'a>(figures: impl IntoIterator<Item = &'a [Spot]>) -> Path {
    let mut path = PathBuilder::new();
    for figure in figures {
        path.move_to(figure[0].0, figure[0].1);
        figure[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    }
    path.finish().expect("a figure has two corners or more")
}
