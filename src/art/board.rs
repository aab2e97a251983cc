//! The board's picture, whole or one square at a time.

use std::sync::OnceLock;

use deruijter_core::i18n::{Language, t};
use deruijter_rules::game::{Square, Squares};
use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::{Node, Tree};

use super::{BoardLayout, Colouring, Pixels, badges, outline, paint, svg};

pub(super) const SOURCE: &str = include_str!("../../assets/board/board.svg");

/// The outermost groups, back to front. They are parsed apart, so that threads can share the work.
const PARTS: [&str; 3] = ["picture", "vignettes", "squares"];

macro_rules! vignettes {
    ($($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../assets/board/vignettes/", $name, ".svg")))),+]
    };
}

const VIGNETTES: &[(&str, &str)] = vignettes! {
    "arms-friesland" "arms-gelderland" "arms-groningen" "arms-holland" "arms-overijssel"
    "arms-utrecht" "arms-zeeland" "beacon" "catch" "de-ruijter" "deck-rest" "flag-denmark"
    "flag-dutch" "flag-england" "flag-france" "flag-spain" "flag-sweden" "fog" "harbour"
    "headwind" "jan-companie" "lifeline" "meeting" "overboard" "reconciliation" "rope-walk"
    "rowing-boat" "sea-serpent" "statue" "storm" "swimmer" "toll" "tower" "tromp" "watch"
    "whirlpool"
};

/// The whole board, `width` pixels wide and two thirds of that high.
pub fn board(lang: Language, table: &Squares, width: u32) -> Pixels {
    let height = (width as f32 * BoardLayout::ours().height()).round() as u32;
    // From the other end, to meet `prepare_board` halfway if that is still at work.
    let mut parts: Vec<_> = (0..PARTS.len()).rev().map(|nth| part(nth, lang)).collect();
    parts.reverse();
    let rules = rules(table, Square::all());
    let nodes = parts.iter().copied().chain([&rules]).flat_map(|part| part.root().children());
    paint::paint(nodes, paint::fit(parts[0], width, height), width, height)
}

/// Reads the drawing, which is most of the work of painting it.
pub fn prepare_board(lang: Language) {
    (0..PARTS.len()).for_each(|nth| _ = part(nth, lang));
}

/// One of [`PARTS`] with the definitions, parsed once for each language.
fn part(nth: usize, lang: Language) -> &'static Tree {
    static TREES: [[OnceLock<Tree>; PARTS.len()]; Language::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    TREES[lang as usize][nth].get_or_init(|| {
        let (definitions, from) = (&SOURCE[..start(PARTS[0])], start(PARTS[nth]));
        let source = match PARTS.get(nth + 1) {
            Some(next) => [definitions, &SOURCE[from..start(next)], "</svg>"].concat(),
            None => [definitions, &SOURCE[from..]].concat(),
        };
        svg::parse(&completed(&source, lang))
    })
}

fn start(part: &str) -> usize {
    SOURCE.find(&format!("<g id=\"{part}\"")).expect("the board has this part")
}

/// The badges that go over the drawing. They differ from family to family, and are soon read.
fn rules(table: &Squares, squares: impl Iterator<Item = Square>) -> Tree {
    svg::parse(&[&SOURCE[..start(PARTS[0])], &badges::markup(table, squares), "</svg>"].concat())
}

fn group(id: &str, lang: Language) -> Option<&'static Node> {
    (0..PARTS.len()).rev().find_map(|nth| part(nth, lang).node_by_id(id))
}

/// One square with its number and badges on a clear ground, `size` pixels each way.
pub fn close_up(square: Square, lang: Language, table: &Squares, size: u32) -> Pixels {
    let view = surroundings(square, lang);
    let scale = size as f32 / view.width();
    let fit = Transform::from_scale(scale, scale).pre_translate(-view.x(), -view.y());
    let (ids, rule) = (layers(square), rules(table, [square].into_iter()));
    let drawn = ids[..2].iter().filter_map(|id| group(id, lang)).collect::<Vec<&Node>>();
    paint::paint(drawn.into_iter().chain(rule.root().children()), fit, size, size)
}

/// The ids of the groups that make a close-up, back to front. Not every square has the first.
pub fn layers(square: Square) -> [String; 3] {
    [format!("vignette-{square}"), format!("place-{square}"), format!("rule-{square}")]
}

/// The board as shapes for printing.
pub fn board_tree(colouring: Colouring, lang: Language, table: &Squares) -> Tree {
    /// In millimetres, on A3. On other paper the lines grow and shrink with the rest.
    const WIDTH: f32 = 396.0;
    let tree = svg::parse(&document(lang, table));
    match colouring {
        Colouring::Full => tree,
        Colouring::Outline => svg::parse(&outline::document(&tree, WIDTH)),
    }
}

/// The part of the board's tree that a close-up shows. It is as high as it is wide.
pub fn surroundings(square: Square, lang: Language) -> Rect {
    let place = group(&format!("place-{square}"), lang);
    let bounds = place.expect("every square has a place").stroke_bounding_box();
    let bounds = badges::place(square).and_then(|it| it.join(&bounds)).unwrap_or(bounds);
    let side = bounds.width().max(bounds.height()) + 1.0;
    let left = bounds.x() - (side - bounds.width()) / 2.0;
    let top = bounds.y() - (side - bounds.height()) / 2.0;
    Rect::from_xywh(left, top, side, side).unwrap_or(bounds)
}

/// The board as one SVG document, with its words and vignettes in place.
pub fn document(lang: Language, table: &Squares) -> String {
    let drawing = SOURCE.trim_end().trim_end_matches("</svg>");
    completed(&[drawing, &badges::markup(table, Square::all()), "</svg>"].concat(), lang)
}

fn completed(source: &str, lang: Language) -> String {
    let mut whole = String::new();
    for line in svg::fill(source, |id| t!(lang, ["{}", id])).lines() {
        whole += vignette(line).as_deref().unwrap_or(line);
        whole.push('\n');
    }
    whole
}

/// The vignette that this line refers to, at the line's position and size.
fn vignette(line: &str) -> Option<String> {
    let reference = line.trim().strip_prefix("<use href=\"vignettes/")?;
    let (file, placement) = reference.strip_suffix("/>")?.split_once('"')?;
    let (name, _) = file.split_once('.')?;
    let (_, source) = VIGNETTES.iter().find(|(known, _)| *known == name)?;
    Some(source.replacen("<svg", &format!("<svg{placement}"), 1))
}
