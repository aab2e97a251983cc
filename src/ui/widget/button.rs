//! A button that also works from the keyboard.

use iced::advanced::layout::{self, Limits, Node};
use iced::advanced::widget::Operation;
use iced::mouse::{self, Cursor, Interaction};
use iced::{
    Alignment, Color, Element, Event, Length, Padding, Rectangle, Renderer, Shrink, Size, border,
    window,
};

use super::custom::{Custom, Easel, Measure, holding};
use super::{Focus, Input, paint};
use crate::ui::theme::{GOLD, IVORY, palette};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The one obvious thing to do.
    Primary,
    Plain,
    /// No outline until it is pointed at.
    Quiet,
    /// One of several, and the chosen one.
    Chosen,
    /// On the dark toolbar.
    Toolbar,
    ChosenOnToolbar,
}

pub struct Button<'a, M> {
    /// Until the button becomes an element, which then holds it.
    content: Option<Element<'a, M>>,
    on_press: Option<M>,
    kind: Kind,
    size: Size<Length>,
    padding: Padding,
    align: Alignment,
    /// What a button without words is called.
    name: Option<String>,
    takes_focus: bool,
}

#[derive(Default)]
pub struct State {
    focus: Focus,
    is_pressed: bool,
    drawn_hovered: bool,
}

impl<'a, M> Button<'a, M> {
    /// One of several.
    pub fn choice(is_chosen: bool, content: impl Into<Element<'a, M>>, on_press: M) -> Self {
        Self::new(if is_chosen { Kind::Chosen } else { Kind::Plain }, content, on_press)
    }

    /// Without a message the button is disabled.
    pub fn new(
        kind: Kind,
        content: impl Into<Element<'a, M>>,
        on_press: impl Into<Option<M>>,
    ) -> Self {
        Self {
            content: Some(content.into()),
            on_press: on_press.into(),
            kind,
            size: Size::new(Shrink, Shrink),
            padding: Padding::from([7, 14]),
            align: Alignment::Center,
            name: None,
            takes_focus: true,
        }
    }

    pub fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    pub fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    pub fn align_left(self) -> Self {
        Self { align: Alignment::Start, ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// For one of very many, where the keyboard has a quicker way.
    pub fn skipped_by_tab(self) -> Self {
        Self { takes_focus: false, ..self }
    }
}

impl<M: Clone> Custom<M> for Button<'_, M> {
    type State = State;

    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut State, limits: &Limits, child: Measure<'_>) -> Node {
        layout::positioned(
            limits,
            self.size.width,
            self.size.height,
            self.padding,
            |limits| child(0, &limits.loose()),
            |content, size| content.align(self.align, Alignment::Center, size),
        )
    }

    fn renew(&self, state: &mut State) {
        if self.on_press.is_none() {
            state.focus = Focus::default();
        }
    }

    fn operate(&self, state: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        if self.on_press.is_some() && self.takes_focus {
            operation.focusable(None, bounds, &mut state.focus);
        }
        if let Some(name) = &self.name {
            operation.text(None, bounds, name);
        }
    }

    fn update(&mut self, state: &mut State, input: Input<'_, '_, M>) {
        let Some(on_press) = &self.on_press else { return };
        let Input { event, bounds, cursor, shell, .. } = input;
        let is_over = cursor.is_over(bounds);
        let fires = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                state.is_pressed = is_over && !shell.is_event_captured();
                if state.is_pressed {
                    shell.capture_event();
                }
                false
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                std::mem::take(&mut state.is_pressed) && is_over
            }
            Event::Window(window::Event::RedrawRequested(_)) => {
                state.drawn_hovered = is_over;
                false
            }
            _ => state.focus.is_activated_by(event),
        };
        if fires {
            shell.publish(on_press.clone());
            shell.capture_event();
        }
        if state.drawn_hovered != is_over {
            shell.request_redraw();
        }
    }

    fn interaction(&self, _: &State, bounds: Rectangle, cursor: Cursor) -> Interaction {
        let is_pointed_at = self.on_press.is_some() && cursor.is_over(bounds);
        if is_pointed_at { Interaction::Pointer } else { Interaction::None }
    }

    fn draw(&self, state: &State, renderer: &mut Renderer, mut easel: Easel<'_, M>) {
        let Easel { theme, bounds, cursor, .. } = easel;
        let (it, none) = (palette(theme), Color::TRANSPARENT);
        let (rest, hovered, edge, ink) = match self.kind {
            Kind::Primary => (it.primary, it.primary_shade, (GOLD, 2.0), IVORY),
            Kind::Plain => (it.sheet, it.shade, (it.edge, 1.0), it.ink),
            Kind::Quiet => (none, it.shade, (none, 0.0), it.ink),
            Kind::Chosen | Kind::ChosenOnToolbar => {
                (it.highlight, it.highlight, (it.ink, 2.0), it.ink)
            }
            Kind::Toolbar => (none, it.toolbar_shade, (none, 0.0), IVORY),
        };
        let strength = if self.on_press.is_some() { 1.0 } else { 0.4 };
        let ground = if self.on_press.is_some() && cursor.is_over(bounds) { hovered } else { rest };
        let border = border::rounded(5).color(edge.0.scale_alpha(strength)).width(edge.1);
        paint::fill(renderer, bounds, ground.scale_alpha(strength), border);
        // Drawn also when clear: one shape more would make all later ones look changed.
        let ring = match (state.focus.is_held(), self.kind) {
            (false, _) => (none, 0.0),
            (true, Kind::Toolbar | Kind::ChosenOnToolbar) => (GOLD, 3.0),
            (true, _) => (it.focus, 3.0),
        };
        paint::outline(renderer, bounds.expand(ring.1), ring.0, ring.1, 8.0);
        easel.ink = ink.scale_alpha(strength);
        easel.draw_children(renderer);
    }
}

impl<'a, M: Clone + 'a> From<Button<'a, M>> for Element<'a, M> {
    fn from(mut button: Button<'a, M>) -> Self {
        let content = button.content.take().map(|it| (0, it));
        holding(button, content)
    }
}
