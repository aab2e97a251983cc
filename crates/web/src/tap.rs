//! What a phone's buttons ask for, and the words in which they ask it.

use std::fmt;
use std::str::FromStr;

use deruijter_core::host::{Intent, Token};
use deruijter_rules::game::{Action, Dice, Die, Total};
use deruijter_rules::ledger::Seat;

use crate::proposal::ProposalId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tap {
    Sit(Seat),
    Stand,
    Throw,
    Total(Total),
    Dice(Dice),
    Answer(bool),
    CarryOn,
    CallFine(Seat),
    // These are the commodore's, where there is no window.
    Decide(ProposalId, bool),
    Release(Seat),
    Rematch,
}

impl Tap {
    /// What this asks of the host, from a phone with this seat. A photo is not the host's affair.
    pub fn intent(self, phone: Token, seat: Option<Seat>) -> Option<Intent> {
        Some(match self {
            Self::Sit(seat) => Intent::Sit(phone, seat),
            Self::Stand => Intent::Release(seat?),
            Self::Throw => Intent::Throw,
            Self::Total(total) => Intent::Act(Action::Total(total)),
            Self::Dice(dice) => Intent::Act(Action::Throw(dice)),
            Self::Answer(yes) => Intent::Act(Action::Answer(yes)),
            Self::CarryOn => Intent::CarryOn,
            Self::CallFine(seat) => Intent::CallFine(seat),
            Self::Decide(id, yes) => Intent::DecideFine(id.fine()?, yes),
            Self::Release(seat) => Intent::Release(seat),
            Self::Rematch => Intent::Rematch(None),
        })
    }

    fn of(word: &str, numbers: &[u8]) -> Option<Self> {
        let seat = |number: u8| Seat::first(Seat::MAX).nth(number.into());
        let die = |pips| Die::try_from(pips).ok();
        Some(match (word, numbers) {
            ("sit", &[number]) => Self::Sit(seat(number)?),
            ("stand", []) => Self::Stand,
            ("throw", []) => Self::Throw,
            ("total", &[pips]) => Self::Total(Total::new(pips)?),
            ("dice", &[first, second]) => Self::Dice(Dice(die(first)?, die(second)?)),
            ("yes" | "no", []) => Self::Answer(word == "yes"),
            ("continue", []) => Self::CarryOn,
            ("fine", &[number]) => Self::CallFine(seat(number)?),
            ("confirm" | "decline", &[call]) => Self::Decide(ProposalId(call), word == "confirm"),
            ("release", &[number]) => Self::Release(seat(number)?),
            ("rematch", []) => Self::Rematch,
            _ => return None,
        })
    }
}

impl FromStr for Tap {
    type Err = ();
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('-');
        let word = parts.next().unwrap_or_default();
        let numbers: Result<Vec<u8>, _> = parts.map(str::parse).collect();
        numbers.ok().and_then(|numbers| Self::of(word, &numbers)).ok_or(())
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Sit(Seat(number)) => write!(f, "sit-{number}"),
            Self::Stand => write!(f, "stand"),
            Self::Throw => write!(f, "throw"),
            Self::Total(total) => write!(f, "total-{}", total.pips()),
            Self::Dice(Dice(first, second)) => write!(f, "dice-{}-{}", first.pips(), second.pips()),
            Self::Answer(true) => write!(f, "yes"),
            Self::Answer(false) => write!(f, "no"),
            Self::CarryOn => write!(f, "continue"),
            Self::CallFine(Seat(number)) => write!(f, "fine-{number}"),
            Self::Decide(ProposalId(call), true) => write!(f, "confirm-{call}"),
            Self::Decide(ProposalId(call), false) => write!(f, "decline-{call}"),
            Self::Release(Seat(number)) => write!(f, "release-{number}"),
            Self::Rematch => write!(f, "rematch"),
        }
    }
}
