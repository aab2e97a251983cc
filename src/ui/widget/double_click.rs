//! A double click or a double tap never answers two prompts.

use std::time::{Duration, Instant};

use iced::Point;

use super::ViewId;

const INTERVAL: Duration = Duration::from_millis(450);

#[derive(Debug, Clone, Copy)]
pub(super) struct Press {
    pub place: Point,
    pub when: Instant,
    /// How far from the first press this one may be, and still be meant for the same thing.
    pub reach: f32,
}

#[derive(Default)]
pub(super) struct DoubleClick(Option<First>);

struct First {
    place: Point,
    when: Instant,
    /// The prompt that it was meant for.
    prompt: ViewId,
    is_answered: bool,
}

impl DoubleClick {
    /// Whether this press only repeats one that has been answered.
    pub fn is_second(&mut self, Press { place, when, reach }: Press, prompt: ViewId) -> bool {
        let is_second = self.0.as_ref().is_some_and(|first| {
            first.prompt != prompt
                && when.saturating_duration_since(first.when) < INTERVAL
                && first.place.distance(place) < reach
        });
        if !is_second {
            self.0 = Some(First { place, when: Instant::now(), prompt, is_answered: false });
        }
        is_second
    }

    /// A second click waits in line while the first is carried out, so on a
    /// slow disk the clock must only start when the new prompt is up.
    pub fn follow(&mut self, prompt: ViewId) {
        if let Some(first) = &mut self.0
            && first.prompt != prompt
            && !std::mem::replace(&mut first.is_answered, true)
            && first.when.elapsed() < INTERVAL * 4
        {
            first.when = Instant::now();
        }
    }
}
