//! Turns a finger or a pen into the mouse, which is all that the other widgets know.
//!
//! | the finger | the mouse |
//! |---|---|
//! | taps | clicks |
//! | moves what can be grabbed, or moves sideways | drags |
//! | moves up or down | turns its wheel |
//! | rests | points and clicks right; if that shows nothing, it is a slow tap |

use std::time::{Duration, Instant};

use iced::mouse::{self, Button, Cursor, ScrollDelta};
use iced::touch::{self, Finger};
use iced::{Event, Point};

use super::double_click::Press;
use super::frame::Relay;

/// A finger that stays this close to where it came down has not moved.
const TREMBLE: f32 = 10.0;
/// Two taps this close together are meant for the same thing.
const FINGERTIP: f32 = 30.0;
const LONG_PRESS: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(super) struct Touch {
    contact: Option<Contact>,
    /// While the fingers have the say. iced leaves the pointer where the last one was lifted.
    cursor: Option<Cursor>,
    has_mouse_stirred: bool,
}

struct Contact {
    finger: Finger,
    down: Press,
    latest: Point,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    Tap,
    LongPress { is_answered: bool },
    Drag,
    Scroll { has_moved_anything: bool },
}

impl Touch {
    /// Where the widgets should take the pointer to be.
    pub fn cursor(&self, mouse: Cursor) -> Cursor {
        self.cursor.unwrap_or(mouse)
    }

    /// Whether this comes from a real mouse: X11 also moves the pointer once before each touch.
    pub fn yields_to(&mut self, event: mouse::Event) -> bool {
        let is_move = matches!(event, mouse::Event::CursorMoved { .. });
        let is_echo = self.cursor.is_some()
            && is_move
            && !std::mem::replace(&mut self.has_mouse_stirred, true);
        if !is_echo {
            self.cursor = None;
        }
        !is_echo
    }

    pub fn follow<M>(&mut self, event: touch::Event, relay: &mut Relay<'_, '_, '_, M>) {
        use touch::Event::{FingerLifted, FingerLost, FingerMoved, FingerPressed};
        self.has_mouse_stirred = false;
        relay.input.shell.request_redraw();
        match event {
            // The latest finger counts, so a palm that rests on the screen is in nobody's way.
            FingerPressed { id, position } => {
                self.contact.take().into_iter().for_each(|it| it.cancel(relay));
                let down = Press { place: position, when: Instant::now(), reach: FINGERTIP };
                self.contact =
                    Some(Contact { finger: id, down, latest: position, gesture: Gesture::Tap });
                self.cursor = Some(Cursor::Available(position));
            }
            FingerMoved { id, position } => match &mut self.contact {
                Some(contact) if contact.finger == id => {
                    contact.move_to(position, relay);
                    if matches!(contact.gesture, Gesture::Drag | Gesture::Scroll { .. }) {
                        self.cursor = Some(Cursor::Unavailable);
                    }
                }
                Some(_) => {}
                // A pen above the screen.
                None => {
                    self.cursor = Some(Cursor::Available(position));
                    relay.mouse(mouse::Event::CursorMoved { position }, position);
                }
            },
            FingerLifted { id, position } => {
                if let Some(contact) = self.contact.take_if(|it| it.finger == id) {
                    self.cursor = Some(contact.lift(position, relay));
                }
            }
            FingerLost { id, .. } => {
                if let Some(contact) = self.contact.take_if(|it| it.finger == id) {
                    contact.cancel(relay);
                    self.cursor = Some(Cursor::Unavailable);
                }
            }
        }
    }

    pub fn keep_time<M>(&mut self, now: Instant, relay: &mut Relay<'_, '_, '_, M>) {
        let Some(contact) = self.contact.as_mut().filter(|it| it.gesture == Gesture::Tap) else {
            return;
        };
        let (position, due) = (contact.down.place, contact.down.when + LONG_PRESS);
        if now < due {
            return relay.input.shell.request_redraw_at(due);
        }
        relay.mouse(mouse::Event::CursorMoved { position }, position);
        let response = relay.mouse(mouse::Event::ButtonPressed(Button::Right), position);
        contact.gesture = Gesture::LongPress { is_answered: response.has_message };
    }
}

impl Contact {
    fn move_to<M>(&mut self, position: Point, relay: &mut Relay<'_, '_, '_, M>) {
        let start = self.down.place;
        if matches!(self.gesture, Gesture::Tap | Gesture::LongPress { .. }) {
            if start.distance(position) < TREMBLE {
                return;
            }
            let is_sideways = (position.x - start.x).abs() > (position.y - start.y).abs();
            self.gesture = if relay.input.can_grab(start) || is_sideways {
                self.press(relay);
                Gesture::Drag
            } else {
                Gesture::Scroll { has_moved_anything: false }
            };
        }
        let y = position.y - std::mem::replace(&mut self.latest, position).y;
        if let Gesture::Scroll { has_moved_anything } = &mut self.gesture {
            let wheel = mouse::Event::WheelScrolled { delta: ScrollDelta::Pixels { x: 0.0, y } };
            *has_moved_anything |= relay.mouse(wheel, start).is_captured;
        } else {
            relay.mouse(mouse::Event::CursorMoved { position }, position);
        }
    }

    /// Gives where the pointer stays.
    fn lift<M>(self, position: Point, relay: &mut Relay<'_, '_, '_, M>) -> Cursor {
        let (start, release) = (self.down.place, mouse::Event::ButtonReleased(Button::Left));
        match self.gesture {
            // The hand was in the way of what it asked for, so that stays up.
            Gesture::LongPress { is_answered } if is_answered || relay.input.shows_a_tooltip() => {
                return Cursor::Available(start);
            }
            Gesture::Drag => _ = relay.mouse(release, position),
            Gesture::Scroll { has_moved_anything }
                if has_moved_anything || start.distance(position) > FINGERTIP => {}
            Gesture::Tap | Gesture::LongPress { .. } | Gesture::Scroll { .. } => {
                self.press(relay);
                relay.mouse(release, start);
            }
        }
        Cursor::Unavailable
    }

    fn press<M>(&self, relay: &mut Relay<'_, '_, '_, M>) {
        relay.mouse(mouse::Event::CursorMoved { position: self.down.place }, self.down.place);
        relay.press(self.down);
    }

    /// What is let go of nowhere stays where it was.
    fn cancel<M>(self, relay: &mut Relay<'_, '_, '_, M>) {
        if self.gesture == Gesture::Drag {
            let release = Event::Mouse(mouse::Event::ButtonReleased(Button::Left));
            relay.input.send(&release, Cursor::Unavailable);
        }
    }
}
