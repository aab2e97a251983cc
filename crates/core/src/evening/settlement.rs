//! The fewest payments that leave everyone with what they are due.
//!
//! A group whose dues add up to zero can settle among itself in one payment fewer than it
//! has members. So the fewest payments come from splitting the table into the most such groups.

use deruijter_rules::ledger::Guilders;

/// The search doubles with each party. Two tables of six, the bank, the pot and the chest fit.
const SEARCHED: usize = 16;

/// From, to and how much, by their places in `dues`. Those add up to zero; a debt is below it.
pub fn fewest_payments(dues: &[Guilders]) -> Vec<(usize, usize, Guilders)> {
    let mut open: Vec<_> =
        dues.iter().copied().enumerate().filter(|&(_, due)| due != Guilders::ZERO).collect();
    let mut payments = Vec::new();
    while open.len() > SEARCHED {
        payments.push(pay_largest(&mut open));
    }
    for mut group in most_groups(&open) {
        while group.len() > 1 {
            payments.push(pay_largest(&mut group));
        }
    }
    payments.sort_unstable();
    payments
}

type Due = (usize, Guilders);

/// The largest debtor pays the largest creditor, after which at least one of them is done.
fn pay_largest(open: &mut Vec<Due>) -> (usize, usize, Guilders) {
    open.sort_by_key(|&(_, due)| due);
    let last = open.len() - 1;
    let (from, to, amount) = (open[0].0, open[last].0, open[last].1.min(-open[0].1));
    open[0].1 += amount;
    open[last].1 -= amount;
    open.retain(|&(_, due)| due != Guilders::ZERO);
    (from, to, amount)
}

fn most_groups(open: &[Due]) -> Vec<Vec<Due>> {
    let members = |set: usize| (0..open.len()).filter(move |nth| set >> nth & 1 == 1);
    // For each subset, as bits: its sum, and how many groups that add up to zero it holds.
    let mut subsets = vec![(Guilders::ZERO, 0_u8); 1 << open.len()];
    for set in 1..subsets.len() {
        let sum = subsets[set & (set - 1)].0 + open[set.trailing_zeros() as usize].1;
        let most = members(set).map(|nth| subsets[set ^ 1 << nth].1).max().unwrap_or(0);
        subsets[set] = (sum, most + u8::from(sum == Guilders::ZERO));
    }
    let (mut groups, mut group, mut set) = (Vec::new(), Vec::new(), subsets.len() - 1);
    while let Some(nth) = members(set).max_by_key(|nth| subsets[set ^ 1 << nth].1) {
        group.push(open[nth]);
        set ^= 1 << nth;
        if subsets[set].0 == Guilders::ZERO {
            groups.push(std::mem::take(&mut group));
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn any_dues(parties: usize, rng: &mut impl Rng) -> Vec<Guilders> {
        let mut dues: Vec<_> = (1..parties).map(|_| Guilders(rng.random_range(-9..=9))).collect();
        dues.push(-dues.iter().copied().sum::<Guilders>());
        dues
    }

    #[track_caller]
    fn payments_that_settle(dues: &[Guilders]) -> usize {
        let (payments, mut left) = (fewest_payments(dues), dues.to_vec());
        for &(from, to, amount) in &payments {
            assert!(amount > Guilders::ZERO && dues[from].is_debt() && !dues[to].is_debt());
            left[from] += amount;
            left[to] -= amount;
        }
        assert!(left.iter().all(|&due| due == Guilders::ZERO), "{dues:?}");
        payments.len()
    }

    /// Another way to the same number: the first party squares up with each other in turn.
    fn fewest_by_trial(dues: &mut [Guilders]) -> usize {
        let [first, rest @ ..] = dues else { return 0 };
        if *first == Guilders::ZERO {
            return fewest_by_trial(rest);
        }
        let with = |other: usize| {
            let mut rest = rest.to_vec();
            rest[other] += *first;
            1 + fewest_by_trial(&mut rest)
        };
        (0..rest.len()).map(with).min().expect("the dues add up to zero")
    }

    #[test]
    fn no_way_of_settling_takes_fewer_payments() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1907);
        for parties in (2..=8).cycle().take(420) {
            let mut dues = any_dues(parties, &mut rng);
            assert_eq!(payments_that_settle(&dues), fewest_by_trial(&mut dues), "{dues:?}");
        }
    }

    #[test]
    fn a_crowd_too_large_to_search_still_settles() {
        let dues = any_dues(60, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        assert!(payments_that_settle(&dues) < 60);
    }
}
