//! The ledger of a match, read from its events.

use std::collections::BTreeMap;

use super::{Action, Event, Match, PaymentId, Record, Refusal, Square};
use crate::ledger::{Account, Balances, Reason, Statement, Totals, Transfer};

/// One line of the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry<'a> {
    pub transfer: Transfer,
    pub square: Option<Square>,
    pub round: u8,
    pub turn: u32,
    /// The action it followed from, counted from 1; 0 for the set-up.
    pub action: usize,
    /// Its place among that action's payments, counted from 1.
    pub payment: usize,
    /// What the commodore wrote with a manual transfer, or with the one this reverses.
    pub note: &'a str,
    /// Whether a later entry took this one back.
    pub reversed: bool,
    /// Every account just after this entry.
    pub balances: &'a Balances,
}

impl Entry<'_> {
    /// A reversed entry and its reversal cancel out, and count in no totals.
    pub fn counts(&self) -> bool {
        !self.reversed && self.transfer.reason != Reason::Reversal
    }

    /// The square whose amount this is, if a family can change that.
    pub fn set_by(&self) -> Option<Square> {
        use Reason::{Broadside, Opening, Rescue, Statue, Waiting};
        let reasons = [Reason::Square, Opening, Statue, Waiting, Broadside, Rescue];
        self.square.filter(|_| reasons.contains(&self.transfer.reason))
    }

    pub fn id(&self) -> PaymentId {
        PaymentId { action: self.action, payment: self.payment }
    }

    pub(super) fn reversal(&self) -> Result<Transfer, Refusal> {
        if self.reversed {
            return Err(Refusal::AlreadyReversed(self.action));
        }
        Ok(Transfer { reason: Reason::Reversal, ..self.transfer.reversed() })
    }
}

impl Match {
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.log().iter().filter_map(|record| self.entry(record))
    }

    /// The ledger line of this record, if it is a payment.
    pub fn entry<'a>(&'a self, record: &'a Record) -> Option<Entry<'a>> {
        let Event::Paid { transfer, square } = record.event else {
            return None;
        };
        let origin = match self.action(record.action).map(|it| (it, it.takes_back())) {
            Some((_, Some(id))) if transfer.reason == Reason::Reversal => self.action(id.action),
            action => action.map(|(it, _)| it),
        };
        let id = PaymentId { action: record.action, payment: record.payments as usize };
        Some(Entry {
            transfer,
            square,
            round: record.state.round(),
            turn: record.state.turn(),
            action: id.action,
            payment: id.payment,
            note: match origin {
                Some(Action::Transfer { note, .. }) => note,
                _ => "",
            },
            reversed: self.reversed.contains(&id),
            balances: record.state.balances(),
        })
    }

    pub fn statement(&self, account: Account) -> Statement {
        let mut by_reason = BTreeMap::<Reason, Totals>::new();
        for it in self.entries().filter(|it| it.counts() && it.transfer.involves(account)) {
            let Totals { paid, received } = by_reason.entry(it.transfer.reason).or_default();
            *(if it.transfer.from == account { paid } else { received }) += it.transfer.amount;
        }
        Statement { opening: Balances::OPENING[account], by_reason }
    }

    /// What has put a mistake right is undone or amended, so that none is made up for twice.
    pub fn can_take_back(&self, entry: &Entry<'_>) -> bool {
        !matches!(entry.transfer.reason, Reason::Reversal | Reason::Difference)
            && self.last_amendment(entry.action).is_none()
    }

    pub(super) fn reversal_of(&self, id: PaymentId) -> Result<Transfer, Refusal> {
        let events = self.events_of(id.action);
        (events.get(events.partition_point(|it| (it.payments as usize) < id.payment)))
            .and_then(|record| self.entry(record))
            .filter(|entry| entry.payment == id.payment && self.can_take_back(entry))
            .ok_or(Refusal::NoSuchPayment(id))?
            .reversal()
    }
}
