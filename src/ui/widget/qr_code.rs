//! A QR code, black on white in any theme, with each module a whole number of pixels.

use iced::{Border, Color, Element, Length, Rectangle, Renderer, Size};

use super::{Custom, Easel, custom, paint};
use crate::ui::image_cache;

/// In modules, as the standard asks.
const MARGIN: usize = 4;

pub fn qr_code<'a, M: 'a>(rows: Vec<Vec<bool>>, side: f32) -> Element<'a, M> {
    custom(QrCode { rows, side })
}

struct QrCode {
    rows: Vec<Vec<bool>>,
    side: f32,
}

impl<M> Custom<M> for QrCode {
    type State = ();

    fn size(&self) -> Size<Length> {
        Size::new(self.side.into(), self.side.into())
    }

    fn draw(&self, (): &(), renderer: &mut Renderer, Easel { bounds, .. }: Easel<'_, M>) {
        let (scale, across) = (image_cache::scale(), self.rows.len() as f32);
        let whole = |length: f32| (length * scale).floor() / scale;
        let module = whole(self.side / (across + 2.0 * MARGIN as f32));
        let inset = (self.side - module * across) / 2.0;
        paint::fill(renderer, bounds, Color::WHITE, iced::border::rounded(6));
        for (nth, row) in self.rows.iter().enumerate() {
            let (mut x, y) =
                (whole(bounds.x + inset), whole(bounds.y + inset) + nth as f32 * module);
            for run in row.chunk_by(PartialEq::eq) {
                let width = run.len() as f32 * module;
                if run[0] {
                    let dark = Rectangle { x, y, width, height: module };
                    paint::fill(renderer, dark, Color::BLACK, Border::default());
                }
                x += width;
            }
        }
    }
}
