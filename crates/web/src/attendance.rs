//! Which phones are at the table. One that dies does not hang up, so each has to keep answering.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use deruijter_core::host::{Absences, TableView, Token};
use deruijter_rules::ledger::Seat;

/// The page gives a sign of life every 5 s.
const SILENCE: Duration = Duration::from_secs(12);
/// Long enough for a reload.
const GRACE: Duration = Duration::from_secs(2);
/// From being away until the others may go on.
pub const WAIT: Duration = Duration::from_secs(15);

pub struct Attendance {
    /// When each phone is away, unless it is heard again.
    here_until: HashMap<Token, Instant>,
    opened: Instant,
    pub next_change: Option<Instant>,
}

impl Attendance {
    pub fn new(opened: Instant) -> Self {
        Self { here_until: HashMap::new(), opened, next_change: None }
    }

    pub fn hear(&mut self, phone: Token, has_hung_up: bool, now: Instant) {
        self.here_until.retain(|_, until| *until + WAIT > now);
        self.here_until.insert(phone, now + if has_hung_up { GRACE } else { SILENCE });
    }

    pub fn is_silent(&self, now: Instant) -> bool {
        self.here_until.values().all(|&until| until <= now)
    }

    /// A seat without a phone plays at the laptop, if there is one.
    pub fn absences(&mut self, table: TableView<'_>, now: Instant) -> Absences {
        let until = |seat: Seat| match table.seating.phone_at(seat) {
            Some(phone) => Some(self.here_until.get(&phone).copied().unwrap_or(self.opened)),
            None => table
                .persons_seats()
                .contains(&seat)
                .then_some(self.opened)
                .filter(|_| !table.has_laptop),
        };
        let seats = || table.game.seats().filter_map(|seat| Some((seat, until(seat)?)));
        let missed_for = |time| seats().filter(|it| it.1 + time <= now).map(|it| it.0).collect();
        let absences = Absences { away: missed_for(Duration::ZERO), gone: missed_for(WAIT) };
        self.next_change = seats().flat_map(|it| [it.1, it.1 + WAIT]).filter(|&it| it > now).min();
        absences
    }
}
