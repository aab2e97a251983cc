//! The payments that the rules make.

use super::{Event, Observer, Square, State};
use crate::ledger::{Account, Guilders, Reason, Seat, Seats, Transfer};

impl State {
    /// A purse that is carried over from the match before may be a debt.
    pub(super) fn deal(&mut self, seat: Seat, amount: Guilders, on: &mut impl Observer) {
        let purse = Account::Purse(seat);
        let (from, to) =
            if amount.is_debt() { (purse, Account::Bank) } else { (Account::Bank, purse) };
        self.book(from, to, amount.abs(), Reason::StartingPurse, None, on);
    }

    pub(super) fn collect_stakes(&mut self, on: &mut impl Observer) {
        self.collect(Account::Pot, self.rules.pot_stake, Reason::PotStake, on);
        self.collect(Account::Chest, self.rules.chest_stake, Reason::ChestStake, on);
    }

    /// The player pays or receives what this square takes or gives.
    #[inline]
    pub(super) fn settle(
        &mut self,
        seat: Seat,
        square: Square,
        reason: Reason,
        on: &mut impl Observer,
    ) {
        match self.rules.squares.amount(square) {
            Guilders::ZERO => {}
            amount if amount.is_debt() => self.pay(seat, -amount, reason, on),
            amount => self.receive(seat, amount, reason, square, on),
        }
    }

    /// The player pays the chest, going into debt if need be.
    pub(super) fn pay(
        &mut self,
        seat: Seat,
        amount: Guilders,
        reason: Reason,
        on: &mut impl Observer,
    ) {
        let square = Some(self.square(seat));
        self.book(Account::Purse(seat), Account::Chest, amount, reason, square, on);
    }

    /// The chest pays the player, topped up first if that would empty it.
    pub(super) fn receive(
        &mut self,
        seat: Seat,
        amount: Guilders,
        reason: Reason,
        square: Square,
        on: &mut impl Observer,
    ) {
        while self.balances[Account::Chest] <= amount && amount > Guilders::ZERO {
            self.top_up(on);
        }
        self.book(Account::Chest, Account::Purse(seat), amount, reason, Some(square), on);
    }

    #[inline]
    pub(super) fn top_up(&mut self, on: &mut impl Observer) {
        self.tell(Event::ChestRanLow, on);
        self.collect(Account::Chest, self.rules.top_up, Reason::TopUp, on);
    }

    /// Empties `account` in even shares; the first of `seats` get the odd guilders.
    pub(super) fn share_out(
        &mut self,
        account: Account,
        seats: Seats,
        reason: Reason,
        on: &mut impl Observer,
    ) {
        let shares = self.balances[account].split(seats.len());
        for (seat, share) in seats.into_iter().zip(shares) {
            let square = (reason != Reason::ShareOut).then(|| self.square(seat));
            self.book(account, Account::Purse(seat), share, reason, square, on);
        }
    }

    fn collect(&mut self, to: Account, amount: Guilders, reason: Reason, on: &mut impl Observer) {
        for seat in self.seats {
            self.book(Account::Purse(seat), to, amount, reason, None, on);
        }
    }

    pub(super) fn book(
        &mut self,
        from: Account,
        to: Account,
        amount: Guilders,
        reason: Reason,
        square: Option<Square>,
        on: &mut impl Observer,
    ) {
        if amount > Guilders::ZERO {
            let transfer = Transfer { from, to, amount, reason };
            self.balances.book(transfer);
            self.tell(Event::Paid { transfer, square }, on);
        }
    }
}
