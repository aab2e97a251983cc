//! A real throw that two people both enter must count once.

use std::time::{Duration, Instant};

use deruijter_rules::game::{Action, Prompt, Roll, State};

use super::{Actor, Rejection};

/// Within this time the same throw from somebody else is more likely an echo than the next turn.
const ECHO: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Doubles(Option<LastThrow>);

struct LastThrow {
    by: Actor,
    was_own: bool,
    total: Option<u8>,
    when: Instant,
}

impl Doubles {
    /// Asks about a likely echo, once. Players who each enter their own throws have none.
    pub fn check(
        &mut self,
        actor: Actor,
        action: &Action,
        state: &State,
        now: Instant,
    ) -> Result<(), Rejection> {
        let is_echo = |last: &mut LastThrow| {
            let is_same = match *action {
                Action::Land { square, .. } => state.occupant(square).is_some(),
                _ => {
                    action.roll().is_some_and(|it| last.total.is_none() || it.total() == last.total)
                }
            };
            let are_own = last.was_own && is_own(actor, state);
            is_same && last.by != actor && !are_own && now < last.when + ECHO
        };
        self.0.take_if(is_echo).map_or(Ok(()), |_| Err(Rejection::Doubled))
    }

    pub fn note(&mut self, by: Actor, roll: Option<Roll>, before: &State, when: Instant) {
        if let Some(roll) = roll {
            self.0 = Some(LastThrow { by, was_own: is_own(by, before), total: roll.total(), when });
        }
    }
}

fn is_own(actor: Actor, state: &State) -> bool {
    actor.seat() == state.prompt().map(Prompt::seat)
}
