//! What a phone's buttons ask for, and the words in which they ask it.

use std::fmt;

use deruijter_core::host::{Intent, Token};
use deruijter_rules::game::{Action, Dice, Total};
use deruijter_rules::ledger::Seat;

use crate::proposal::ProposalId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tap {
    Sit(Seat),
    Stand,
    Claim(Seat),
    Throw,
    Total(Total),
    Dice(Dice),
    Answer(bool),
    CarryOn,
    CallFine(Seat),
    Undo,
    ToComputer(Seat),
    /// From the computer.
    Resume,
    Leave(Seat),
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
            Self::Claim(seat) => Intent::Claim(phone, seat),
            Self::Undo => Intent::Undo,
            Self::ToComputer(player) => Intent::Act(Action::Computer { player, plays: true }),
            Self::Resume => Intent::Act(Action::Computer { player: seat?, plays: false }),
            Self::Leave(seat) => Intent::Act(Action::Leave(seat)),
            Self::Throw => Intent::Throw,
            Self::Total(total) => Intent::Act(Action::Total(total)),
            Self::Dice(dice) => Intent::Act(Action::Throw(dice)),
            Self::Answer(yes) => Intent::Act(Action::Answer(yes)),
            Self::CarryOn => Intent::CarryOn,
            Self::CallFine(seat) => Intent::CallFine(seat),
            Self::Decide(id, yes) => id.intent(yes)?,
            Self::Release(seat) => Intent::Release(seat),
            Self::Rematch => Intent::Rematch(None),
        })
    }

    fn all() -> impl Iterator<Item = Self> {
        let plain =
            [Self::Stand, Self::Throw, Self::CarryOn, Self::Undo, Self::Resume, Self::Rematch];
        let for_a_seat =
            [Self::Sit, Self::Claim, Self::CallFine, Self::ToComputer, Self::Leave, Self::Release];
        let decisions = |yes| (0..=u8::MAX).map(move |it| Self::Decide(ProposalId::of(it), yes));
        (plain.into_iter().chain([true, false].map(Self::Answer)))
            .chain(Total::all().map(Self::Total))
            .chain(
                Total::all()
                    .flat_map(Total::throws)
                    .flat_map(|it| [it, Dice(it.1, it.0)])
                    .map(Self::Dice),
            )
            .chain(Seat::first(Seat::MAX).flat_map(move |seat| for_a_seat.map(|tap| tap(seat))))
            .chain([true, false].into_iter().flat_map(decisions))
    }

    pub fn named(deed: &str) -> Option<Self> {
        Self::all().find(|it| it.to_string() == deed)
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Sit(Seat(number)) => write!(f, "sit-{number}"),
            Self::Stand => write!(f, "stand"),
            Self::Claim(Seat(number)) => write!(f, "claim-{number}"),
            Self::Undo => write!(f, "undo"),
            Self::ToComputer(Seat(number)) => write!(f, "computer-{number}"),
            Self::Resume => write!(f, "resume"),
            Self::Leave(Seat(number)) => write!(f, "leave-{number}"),
            Self::Throw => write!(f, "throw"),
            Self::Total(total) => write!(f, "total-{}", total.pips()),
            Self::Dice(Dice(first, second)) => write!(f, "dice-{}-{}", first.pips(), second.pips()),
            Self::Answer(true) => write!(f, "yes"),
            Self::Answer(false) => write!(f, "no"),
            Self::CarryOn => write!(f, "continue"),
            Self::CallFine(Seat(number)) => write!(f, "fine-{number}"),
            Self::Decide(id, true) => write!(f, "confirm-{}", id.number()),
            Self::Decide(id, false) => write!(f, "decline-{}", id.number()),
            Self::Release(Seat(number)) => write!(f, "release-{number}"),
            Self::Rematch => write!(f, "rematch"),
        }
    }
}
