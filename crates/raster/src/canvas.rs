//! Rows of pixels, and the one way in which colour is put on them.

use std::ops::Range;

/// Four premultiplied channels with alpha on top. The others may be in either order.
pub type Pixel = u32;

pub const OPAQUE: Pixel = 0xff00_0000;

/// A rectangle of whole pixels. The right and the bottom are just outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(left: i32, top: i32, width: u32, height: u32) -> Self {
        let right = left.saturating_add_unsigned(width);
        Self { left, top, right, bottom: top.saturating_add_unsigned(height) }
    }

    /// Every pixel that these edges touch.
    pub fn around(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        let (left, top) = (left.floor() as i32, top.floor() as i32);
        Self { left, top, right: right.ceil() as i32, bottom: bottom.ceil() as i32 }
    }

    pub fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn columns(self) -> Range<i32> {
        self.left..self.right
    }

    pub fn rows(self) -> Range<i32> {
        self.top..self.bottom
    }

    pub fn width(self) -> usize {
        self.columns().len()
    }

    pub fn height(self) -> usize {
        self.rows().len()
    }
}

/// The pixels of one area of a picture.
pub struct Canvas<'a> {
    pub pixels: &'a mut [Pixel],
    pub area: Area,
}

impl Canvas<'_> {
    #[inline]
    pub fn run(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let row = (y - self.area.top) as usize * self.area.width();
        &mut self.pixels[row + (columns.start - self.area.left) as usize..][..columns.len()]
    }

    pub fn copy(&mut self, area: Area) -> Vec<Pixel> {
        let mut copy = Vec::with_capacity(area.width() * area.height());
        area.rows().for_each(|y| copy.extend_from_slice(self.run(y, area.columns())));
        copy
    }

    /// The same pixels with their width and height, for tiny-skia to draw on.
    pub fn bytes(&mut self) -> (&mut [u8], u32, u32) {
        (bytemuck::cast_slice_mut(self.pixels), self.area.width() as u32, self.area.height() as u32)
    }
}

/// `part` in 255 of the way from `under` to `over`.
pub fn mix(under: Pixel, over: Pixel, part: u8) -> Pixel {
    // Two channels at a time, each with a spare byte to grow into.
    const EVEN: u32 = 0x00ff_00ff;
    let part = u32::from(part) + u32::from(part >> 7);
    let pair = |under: u32, over: u32| {
        ((under & EVEN) * (256 - part) + (over & EVEN) * part + 0x0080_0080) >> 8 & EVEN
    };
    pair(under, over) | pair(under >> 8, over >> 8) << 8
}

/// Lays an opaque colour over a run, `part` in 255 strong.
#[inline]
pub fn tint(run: &mut [Pixel], colour: Pixel, part: u8) {
    match (run, part) {
        // Along an edge, which is where most runs are.
        ([pixel], _) => *pixel = mix(*pixel, colour, part),
        (_, 0) => {}
        (run, u8::MAX) => run.fill(colour),
        (run, _) => run.iter_mut().for_each(|pixel| *pixel = mix(*pixel, colour, part)),
    }
}

/// A fraction as a part in 255.
pub fn part(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// One part in 255 of another.
pub fn times(one: u8, other: u8) -> u8 {
    ((u16::from(one) * u16::from(other) + 255) >> 8) as u8
}
