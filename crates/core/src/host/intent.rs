//! What a front end can ask of the host, who may ask it, and why it may be turned down.

use deruijter_rules::game::{Action, Match, Prompt, Refusal, SetupError};
use deruijter_rules::ledger::Seat;

use super::seating::Token;
use super::view::{Awaited, TableView};
use crate::evening::Lineup;
use crate::i18n::{Explain, Language, t};
use crate::narration::Narrator;
use crate::storage::Mode;
use crate::storage::limits::Limit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    /// Whoever is at the laptop, who may act for any seat.
    Laptop,
    /// One player, who makes their own moves and those of a player who has gone.
    Seat(Seat),
    /// The player who decides for the table.
    Commodore(Seat),
    /// A phone without a seat.
    Watcher,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Intent {
    /// The app throws its own dice.
    Throw,
    Act(Action),
    /// In place of the last action, which nobody has carried out yet.
    Instead(Action),
    /// The card has been read, or the computer may go on at once.
    CarryOn,
    Undo,
    Redo,
    SetMode(Mode),
    Sit(Token, Seat),
    Release(Seat),
    /// Asks for a seat whose phone is away, for the table to agree to.
    Claim(Token, Seat),
    DecideClaim(Seat, bool),
    /// Says that this player got Michiel's name wrong, for the table to agree to.
    CallFine(Seat),
    DecideFine(Seat, bool),
    /// With the same table, unless another is given.
    Rematch(Option<Lineup>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rejection {
    /// It was meant for an earlier prompt.
    Stale,
    NotYours,
    /// The last change has yet to reach the disk. Submit it again after the next tick.
    Saving,
    /// A card has to be read first.
    HeldUp,
    NothingToDo,
    SeatTaken,
    /// Somebody else has just entered the same throw. Submitted once more, it counts.
    Doubled,
    Refused(Refusal),
    NoRematch(SetupError),
    /// The match's file could no longer be read.
    Full(Limit),
}

impl Actor {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) | Self::Commodore(seat) => Some(seat),
            Self::Laptop | Self::Watcher => None,
        }
    }

    pub fn may(self, intent: &Intent, table: TableView<'_>) -> bool {
        let (decides, me) = (matches!(self, Self::Commodore(_)), self.seat());
        let is_gone = |seat| me.is_some() && table.absences.gone.contains(&seat);
        match *intent {
            _ if self == Self::Laptop => true,
            Intent::Sit(..) | Intent::CallFine(_) => true,
            Intent::Claim(..) => me.is_none(),
            Intent::DecideClaim(..) => me.is_some(),
            Intent::Release(seat) => decides || me == Some(seat),
            Intent::DecideFine(..) => decides,
            Intent::Undo => decides || me.is_some() && me == table.last_by,
            Intent::Rematch(_) => decides && !table.has_laptop && table.awaited() == Awaited::End,
            Intent::Act(Action::Leave(player) | Action::Computer { player, plays: true }) => {
                is_gone(player)
            }
            Intent::Act(Action::Computer { player, plays: false }) => {
                me == Some(player) && table.game.state().is_computer(player)
            }
            _ => {
                let awaited = table.awaited_people();
                let is_laptops = awaited.is_empty() && table.has_laptop;
                let stands_in = !is_laptops && awaited.into_iter().all(is_gone);
                is_next_move(intent, table)
                    && me.is_some_and(|me| awaited.contains(&me) || stands_in)
            }
        }
    }
}

/// On screen a phone never chooses its dice.
fn is_next_move(intent: &Intent, table: TableView<'_>) -> bool {
    let is_beside = table.mode == Mode::BesideTheBoard;
    match (intent, table.awaited()) {
        (Intent::Throw, Awaited::Person(Prompt::Throw(..))) => !is_beside,
        (Intent::Act(Action::Throw(_) | Action::Total(_)), Awaited::Person(Prompt::Throw(..))) => {
            is_beside
        }
        (Intent::Act(Action::Answer(_)), Awaited::Person(Prompt::Answer(..)))
        | (Intent::CarryOn, Awaited::Forfeit(..) | Awaited::RoundEnd(_)) => true,
        (Intent::CarryOn, _) => table.computer_waits(),
        _ => false,
    }
}

impl Rejection {
    /// `None` for what is no mistake of the user's, such as the second half of a double click.
    pub fn explain(&self, game: &Match, lang: Language) -> Option<String> {
        Some(match self {
            Self::Stale | Self::Saving | Self::HeldUp | Self::NothingToDo => return None,
            Self::NotYours => t!(lang, "phone-not-yours"),
            Self::SeatTaken => t!(lang, "phone-seat-taken"),
            Self::Doubled => t!(lang, "throw-doubled"),
            Self::Refused(refusal) => Narrator::new(game, lang).refusal(refusal),
            Self::NoRematch(error) => error.explain(lang),
            Self::Full(limit) => t!(lang, "match-full", cause = limit.explain(lang)),
        })
    }
}
