//! The one iced `Widget` behind all of our own, so that each says only what is special about it.

use iced::advanced::layout::{self, Limits, Node};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, overlay, renderer};
use iced::mouse::{Cursor, Interaction};
use iced::{Color, Element, Event, Fill, Length, Rectangle, Renderer, Size, Theme, Vector};

use super::Input;

/// Lays out the child with this number.
pub type Measure<'a> = &'a mut dyn FnMut(usize, &Limits) -> Node;

/// Like iced's canvas, but it may have children, and it draws with a [`paint`](super::paint): the
/// software renderer then repaints only what moved.
pub trait Custom<M> {
    type State: Default + 'static;

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    /// If it lays out fewer children than it has, those are the last, and the others do nothing.
    fn layout(&mut self, _: &mut Self::State, limits: &Limits, _: Measure<'_>) -> Node {
        layout::atomic(limits, self.size().width, self.size().height)
    }

    /// Called when it takes over the state of the one in the last view.
    fn renew(&self, _: &mut Self::State) {}

    /// Tells of its text, or of its stop for the Tab key.
    fn operate(&self, _: &mut Self::State, _: Rectangle, _: &mut dyn Operation) {}

    /// Whether the Tab key and the other operations pass over its children.
    fn hides_children(&self) -> bool {
        false
    }

    /// Children hear only what this sends on.
    fn update(&mut self, _: &mut Self::State, _: Input<'_, '_, M>) {}

    /// Where it and its children are to take the pointer to be, for how they look.
    fn cursor(&self, _: &Self::State, cursor: Cursor) -> Cursor {
        cursor
    }

    fn interaction(&self, _: &Self::State, _: Rectangle, _: Cursor) -> Interaction {
        Interaction::None
    }

    fn draw(&self, _: &Self::State, renderer: &mut Renderer, easel: Easel<'_, M>) {
        easel.draw_children(renderer);
    }
}

pub fn custom<'a, M: 'a>(custom: impl Custom<M> + 'a) -> Element<'a, M> {
    holding(custom, [])
}

/// A child keeps its state, such as its shaped text, for as long as it comes with the same key.
pub(super) fn holding<'a, M: 'a>(
    custom: impl Custom<M> + 'a,
    children: impl IntoIterator<Item = (usize, Element<'a, M>)>,
) -> Element<'a, M> {
    let (keys, children) = children.into_iter().unzip();
    Element::new(Adapter { custom, keys, children })
}

/// Where and how to draw.
pub struct Easel<'a, M> {
    pub theme: &'a Theme,
    /// The colour of the text around it, and in its children.
    pub ink: Color,
    pub bounds: Rectangle,
    pub cursor: Cursor,
    pub viewport: &'a Rectangle,
    children: &'a [Element<'a, M>],
    trees: &'a [Tree],
    layout: Layout<'a>,
}

impl<M> Easel<'_, M> {
    pub(super) fn draw_children(&self, renderer: &mut Renderer) {
        let Self { theme, ink: text_color, cursor, viewport, .. } = *self;
        for ((child, tree), at) in shown(self.children.iter().zip(self.trees), self.layout) {
            let style = renderer::Style { text_color };
            child.as_widget().draw(tree, renderer, theme, &style, at, cursor, viewport);
        }
    }
}

/// The children that have been laid out, each with its place.
fn shown<T>(
    children: impl ExactSizeIterator<Item = T>,
    layout: Layout<'_>,
) -> impl Iterator<Item = (T, Layout<'_>)> {
    let left_out = children.len() - layout.children().len();
    children.skip(left_out).zip(layout.children())
}

struct Adapter<'a, M, C> {
    custom: C,
    keys: Vec<usize>,
    children: Vec<Element<'a, M>>,
}

struct Kept<S> {
    state: S,
    keys: Vec<usize>,
}

impl<M, C: Custom<M>> Widget<M, Theme, Renderer> for Adapter<'_, M, C> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Kept<C::State>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Kept { state: C::State::default(), keys: self.keys.clone() })
    }

    fn children(&self) -> Vec<Tree> {
        self.children.iter().map(Tree::new).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        let Kept { state, keys } = tree.state.downcast_mut();
        self.custom.renew(state);
        if *keys != self.keys {
            let mut old: Vec<_> = keys.drain(..).zip(tree.children.drain(..)).collect();
            tree.children.extend(self.keys.iter().map(|key| {
                let kept = old.iter().position(|(it, _)| it == key);
                kept.map_or_else(Tree::empty, |at| old.swap_remove(at).1)
            }));
            keys.clone_from(&self.keys);
        }
        tree.diff_children(&self.children);
    }

    fn size(&self) -> Size<Length> {
        self.custom.size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        let Kept { state, .. } = tree.state.downcast_mut();
        self.custom.layout(state, limits, &mut |nth, limits| {
            self.children[nth].as_widget_mut().layout(&mut tree.children[nth], renderer, limits)
        })
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let Kept { state, .. } = tree.state.downcast_mut();
        self.custom.operate(state, layout.bounds(), operation);
        if self.custom.hides_children() {
            return;
        }
        for ((child, tree), at) in shown(self.children.iter_mut().zip(&mut tree.children), layout) {
            child.as_widget_mut().operate(tree, at, renderer, operation);
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let (Kept { state, .. }, bounds) = (tree.state.downcast_mut(), layout.bounds());
        let children = shown(self.children.iter_mut().zip(&mut tree.children), layout)
            .map(|((child, tree), at)| (child.as_widget_mut(), tree, at))
            .collect();
        let input = Input { event, bounds, cursor, shell, children, renderer, clipboard, viewport };
        self.custom.update(state, input);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> Interaction {
        let Kept { state, .. } = tree.state.downcast_ref();
        let cursor = self.custom.cursor(state, cursor);
        shown(self.children.iter().zip(&tree.children), layout)
            .map(|((it, tree), at)| {
                it.as_widget().mouse_interaction(tree, at, cursor, viewport, renderer)
            })
            .fold(self.custom.interaction(state, layout.bounds(), cursor), Ord::max)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        let (Kept { state, .. }, bounds) = (tree.state.downcast_ref(), layout.bounds());
        if bounds.intersects(viewport) {
            let (ink, cursor) = (style.text_color, self.custom.cursor(state, cursor));
            let (children, trees) = (&self.children[..], &tree.children[..]);
            let easel = Easel { theme, ink, bounds, cursor, viewport, children, trees, layout };
            self.custom.draw(state, renderer, easel);
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        shift: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        let mut children = shown(self.children.iter_mut().zip(&mut tree.children), layout);
        children.find_map(|((it, tree), at)| {
            it.as_widget_mut().overlay(tree, at, renderer, viewport, shift)
        })
    }
}
