//! A line for the user.

use deruijter_core::host::Rejection;
use deruijter_core::i18n::{Explain, Language, MessageId};
use deruijter_rules::game::Match;

use super::request::Request;

#[derive(Debug, Clone)]
pub struct Notice {
    pub is_warning: bool,
    /// Whether it stays through the next moves, until it is dismissed.
    pub is_lasting: bool,
    /// A button, and what it asks for.
    pub offer: Option<(MessageId, Box<Request>)>,
    /// In every language, so that it can follow a switch.
    words: [String; Language::ALL.len()],
}

impl Notice {
    pub fn news(words: impl Fn(Language) -> String) -> Self {
        Self { is_warning: false, is_lasting: false, offer: None, words: Language::ALL.map(words) }
    }

    pub fn warning(words: impl Fn(Language) -> String) -> Self {
        Self { is_warning: true, ..Self::news(words) }
    }

    #[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
    pub fn of(error: impl Explain) -> Self {
        Self::warning(|lang| error.explain(lang))
    }

    pub fn of_rejection(rejection: &Rejection, game: &Match) -> Option<Self> {
        let words = Language::ALL.map(|lang| rejection.explain(game, lang));
        words[0]
            .is_some()
            .then(|| Self::warning(|lang| words[lang as usize].clone().unwrap_or_default()))
    }

    pub fn lasting(self) -> Self {
        Self { is_lasting: true, ..self }
    }

    pub fn offering(self, label: MessageId, request: Request) -> Self {
        Self { offer: Some((label, request.into())), ..self }
    }

    pub fn words(&self, lang: Language) -> &str {
        &self.words[lang as usize]
    }
}
