//! Which notes lie where, so that nobody is told to pay with a note they do not have.

use std::collections::BTreeMap;

use super::{Account, Balances, Guilders, Notes, Payment, Reason, Transfer};

/// The notes of each purse, the pot and the chest. The bank has enough of every kind.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wallets(BTreeMap<Account, Notes>);

/// Notes that change hands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Handover {
    pub from: Account,
    pub to: Account,
    /// A note that the payer first has the bank change.
    pub changes: Option<Notes>,
    pub gives: Notes,
    pub gets_back: Notes,
}

impl Handover {
    /// In the fewest notes, with no change.
    pub fn plain(Payment { from, to, amount }: Payment) -> Self {
        Self { from, to, changes: None, gives: Notes::fewest(amount), gets_back: Notes::default() }
    }

    pub fn payment(&self) -> Payment {
        Payment { from: self.from, to: self.to, amount: (self.gives - self.gets_back).value() }
    }
}

impl Wallets {
    /// Moves the notes for a transfer that has led to these balances.
    pub fn carry_out(&mut self, transfer: Transfer, after: &Balances) -> Vec<Handover> {
        let mut before = *after;
        before.book(transfer.reversed());
        let hand_over = |payment| {
            let handover = self.plan(payment, transfer.reason);
            self.shift(&handover, |notes, change| notes + change);
            handover
        };
        before.paper_to(after).into_iter().map(hand_over).collect()
    }

    pub fn undo(&mut self, handover: &Handover) {
        self.shift(handover, |notes, change| notes - change);
    }

    fn plan(&self, payment: Payment, reason: Reason) -> Handover {
        let (Payment { from, to, amount }, plain) = (payment, Handover::plain(payment));
        if reason == Reason::StartingPurse && from == Account::Bank {
            return Handover { gives: Notes::purse(amount), ..plain };
        }
        let with_change = (0..10).map(Guilders).find_map(|change| {
            let (gives, gets_back) = (self.pick(from, amount + change)?, self.pick(to, change)?);
            Some(Handover { gives, gets_back, ..plain })
        });
        with_change.unwrap_or_else(|| {
            let holds = self.of(from);
            let note = holds.to_change_for(amount);
            let gives = (holds - note + note.change()).exactly(amount).unwrap_or(plain.gives);
            Handover { changes: Some(note), gives, ..plain }
        })
    }

    pub fn of(&self, account: Account) -> Notes {
        self.0.get(&account).copied().unwrap_or_default()
    }

    fn pick(&self, account: Account, amount: Guilders) -> Option<Notes> {
        if account == Account::Bank {
            Some(Notes::fewest(amount))
        } else {
            self.of(account).exactly(amount)
        }
    }

    fn shift(&mut self, handover: &Handover, by: fn(Notes, Notes) -> Notes) {
        let paid = handover.gives - handover.gets_back;
        let changed = handover.changes.map_or(Notes::default(), |note| note.change() - note);
        for (account, change) in [(handover.from, changed - paid), (handover.to, paid)] {
            self.0.insert(account, by(self.of(account), change));
        }
        self.0.retain(|_, notes| *notes != Notes::default());
    }
}
