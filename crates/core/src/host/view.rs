//! What a front end may know of the table: everything but the seed.

use deruijter_rules::game::{Event, Forfeit, Match, Prompt, Question, State};
use deruijter_rules::ledger::{Seat, Seats};

use super::index::LogIndex;
use super::prompt_id::PromptId;
use super::seating::{Seating, Token};
use super::timing::Pace;
use super::{Absences, Actor, Claim, computer};
use crate::i18n::t;
use crate::narration::Narrator;
use crate::storage::{CalledFine, Mode};
use crate::to_do::ToDo;

#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub game: &'a Match,
    pub index: &'a LogIndex,
    pub mode: Mode,
    pub prompt_id: PromptId,
    /// The place in the log of the event whose card holds up play.
    pub card: Option<usize>,
    pub pace: Pace,
    /// What a table with a real board must do now.
    pub to_do: &'a ToDo,
    pub seating: &'a Seating,
    /// The fines that wait for a yes or a no, the oldest first.
    pub called: &'a [CalledFine],
    pub claims: &'a [Claim],
    pub absences: Absences,
    /// Whose phone may still take the last move back.
    pub last_by: Option<Seat>,
    pub has_laptop: bool,
}

/// What the table is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    Person(Prompt),
    /// A move that comes by itself.
    Computer(Prompt),
    Forfeit(Seat, Forfeit),
    RoundEnd(u8),
    End,
}

impl<'a> TableView<'a> {
    /// The table as far as it has got: a card holds back what follows it.
    pub fn state(&self) -> &'a State {
        self.card.map_or(self.game.state(), |at| &self.game.log()[at].state)
    }

    pub fn awaited(&self) -> Awaited {
        let (game, state) = (self.game, self.game.state());
        match (self.card.map(|at| game.log()[at].event), game.prompt()) {
            (Some(Event::Forfeit { seat, forfeit }), _) => Awaited::Forfeit(seat, forfeit),
            (Some(Event::RoundEnded { round }), _) => Awaited::RoundEnd(round),
            (_, None) => Awaited::End,
            (_, Some(prompt)) => {
                let has_no_judge = matches!(prompt, Prompt::Answer(_, Question::KeptStill))
                    && !self.has_laptop
                    && self.people().len() == 1;
                if state.is_computer(prompt.seat()) || self.owes_throw() || has_no_judge {
                    Awaited::Computer(prompt)
                } else {
                    Awaited::Person(prompt)
                }
            }
        }
    }

    /// The engine's prompt, unless a card holds up play.
    pub fn prompt(&self) -> Option<Prompt> {
        self.game.prompt().filter(|_| self.card.is_none())
    }

    /// The prompt, if a person has to answer it.
    pub fn asked(&self) -> Option<Prompt> {
        self.prompt().filter(|&it| self.awaited() == Awaited::Person(it))
    }

    /// Whether a computer player waits to be told to go on. It does while a real table has
    /// something to do, and when its move would throw away a correction that can be redone.
    pub fn computer_waits(&self) -> bool {
        let is_busy = self.mode == Mode::BesideTheBoard && !self.to_do.is_empty();
        let would_discard = self.can_redo() && !computer::redoes(self.game, self.mode);
        matches!(self.awaited(), Awaited::Computer(_)) && (is_busy || would_discard)
    }

    pub fn can_undo(&self) -> bool {
        self.index.last_by_a_person(self.game.actions().len()).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game.undone().len() > 0
    }

    /// The seats in play that are not the computer's.
    pub fn people(&self) -> Seats {
        let state = self.game.state();
        state.seats().into_iter().filter(|&it| !state.is_computer(it)).collect()
    }

    /// Any of these can make play go on. A statue is judged by the others.
    pub fn awaited_people(&self) -> Seats {
        let awaited = self.awaited();
        let is_awaited = |&it: &Seat| match awaited {
            Awaited::Person(Prompt::Answer(seat, Question::KeptStill)) => it != seat,
            Awaited::Person(_) | Awaited::Forfeit(..) => awaited.seat() == Some(it),
            Awaited::Computer(_) => self.computer_waits(),
            Awaited::RoundEnd(_) => true,
            Awaited::End => false,
        };
        self.people().into_iter().filter(is_awaited).collect()
    }

    /// The seats in play that are a person's, also while the computer fills in.
    pub fn persons_seats(&self) -> Seats {
        let state = self.game.state();
        let is_persons = |&it: &Seat| !state.is_computer(it) || !self.game.player(it).computer;
        state.seats().into_iter().filter(is_persons).collect()
    }

    /// Those that a phone can take.
    pub fn free_seats(&self) -> Seats {
        self.persons_seats().into_iter().filter(|&it| self.seating.phone_at(it).is_none()).collect()
    }

    /// Those that a phone can ask for.
    pub fn lost_seats(&self) -> Seats {
        self.absences.away.into_iter().filter(|&it| self.seating.phone_at(it).is_some()).collect()
    }

    /// The commodore decides, at the laptop if they have no phone. While they are gone, the first
    /// player with a phone does.
    pub fn actor(&self, phone: Token) -> Actor {
        let state = self.game.state();
        let has_phone = |&it: &Seat| self.seating.phone_at(it).is_some();
        let is_at_laptop = self.has_laptop && state.commodore().is_none_or(|it| !has_phone(&it));
        let mut seats = state.commodore().into_iter().chain(state.seats()).filter(has_phone);
        let chair = seats.find(|it| !is_at_laptop && !self.absences.gone.contains(it));
        match self.seating.seat_of(phone) {
            Some(seat) if chair == Some(seat) => Actor::Commodore(seat),
            Some(seat) => Actor::Seat(seat),
            None => Actor::Watcher,
        }
    }

    pub(super) fn owes_throw(&self) -> bool {
        computer::owes_throw(self.game, self.game.actions().len(), self.mode)
    }
}

impl Awaited {
    /// Whose turn it is, unless the round is over.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Person(prompt) | Self::Computer(prompt) => Some(prompt.seat()),
            Self::Forfeit(seat, _) => Some(seat),
            Self::RoundEnd(_) | Self::End => None,
        }
    }

    /// In the words of the window, the phones and the announcer.
    pub fn call(self, narrator: Narrator<'_>) -> String {
        let (lang, winners) = (narrator.lang, narrator.game.winners());
        match self {
            Self::Person(prompt) => narrator.prompt(prompt),
            Self::Computer(prompt) => t!(lang, "turn-of", name = narrator.name(prompt.seat())),
            Self::Forfeit(seat, _) => t!(lang, "forfeit-for", name = narrator.name(seat)),
            Self::RoundEnd(round) => t!(lang, "round-over", round = round),
            Self::End => {
                t!(lang, "winners", names = narrator.names(winners), count = winners.len())
            }
        }
    }
}
