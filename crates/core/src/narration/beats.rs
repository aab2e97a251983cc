//! The match one beat at a time: a cause and its consequence, in a dozen words at most.

use deruijter_rules::game::{Effect, Event, Forfeit, Move, Question, Record, Square, Wait};
use deruijter_rules::ledger::{Account, Guilders, Reason, Seat, Seats, Transfer};

use super::events::answer;
use super::{Narrator, money, square_name};
use crate::i18n::{MessageId, id, t};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Beat {
    /// Whom it is about.
    pub seat: Option<Seat>,
    pub cause: Option<String>,
    pub consequence: String,
}

impl Beat {
    pub fn words(&self) -> String {
        match &self.cause {
            Some(cause) => format!("{cause} {}", self.consequence),
            None => self.consequence.clone(),
        }
    }
}

/// That a pawn is still held is no news: its purse says so all the while.
pub fn is_old_news(record: &Record) -> bool {
    matches!(record.event, Event::Missed { wait: Wait::Held, .. })
}

impl Narrator<'_> {
    pub fn beat(&self, record: &Record) -> Option<Beat> {
        let (lang, state) = (self.lang, &record.state);
        let cause = |id: MessageId| Some(t!(lang, id));
        let both = |id, seat, other| t!(lang, id, name = self.name(seat), other = self.name(other));
        let (seat, cause, consequence) = match record.event {
            Event::Threw { seat, roll } | Event::RolledOff { seat, roll } => {
                let total = roll.total()?;
                (seat, None, t!(lang, "beat-threw", name = self.name(seat), total = total))
            }
            Event::Moved { seat, from, to, how } => {
                return self.move_beat(record, seat, [from, to], how);
            }
            Event::Paid { transfer, square } => return self.money_beat(record, transfer, square),
            Event::MustWait { seat, wait } => {
                let square = state.square(seat);
                let id = match (wait, square) {
                    (Wait::Free | Wait::OneTurn, _) => id!("beat-misses-one"),
                    (Wait::Floor | Wait::Statue(_), _) => id!("beat-misses-two"),
                    (Wait::Held, Square::TROMP) => id!("beat-waits-tromp"),
                    (Wait::Held, Square::JAN_COMPANIE) => id!("beat-waits-jan"),
                    (Wait::Held, _) => id!("beat-swims"),
                };
                let square = if Square::SEA.contains(&square) { Square::SEA[1] } else { square };
                (seat, Some(self.exclaim(square)), self.about(id, seat))
            }
            Event::Missed { seat, .. } if !is_old_news(record) => {
                (seat, None, self.about(id!("beat-missed"), seat))
            }
            Event::Answered { seat, question: Question::MoveOn(_), yes: true } => {
                (seat, None, self.about(id!("beat-moves-on"), seat))
            }
            Event::Answered { seat, question, yes } => {
                (seat, None, self.about(answer(question, yes)?, seat))
            }
            Event::Reconciled { tromp, seat } => {
                (seat, cause(id!("cause-reconciled")), both(id!("beat-reconciled"), seat, tromp))
            }
            Event::Met { jan, seat } => {
                (seat, cause(id!("cause-met")), both(id!("beat-met"), seat, jan))
            }
            Event::Rescued { swimmer, rescuer } => {
                (rescuer, cause(id!("cause-rescued")), both(id!("story-rescued"), rescuer, swimmer))
            }
            Event::Broadside { seat, empty_cannons } => (
                seat,
                cause(id!("cause-broadside")),
                t!(lang, "beat-broadside", empty = empty_cannons),
            ),
            Event::Becalmed { seat } => {
                (seat, cause(id!("cause-becalmed")), self.about(id!("beat-becalmed"), seat))
            }
            Event::Released { seat } => (seat, None, self.about(id!("beat-released"), seat)),
            Event::RaceWon { seat } if state.rules().pots.pot_is_won_in(state.round()) => {
                (seat, None, self.about(id!("race-won"), seat))
            }
            Event::RaceWon { seat } => (seat, None, self.about(id!("beat-race-over"), seat)),
            Event::PotWon { seat, amount } => (
                seat,
                None,
                t!(lang, "beat-pot-won", name = self.name(seat), amount = money(amount)),
            ),
            // The ceremony awards the last one.
            Event::ChestWon { seats, amount, .. }
                if state.round() < state.rules().pots.rounds() =>
            {
                (seats[0], None, self.chest_won(seats, amount))
            }
            Event::RoundBegan { round, starter } => (
                starter,
                Some(t!(lang, "cause-round", round = round)),
                self.about(id!("beat-starts"), starter),
            ),
            Event::ChestRanLow => {
                let consequence = t!(lang, "beat-top-up", amount = money(state.rules().top_up));
                return Some(Beat { seat: None, cause: cause(id!("cause-top-up")), consequence });
            }
            Event::Joined { seat, .. } => (seat, None, self.about(id!("beat-joined"), seat)),
            Event::Left { seat } => (seat, None, self.about(id!("beat-left"), seat)),
            Event::SquareChanged { square } => return Some(self.change_beat(record, square)),
            Event::RollOffTied { .. } => return self.as_in_the_story(record),
            event if event.is_intervention() => return self.as_in_the_story(record),
            _ => return None,
        };
        Some(Beat { seat: Some(seat), cause, consequence })
    }

    pub fn chest_won(&self, seats: Seats, amount: Guilders) -> String {
        let (names, amount) = (self.names(seats), money(amount));
        t!(self.lang, "beat-chest-won", names = names, count = seats.len(), amount = amount)
    }

    fn move_beat(
        &self,
        record: &Record,
        seat: Seat,
        [from, to]: [Square; 2],
        how: Move,
    ) -> Option<Beat> {
        let lang = self.lang;
        let (cause, id) = match how {
            Move::Walked if record.state.last_roll()?.total().is_some() => return None,
            Move::Sailed => return None,
            Move::Placed => return self.as_in_the_story(record),
            Move::Walked | Move::Called => (None, id!("beat-lands")),
            Move::CountedBack => (Some(t!(lang, "cause-overshot")), id!("beat-counts-back")),
            Move::Opening => (Some(t!(lang, "cause-opening")), id!("beat-sent-on")),
            Move::Pushed => {
                let other = self.name(record.state.occupant(from)?);
                let words = t!(lang, "beat-pushed", other = other, square = to.number());
                return Some(Beat { seat: Some(seat), cause: None, consequence: words });
            }
            Move::Rescue if to == Square::START => (None, id!("beat-dries-off")),
            Move::Rescue => (None, id!("beat-rescuer")),
            Move::Sent if to < from => (Some(self.exclaim(from)), id!("beat-sent-back")),
            Move::Sent => (Some(self.exclaim(from)), id!("beat-sent-on")),
        };
        let consequence = t!(lang, id, name = self.name(seat), square = to.number());
        Some(Beat { seat: Some(seat), cause, consequence })
    }

    fn money_beat(
        &self,
        record: &Record,
        transfer: Transfer,
        square: Option<Square>,
    ) -> Option<Beat> {
        let (lang, Transfer { from, to, amount, reason }) = (self.lang, transfer);
        let plain = if to == Account::Chest { id!("beat-pays") } else { id!("beat-gets") };
        let (cause, id) = match reason {
            Reason::Square => (square.map(|it| self.exclaim(it)), plain),
            Reason::Opening => (None, id!("beat-pays-opening")),
            Reason::Statue => (Some(t!(lang, "cause-kept-still")), plain),
            Reason::Waiting => (None, id!("beat-gets-waiting")),
            Reason::Broadside => (None, id!("beat-gets-broadside")),
            Reason::Gunner => (None, id!("beat-pays-gunner")),
            Reason::Rescue => (None, id!("beat-pays-rescue")),
            Reason::Overshoot => (Some(t!(lang, "cause-overshot")), plain),
            Reason::Fine => (Some(t!(lang, "cause-fine")), id!("beat-pays")),
            _ if reason.is_correction() && reason != Reason::ShareOut => {
                return self.as_in_the_story(record);
            }
            _ => return None,
        };
        let seat = from.seat().or(to.seat())?;
        let (name, other) = (self.name(seat), self.the_account(to));
        let consequence = t!(lang, id, name = name, amount = money(amount), other = other);
        Some(Beat { seat: Some(seat), cause, consequence })
    }

    fn change_beat(&self, record: &Record, square: Square) -> Beat {
        let table = record.state.rules().squares;
        let consequence = t!(
            self.lang,
            "beat-square-changed",
            square = square.number(),
            sign = table.amount(square).0.signum(),
            amount = money(table.amount(square).abs()),
            forfeit = (table.forfeit(square) == Some(Forfeit::Own(square))).to_string(),
        );
        Beat { seat: None, cause: None, consequence }
    }

    fn as_in_the_story(&self, record: &Record) -> Option<Beat> {
        Some(Beat { seat: None, cause: None, consequence: self.sentence(record)? })
    }

    /// Where two should meet, a pawn only pays or moves by itself if it is alone.
    fn exclaim(&self, square: Square) -> String {
        if matches!(square.effect(), Effect::Reconciliation | Effect::Meeting) {
            return t!(self.lang, "cause-nobody", square = square.number() - 1);
        }
        t!(self.lang, "cause-square", name = square_name(self.lang, square))
    }
}
