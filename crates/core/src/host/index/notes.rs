//! Which paper notes move for each payment.

use deruijter_rules::game::{Event, Record};
use deruijter_rules::ledger::{Handover, Wallets};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NoteTrail {
    /// Each with its payment's place in the log.
    handovers: Vec<(usize, Handover)>,
    /// Where the notes all lie after the last.
    wallets: Wallets,
}

impl NoteTrail {
    pub fn of_payment(&self, at: usize) -> Vec<Handover> {
        let later = &self.handovers[self.handovers.partition_point(|it| it.0 < at)..];
        later.iter().take_while(|it| it.0 == at).map(|it| it.1).collect()
    }

    pub fn add(&mut self, at: usize, record: &Record) {
        if let Event::Paid { transfer, .. } = record.event {
            let handovers = self.wallets.carry_out(transfer, record.state.balances());
            self.handovers.extend(handovers.into_iter().map(|it| (at, it)));
        }
    }

    pub fn truncate(&mut self, events: usize) {
        while let Some((_, handover)) = self.handovers.pop_if(|it| it.0 >= events) {
            self.wallets.undo(&handover);
        }
    }
}
