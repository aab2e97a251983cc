//! Goes through a drawing back to front, passing over what is out of sight.

use resvg::tiny_skia::{self, PathBuilder, PathStroker, PixmapMut, Rect, Stroke, Transform};
use resvg::usvg::{BlendMode, FillRule, Group, Node, Opacity, Paint, PaintOrder, Path};

use super::coverage::{Cells, Coverage};
use super::flatten;
use super::pen::RoundPen;
use crate::canvas::{self, Area, Canvas, Pixel};

#[derive(Default)]
pub struct Painter {
    cells: Cells,
    stroker: PathStroker,
}

/// An outline in its place, and which side of it is the inside.
struct Shape<'a>(&'a tiny_skia::Path, Transform, FillRule);

type Ink = (Pixel, Opacity);

impl Painter {
    pub fn node(&mut self, node: &Node, fit: Transform, canvas: &mut Canvas<'_>) {
        let is_done = match node {
            Node::Group(group) => self.group(group, fit, canvas),
            Node::Text(text) => self.group(text.flattened(), fit, canvas),
            Node::Path(path) => self.path(path, fit, canvas),
            Node::Image(_) => false,
        };
        if !is_done && let Some(at) = node.abs_layer_bounding_box() {
            let fit = fit.post_translate(-canvas.area.left as f32, -canvas.area.top as f32);
            let (bytes, width, height) = canvas.bytes();
            let mut pixmap = PixmapMut::from_bytes(bytes, width, height).expect("a canvas");
            // `render_node` moves a node to the origin; this moves it back.
            resvg::render_node(node, fit.pre_translate(at.x(), at.y()), &mut pixmap);
        }
    }

    /// Returns false for a group that needs resvg.
    fn group(&mut self, group: &Group, fit: Transform, canvas: &mut Canvas<'_>) -> bool {
        let (fit, bounds) = (fit.pre_concat(group.transform()), group.layer_bounding_box());
        if in_sight(bounds.to_rect(), fit, canvas).is_none() {
            return true;
        }
        if !group.should_isolate() {
            group.children().iter().for_each(|child| self.node(child, fit, canvas));
            return true;
        }
        let has_effects = group.mask().is_some() || !group.filters().is_empty();
        if has_effects || group.blend_mode() != BlendMode::Normal {
            return false;
        }
        let Some(clip) = group.clip_path() else {
            let Area { left, top, right, bottom } =
                in_sight(bounds.to_rect(), fit, canvas).unwrap_or(canvas.area);
            let all = Rect::from_ltrb(left as f32, top as f32, right as f32, bottom as f32);
            let Some(all) = all.map(PathBuilder::from_rect) else { return false };
            self.through(
                &Shape(&all, Transform::identity(), FillRule::NonZero),
                group,
                fit,
                canvas,
            );
            return true;
        };
        let ([Node::Path(path)], None) = (clip.root().children(), clip.clip_path()) else {
            return false;
        };
        let rule = path.fill().map_or(FillRule::NonZero, resvg::usvg::Fill::rule);
        self.through(
            &Shape(path.data(), fit.pre_concat(clip.transform()), rule),
            group,
            fit,
            canvas,
        );
        true
    }

    /// Paints a group on a copy of the canvas, and takes back what shows through `opening`.
    fn through(&mut self, opening: &Shape, group: &Group, fit: Transform, canvas: &mut Canvas<'_>) {
        let Some(area) = in_sight(opening.0.bounds(), opening.1, canvas) else { return };
        let mut copy = Canvas { pixels: &mut canvas.copy(area), area };
        group.children().iter().for_each(|child| self.node(child, fit, &mut copy));
        self.cover(opening, area).runs(opening.2, canvas, |run, (x, y), covered| {
            let part = canvas::part(covered * group.opacity().get());
            for (under, over) in run.iter_mut().zip(copy.run(y, x..area.right)) {
                *under = canvas::mix(*under, *over, part);
            }
        });
    }

    /// Returns false for a path that needs resvg.
    fn path(&mut self, path: &Path, fit: Transform, canvas: &mut Canvas<'_>) -> bool {
        if !path.is_visible() || in_sight(path.stroke_bounding_box(), fit, canvas).is_none() {
            return true;
        }
        let fill = path.fill().map(|fill| (flat(fill.paint()), fill));
        let stroke = path.stroke().map(|stroke| (flat(stroke.paint()), stroke));
        let is_flat = !matches!(fill, Some((None, _))) && !matches!(stroke, Some((None, _)));
        if !is_flat || path.paint_order() != PaintOrder::FillAndStroke {
            return false;
        }
        if let Some((Some(colour), fill)) = fill {
            self.fill(&Shape(path.data(), fit, fill.rule()), (colour, fill.opacity()), canvas);
        }
        if let Some((Some(colour), stroke)) = stroke {
            self.stroke(path, &stroke.to_tiny_skia(), fit, (colour, stroke.opacity()), canvas);
        }
        true
    }

    fn fill(&mut self, shape: &Shape, ink: Ink, canvas: &mut Canvas<'_>) {
        if let Some(area) = in_sight(shape.0.bounds(), shape.1, canvas) {
            lay(self.cover(shape, area), shape.2, ink, canvas);
        }
    }

    fn stroke(&mut self, path: &Path, pen: &Stroke, fit: Transform, ink: Ink, on: &mut Canvas<'_>) {
        let scale = PathStroker::compute_resolution_scale(&fit);
        let dashes = pen.dash.as_ref().and_then(|dash| path.data().dash(dash, scale));
        let line = dashes.as_ref().unwrap_or(path.data());
        if let Some(pen) = RoundPen::of(pen, fit) {
            let Some(area) = in_sight(path.stroke_bounding_box(), fit, on) else { return };
            let mut coverage = Coverage::new(&mut self.cells, area);
            flatten::lines(line, fit, |corners, is_closed| {
                pen.trace(corners, is_closed, &mut coverage);
            });
            lay(coverage, FillRule::NonZero, ink, on);
        } else if let Some(outline) = self.stroker.stroke(line, pen, scale) {
            self.fill(&Shape(&outline, fit, FillRule::NonZero), ink, on);
        }
    }

    fn cover(&mut self, &Shape(outline, fit, _): &Shape, area: Area) -> Coverage<'_> {
        let mut coverage = Coverage::new(&mut self.cells, area);
        flatten::lines(outline, fit, |corners, _| {
            let mut from = corners[corners.len() - 1];
            for &to in corners {
                coverage.edge(std::mem::replace(&mut from, to), to);
            }
        });
        coverage
    }
}

fn lay(coverage: Coverage<'_>, rule: FillRule, (colour, opacity): Ink, canvas: &mut Canvas<'_>) {
    let opacity = opacity.get();
    coverage.runs(rule, canvas, |run, _, covered| {
        canvas::tint(run, colour, canvas::part(covered * opacity));
    });
}

fn flat(paint: &Paint) -> Option<Pixel> {
    let Paint::Color(colour) = paint else { return None };
    Some(u32::from_le_bytes([colour.red, colour.green, colour.blue, u8::MAX]))
}

/// The pixels of the canvas that these bounds touch.
fn in_sight(bounds: Rect, fit: Transform, canvas: &Canvas<'_>) -> Option<Area> {
    let reach = |a: f32, b: f32, shift: f32| {
        let (across, down) = (bounds.width() * a, bounds.height() * b);
        let least = bounds.x() * a + bounds.y() * b + shift + across.min(0.0) + down.min(0.0);
        (least, least + across.abs() + down.abs())
    };
    let ((left, right), (top, bottom)) =
        (reach(fit.sx, fit.kx, fit.tx), reach(fit.ky, fit.sy, fit.ty));
    Area::around(left, top, right, bottom).within(canvas.area)
}
