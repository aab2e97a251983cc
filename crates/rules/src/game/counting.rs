//! Making the books follow the notes that were counted.

use std::collections::BTreeSet;

use super::{Action, Event, Match, Observer, Refusal, Seen, State};
use crate::ledger::{Account, Balances, Guilders, Payment, Reason, even_out};

impl Seen {
    /// The notes that an account holds, and what it owes the bank besides.
    fn found(&self, account: Account, books: &Balances) -> (Guilders, Guilders) {
        let holds = self.count.get(&account).copied().unwrap_or_default();
        (holds, self.owes.get(&account).copied().unwrap_or((-books[account]).in_paper()))
    }

    /// How much more a counted account has than the books say.
    pub fn surplus(&self, account: Account, books: &Balances) -> Guilders {
        let (holds, owes) = self.found(account, books);
        holds - owes - books[account]
    }

    fn accounts(&self) -> BTreeSet<Account> {
        self.count.keys().chain(self.owes.keys()).copied().collect()
    }
}

impl State {
    /// `books` are those of the moment when the count was begun.
    pub(super) fn count(
        &mut self,
        seen: &Seen,
        books: &Balances,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let accounts = seen.accounts();
        self.all_present(accounts.iter().copied())?;
        if accounts.contains(&Account::Bank) {
            return Err(Refusal::BankCounted);
        }
        let is_in_range = |it| (Guilders::ZERO..=Guilders::LIMIT).contains(it);
        if !seen.count.values().chain(seen.owes.values()).all(is_in_range)
            || seen.owes.keys().any(|it| it.seat().is_none())
        {
            return Err(Refusal::Amount);
        }
        let uncounted = self.balances;
        let changes = accounts.iter().map(|&it| (it, seen.surplus(it, books))).collect();
        let payments = if seen.is_catch_up() { through_the_bank(changes) } else { paired(changes) };
        if !seen.is_catch_up() {
            self.tell(Event::Counted { agrees: payments.is_empty() }, on);
        }
        for Payment { from, to, amount } in payments {
            let reason = match (from, to) {
                _ if seen.is_catch_up() => Reason::PlayedOn,
                (Account::Bank, _) | (_, Account::Bank) => Reason::CashCheck,
                _ => Reason::Forgotten,
            };
            self.can_pay(from, amount)?;
            self.book(from, to, amount, reason, None, on);
        }
        for seat in accounts.into_iter().filter_map(Account::seat) {
            // Play since the count was begun has moved notes as the books then said.
            let purse = Account::Purse(seat);
            let holds =
                seen.found(purse, books).0 + uncounted.in_paper(purse) - books.in_paper(purse);
            let amount = holds.in_paper() - self.balances.in_paper(purse);
            if amount.is_debt() {
                return Err(Refusal::CountOvertaken);
            } else if amount > Guilders::ZERO {
                self.tell(Event::Repays { seat, amount }, on);
            }
        }
        Ok(())
    }
}

/// A surplus and a shortage are most likely one payment, and the bank settles the rest.
fn paired(changes: Vec<(Account, Guilders)>) -> Vec<Payment> {
    let rest = -changes.iter().map(|&(_, change)| change).sum::<Guilders>();
    even_out(changes.into_iter().chain([(Account::Bank, rest)]))
}

/// Nobody knows who paid whom while the table played on, so each account gets one line.
fn through_the_bank(mut changes: Vec<(Account, Guilders)>) -> Vec<Payment> {
    changes.sort_by_key(|&(_, change)| !change.is_debt());
    changes.into_iter().flat_map(|change| paired(vec![change])).collect()
}

impl Match {
    /// The books when this count was begun, if play has gone on since. Play moves notes and
    /// books alike, so what differed then still does; anything else may have changed that.
    pub(super) fn books_counted(&self, seen: &Seen) -> Result<Option<Balances>, Refusal> {
        let now = self.statuses.len();
        let Some(then) = seen.after.filter(|&it| it != now && seen.is_count()) else {
            return Ok(None);
        };
        let stage = |state: &State| (state.round(), state.prompt().is_some());
        let is_play =
            |it: &Action| it.is_play() || matches!(it, Action::Fine(_) | Action::Square { .. });
        let holds = then < now
            && seen.ended.is_empty()
            && stage(&self.states[then]) == stage(self.state())
            && self.actions[then..now].iter().all(is_play);
        holds.then(|| Some(self.states[then].balances)).ok_or(Refusal::CountOvertaken)
    }
}
