//! What the pot and the chest are made of.

use deruijter_rules::game::Match;
use deruijter_rules::ledger::{Account, Guilders, Reason};

use super::LogIndex;

/// What has gone in and out since it was last won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PotBreakdown {
    pub staked: Guilders,
    pub topped_up: Guilders,
    pub paid_in: Guilders,
    pub paid_out: Guilders,
}

impl LogIndex {
    /// Of the pot or the chest, after the first `events` events.
    pub fn breakdown(&self, game: &Match, account: Account, events: usize) -> PotBreakdown {
        let mut sums = PotBreakdown::default();
        let places = self.ledger(Some(account), events).iter().rev();
        for entry in places.filter_map(|&at| game.entry(&game.log()[at])) {
            let (transfer, is_empty) = (entry.transfer, entry.balances[account] == Guilders::ZERO);
            *match transfer.reason {
                Reason::PotWon | Reason::ChestWon | Reason::ShareOut if is_empty => break,
                Reason::PotStake | Reason::ChestStake => &mut sums.staked,
                Reason::TopUp => &mut sums.topped_up,
                _ if transfer.to == account => &mut sums.paid_in,
                _ => &mut sums.paid_out,
            } += transfer.amount;
        }
        sums
    }
}
