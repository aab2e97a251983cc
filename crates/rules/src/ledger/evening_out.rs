//! Turning differences between accounts into payments.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Account, Guilders};

/// An amount that goes from one account to another, for whatever reason.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Payment {
    pub from: Account,
    pub to: Account,
    pub amount: Guilders,
}

/// Payments that make these changes, which add up to zero. A loss and a gain of the same
/// size are always one payment, and no account both pays and receives.
pub fn even_out(changes: impl Iterator<Item = (Account, Guilders)>) -> Vec<Payment> {
    let (mut changes, mut payments) = (changes.collect::<Vec<_>>(), Vec::new());
    loop {
        let pairs =
            changes.iter().flat_map(|payer| changes.iter().map(move |payee| (payer, payee)));
        let best = pairs
            .filter(|(payer, payee)| payer.1.is_debt() && payee.1 > Guilders::ZERO)
            .min_by_key(|(payer, payee)| (-payer.1 != payee.1, Reverse(payee.1.min(-payer.1))));
        let Some((&(from, loss), &(to, gain))) = best else { return payments };
        let amount = gain.min(-loss);
        payments.push(Payment { from, to, amount });
        for (account, change) in &mut changes {
            if *account == from {
                *change += amount;
            } else if *account == to {
                *change -= amount;
            }
        }
    }
}
