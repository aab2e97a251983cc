//! The widget around everything. All input passes through it, and it times the
//! animations, so that nothing ticks while nothing moves.

use std::time::Instant;

use crate::ui::widget::ViewId;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer};
use iced::keyboard::Event::KeyPressed;
use iced::{Element, Event, Fill, Length, Rectangle, Renderer, Size, Theme, Vector, window};

use super::double_click::{DoubleClick, Press};
use super::keyboard;
use super::relay::Relay;
use super::touch::Touch;
use crate::ui::shortcut::Shortcut;

/// How far a mouse or a pen may slip between the two clicks of a double click.
const SLIP: f32 = 12.0;

pub struct Frame<'a, M> {
    pub content: Element<'a, M>,
    /// A new one starts the content afresh: no focus, nothing scrolled.
    pub screen: ViewId,
    /// Changes whenever something new is asked. A double click never spans two prompts.
    pub prompt: ViewId,
    /// The size that the app takes the window to have.
    pub window: Size,
    /// The size that `content` was made for, and gets. What a smaller window cannot hold is cut off.
    pub room: Size,
    /// A message to deliver at a given time.
    pub cue: Option<(Instant, M)>,
    pub on_signal: Box<dyn Fn(Signal) -> M + 'a>,
}

#[derive(Debug, Clone, Copy)]
pub enum Signal {
    Key(Shortcut),
    /// A click or a key that nothing had a use for.
    Poke,
    Resized(Size),
}

struct State {
    screen: ViewId,
    double_click: DoubleClick,
    touch: Touch,
}

impl<M> Frame<'_, M> {
    fn keep_time(&mut self, now: Instant, size: Size, shell: &mut Shell<'_, M>) {
        if (size.width - self.window.width).abs().max((size.height - self.window.height).abs())
            > 0.1
        {
            self.window = size;
            shell.publish((self.on_signal)(Signal::Resized(size)));
        }
        if let Some((_, message)) = self.cue.take_if(|(due, _)| *due <= now) {
            shell.publish(message);
        } else if let Some((due, _)) = self.cue {
            shell.request_redraw_at(due);
        }
    }
}

impl<M> Widget<M, Theme, Renderer> for Frame<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State {
            screen: self.screen,
            double_click: DoubleClick::default(),
            touch: Touch::default(),
        })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        state.double_click.follow(self.prompt);
        if std::mem::replace(&mut state.screen, self.screen) == self.screen {
            tree.diff_children(std::slice::from_ref(&self.content));
        } else {
            tree.children = self.children();
        }
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let room = layout::Limits::new(Size::ZERO, self.room);
        let content = self.content.as_widget_mut().layout(&mut tree.children[0], renderer, &room);
        layout::Node::with_children(limits.max(), vec![content])
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(
            &mut tree.children[0],
            layout.child(0),
            renderer,
            operation,
        );
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        if let Event::Window(window::Event::RedrawRequested(now)) = event {
            self.keep_time(*now, layout.bounds().size(), shell);
        }
        let State { double_click, touch, .. } = tree.state.downcast_mut();
        let relay = &mut Relay {
            content: &mut self.content,
            tree: &mut tree.children[0],
            layout: layout.child(0),
            renderer,
            clipboard,
            shell,
            viewport,
            on_signal: &self.on_signal,
            prompt: self.prompt,
            double_click,
        };
        match *event {
            Event::Touch(event) => touch.follow(event, relay),
            Event::Mouse(event) if !touch.yields_to(event) => {}
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                if let Some(place) = cursor.position() =>
            {
                relay.press(Press { place, when: Instant::now(), reach: SLIP });
            }
            Event::Keyboard(KeyPressed { .. }) => {
                keyboard::press(event, touch.cursor(cursor), relay);
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                relay.send(event, touch.cursor(cursor));
                touch.keep_time(now, relay);
            }
            _ => _ = relay.send(event, touch.cursor(cursor)),
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout.child(0),
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            theme,
            style,
            layout.child(0),
            tree.state.downcast_ref::<State>().touch.cursor(cursor),
            viewport,
        );
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout.child(0),
            renderer,
            viewport,
            translation,
        )
    }
}
