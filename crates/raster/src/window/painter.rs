//! Paints the layers that iced has recorded, in the order in which iced would.

use iced::advanced::graphics::Viewport;
use iced::{Background, Color, Rectangle, Transformation};
use iced_tiny_skia::{Layer, Primitive};
use tiny_skia::{PixmapMut, Transform};

use super::text::Typesetter;
use super::{covered, image, pixel, quad, touched};
use crate::canvas::{Area, Canvas, Pixel};

#[derive(Default)]
pub struct Painter {
    typesetter: Typesetter,
}

impl Painter {
    /// Repaints the parts of the window that are in `damage`.
    pub fn paint(
        &mut self,
        renderer: &mut iced_tiny_skia::Renderer,
        viewport: &Viewport,
        background: Color,
        damage: &[Rectangle],
        pixels: &mut [Pixel],
    ) {
        let (size, scale) = (viewport.physical_size(), viewport.scale_factor());
        let mut canvas = Canvas { pixels, area: Area::new(0, 0, size.width, size.height) };
        for &bounds in damage {
            let Some(area) = touched(bounds * scale).within(canvas.area) else { continue };
            area.rows().for_each(|y| canvas.run(y, area.columns()).fill(pixel(background)));
            for layer in renderer.layers() {
                self.layer(layer, scale, area, &mut canvas);
            }
        }
        self.typesetter.trim();
    }

    fn layer(&mut self, layer: &Layer, scale: f32, damage: Area, canvas: &mut Canvas<'_>) {
        let Some(clip) = covered(layer.bounds * scale).within(damage) else { return };
        let fit = Transformation::scale(scale);
        for (shape, background) in &layer.quads {
            if let &Background::Color(fill) = background {
                quad::paint(shape, fill, scale, clip, canvas);
            }
        }
        for group in &layer.primitives {
            if let Some(clip) = covered(group.clip_bounds() * scale).within(clip) {
                paths(group.as_slice(), fit * group.transformation(), clip, canvas);
            }
        }
        for picture in &layer.images {
            image::paint(picture, scale, clip, canvas);
        }
        for group in &layer.text {
            for text in group.as_slice() {
                self.typesetter.paint(text, fit * group.transformation(), clip, canvas);
            }
        }
    }
}

fn pixmap<'a>(canvas: &'a mut Canvas<'_>) -> PixmapMut<'a> {
    let (bytes, width, height) = canvas.bytes();
    PixmapMut::from_bytes(bytes, width, height).expect("a canvas has the pixels of its area")
}

/// What was drawn on iced's canvas widget. tiny-skia gets a copy of just the pixels in `clip`.
fn paths(paths: &[Primitive], fit: Transformation, clip: Area, canvas: &mut Canvas<'_>) {
    let (scale, shift) = (fit.scale_factor(), fit.translation());
    let fit = Transform::from_scale(scale, scale)
        .post_translate(shift.x - clip.left as f32, shift.y - clip.top as f32);
    let mut copy = Canvas { pixels: &mut canvas.copy(clip), area: clip };
    for primitive in paths {
        match primitive {
            Primitive::Fill { path, paint, rule } => {
                pixmap(&mut copy).fill_path(path, paint, *rule, fit, None);
            }
            Primitive::Stroke { path, paint, stroke } => {
                pixmap(&mut copy).stroke_path(path, paint, stroke, fit, None);
            }
        }
    }
    for y in clip.rows() {
        canvas.run(y, clip.columns()).copy_from_slice(copy.run(y, clip.columns()));
    }
}
