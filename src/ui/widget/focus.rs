//! Keyboard focus, which iced only gives to text fields.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Outcome, Scrollable};
use iced::advanced::widget::{Id, Operation, operate};
use iced::keyboard::key::Named;
use iced::{Event, Rectangle, Task, Vector, keyboard};

use crate::ui::shortcut::plain_key;

#[derive(Debug, Clone, Copy, Default)]
pub struct Focus(bool);

impl Focus {
    pub fn is_held(self) -> bool {
        self.0
    }

    /// The named key that this event presses while the focus is here.
    pub fn key(self, event: &Event) -> Option<Named> {
        plain_key(event).filter(|_| self.0)
    }

    /// Whether this event is a fresh press of Space or Enter while the focus is here.
    pub fn is_activated_by(self, event: &Event) -> bool {
        matches!(self.key(event), Some(Named::Space | Named::Enter))
            && !matches!(event, Event::Keyboard(keyboard::Event::KeyPressed { repeat: true, .. }))
    }
}

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

/// Gives the focus to this field, and scrolls it into view.
pub fn focus_on<T: Send + 'static>(id: impl Into<Id>) -> Task<T> {
    operate(Survey { wanted: Some(id.into()), ..Survey::default() }).discard()
}

/// Finds every stop for the Tab key.
#[derive(Default)]
pub(super) struct Survey {
    /// The field that is to have the focus afterwards, and its stop.
    wanted: Option<Id>,
    found: Option<(usize, Rectangle)>,
    stops: Vec<Rectangle>,
    focused: Option<usize>,
}

impl Survey {
    /// The stop after or before the focused one, going round.
    pub fn neighbour(&self, backwards: bool) -> MoveFocus {
        let count = self.stops.len().max(1);
        let nth = match (self.focused, backwards) {
            (None, false) => 0,
            (None, true) => count - 1,
            (Some(at), false) => (at + 1) % count,
            (Some(at), true) => (at + count - 1) % count,
        };
        MoveFocus { target: self.stops.get(nth).map(|&bounds| (nth, bounds)), passed: 0 }
    }
}

impl Operation for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if id == self.wanted.as_ref() {
            self.found = Some((self.stops.len(), bounds));
        }
        if state.is_focused() {
            self.focused = Some(self.stops.len());
        }
        self.stops.push(bounds);
    }

    fn finish(&self) -> Outcome<()> {
        Outcome::Chain(Box::new(MoveFocus { target: self.found, passed: 0 }))
    }
}

/// Puts the focus on one stop and scrolls it into view. By default, on none.
#[derive(Default)]
pub(super) struct MoveFocus {
    target: Option<(usize, Rectangle)>,
    passed: usize,
}

impl Operation for MoveFocus {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.target.is_some_and(|(nth, _)| nth == self.passed) {
            state.focus();
        } else {
            state.unfocus();
        }
        self.passed += 1;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        if let Some((nth, stop)) = self.target
            && nth >= self.passed
            && content.contains(stop.center())
        {
            let stop = stop.expand(16.0);
            let top = stop.y - view.y;
            let y = scrolled.y.max(top + stop.height - view.height).min(top).max(0.0);
            state.scroll_to(AbsoluteOffset { x: None, y: Some(y) });
        }
    }
}

/// Scrolls what can scroll by this part of its height.
pub(super) struct ScrollBy(pub f32);

impl Operation for ScrollBy {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        state.scroll_by(AbsoluteOffset { x: 0.0, y: self.0 * view.height }, view, content);
    }
}
