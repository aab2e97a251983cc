//! Speaking with the system's own voice. The window talks to a [`Voice`], which never waits;
//! all that can be slow happens in an [`Engine`], on a thread of its own.

#[cfg(target_os = "linux")]
mod dispatcher;
#[cfg(not(target_os = "linux"))]
mod native;
mod voice;
mod worker;

use std::time::Duration;

use deruijter_core::i18n::{Explain, Language, id, t};
pub use voice::Voice;
#[cfg(test)]
pub use worker::Order;
pub use worker::Report;

/// Why nothing can be heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// The system's speech is not installed, or does not answer.
    NoSpeech,
    NoVoice(Language),
}

/// The system's speech, ready to speak one language, one line at a time.
trait Engine {
    /// `line` is plain text without line breaks.
    fn begin(&mut self, line: &str) -> Result<(), Trouble>;

    /// Whether the line has ended, or does so within this time.
    fn ends_within(&mut self, time: Duration) -> Result<bool, Trouble>;

    fn stop(&mut self) -> Result<(), Trouble>;
}

fn engine_of_system(lang: Language) -> Result<impl Engine, Trouble> {
    #[cfg(target_os = "linux")]
    return dispatcher::Server::of_session().ok_or(Trouble::NoSpeech)?.open(lang);
    #[cfg(not(target_os = "linux"))]
    return native::open(lang);
}

impl From<std::io::Error> for Trouble {
    fn from(_: std::io::Error) -> Self {
        Self::NoSpeech
    }
}

impl Explain for Trouble {
    fn explain(&self, lang: Language) -> String {
        let remedy = match std::env::consts::OS {
            "linux" => id!("speech-remedy-linux"),
            "windows" => id!("speech-remedy-windows"),
            _ => id!("speech-remedy-macos"),
        };
        let remedy = t!(lang, remedy);
        match self {
            Self::NoSpeech => t!(lang, "speech-none", remedy = remedy),
            Self::NoVoice(wanted) => {
                t!(lang, "speech-no-voice", language = wanted.code(), remedy = remedy)
            }
        }
    }
}
