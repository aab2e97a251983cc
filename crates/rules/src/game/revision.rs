use super::status::ActionStatus;
use super::{Action, Event, Record, Roll, State};
use crate::ledger::Seat;

/// What came of changing a throw and playing all since again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Revision {
    /// The number of the action that made it.
    pub number: usize,
    pub seat: Seat,
    pub was: Roll,
    /// `None` if the throw was removed.
    pub is: Option<Roll>,
    pub before: State,
    pub after: State,
    /// The later actions that no longer fit: each one's number, itself, and who threw or answered.
    pub dropped: Vec<(usize, Action, Option<Seat>)>,
    /// The turns that were passed and the questions that were answered for want of an action.
    pub assumed: Vec<Event>,
    /// How much this revision and those before it keep in memory.
    pub(super) set_aside: usize,
    pub(super) old: Tail,
}

/// What the last so many actions did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tail {
    pub statuses: Vec<ActionStatus>,
    pub states: Vec<State>,
    pub log: Vec<Record>,
}
