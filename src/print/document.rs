//! Binding pages into a PDF file.

use deruijter_core::i18n::Language;
use krilla::Document;
use krilla::geom::{PathBuilder, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::FillRule;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::Tree;

use super::PrintError;
use super::page::{Area, Page};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// `board` is for the pages that show it, and `draw` turns the rest of a page into shapes.
pub fn bind(
    title: &str,
    lang: Language,
    pages: &[Page],
    board: Option<&Tree>,
    draw: impl Fn(&Page) -> Tree,
) -> Result<Vec<u8>, PrintError> {
    let mut pdf = Document::new();
    pdf.set_metadata(Metadata::new().title(title.into()).language(lang.code().into()));
    // The file holds the board once, however many pages show it.
    let mut graphic = None;
    for page in pages {
        let (width, height) = (page.sheet.0 * POINTS_PER_MM, page.sheet.1 * POINTS_PER_MM);
        let mut sheet = pdf.start_page_with(PageSettings::new(size(width, height)));
        let mut surface = sheet.surface();
        let scale = page.scale() * POINTS_PER_MM;
        let (left, top) =
            ((width - page.size.0 * scale) / 2.0, (height - page.size.1 * scale) / 2.0);
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, left, top));
        if let Some((view, board)) = page.board.zip(board) {
            let graphic = graphic.get_or_insert_with(|| reusable(board, &mut surface));
            let Area { x, y, width, height } = view.board;
            let (across, down) = (width / board.size().width(), height / board.size().height());
            clip(view.window, &mut surface);
            surface.push_transform(&Transform::from_row(across, 0.0, 0.0, down, x, y));
            surface.draw_graphic(graphic.clone());
            surface.pop();
            surface.pop();
        }
        surface.draw_svg(&draw(page), size(page.size.0, page.size.1), SvgSettings::default());
        surface.pop();
    }
    pdf.finish().map_err(|error| PrintError(error.to_string()))
}

fn reusable(drawing: &Tree, surface: &mut Surface<'_>) -> Graphic {
    let mut stream = surface.stream_builder();
    let whole = size(drawing.size().width(), drawing.size().height());
    stream.surface().draw_svg(drawing, whole, SvgSettings::default());
    Graphic::new(stream.finish(), false)
}

fn clip(Area { x, y, width, height }: Area, surface: &mut Surface<'_>) {
    let mut outline = PathBuilder::new();
    outline.push_rect(Rect::from_xywh(x, y, width, height).expect("a window has a size"));
    surface.push_clip_path(&outline.finish().expect("a rectangle"), &FillRule::NonZero);
}

fn size(width: f32, height: f32) -> Size {
    Size::from_wh(width, height).expect("paper has a size")
}
