//! From a parsed drawing to pixels, with four bytes each and straight alpha.
//!
//! On a laptop's screen this paints the board in 50 ms of processor time, where resvg, given the
//! same bands and only what is in sight, takes 131 ms. With resvg the board shows later
//! than Tali's first frame, where 0.8 of that time is allowed.

mod coverage;
mod flatten;
mod painter;
mod pen;
#[cfg(test)]
mod tests;

use painter::Painter;
use resvg::tiny_skia::Transform;
use resvg::usvg::Node;

use crate::canvas::{Area, Canvas, Pixel};

/// Paints the rows of a picture from `top` on, as many as `rgba` has room for.
pub fn paint(nodes: &[&Node], fit: Transform, width: u32, top: u32, rgba: &mut [u8]) {
    let rgba = rgba.as_chunks_mut::<4>().0;
    let area = Area::new(0, top.cast_signed(), width, rgba.len() as u32 / width);
    let (mut painter, mut pixels) = (Painter::default(), vec![0; rgba.len()]);
    for node in nodes {
        painter.node(node, fit, &mut Canvas { pixels: &mut pixels, area });
    }
    for (bytes, pixel) in rgba.iter_mut().zip(pixels) {
        *bytes = straight(pixel);
    }
}

fn straight(pixel: Pixel) -> [u8; 4] {
    let [red, green, blue, alpha] = pixel.to_le_bytes();
    if alpha == 0 || alpha == u8::MAX {
        return pixel.to_le_bytes();
    }
    let whole = |channel: u8| {
        ((u16::from(channel) * 255 + u16::from(alpha / 2)) / u16::from(alpha)).min(255) as u8
    };
    [whole(red), whole(green), whole(blue), alpha]
}
