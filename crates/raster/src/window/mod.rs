//! Draws iced's window in software.
//!
//! While pawns move on a 4K screen, a frame takes 6 ms of processor time here and 39 ms in iced's
//! own software renderer, where 16.7 ms is smooth. At 1366x768 it is 2.4 against 3.8 ms.
//!
//! Widgets draw on iced's own renderer, which records layers of shapes, pictures and text.
//! Only the last step, from those layers to pixels, is replaced. iced chooses that step by the
//! renderer's type, so [`Renderer`] and [`root`] wrap its renderer in a type of ours.
//!
//! It draws no gradients or shadows, and neither turns nor smooths a picture: the app has none.

mod compositor;
mod image;
mod painter;
mod quad;
mod renderer;
mod root;
mod surface;
#[cfg(test)]
mod tests;
mod text;

use iced::{Color, Rectangle};
pub use renderer::Renderer;
pub use root::root;

use crate::canvas::{Area, Pixel};

/// The colour as the window's buffer has it, and made opaque.
fn pixel(colour: Color) -> Pixel {
    let [red, green, blue, _] = colour.into_rgba8();
    u32::from_be_bytes([u8::MAX, red, green, blue])
}

/// Every pixel that these bounds touch.
fn touched(bounds: Rectangle) -> Area {
    let [left, top, right, bottom] = edges(bounds);
    Area::around(left, top, right, bottom)
}

/// The pixels whose centres lie within these bounds.
fn covered(bounds: Rectangle) -> Area {
    let [left, top, right, bottom] = edges(bounds).map(f32::round);
    Area::around(left, top, right, bottom)
}

/// Overlays are clipped to `Rectangle::INFINITE`, whose edges work out as not a number.
fn edges(Rectangle { x, y, width, height }: Rectangle) -> [f32; 4] {
    const FAR: f32 = 1e8;
    [x.max(-FAR), y.max(-FAR), (x + width).min(FAR), (y + height).min(FAR)]
}
