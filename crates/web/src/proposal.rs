//! What a phone has asked for, and somebody else has to agree to.

use deruijter_core::host::{Actor, Intent, TableView};
use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::Narrator;
use deruijter_rules::game::Match;
use deruijter_rules::ledger::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProposalId {
    /// For this seat to pay.
    Fine(Seat),
    Claim(Seat),
    /// They are counted, since a yes for one photo must not fit the next.
    Photo(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Proposal {
    pub id: ProposalId,
    /// `None` for someone who watches.
    pub(crate) by: Option<Seat>,
}

impl ProposalId {
    pub(crate) fn of(number: u8) -> Self {
        match number {
            0..64 => Self::Fine(Seat(number)),
            64..128 => Self::Claim(Seat(number - 64)),
            _ => Self::Photo(number),
        }
    }

    pub(crate) fn number(self) -> u8 {
        match self {
            Self::Fine(seat) => seat.0,
            Self::Claim(seat) => 64 + seat.0,
            Self::Photo(number) => number,
        }
    }

    /// A photo is not the host's affair.
    pub fn intent(self, agrees: bool) -> Option<Intent> {
        match self {
            Self::Fine(seat) => Some(Intent::DecideFine(seat, agrees)),
            Self::Claim(seat) => Some(Intent::DecideClaim(seat, agrees)),
            Self::Photo(_) => None,
        }
    }

    /// Marking a photo's squares takes the laptop, so where there is one, that decides.
    pub(crate) fn is_up_to(self, actor: Actor, table: TableView<'_>) -> bool {
        let decides = matches!(actor, Actor::Commodore(_)) && !table.has_laptop;
        self.intent(true).map_or(decides, |it| actor.may(&it, table))
    }
}

impl Proposal {
    /// What waits for a yes or a no, the most urgent first.
    pub fn all(table: Option<TableView<'_>>, photo: Option<Self>) -> impl Iterator<Item = Self> {
        let claims = table.into_iter().flat_map(|it| it.claims);
        let fines = table.into_iter().flat_map(|it| it.called);
        (claims.map(|it| Self { id: ProposalId::Claim(it.seat), by: None }))
            .chain(fines.map(|it| Self { id: ProposalId::Fine(it.player), by: it.by }))
            .chain(photo)
    }

    pub fn question(self, game: Option<&Match>, lang: Language) -> String {
        let name = |seat: Seat| {
            let game = game.filter(|game| game.name(seat).is_some())?;
            Some(Narrator::new(game, lang).aloud(game.state()).name(seat))
        };
        let caller = self.by.and_then(name).unwrap_or_else(|| t!(lang, "call-watcher"));
        let name = |seat| name(seat).unwrap_or_default();
        match self.id {
            ProposalId::Fine(seat) => t!(lang, "call-fine", caller = caller, name = name(seat)),
            ProposalId::Claim(seat) => t!(lang, "call-claim", name = name(seat)),
            ProposalId::Photo(_) => t!(lang, "call-photo", caller = caller),
        }
    }
}
