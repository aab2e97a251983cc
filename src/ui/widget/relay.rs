//! Hands input to what is inside the [`Frame`](super::Frame), and tells what came of it.

use crate::ui::widget::ViewId;
use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell};
use iced::mouse::{self, Cursor};
use iced::{Element, Event, Point, Rectangle, Renderer, Vector};

use super::Signal;
use super::double_click::{DoubleClick, Press};
use super::focus::MoveFocus;

pub(super) struct Relay<'a, 'content, 'shell, M> {
    pub content: &'a mut Element<'content, M>,
    pub tree: &'a mut Tree,
    pub layout: Layout<'a>,
    pub renderer: &'a Renderer,
    pub clipboard: &'a mut dyn Clipboard,
    pub shell: &'a mut Shell<'shell, M>,
    pub viewport: &'a Rectangle,
    pub on_signal: &'a dyn Fn(Signal) -> M,
    pub prompt: ViewId,
    pub double_click: &'a mut DoubleClick,
}

pub(super) struct Response {
    pub is_captured: bool,
    pub has_message: bool,
}

impl<M> Relay<'_, '_, '_, M> {
    /// Each event gets a shell of its own, or one that was captured would silence the next.
    pub fn send(&mut self, event: &Event, cursor: Cursor) -> Response {
        let mut messages = Vec::new();
        let mut shell = Shell::new(&mut messages);
        self.content.as_widget_mut().update(
            self.tree,
            event,
            self.layout,
            cursor,
            self.renderer,
            self.clipboard,
            &mut shell,
            self.viewport,
        );
        let response =
            Response { is_captured: shell.is_event_captured(), has_message: !shell.is_empty() };
        self.shell.merge(shell, std::convert::identity);
        response
    }

    pub fn mouse(&mut self, event: mouse::Event, at: Point) -> Response {
        self.send(&Event::Mouse(event), Cursor::Available(at))
    }

    /// The left button goes down.
    pub fn press(&mut self, press: Press) {
        if self.double_click.is_second(press, self.prompt) {
            return;
        }
        self.operate(&mut MoveFocus::default());
        if !self.mouse(mouse::Event::ButtonPressed(mouse::Button::Left), press.place).is_captured {
            self.signal(Signal::Poke);
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        self.shell.publish((self.on_signal)(signal));
    }

    pub fn operate(&mut self, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
        self.shell.request_redraw();
    }

    pub fn interaction(&self, at: Point) -> mouse::Interaction {
        let (content, cursor) = (self.content.as_widget(), Cursor::Available(at));
        content.mouse_interaction(self.tree, self.layout, cursor, self.viewport, self.renderer)
    }

    pub fn shows_a_tooltip(&mut self) -> bool {
        (self.content.as_widget_mut())
            .overlay(self.tree, self.layout, self.renderer, self.viewport, Vector::ZERO)
            .is_some()
    }
}
