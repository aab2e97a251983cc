//! The board on one sheet, and larger over four.

use deruijter_core::i18n::{Language, MessageId, id, t};

use super::lettering::Lettering;
use super::page::{A4_LANDSCAPE, Area, BoardView, MARGIN, Page, Style, VERMILION};
use super::prose::Paragraph;
use super::{Options, Paper, Part};
use crate::art::BoardLayout;

/// On A4.
const TILED_WIDTH: f32 = 495.0;
/// How far a tile runs on under its neighbours, to be glued.
const OVERLAP: f32 = 10.0;

const GLUING: [MessageId; 4] =
    [id!("print-tile-1"), id!("print-tile-2"), id!("print-tile-3"), id!("print-tile-4")];

/// Where the board lies on a single sheet.
pub fn area_on(paper: Paper) -> Area {
    let (short, long) = paper.size();
    let width = long - 2.0 * MARGIN;
    let height = width * BoardLayout::ours().height();
    Area { x: MARGIN, y: (short - height) / 2.0, width, height }
}

/// How wide the board is on one sheet, or else once its tiles are glued together.
pub fn width(part: Part, options: Options) -> f32 {
    let paper = options.paper_for(part);
    match part {
        Part::Board => area_on(paper).width,
        _ => TILED_WIDTH * Page::new(A4_LANDSCAPE).on(paper).scale(),
    }
}

pub fn whole(paper: Paper) -> Page {
    let ((short, long), area) = (paper.size(), area_on(paper));
    let mut page = Page::new((long, short));
    page.board = Some(BoardView { board: area, window: area });
    page
}

/// They are numbered in reading order, which is also the order in which they are glued.
pub fn tile(lettering: &mut Lettering, lang: Language, nth: u8) -> Page {
    let (column, row) = (f32::from(nth % 2), f32::from(nth / 2));
    let (width, height) = (TILED_WIDTH / 2.0, TILED_WIDTH * BoardLayout::ours().height() / 2.0);
    let quarter = Area { x: (A4_LANDSCAPE.0 - width - OVERLAP) / 2.0, y: MARGIN, width, height };
    let board = Area {
        x: quarter.x - column * width,
        y: quarter.y - row * height,
        width: 2.0 * width,
        height: 2.0 * height,
    };
    let window = Area {
        width: width + (1.0 - column) * OVERLAP,
        height: height + (1.0 - row) * OVERLAP,
        ..quarter
    };
    let mut page = Page::new(A4_LANDSCAPE);
    page.board = Some(BoardView { board, window });
    trim_marks(&mut page, quarter, window);

    let top = quarter.y + height + OVERLAP + 5.5;
    key(&mut page, quarter.x + 3.0, top, nth);
    let sheet = t!(lang, "print-tile", sheet = nth + 1);
    let instruction = format!("{sheet} {}", t!(lang, GLUING[usize::from(nth)]));
    let style = Style { size: 3.2, ..Style::BODY };
    let instruction = Paragraph::new(lettering, &instruction, style, width - 20.0);
    instruction.write(&mut page, quarter.x + 18.0, top);
    page
}

/// In line with the quarter's four edges, and outside all that is printed.
fn trim_marks(page: &mut Page, quarter: Area, window: Area) {
    let (right, bottom) = (window.x + window.width, window.y + window.height);
    for x in [quarter.x, quarter.x + quarter.width] {
        page.line((x, window.y - 5.0), (x, window.y - 1.0));
        page.line((x, bottom + 1.0), (x, bottom + 5.0));
    }
    for y in [quarter.y, quarter.y + quarter.height] {
        page.line((window.x - 5.0, y), (window.x - 1.0, y));
        page.line((right + 1.0, y), (right + 5.0, y));
    }
}

/// A small plan of the four sheets, with this one filled in.
fn key(page: &mut Page, x: f32, y: f32, this: u8) {
    for nth in 0..4 {
        let (x, y) = (x + f32::from(nth % 2) * 5.0, y + f32::from(nth / 2) * 3.3);
        let area = Area { x, y, width: 5.0, height: 3.3 };
        page.patches.extend((nth == this).then_some((area.corners(), VERMILION)));
        page.frame(area);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tiles_cover_the_board_and_overlap_by_a_centimetre() {
        let views =
            (0..4).filter_map(|nth| tile(&mut Lettering::default(), Language::English, nth).board);
        let shown = views.map(|BoardView { board, window }| {
            let (x, y) = (window.x - board.x, window.y - board.y);
            [x, x + window.width, y, y + window.height].map(|mm| (mm * 10.0).round() as u32)
        });
        let expected = [
            [0, 2575, 0, 1750],
            [2475, 4950, 0, 1750],
            [0, 2575, 1650, 3300],
            [2475, 4950, 1650, 3300],
        ];
        assert_eq!(shown.collect::<Vec<_>>(), expected);
    }
}
