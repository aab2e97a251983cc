//! Bringing the pawns, the round and the turn in line with what is really on the table.

use super::{Event, Move, Observer, Position, Prompt, Refusal, Seen, Square, State, Throw, Wait};
use crate::ledger::{Balances, Seat, Seats};

/// Where play goes on, if the table does not say who is next.
enum Resume {
    AsItWas,
    WithTheNextPlayer,
    WithTheStarter,
    Nowhere,
}

impl State {
    /// `counted_at` has the books when the count was begun, if play has gone on since.
    pub(super) fn see(
        &mut self,
        seen: &Seen,
        counted_at: Option<Balances>,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        if !seen.is_catch_up() && !seen.is_count() && seen.next.is_none() {
            return Err(Refusal::NoDifference);
        }
        let leaders = self.leaders();
        let resume = if seen.is_catch_up() { self.catch_up(seen, on)? } else { Resume::AsItWas };
        if seen.is_count() {
            self.count(seen, &counted_at.unwrap_or(self.balances), on)?;
        }
        if let Some(next) = seen.next {
            return self.give_turn(next, on);
        }
        match resume {
            Resume::AsItWas => self.proclaim_if_changed(leaders, on),
            Resume::WithTheNextPlayer => {
                self.prompt = None;
                self.play_on(on);
            }
            Resume::WithTheStarter => {
                self.prompt = None;
                self.take_turns_from(self.order[0], on);
            }
            Resume::Nowhere => self.tell(Event::MatchEnded { winners: self.leaders() }, on),
        }
        Ok(())
    }

    fn catch_up(&mut self, seen: &Seen, on: &mut impl Observer) -> Result<Resume, Refusal> {
        let (prompt, before) = (self.awaited()?, *self);
        let seat = prompt.seat();
        self.tell(Event::CaughtUp, on);
        if self.is_rolling_off() {
            self.line_up(self.seats.starting_at(seen.next.unwrap_or(seat)), on);
        }
        for order in &seen.ended {
            self.end_round_in(order, on)?;
        }
        self.take_positions(&seen.pawns, on)?;
        for waiting in self.owed {
            if self.wait(waiting) != Wait::Free {
                self.owed.remove(waiting);
            }
        }
        // A question belongs to its kind of square, and a pawn that waits cannot throw.
        let lapses = match prompt {
            Prompt::Answer(..) => self.square(seat).effect() != before.square(seat).effect(),
            Prompt::Throw(..) => false,
        } || self.wait(seat) != Wait::Free;
        Ok(match self.prompt {
            None => Resume::Nowhere,
            _ if before.is_rolling_off() || !seen.ended.is_empty() => Resume::WithTheStarter,
            _ if lapses => Resume::WithTheNextPlayer,
            _ => Resume::AsItWas,
        })
    }

    /// Nobody remembers the squares. With the others on 1, the turn order alone ranks them.
    fn end_round_in(&mut self, order: &[Seat], on: &mut impl Observer) -> Result<(), Refusal> {
        self.awaited()?;
        if order.len() != self.seats.len() || !self.seats.iter().all(|it| order.contains(it)) {
            return Err(Refusal::FinishingOrder);
        }
        let (winner, last) = (order[0], order[order.len() - 1]);
        if !self.rules.same_order {
            self.order = order.iter().copied().collect();
        }
        for &seat in &order[1..] {
            self.piece(seat).square = Square::START;
        }
        self.put(winner, Square::FINISH, Move::Placed, on);
        self.award(winner, Seats::from_iter([last]), on);
        if self.line_up_next_round(on) {
            self.prompt = Some(Prompt::Throw(self.order[0], Throw::Turn));
        }
        Ok(())
    }

    pub(super) fn take_positions(
        &mut self,
        pawns: &[Position],
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        for (nth, &Position { player, square, misses }) in pawns.iter().enumerate() {
            self.at_table(player)?;
            if pawns[..nth].iter().any(|it| it.player == player) {
                return Err(Refusal::NamedTwice(player));
            }
            if square == Square::FINISH {
                return Err(Refusal::PlacedOnFinish);
            }
            let wait = Wait::on(square, misses)
                .ok_or(Refusal::TooManyMisses { square, most: square.most_misses() })?;
            if square != self.square(player) {
                self.piece(player).opening_throw = false;
                self.put(player, square, Move::Placed, on);
            }
            self.piece(player).wait = Wait::Free;
            if wait != Wait::Free {
                self.must_wait(player, wait, on);
            }
        }
        // Only now, so that two pawns can change places.
        let blocked = pawns.iter().find(|it| self.is_blocked(it.player, it.square));
        blocked.map_or(Ok(()), |it| Err(Refusal::SquareTaken(it.square)))
    }
}
