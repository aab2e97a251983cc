//! Whose phone is missing, and who asks for a seat back.

use deruijter_rules::ledger::{Seat, Seats};

use super::{Host, Rejection, Token};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Absences {
    pub away: Seats,
    /// Those of them who have been away for so long that the others may act for them.
    pub gone: Seats,
}

/// A phone that says that this seat is its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    phone: Token,
    pub seat: Seat,
}

impl Host {
    /// A claim lapses when the seat's own phone is back. With nobody left to ask, it is granted.
    pub fn set_absences(&mut self, absences: Absences) {
        self.absences = absences;
        self.claims.retain(|it| absences.away.contains(&it.seat));
        let is_deserted = self.seating.seated().all(|it| absences.gone.contains(&it.1));
        if let Some(claim) = self.claims.first().filter(|_| is_deserted && !self.has_laptop) {
            _ = self.decide_claim(claim.seat, true);
        }
    }

    pub(super) fn sit(&mut self, phone: Token, seat: Seat) {
        self.claims.retain(|it| it.seat != seat && it.phone != phone);
        self.seating.release(seat);
        self.seating.sit(phone, seat, &self.saved.game);
    }

    /// The first claim stands, so that a yes is for the phone that it was meant for.
    pub(super) fn claim(&mut self, phone: Token, seat: Seat) -> Result<(), Rejection> {
        if !self.claims.contains(&Claim { phone, seat }) {
            let is_second = self.claims.iter().any(|it| it.seat == seat || it.phone == phone);
            if is_second || !self.view().lost_seats().contains(&seat) {
                return Err(Rejection::SeatTaken);
            }
            self.claims.push(Claim { phone, seat });
        }
        Ok(())
    }

    pub(super) fn decide_claim(&mut self, seat: Seat, agrees: bool) -> Result<(), Rejection> {
        let at = self.claims.iter().position(|it| it.seat == seat).ok_or(Rejection::Stale)?;
        let phone = self.claims.remove(at).phone;
        if agrees {
            self.sit(phone, seat);
        } else {
            self.declined = Some(Declined::Claim(seat));
        }
        Ok(())
    }
}

/// What the table has said no to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Declined {
    Fine(Seat),
    Claim(Seat),
}
