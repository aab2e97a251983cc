//! Lets widgets that are written for iced's renderer run on ours. Everything is passed on.

use iced::advanced::layout::{Limits, Node};
use iced::advanced::mouse::{Cursor, Interaction};
use iced::advanced::renderer::Style;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Overlay, Shell, Widget, overlay};
use iced::{Element, Event, Length, Rectangle, Size, Theme, Vector};
use iced_tiny_skia::Renderer as Inner;

use super::Renderer;

pub fn root<'a, M: 'a>(content: Element<'a, M, Theme, Inner>) -> Element<'a, M, Theme, Renderer> {
    Element::new(Root(content))
}

struct Root<'a, M>(Element<'a, M, Theme, Inner>);

/// Our only overlays are tooltips, which take no input.
struct Above<'a, M>(overlay::Element<'a, M, Theme, Inner>);

impl<M> Widget<M, Theme, Renderer> for Root<'_, M> {
    fn tag(&self) -> tree::Tag {
        self.0.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.0.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.0.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.0.as_widget().diff(tree);
    }

    fn size(&self) -> Size<Length> {
        self.0.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &Limits) -> Node {
        self.0.as_widget_mut().layout(tree, &renderer.0, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        at: Layout<'_>,
        on: &Renderer,
        task: &mut dyn Operation,
    ) {
        self.0.as_widget_mut().operate(tree, at, &on.0, task);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        at: Layout<'_>,
        cursor: Cursor,
        on: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        self.0.as_widget_mut().update(tree, event, at, cursor, &on.0, clipboard, shell, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        at: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
        on: &Renderer,
    ) -> Interaction {
        self.0.as_widget().mouse_interaction(tree, at, cursor, viewport, &on.0)
    }

    fn draw(
        &self,
        tree: &Tree,
        on: &mut Renderer,
        theme: &Theme,
        style: &Style,
        at: Layout<'_>,
        cursor: Cursor,
        viewport: &Rectangle,
    ) {
        self.0.as_widget().draw(tree, &mut on.0, theme, style, at, cursor, viewport);
    }

    fn overlay<'a>(
        &'a mut self,
        tree: &'a mut Tree,
        at: Layout<'a>,
        on: &Renderer,
        viewport: &Rectangle,
        shift: Vector,
    ) -> Option<overlay::Element<'a, M, Theme, Renderer>> {
        let above = self.0.as_widget_mut().overlay(tree, at, &on.0, viewport, shift)?;
        Some(overlay::Element::new(Box::new(Above(above))))
    }
}

impl<M> Overlay<M, Theme, Renderer> for Above<'_, M> {
    fn layout(&mut self, on: &Renderer, bounds: Size) -> Node {
        self.0.as_overlay_mut().layout(&on.0, bounds)
    }

    fn draw(
        &self,
        on: &mut Renderer,
        theme: &Theme,
        style: &Style,
        at: Layout<'_>,
        cursor: Cursor,
    ) {
        self.0.as_overlay().draw(&mut on.0, theme, style, at, cursor);
    }
}
