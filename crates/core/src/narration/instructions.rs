//! What a table with real pawns and real notes has to do. The story says who pays whom;
//! this also says what a debt changes about that, and which notes it takes.

use std::ops::Range;

use deruijter_rules::game::{Event, Record, Revision};
use deruijter_rules::ledger::{
    Account, Guilders, Handover, Notes, Payment, Reason, Seats, Transfer,
};

use super::events::is_for_everyone;
use super::{Narrator, money};
use crate::i18n::{id, t};

/// One line of the card.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    /// The place in the log of the event that it is about.
    pub at: usize,
    pub words: String,
    /// Whether a pawn or money has to move.
    pub is_to_do: bool,
    /// The notes that these words tell the table to move.
    pub handovers: Vec<Handover>,
}

/// A payment, with the notes that move for it.
struct Paid {
    at: usize,
    transfer: Transfer,
    handovers: Vec<Handover>,
}

impl Paid {
    /// The one handover, if the notes simply go where the books say.
    fn plain(&self) -> Option<Handover> {
        let Transfer { from, to, amount, .. } = self.transfer;
        let [handover] = self.handovers[..] else { return None };
        (handover.payment() == Payment { from, to, amount }).then_some(handover)
    }
}

impl Narrator<'_> {
    /// For these events. `handovers` gives the notes that move for a payment, by its place in
    /// the log, and `with_notes` has them spelled out.
    pub fn instructions(
        &self,
        events: Range<usize>,
        handovers: impl Fn(usize) -> Vec<Handover>,
        with_notes: bool,
    ) -> Vec<Instruction> {
        let log = self.game.log();
        let paid = |at: usize| match log[at].event {
            Event::Paid { transfer, .. } => Some(Paid { at, transfer, handovers: handovers(at) }),
            _ => None,
        };
        let (mut lines, mut at) = (Vec::new(), events.start);
        while at < events.end {
            let run = match paid(at) {
                _ if log[at].is_played_on => {
                    lines.extend(self.sentence(&log[at]).map(|words| Instruction {
                        at,
                        words,
                        is_to_do: false,
                        handovers: Vec::new(),
                    }));
                    1
                }
                Some(first) if self.is_shared(&log[at], first.transfer.reason) => {
                    let alike = (at..events.end)
                        .map_while(paid)
                        .take_while(|it| it.transfer.reason == first.transfer.reason);
                    let all: Vec<_> = alike.collect();
                    lines.extend(self.for_everyone(&all, with_notes));
                    all.len()
                }
                Some(payment) => {
                    lines.extend(self.for_payment(&payment, with_notes));
                    1
                }
                None => {
                    lines.extend(self.for_event(at));
                    1
                }
            };
            at += run;
        }
        lines
    }

    /// The pawns and the money that a revision moves.
    pub fn consequences(&self, revision: &Revision) -> Vec<String> {
        let (before, after) = (&revision.before, &revision.after);
        let moved =
            after.order().into_iter().filter(|&seat| before.square(seat) != after.square(seat));
        let pawns = moved.map(|seat| {
            let (from, to) = (before.square(seat).number(), self.place(after.square(seat)));
            t!(self.lang, "story-walked", name = self.name(seat), from = from, to = to)
        });
        let payments = before.balances().paper_to(after.balances());
        pawns.chain(payments.into_iter().map(|it| self.hand_over(it))).collect()
    }

    fn is_shared(&self, record: &Record, reason: Reason) -> bool {
        let is_opening =
            matches!(reason, Reason::StartingPurse | Reason::PotStake | Reason::ChestStake);
        reason == Reason::TopUp || is_opening && is_for_everyone(self.game, record.action, reason)
    }

    fn for_event(&self, at: usize) -> Vec<Instruction> {
        let record = &self.game.log()[at];
        let line = |words, is_to_do| Instruction { at, words, is_to_do, handovers: Vec::new() };
        match record.event {
            Event::ChestRanLow => vec![line(t!(self.lang, "cash-chest-low"), false)],
            Event::Repays { seat, amount } => {
                let handovers = vec![Handover::plain(Payment {
                    from: Account::Purse(seat),
                    to: Account::Bank,
                    amount,
                })];
                vec![Instruction {
                    handovers,
                    ..line(self.sentence(record).unwrap_or_default(), true)
                }]
            }
            Event::Revised if let Some(revision) = self.game.revision(record.action) => {
                let to_do = self.consequences(revision).into_iter().map(|it| line(it, true));
                let dropped = self.dropped(revision).map(|it| line(it, false));
                [line(self.revised(revision), false)]
                    .into_iter()
                    .chain(to_do)
                    .chain(dropped)
                    .collect()
            }
            event => {
                let is_to_do = matches!(event, Event::Moved { .. } | Event::RoundBegan { .. });
                self.sentence(record).map(|words| line(words, is_to_do)).into_iter().collect()
            }
        }
    }

    /// One line for all who do the same, and their own for the others.
    fn for_everyone(&self, all: &[Paid], with_notes: bool) -> Vec<Instruction> {
        let usual = all
            .iter()
            .filter_map(Paid::plain)
            .find(|it| !with_notes || it.changes.is_none() && it.gets_back == Notes::default());
        let is_usual = |paid: &&Paid| {
            paid.plain().zip(usual).is_some_and(|(it, usual)| {
                !with_notes
                    || (it.changes, it.gives, it.gets_back)
                        == (usual.changes, usual.gives, usual.gets_back)
            })
        };
        // In the order of the books, since one player's notes may be the next one's change.
        let runs = all.chunk_by(|first, second| is_usual(&first) && is_usual(&second));
        let tell = |run: &[Paid]| {
            let [first, _, ..] = run else { return self.for_payment(&run[0], with_notes) };
            let Transfer { to, amount, reason, .. } = first.transfer;
            let seats: Seats = run
                .iter()
                .filter_map(|it| it.transfer.from.seat().or(it.transfer.to.seat()))
                .collect();
            let id = match reason {
                _ if seats.len() < self.game.log()[first.at].state.seats().len()
                    && to.seat().is_none() =>
                {
                    id!("cash-each-puts")
                }
                _ if seats.len() < self.game.log()[first.at].state.seats().len() => {
                    id!("cash-each-gets")
                }
                Reason::StartingPurse => id!("story-paid-starting-purse"),
                Reason::PotStake => id!("story-paid-pot-stake"),
                _ => id!("story-paid-chest-stake"),
            };
            let words = t!(
                self.lang,
                id,
                names = self.names(seats),
                amount = money(amount),
                to = self.the_account(to)
            );
            let handovers: Vec<_> = run.iter().filter_map(Paid::plain).collect();
            let words = self.in_notes(words, &handovers[0], with_notes);
            vec![Instruction { at: first.at, words, is_to_do: true, handovers }]
        };
        runs.flat_map(tell).collect()
    }

    fn for_payment(&self, paid: &Paid, with_notes: bool) -> Vec<Instruction> {
        let (at, record, transfer) = (paid.at, &self.game.log()[paid.at], paid.transfer);
        let line = |words, handover: Option<Handover>| Instruction {
            at,
            words: match &handover {
                Some(handover) => self.in_notes(words, handover, with_notes),
                None => words,
            },
            is_to_do: handover.is_some(),
            handovers: handover.into_iter().collect(),
        };
        let sentence = self.sentence(record).filter(|_| !self.is_shared(record, transfer.reason));
        if transfer.reason.follows_the_notes() {
            return sentence.map(|words| line(words, None)).into_iter().collect();
        }
        if let Some(handover) = paid.plain() {
            return vec![line(
                sentence.unwrap_or_else(|| self.hand_over(handover.payment())),
                Some(handover),
            )];
        }
        let moves = paid.handovers.iter().map(|&it| line(self.hand_over(it.payment()), Some(it)));
        [line(self.debt(record, transfer), None)].into_iter().chain(moves).collect()
    }

    /// Why the notes do not simply go from the payer to the payee.
    fn debt(&self, record: &Record, transfer: Transfer) -> String {
        let left = record.state.balances()[transfer.from];
        let id = match transfer.from {
            Account::Purse(_) if left + transfer.amount <= Guilders::ZERO => id!("cash-penniless"),
            Account::Purse(_) if left.is_debt() => id!("cash-short"),
            _ => id!("cash-repays"),
        };
        let (from, to) = (self.the_account(transfer.from), self.the_account(transfer.to));
        t!(self.lang, id, from = from, to = to, amount = money(transfer.amount))
    }

    fn in_notes(&self, sentence: String, handover: &Handover, with_notes: bool) -> String {
        let &Handover { changes, gives, gets_back, .. } = handover;
        let (lang, notes) = (self.lang, self.notes(gives));
        let notes = match changes {
            _ if !with_notes => return sentence,
            Some(note) => t!(
                lang,
                "notes-change-first",
                note = money(note.value()),
                change = self.notes(note.change()),
                notes = notes
            ),
            None if gets_back != Notes::default() => {
                t!(lang, "notes-with-change", notes = notes, back = self.notes(gets_back))
            }
            None if gives.each().map(|(count, _)| count).sum::<i64>() == 1 => return sentence,
            None => notes,
        };
        t!(lang, "in-notes", sentence = sentence, notes = notes)
    }
}

#[cfg(test)]
mod tests;
