//! A real throw that two people both enter must count once.

use std::time::{Duration, Instant};

use deruijter_rules::game::{Action, Roll, State};

use super::{Actor, Rejection};

/// Within this time the same throw from somebody else is more likely an echo than the next turn.
const ECHO: Duration = Duration::from_secs(4);

/// The last real throw: who entered it, its total, and when.
#[derive(Default)]
pub struct Doubles(Option<(Actor, Option<u8>, Instant)>);

impl Doubles {
    /// Turns a likely echo down once. Two phones each enter their own throws, and have none.
    pub fn check(
        &mut self,
        actor: Actor,
        action: &Action,
        state: &State,
        now: Instant,
    ) -> Result<(), Rejection> {
        let is_echo = |&mut (first, total, when): &mut (Actor, Option<u8>, Instant)| {
            let is_same = match *action {
                Action::Land { square, .. } => state.occupant(square).is_some(),
                _ => action.roll().is_some_and(|it| total.is_none() || it.total() == total),
            };
            is_same && (first == Actor::Laptop) != (actor == Actor::Laptop) && now < when + ECHO
        };
        self.0.take_if(is_echo).map_or(Ok(()), |_| Err(Rejection::Doubled))
    }

    pub fn note(&mut self, actor: Actor, roll: Option<Roll>, now: Instant) {
        if let Some(roll) = roll {
            self.0 = Some((actor, roll.total(), now));
        }
    }
}
