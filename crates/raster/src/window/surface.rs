//! A window's pixels, of which each frame repaints only those that change.

use std::collections::VecDeque;
use std::num::NonZero;

use iced::advanced::graphics::compositor::{Display, SurfaceError, Window};
use iced::advanced::graphics::{Viewport, damage};
use iced::{Color, Rectangle};
use iced_tiny_skia::Layer;
use softbuffer::SoftBufferError;

use super::painter::Painter;
use super::text::OVERHANG;

/// No system has more buffers than this for a window.
const BUFFERS: usize = 3;

pub type Context = softbuffer::Context<Box<dyn Display>>;

pub struct Surface {
    window: softbuffer::Surface<Box<dyn Display>, Box<dyn Window>>,
    painter: Painter,
    /// The latest frames, newest first.
    shown: VecDeque<Frame>,
}

struct Frame {
    layers: Vec<Layer>,
    background: Color,
    scale: f32,
}

impl Surface {
    pub fn new(context: &Context, window: impl Window) -> Result<Self, SoftBufferError> {
        let window = softbuffer::Surface::new(context, Box::new(window) as _)?;
        Ok(Self { window, painter: Painter::default(), shown: VecDeque::new() })
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        if let Some((width, height)) = NonZero::new(width).zip(NonZero::new(height)) {
            self.window.resize(width, height).expect("the window's buffer can be resized");
            self.shown.clear();
        }
    }

    pub fn present(
        &mut self,
        renderer: &mut iced_tiny_skia::Renderer,
        viewport: &Viewport,
        background: Color,
        on_pre_present: impl FnOnce(),
    ) -> Result<(), SurfaceError> {
        let mut buffer = self.window.buffer_mut().map_err(|_| SurfaceError::Lost)?;
        let (layers, scale) = (renderer.layers().to_vec(), viewport.scale_factor());
        let frame = Frame { layers, background, scale };
        let in_buffer = usize::from(buffer.age()).checked_sub(1).and_then(|it| self.shown.get(it));
        let damage = frame.damage(in_buffer, Rectangle::with_size(viewport.logical_size()));
        self.painter.paint(renderer, viewport, background, &damage, &mut buffer);
        self.shown.truncate(BUFFERS - 1);
        self.shown.push_front(frame);
        on_pre_present();
        // All of it, because nothing tells us which part another window has just uncovered.
        buffer.present().map_err(|_| SurfaceError::Lost)
    }
}

impl Frame {
    fn damage(&self, before: Option<&Self>, window: Rectangle) -> Vec<Rectangle> {
        let is_alike = |it: &&Self| (it.background, it.scale) == (self.background, self.scale);
        let Some(before) = before.filter(is_alike) else { return vec![window] };
        let changes =
            damage::diff(&before.layers, &self.layers, |it| vec![it.bounds], Layer::damage);
        let visible = changes.iter().filter_map(|it| it.intersection(&window));
        let areas = damage::group(visible.map(|it| it.expand(OVERHANG)).collect(), window);
        // They may overlap, and no frame need cost more than painting everything once.
        let total: f32 = areas.iter().map(Rectangle::area).sum();
        if total < window.area() { areas } else { vec![window] }
    }
}
