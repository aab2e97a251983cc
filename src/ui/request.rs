//! What a screen can ask of the app.

use std::net::IpAddr;

use deruijter_core::evening::Lineup;
use deruijter_core::host::{Intent, PromptId};
use deruijter_core::storage::{MatchId, SavedMatch};
use deruijter_rules::game::{Square, SquareRule};
use deruijter_web::ProposalId;
use iced::Task;

use super::dialog::Wanted;
use super::document::{Document, Export};
use super::notice::Notice;
use super::preference::Preference;
use super::setup::square_card;
use crate::art::Intro;
use crate::photo::OwnBoard;
use crate::print;

/// What a screen's `update` hands back.
pub enum Outcome<M> {
    None,
    Run(Task<M>),
    Ask(Request),
}

impl<M> Outcome<M> {
    pub fn tell(notice: impl Into<Option<Notice>>) -> Self {
        notice.into().map_or(Self::None, |it| Self::Ask(Request::Tell(it)))
    }
}

#[derive(Debug, Clone)]
pub enum Request {
    Go(Destination),
    Show(AppSheet),
    CloseSheet,
    Prefer(Preference),
    /// Puts a new match in the library and goes to its table.
    Start(Box<SavedMatch>),
    /// Of the open match. Without a line-up it is for the same table.
    Rematch(Option<Lineup>),
    SetUpRematch,
    /// On the card that is open.
    EditSquare(square_card::Edit),
    /// In the match that is being set up or played.
    ChangeSquare(Square, SquareRule),
    ResetSquares,
    Open(MatchId),
    Recover(MatchId),
    ChooseFile(Wanted),
    Save(Document),
    /// Of the open match.
    SaveMatch(Export),
    UseBoard(Box<OwnBoard>),
    Listen(IpAddr),
    Decide(ProposalId, bool),
    StopPhones,
    /// To the open match, from outside its table.
    Submit(PromptId, Intent),
    Tell(Notice),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Home,
    Setup,
    Library,
    OwnBoard,
}

/// What can be laid over any screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AppSheet {
    Menu,
    Settings,
    RuleBook,
    /// The family's own, with the card of one of them.
    Squares(Option<Square>),
    Keys,
    /// Showing it is asking for phones.
    Phones,
    Intro(Intro),
    Print(print::Options),
}
