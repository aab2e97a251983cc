use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Dice, Name, Roll, Square, Total};
use crate::ledger::{Account, Guilders, Seat};
use crate::reading::{amounts, or_default};

/// One input to a match, in the shape it has in the match file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// By whoever must throw, the roll-off included.
    Throw(Dice),
    /// A throw that the app made for a person beside the board.
    AppThrow(Dice),
    Total(Total),
    /// Stands in for this player's throw.
    Land {
        player: Seat,
        square: Square,
    },
    Answer(bool),
    /// This player got Michiel's name wrong.
    Fine(Seat),
    Transfer {
        from: Account,
        to: Account,
        amount: Guilders,
        #[serde(default, deserialize_with = "or_default")]
        note: String,
    },
    /// How format 1 counts one account. It takes a debtor's notes for new money each time,
    /// so the app makes a [`Action::Count`] instead.
    CashCheck {
        account: Account,
        holds: Guilders,
    },
    /// Takes back the transfer, cash check or fine made by the action with
    /// this number, counted from 1.
    Reverse(usize),
    TakeBack(PaymentId),
    /// The paper money was counted, and the books follow it.
    Count(#[serde(deserialize_with = "amounts")] Counts),
    CatchUp(CatchUp),
    Revise(Revise),
    /// A newcomer, or the player of this name who had left.
    Join {
        name: Name,
    },
    Rename {
        player: Seat,
        name: Name,
    },
    Place {
        player: Seat,
        square: Square,
    },
    /// This player throws now, whatever the rules had in mind.
    Turn(Seat),
    Leave(Seat),
    /// The computer takes over a seat, or gives it back.
    Computer {
        player: Seat,
        plays: bool,
    },
    /// Ends the match early and shares out the pot and the chest.
    Stop {},
}

/// The notes found in purses, the pot or the chest.
pub type Counts = BTreeMap<Account, Guilders>;

/// Names a line of the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaymentId {
    /// Counted from 1; 0 for the set-up.
    pub action: usize,
    /// Among that action's payments, counted from 1.
    pub payment: usize,
}

/// How the table stands after playing on without the app. What is left out stays as it was.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatchUp {
    #[serde(default, deserialize_with = "or_default")]
    pub pawns: Vec<Position>,
    pub next: Option<Seat>,
    #[serde(default, deserialize_with = "amounts")]
    pub count: Counts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub player: Seat,
    pub square: Square,
    /// How many turns the player has yet to miss.
    #[serde(default, deserialize_with = "or_default")]
    pub misses: u8,
}

/// An earlier throw was something else, and all since is played again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revise {
    /// The throw's number, counted from 1.
    pub action: usize,
    /// `None` removes it.
    pub to: Option<Box<Action>>,
    /// Later throws go to whoever is then to throw, rather than stay with who made them.
    #[serde(default, deserialize_with = "or_default")]
    pub in_order: bool,
}

impl Action {
    /// The most characters a transfer's note may have.
    pub const NOTE_LIMIT: usize = 80;

    /// Whether this is a player's own move, rather than something that the table does besides.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Answer(_)) || self.roll().is_some()
    }

    /// `None` unless this is a throw, or stands in for one.
    pub fn roll(&self) -> Option<Roll> {
        Some(match *self {
            Self::Throw(dice) => Roll::Dice(dice),
            Self::AppThrow(dice) => Roll::ByApp(dice),
            Self::Total(total) => Roll::Total(total),
            Self::Land { square, .. } => Roll::Landing(square),
            _ => return None,
        })
    }

    /// The payment that this takes back.
    pub fn takes_back(&self) -> Option<PaymentId> {
        match *self {
            Self::Reverse(action) => Some(PaymentId { action, payment: 1 }),
            Self::TakeBack(id) => Some(id),
            _ => None,
        }
    }
}
