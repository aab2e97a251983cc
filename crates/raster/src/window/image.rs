//! Pictures, pixel for pixel or else stretched without smoothing.

use iced::advanced::graphics::Image;
use iced::advanced::image::Handle;

use super::covered;
use crate::canvas::{self, Area, Canvas, OPAQUE, Pixel};

/// A picture's runs are checked in pieces this long for being all opaque or all clear.
const PIECE: usize = 32;

pub fn paint(image: &Image, scale: f32, clip: Area, canvas: &mut Canvas<'_>) {
    let Image::Raster { image, bounds, .. } = image else { return };
    let Handle::Rgba { width, height, ref pixels, .. } = image.handle else { return };
    let (width, height, place) = (width as usize, height as usize, covered(*bounds * scale));
    let Some(area) = place.within(clip) else { return };
    let (pixels, opacity) = (pixels.as_chunks::<4>().0, canvas::part(image.opacity));
    let nearest = |nth: i32, of: usize, among: usize| (2 * nth as usize + 1) * among / (2 * of);
    let columns: Vec<_> = if place.width() == width {
        Vec::new()
    } else {
        area.columns().map(|x| nearest(x - place.left, place.width(), width)).collect()
    };
    let mut stretched = Vec::new();
    for y in area.rows() {
        let start = nearest(y - place.top, place.height(), height) * width;
        let Some(row) = pixels.get(start..start + width).filter(|_| width > 0) else { return };
        let source = if columns.is_empty() {
            &row[(area.left - place.left) as usize..][..area.width()]
        } else {
            stretched.clear();
            stretched.extend(columns.iter().map(|&column| row[column]));
            &stretched
        };
        let run = canvas.run(y, area.columns());
        for (under, over) in run.chunks_mut(PIECE).zip(source.chunks(PIECE)) {
            lay(under, over, opacity);
        }
    }
}

fn lay(under: &mut [Pixel], over: &[[u8; 4]], opacity: u8) {
    let over = || over.iter().map(|&bytes| u32::from_le_bytes(bytes));
    let turned = |rgba: u32| OPAQUE | (rgba & 0xff) << 16 | rgba & 0xff00 | rgba >> 16 & 0xff;
    if opacity == u8::MAX && over().fold(OPAQUE, |all, rgba| all & rgba) == OPAQUE {
        under.iter_mut().zip(over()).for_each(|(pixel, rgba)| *pixel = turned(rgba));
    } else if over().fold(0, |any, rgba| any | rgba) & OPAQUE != 0 {
        for (pixel, rgba) in under.iter_mut().zip(over()) {
            *pixel = canvas::mix(*pixel, turned(rgba), canvas::times((rgba >> 24) as u8, opacity));
        }
    }
}
