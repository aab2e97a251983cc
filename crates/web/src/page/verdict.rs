//! The table's answer to what a phone asked. Every page says it once.

use deruijter_core::host::Declined;
use deruijter_core::i18n::{Language, MessageId, id, t};
use deruijter_core::narration::Narrator;
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

#[derive(Debug, Clone, Copy)]
pub struct Verdict {
    words: MessageId,
    about: Option<Seat>,
    /// Tells it from an earlier one in the same words.
    serial: u32,
}

impl Verdict {
    pub fn no(declined: Declined) -> Self {
        let (words, seat) = match declined {
            Declined::Fine(seat) => (id!("verdict-no-fine"), seat),
            Declined::Claim(seat) => (id!("verdict-no-claim"), seat),
        };
        Self { words, about: Some(seat), serial: rand::random() }
    }

    pub fn photo(agrees: bool) -> Self {
        let words = if agrees { id!("verdict-photo") } else { id!("verdict-no-photo") };
        Self { words, about: None, serial: rand::random() }
    }

    pub(super) fn view(self, narrator: Option<Narrator<'_>>, lang: Language) -> Markup {
        let about = narrator.zip(self.about).filter(|(it, seat)| it.game.name(*seat).is_some());
        let name = about.map(|(narrator, seat)| narrator.name(seat));
        html! {
            @if name.is_some() == self.about.is_some() {
                p #verdict hidden data-serial=(self.serial) { (t!(lang, self.words, name = name.unwrap_or_default())) }
            }
        }
    }
}
