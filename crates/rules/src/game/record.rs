use super::{Event, Observer, State};

/// An event, with the table as it stood just after.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Record {
    pub event: Event,
    pub state: State,
    /// The action it followed from, counted from 1; 0 for the set-up.
    pub action: usize,
    /// Whether the table did this while it played on without the app, so that it is done.
    pub is_played_on: bool,
    /// How many payments that action has made so far.
    pub(super) payments: u32,
}

pub(super) fn recorder(log: &mut Vec<Record>, action: usize) -> impl Observer {
    let (mut payments, mut is_played_on) = (0, false);
    move |event, state: &State| {
        match event {
            Event::Paid { .. } => payments += 1,
            Event::CaughtUp => is_played_on = true,
            Event::Repays { .. } | Event::TurnBegan { .. } => is_played_on = false,
            _ => {}
        }
        log.push(Record { event, state: *state, action, is_played_on, payments });
    }
}
