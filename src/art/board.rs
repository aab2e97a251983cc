//! The board's picture, whole or one square at a time. Its shapes take twice the memory of its
//! pixels, so they are read for each painting and not kept.

use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use deruijter_core::i18n::{Language, t};
use deruijter_rules::game::{Square, Squares};
use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::Tree;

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

/// One reading of [`PARTS`].
struct Drawing {
    lang: Language,
    parts: [OnceLock<Tree>; PARTS.len()],
}

/// Waits for the first painting.
static PREPARED: Mutex<Option<Arc<Drawing>>> = Mutex::new(None);

impl Drawing {
    /// Starts on another thread, from the first part on. Without one, `part` does all the work.
    fn read(lang: Language) -> Arc<Self> {
        let drawing = Arc::new(Self { lang, parts: Default::default() });
        let shared = drawing.clone();
        _ = thread::Builder::new()
            .spawn(move || (0..PARTS.len()).for_each(|it| _ = shared.part(it)));
        drawing
    }

    fn part(&self, nth: usize) -> &Tree {
        self.parts[nth].get_or_init(|| parse(group(PARTS[nth]), self.lang))
    }
}

/// Begins to read the drawing, which is half the work of painting it.
pub fn prepare_board(lang: Language) {
    _ = PREPARED.lock().map(|mut it| it.replace(Drawing::read(lang)));
}

/// The whole board, `width` pixels wide and two thirds of that high.
pub fn board(lang: Language, table: &Squares, width: u32) -> Pixels {
    let height = (width as f32 * BoardLayout::ours().height()).round() as u32;
    let prepared = PREPARED.lock().ok().and_then(|mut it| it.take()).filter(|it| it.lang == lang);
    let drawing = prepared.unwrap_or_else(|| Drawing::read(lang));
    let rules = parse(&badges::markup(table, Square::all()), lang);
    // From the other end, to meet the other thread halfway.
    let mut parts = vec![&rules];
    parts.extend((0..PARTS.len()).rev().map(|nth| drawing.part(nth)));
    let nodes = parts.into_iter().rev().flat_map(|part| part.root().children());
    paint::paint(nodes, paint::fit(&rules, width, height), width, height)
}

/// These elements, with the board's size and definitions.
fn parse(elements: &str, lang: Language) -> Tree {
    let (definitions, _) = SOURCE.split_once("</defs>").expect("the board has definitions");
    svg::parse(&completed(&[definitions, "</defs>\n", elements, "</svg>"].concat(), lang))
}

/// The lines of the group with this id, or none. Its two tags are equally indented.
fn group(id: &str) -> &'static str {
    let Some(tag) = SOURCE.find(&format!("<g id=\"{id}\"")) else { return "" };
    let start = SOURCE[..tag].trim_end_matches(' ').len();
    let closing = format!("\n{}</g>", &SOURCE[start..tag]);
    &SOURCE[start..][..SOURCE[start..].find(&closing).expect("it is closed") + closing.len()]
}

/// One square with its number and badges on a clear ground, `size` pixels each way.
pub fn close_up(square: Square, lang: Language, table: &Squares, size: u32) -> Pixels {
    let (vignette, rule) = (group(&layers(square)[0]), badges::markup(table, [square].into_iter()));
    let tree = parse(&[vignette, &place(square), &rule].join("\n"), lang);
    let view = view_in(&tree, square);
    let scale = size as f32 / view.width();
    let fit = Transform::from_scale(scale, scale).pre_translate(-view.x(), -view.y());
    paint::paint(tree.root().children(), fit, size, size)
}

/// A square's frame, number and badges, within the group that gives them their pen and font.
fn place(square: Square) -> String {
    let opening = group("squares").lines().next().unwrap_or_default();
    [opening, group(&layers(square)[1]), "</g>"].concat()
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
    view_in(&parse(&place(square), lang), square)
}

fn view_in(tree: &Tree, square: Square) -> Rect {
    let place = tree.node_by_id(&layers(square)[1]);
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
