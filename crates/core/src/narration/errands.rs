//! What there is to do, in words: a title for why, and a few words for each thing.

use deruijter_rules::game::{Action, Event, Move, Record, Square};
use deruijter_rules::ledger::{Account, Reason, Seats};

use super::{GreatMoment, Narrator, money};
use crate::i18n::{id, t};
use crate::to_do::{Cause, Handover, ToDo};

impl Narrator<'_> {
    /// Why, in a few words. The story has the rest.
    pub fn title(&self, to_do: &ToDo) -> Option<String> {
        let number = match to_do.cause {
            Cause::Nothing => return None,
            Cause::Undo => return Some(t!(self.lang, "why-undone")),
            Cause::Action(0) => return Some(t!(self.lang, "why-dealing")),
            Cause::Action(number) => number,
        };
        let id = match self.game.action(number)? {
            Action::Seen(seen) if seen.is_catch_up() => id!("why-caught-up"),
            Action::Seen(seen) if seen.is_count() => id!("why-counted"),
            Action::Amend(_) | Action::Revise(_) => id!("why-changed"),
            Action::Transfer { .. } | Action::TakeBack(_) => id!("why-corrected"),
            Action::Stop {} => id!("why-stopped"),
            _ => return self.highlight(self.game.events_of(number)),
        };
        Some(t!(self.lang, id))
    }

    /// The weightiest of an action's beats; of equals, the first.
    fn highlight(&self, events: &[Record]) -> Option<String> {
        let weight = |record: &Record| match record.event {
            Event::RaceWon { .. } | Event::Joined { .. } => 6,
            Event::Rescued { .. } => 5,
            Event::Broadside { .. } => 4,
            _ if GreatMoment::of(record).is_some() => 3,
            Event::Moved { how: Move::Sent, from, .. } if from != Square::FLOOR => 3,
            Event::Paid { transfer, .. } if transfer.reason == Reason::Waiting => 0,
            Event::Paid { .. } | Event::Forfeit { .. } => 2,
            Event::MustWait { seat, .. } if record.state.current() == seat => 2,
            Event::Threw { .. } | Event::Moved { .. } | Event::Answered { .. } => 1,
            _ => 0,
        };
        // What others miss afterwards is no part of this turn.
        let turn = events.split(|it| matches!(it.event, Event::Missed { .. })).next()?;
        let beats = turn.iter().filter_map(|it| Some((weight(it), self.beat(it)?)));
        let (_, beat) = beats.rev().max_by_key(|it| it.0)?;
        let title = beat.cause.unwrap_or(beat.consequence);
        let is_topped_up = events.iter().any(|it| it.event == Event::ChestRanLow);
        Some(if is_topped_up { t!(self.lang, "why-topped-up", title = title) } else { title })
    }

    /// "Anna to 39." "Bram and Cor: ƒ 4 each into the chest."
    pub fn errands(&self, to_do: &ToDo) -> Vec<String> {
        let (lang, bank) = (self.lang, self.the_account(Account::Bank));
        let moves = to_do.destinations().into_iter().map(|(seats, square)| {
            t!(lang, "errand-move", names = self.subject(seats).0, square = square.number())
        });
        let returned = to_do.returned.iter().map(|it| {
            let (names, amount) = (it.name.as_str(), money(it.amount));
            t!(lang, "errand-gives", names = names, count = 1, amount = amount, other = &bank)
        });
        let handovers = to_do.handovers().into_iter().map(|it| self.errand(&it));
        moves.chain(returned).chain(handovers).collect()
    }

    fn errand(&self, Handover { from, to, amount }: &Handover) -> String {
        let (lang, amount) = (self.lang, money(*amount));
        let (id, players, other) = match (from[0], to[0]) {
            (Account::Purse(_), other @ (Account::Pot | Account::Chest)) => {
                (id!("errand-puts"), from, other)
            }
            (Account::Purse(_), other) => (id!("errand-gives"), from, other),
            (other, Account::Purse(_)) => (id!("errand-takes"), to, other),
            (from, to) => {
                let (from, to) = (self.the_account(from), self.the_account(to));
                return t!(lang, "errand-shift", from = from, to = to, amount = amount);
            }
        };
        let (names, count) = self.subject(players.iter().filter_map(|it| it.seat()).collect());
        t!(lang, id, names = names, count = count, amount = amount, other = self.the_account(other))
    }

    /// Their names, and the count for the verb. "Everyone" is one word, and takes the singular.
    pub fn subject(&self, seats: Seats) -> (String, usize) {
        let all = self.game.state().seats();
        let is_everyone = seats.len() == all.len() && seats.iter().all(|it| all.contains(it));
        if is_everyone { (t!(self.lang, "everyone"), 1) } else { (self.names(seats), seats.len()) }
    }
}
