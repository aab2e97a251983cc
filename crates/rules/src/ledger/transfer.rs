use super::{Account, Guilders};

/// One payment. The amount is always more than zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Transfer {
    pub from: Account,
    pub to: Account,
    pub amount: Guilders,
    pub reason: Reason,
}

impl Transfer {
    /// What this does to `account`: negative if it pays, zero if it has no part in it.
    pub fn change_for(self, account: Account) -> Guilders {
        if account == self.from {
            -self.amount
        } else if account == self.to {
            self.amount
        } else {
            Guilders::ZERO
        }
    }

    /// The same payment, the other way.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn involves(self, account: Account) -> bool {
        self.from == account || self.to == account
    }
}

/// Why money moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    StartingPurse,
    PotStake,
    ChestStake,
    TopUp,
    /// What the square a pawn came to takes or gives.
    Square,
    /// The price of throwing again after an opening throw.
    Opening,
    Statue,
    /// A turn spent waiting with Jan Companie.
    Waiting,
    Broadside,
    /// Paid by the enemy ship to a player aboard De Zeven Provinciën.
    Gunner,
    Rescue,
    Overshoot,
    Fine,
    PotWon,
    ChestWon,
    /// A share of pot or chest when a match stops early.
    ShareOut,
    /// Booked by the commodore.
    Manual,
    /// Books a difference found by counting the paper money.
    CashCheck,
    /// A count found one account over by what another was short.
    Forgotten,
    /// Takes back an earlier payment.
    Reversal,
    /// What one account gained or lost while the table played on without the app.
    PlayedOn,
    /// Makes up for a throw that was changed once it was settled.
    Difference,
}

impl Reason {
    pub const ALL: [Self; 22] = [
        Self::StartingPurse,
        Self::PotStake,
        Self::ChestStake,
        Self::TopUp,
        Self::Square,
        Self::Opening,
        Self::Statue,
        Self::Waiting,
        Self::Broadside,
        Self::Gunner,
        Self::Rescue,
        Self::Overshoot,
        Self::Fine,
        Self::PotWon,
        Self::ChestWon,
        Self::ShareOut,
        Self::Manual,
        Self::CashCheck,
        Self::Forgotten,
        Self::Reversal,
        Self::PlayedOn,
        Self::Difference,
    ];

    /// The reason's name in files and exports. Released: never change one.
    pub fn key(self) -> &'static str {
        match self {
            Self::StartingPurse => "starting_purse",
            Self::PotStake => "pot_stake",
            Self::ChestStake => "chest_stake",
            Self::TopUp => "top_up",
            Self::Square => "square",
            Self::Opening => "opening",
            Self::Statue => "statue",
            Self::Waiting => "waiting",
            Self::Broadside => "broadside",
            Self::Gunner => "gunner",
            Self::Rescue => "rescue",
            Self::Overshoot => "overshoot",
            Self::Fine => "fine",
            Self::PotWon => "pot_won",
            Self::ChestWon => "chest_won",
            Self::ShareOut => "share_out",
            Self::Manual => "manual",
            Self::CashCheck => "cash_check",
            Self::Forgotten => "forgotten",
            Self::Reversal => "reversal",
            Self::PlayedOn => "played_on",
            Self::Difference => "difference",
        }
    }

    /// Whether the table booked this rather than the rules.
    pub fn is_correction(self) -> bool {
        matches!(self, Self::Manual | Self::Reversal | Self::ShareOut | Self::Difference)
            || self.follows_the_notes()
    }

    /// Whether the notes were there first, so that none have to move.
    pub fn follows_the_notes(self) -> bool {
        matches!(self, Self::CashCheck | Self::Forgotten | Self::PlayedOn)
    }
}
