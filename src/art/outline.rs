//! A picture as in a colouring book: black lines on white.
//!
//! It is traced from the coloured one, so the two cannot drift apart. Whatever hardly differs
//! from what it lies on is shading, and is left for the crayons.

use resvg::tiny_skia::{self, PathSegment, Rect, Transform};
use resvg::usvg::{FillRule, Group, LineCap, Node, Paint, Path, Stroke, Tree};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Colouring {
    Full,
    Outline,
}

const BLACK: &str = "#000";
const WHITE: &str = "#fff";

// The pens are in millimetres on paper, and the sizes in the units that a shape was drawn in.
const FINE_PEN: f32 = 0.16;
const BROAD_PEN: f32 = 0.42;
/// A light stroke that is wider than this is a sign on a badge, and stays bold.
const SIGN: f32 = 3.3;
/// A stroke that is wider than this is a thing with two edges, such as a mast.
const BAND: f32 = 3.9;
/// A dark stroke may be wider before it is one: as a line it is still a good likeness.
const DARK_BAND: f32 = 6.9;
/// A dark shape up to this size, such as an eye, stays black.
const SPOT: f32 = 13.0;
/// A shape without an edge that is longer than this is sky or sea.
const BACKDROP: f32 = 700.0;
/// Letters that are taller than this many millimetres are left open.
const LARGE_LETTER: f32 = 10.0;
/// How far two colours must differ to get a line between them, from 0 to 1.
const CONTRAST: f32 = 0.2;
/// The same for a line without a shape, which is hatching more often than not.
const LINE_CONTRAST: f32 = 0.33;
/// The same for a band, below which it is only a halo.
const FAINTEST: f32 = 0.1;

/// The outlines as an SVG document, for a picture that is `printed` millimetres wide.
pub fn document(picture: &Tree, printed: f32) -> String {
    let (width, height) = (picture.size().width(), picture.size().height());
    let mut tracing = Tracing { unit: printed / width, ..Tracing::default() };
    tracing.group(picture.root(), Transform::identity());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
        <rect width="{width}" height="{height}" fill="#fff"/>
        <g stroke-linejoin="round" stroke-linecap="round">{}</g></svg>"##,
        tracing.elements.concat()
    )
}

#[derive(Default)]
struct Tracing {
    /// How many millimetres of paper one of the picture's units takes.
    unit: f32,
    elements: Vec<String>,
    /// What has been coloured in so far, from back to front.
    grounds: Vec<(Rect, Colour)>,
    clips: usize,
}

impl Tracing {
    fn group(&mut self, group: &Group, outer: Transform) {
        let place = outer.pre_concat(group.transform());
        if let Some(clip) = group.clip_path() {
            self.clips += 1;
            let (id, shape) = (self.clips, shapes(clip.root(), place.pre_concat(clip.transform())));
            self.elements.push(format!(
                r#"<clipPath id="cut-{id}"><path d="{shape}"/></clipPath><g clip-path="url(#cut-{id})">"#
            ));
        }
        let mut before = None;
        for node in group.children() {
            match node {
                Node::Group(group) => self.group(group, place),
                Node::Path(path) => self.path(path, before.replace(path.as_ref()), place),
                Node::Text(text) => self.letters(text.flattened(), place),
                Node::Image(_) => {}
            }
        }
        if group.clip_path().is_some() {
            self.elements.push("</g>".into());
        }
    }

    fn letters(&mut self, letters: &Group, place: Transform) {
        let height = letters.bounding_box().height() * place.get_scale().1 * self.unit;
        let (inside, pen) = if height > LARGE_LETTER { (WHITE, BROAD_PEN) } else { (BLACK, 0.0) };
        self.shape(&shapes(letters, place), inside, FillRule::NonZero, pen / self.unit);
    }

    fn path(&mut self, path: &Path, before: Option<&Path>, place: Transform) {
        let Some(shape) = path.data().clone().transform(place) else { return };
        let (data, ground) = (data(&shape), self.ground_under(shape.bounds()));
        let scale = place.get_scale().0.min(place.get_scale().1);
        let (fine, broad) = (FINE_PEN / self.unit, BROAD_PEN / self.unit);
        // What is translucent is shading too.
        let stroke = path.stroke().filter(|it| it.opacity().get() > 0.9);
        let fill = path.fill().filter(|it| it.opacity().get() > 0.9);
        let drawn_width = stroke.map_or(0.0, |it| it.width().get());
        let width = drawn_width * scale;

        if let Some(fill) = fill {
            let colour = Colour::of(fill.paint());
            let size = path.bounding_box().width().max(path.bounding_box().height());
            let inside = if colour.is_dark() && size < SPOT { BLACK } else { WHITE };
            let pen = match stroke {
                Some(_) => width.clamp(fine, broad),
                None if colour.contrast(ground) > CONTRAST && size < BACKDROP => 1.3 * fine,
                None => 0.0,
            };
            self.shape(&data, inside, fill.rule(), pen);
            return self.grounds.push((shape.bounds(), colour));
        }
        let Some(stroke) = stroke else { return };
        let colour = Colour::of(stroke.paint());
        let mut draw = |ink, width| self.line(&data, stroke, scale, ink, width);
        // A coloured line over a wider dark one is how ropes and railings get their edges.
        if before.is_some_and(|it| it.data() == path.data() && it.fill().is_none()) {
            draw(WHITE, width);
        } else if drawn_width > if colour.is_dark() { DARK_BAND } else { BAND } {
            let edge = if colour.is_dark() { broad } else { fine };
            if colour.contrast(ground) > FAINTEST {
                draw(BLACK, width + edge);
            }
            draw(WHITE, (width - edge).max(0.0));
        } else if colour.is_dark() {
            draw(BLACK, width.max(fine));
        } else if colour.contrast(ground) > LINE_CONTRAST {
            draw(BLACK, if drawn_width > SIGN { width } else { fine });
        }
    }

    fn shape(&mut self, data: &str, inside: &str, rule: FillRule, pen: f32) {
        let rule = if rule == FillRule::EvenOdd { "evenodd" } else { "nonzero" };
        self.elements.push(format!(
            r#"<path d="{data}" fill="{inside}" fill-rule="{rule}" stroke="{BLACK}" stroke-width="{pen}"/>"#
        ));
    }

    fn line(&mut self, data: &str, like: &Stroke, scale: f32, ink: &str, width: f32) {
        let dashes = like.dasharray().unwrap_or(&[0.0]).iter().map(|it| (it * scale).to_string());
        let dashes = dashes.collect::<Vec<_>>().join(" ");
        let ends = if like.linecap() == LineCap::Butt { "butt" } else { "round" };
        self.elements.push(format!(
            r#"<path d="{data}" fill="none" stroke="{ink}" stroke-width="{width}"
            stroke-dasharray="{dashes}" stroke-linecap="{ends}"/>"#
        ));
    }

    /// The colour of the frontmost shape that lies under a good part of this one.
    fn ground_under(&self, shape: Rect) -> Colour {
        // A level line has no area of its own.
        let shape = shape.outset(0.1, 0.1).unwrap_or(shape);
        let area = |it: Rect| it.width() * it.height();
        let holds = |ground: &Rect| ground.intersect(&shape).map_or(0.0, area) > 0.45 * area(shape);
        let ground = self.grounds.iter().rev().find(|(bounds, _)| holds(bounds));
        ground.map_or(Colour::WHITE, |&(_, colour)| colour)
    }
}

/// Red, green and blue, from 0 to 1.
#[derive(Clone, Copy)]
struct Colour([f32; 3]);

impl Colour {
    const WHITE: Self = Self([1.0; 3]);

    fn of(paint: &Paint) -> Self {
        let Paint::Color(it) = paint else { return Self::WHITE };
        Self([it.red, it.green, it.blue].map(|part| f32::from(part) / 255.0))
    }

    fn is_dark(self) -> bool {
        self.0.iter().all(|&part| part < 0.4)
    }

    fn contrast(self, other: Self) -> f32 {
        let squares = self.0.iter().zip(other.0).map(|(one, other)| (one - other).powi(2));
        (squares.sum::<f32>() / 3.0).sqrt()
    }
}

/// All the shapes in a group as one, for letters and for clipping.
fn shapes(group: &Group, outer: Transform) -> String {
    let place = outer.pre_concat(group.transform());
    let shape = |node: &Node| match node {
        Node::Group(group) => Some(shapes(group, place)),
        Node::Path(path) => Some(data(&path.data().clone().transform(place)?)),
        _ => None,
    };
    group.children().iter().filter_map(shape).collect()
}

/// A path as SVG writes it.
fn data(path: &tiny_skia::Path) -> String {
    let steps = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => format!("M{} {}", to.x, to.y),
        PathSegment::LineTo(to) => format!("L{} {}", to.x, to.y),
        PathSegment::QuadTo(by, to) => format!("Q{} {} {} {}", by.x, by.y, to.x, to.y),
        PathSegment::CubicTo(a, b, to) => {
            format!("C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, to.x, to.y)
        }
        PathSegment::Close => "Z".into(),
    });
    steps.collect()
}
