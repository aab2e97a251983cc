//! What a phone has asked for, and somebody else has to agree to.

use std::sync::Arc;

use deruijter_core::host::TableView;
use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::Narrator;
use deruijter_rules::game::Match;
use deruijter_rules::ledger::Seat;

/// A fine goes by the seat that is to pay it, and photos take the numbers after those.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ProposalId(pub(crate) u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Proposal {
    pub id: ProposalId,
    /// `None` for someone who watches.
    pub(crate) by: Option<Seat>,
}

/// Of the family's own board. Nothing looks inside it until it has been accepted.
pub(crate) struct OfferedPhoto {
    pub proposal: Proposal,
    pub bytes: Arc<[u8]>,
}

impl ProposalId {
    /// A yes for one photo must not fit the next.
    pub(crate) fn of_photo(number: u8) -> Self {
        Self(128 | number)
    }

    /// Who is to pay, unless this is a photo.
    pub fn fine(self) -> Option<Seat> {
        Seat::first(Seat::MAX).nth(self.0.into())
    }
}

impl Proposal {
    /// What waits for a yes or a no: the oldest fine, or else a photo.
    pub fn first(table: Option<TableView<'_>>, photo: Option<Self>) -> Option<Self> {
        let fine = table.and_then(|it| it.called.first());
        fine.map(|it| Self { id: ProposalId(it.player.0), by: it.by }).or(photo)
    }

    pub fn question(self, game: Option<&Match>, lang: Language) -> String {
        let name = |seat: Option<Seat>| {
            let (game, seat) =
                game.zip(seat).filter(|(game, seat)| game.seats().any(|it| it == *seat))?;
            Some(Narrator::new(game, lang).aloud(game.state()).name(seat))
        };
        let caller = name(self.by).unwrap_or_else(|| t!(lang, "call-watcher"));
        let Some(name) = name(self.id.fine()) else {
            return t!(lang, "call-photo", caller = caller);
        };
        t!(lang, "call-fine", caller = caller, name = name)
    }
}
