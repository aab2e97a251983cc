//! Turning whatever people have typed into glyphs. Letters that our own font lacks are borrowed
//! from the computer's fonts, and a box shows where those have none either.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use krilla::Data;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::usvg::fontdb::{Database, Style as Slant};
use rustybuzz::UnicodeBuffer;
use rustybuzz::ttf_parser::Face;

use super::page::Style;
use crate::art;

pub const BOX: char = '□';

pub struct Lettering {
    /// Our own, in the order of [`art::FONTS`], and then those borrowed so far.
    fonts: Vec<Typeface>,
    /// Few tables ever need these, and there may be thousands.
    system: LazyCell<Database>,
    /// This and the next go by which of our fonts is wanted.
    letters: HashMap<(char, usize), Option<Letter>>,
    /// A ledger says the same few things over and over, and shaping is most of its cost.
    lines: HashMap<(String, usize), Rc<[Run]>>,
}

#[derive(Clone)]
struct Typeface {
    data: Data,
    index: u32,
    font: Font,
}

/// Which font has it, and how many font sizes wide it is there.
type Letter = (usize, f32);

/// A piece of a line in one font. Its lengths are in font sizes.
pub struct Run {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

pub fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

/// With our own fonts only.
impl Default for Lettering {
    fn default() -> Self {
        Self::new(Database::new)
    }
}

impl Lettering {
    pub fn new(system: fn() -> Database) -> Self {
        static OURS: LazyLock<[Typeface; 3]> = LazyLock::new(|| {
            art::FONTS.map(|font| Typeface::new(font.into(), 0).expect("our own font is sound"))
        });
        let (fonts, system) = (OURS.to_vec(), LazyCell::new(system));
        Self { fonts, system, letters: HashMap::new(), lines: HashMap::new() }
    }

    /// The text as it can be printed.
    pub fn legible(&mut self, text: &str) -> String {
        let shown = text.chars().filter(|&c| !is_invisible(c));
        let mut has_shape =
            |c| [Style::BODY, Style::HEADING].iter().all(|&it| self.letter(c, it).is_some());
        shown.map(|c| if has_shape(c) { c } else { BOX }).collect()
    }

    /// Near enough: it knows of no kerning.
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        text.chars().filter_map(|c| self.letter(c, style)).map(|(_, it)| it * style.size).sum()
    }

    /// One line of legible text, from left to right. Words in the same borrowed font stay
    /// together with their spaces, for they may run from right to left.
    pub fn shape(&mut self, text: &str, style: Style) -> Rc<[Run]> {
        let (ours, key) = (style.font(), (text.to_owned(), style.font()));
        if let Some(known) = self.lines.get(&key) {
            return known.clone();
        }
        let mut runs: Vec<(usize, String)> = Vec::new();
        for c in text.chars() {
            let font = self.letter(c, style).map_or(ours, |(font, _)| font);
            match runs.as_mut_slice() {
                [.., (last, run)] if *last == font => run.push(c),
                [.., (before, run), (_, space)] if *before == font && space == " " => {
                    run.extend([' ', c]);
                    runs.pop();
                }
                _ => runs.push((font, c.into())),
            }
        }
        let runs = runs.into_iter().filter_map(|(font, text)| self.fonts[font].shape(text));
        self.lines.entry(key).or_insert(runs.collect()).clone()
    }

    /// From our font if it can, else from one that is borrowed already, else from the plainest.
    fn letter(&mut self, c: char, style: Style) -> Option<Letter> {
        if let Some(&known) = self.letters.get(&(c, style.font())) {
            return known;
        }
        let mut in_use = [style.font()].into_iter().chain(art::FONTS.len()..self.fonts.len());
        let letter = in_use.find_map(|nth| {
            let Typeface { data, index, .. } = &self.fonts[nth];
            Some((nth, width_in(data.as_ref(), *index, c)?))
        });
        let letter = letter.or_else(|| self.borrow(c));
        self.letters.insert((c, style.font()), letter);
        letter
    }

    fn borrow(&mut self, c: char) -> Option<Letter> {
        let mut faces: Vec<_> = self.system.faces().collect();
        faces.sort_by_key(|it| {
            (it.style != Slant::Normal, it.weight.0.abs_diff(400), it.monospaced)
        });
        let open = |data: &[u8], index| {
            let width = width_in(data, index, c)?;
            Some((Typeface::new(data.to_vec().into(), index)?, width))
        };
        let (font, width) =
            faces.iter().find_map(|it| self.system.with_face_data(it.id, open)?)?;
        self.fonts.push(font);
        Some((self.fonts.len() - 1, width))
    }
}

impl Typeface {
    fn new(data: Data, index: u32) -> Option<Self> {
        Some(Self { font: Font::new(data.clone(), index)?, data, index })
    }

    fn shape(&self, text: String) -> Option<Run> {
        let face = rustybuzz::Face::from_slice(self.data.as_ref(), self.index)?;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let starts = shaped.glyph_infos().iter().map(|it| it.cluster as usize);
        let scaled = |units: i32| units as f32 / self.font.units_per_em();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(it, at)| {
            let start = it.cluster as usize;
            let end = starts.clone().filter(|&next| next > start).min().unwrap_or(text.len());
            let [advance, x, y] = [at.x_advance, at.x_offset, at.y_offset].map(scaled);
            KrillaGlyph::new(GlyphId::new(it.glyph_id), advance, x, y, 0.0, start..end, None)
        });
        let glyphs: Vec<_> = glyphs.collect();
        let width = glyphs.iter().map(|it| it.x_advance).sum();
        Some(Run { font: self.font.clone(), text, glyphs, width })
    }
}

/// `None` unless the font has this letter as an outline that may go into a PDF.
fn width_in(font: &[u8], index: u32, c: char) -> Option<f32> {
    let face = Face::parse(font, index).ok()?;
    let glyph = face.glyph_index(c).filter(|it| it.0 != 0 && !face.is_color_glyph(*it))?;
    let has_shape = c.is_whitespace() || face.glyph_bounding_box(glyph).is_some();
    let is_text = !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let width = f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em());
    (has_shape && is_text && face.is_outline_embedding_allowed()).then_some(width)
}

/// Joiners, variation selectors and marks of direction, which fonts have no shape for.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
