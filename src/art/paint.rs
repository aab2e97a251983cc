//! From shapes to pixels.

use std::num::NonZero;
use std::thread;

use deruijter_raster::art;
use resvg::tiny_skia::Transform;
use resvg::usvg::{Node, Tree};

/// Below this many pixels a band is not worth a thread.
const BAND: usize = 100_000;

/// A picture in rows from the top, four bytes a pixel, with straight alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// A whole drawing, stretched to this many pixels.
pub fn whole(tree: &Tree, width: u32, height: u32) -> Pixels {
    paint(tree.root().children(), fit(tree, width, height), width, height)
}

pub fn fit(tree: &Tree, width: u32, height: u32) -> Transform {
    Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height())
}

/// Paints at least one pixel, and a large picture in a band for each core.
pub fn paint<'a>(
    nodes: impl IntoIterator<Item = &'a Node>,
    fit: Transform,
    width: u32,
    height: u32,
) -> Pixels {
    let nodes: &[_] = &nodes.into_iter().collect::<Vec<_>>();
    let (width, height) = (width.max(1), height.max(1));
    let area = width as usize * height as usize;
    let mut rgba = vec![0; area * 4];
    if area < 2 * BAND {
        art::paint(nodes, fit, width, 0, &mut rgba);
    } else {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let rows = height.div_ceil(cores.min(area / BAND) as u32);
        thread::scope(|scope| {
            for (nth, band) in (0..).zip(rgba.chunks_mut(rows as usize * width as usize * 4)) {
                scope.spawn(move || art::paint(nodes, fit, width, nth * rows, band));
            }
        });
    }
    Pixels { width, height, rgba }
}
