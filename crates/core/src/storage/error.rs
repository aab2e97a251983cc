//! Why a file cannot be read: which file, where in it, and what is wrong there.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use deruijter_rules::game::{Match, NameError, Refusal, Setup, SetupError};

use super::atomic::{DiskTrouble, WriteError};
use super::limits::Limit;
use crate::i18n::{Explain, Language, MessageId, t};
use crate::narration::Narrator;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileError {
    pub(super) path: PathBuf,
    pub(super) error: ReadError,
}

/// Why a match of the library cannot be opened, moved or recovered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OpenError {
    /// Another window has the match, in this process or another.
    InUse,
    File(FileError),
    Write(WriteError),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadError {
    line_and_column: Option<(usize, usize)>,
    /// Counted from 1.
    action: Option<usize>,
    /// Such as `players[1].name`.
    field: String,
    cause: Box<Cause>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    Disk(DiskTrouble),
    Newer {
        format: u64,
        known: u64,
    },
    Past(Limit),
    Syntax(MessageId),
    Unexpected(char),
    Missing(String),
    UnknownKey {
        key: String,
        known: Vec<String>,
    },
    TwinKey(String),
    Wrong {
        wanted: Wanted,
        found: String,
    },
    Unusable(String),
    Name(NameError),
    Setup(SetupError),
    /// With the table under the names it had then, for a refusal that names a player.
    Refused(Refusal, Box<Setup>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    Kind(MessageId),
    Range(u64, u64),
}

impl FileError {
    /// Whether the fault is in what the file holds. One that the disk will not
    /// give, or that a newer version wrote, may be perfectly sound.
    pub fn is_damage(&self) -> bool {
        !matches!(*self.error.cause, Cause::Disk(_) | Cause::Newer { .. })
    }

    /// Such a file is never written over.
    pub fn is_newer(&self) -> bool {
        matches!(*self.error.cause, Cause::Newer { .. })
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line_and_column: None, action: None, field: String::new(), cause: Box::new(cause) }
    }
}

impl ReadError {
    pub fn is_absence(&self) -> bool {
        let Cause::Disk(trouble) = *self.cause else { return false };
        matches!(trouble.kind, ErrorKind::NotFound | ErrorKind::NotADirectory)
    }

    pub fn at(mut self, key: &str) -> Self {
        let inner = &self.field;
        let dot = if inner.is_empty() || inner.starts_with('[') { "" } else { "." };
        self.field = format!("{key}{dot}{inner}");
        self
    }

    /// People count actions from 1: `actions[11].throw` becomes action 12, field `throw`.
    pub fn by_action_number(mut self) -> Self {
        let within = self.field.strip_prefix("actions[").and_then(|it| it.split_once(']'));
        if let Some((index, field)) = within {
            self.action = index.parse().ok().map(|index: usize| index + 1);
            self.field = field.trim_start_matches('.').to_owned();
        }
        self
    }

    /// At the character that follows `text`.
    pub fn after(mut self, text: &str) -> Self {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        let line = text.bytes().filter(|&byte| byte == b'\n').count() + 1;
        self.line_and_column = Some((line, last_line.chars().count() + 1));
        self
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), error: self }
    }
}

/// A file's own words, cut short and made safe to show on one line.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        '\n' | '\r' => String::new(),
        _ => c.escape_debug().to_string(),
    };
    let more = text.chars().nth(LENGTH).map(|_| "…".to_owned());
    text.chars().take(LENGTH).map(shown).chain(more).collect()
}

impl From<FileError> for OpenError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl Explain for OpenError {
    fn explain(&self, lang: Language) -> String {
        match self {
            Self::InUse => t!(lang, "file-in-use"),
            Self::File(error) => error.explain(lang),
            Self::Write(error) => error.explain(lang),
        }
    }
}

impl Explain for FileError {
    fn explain(&self, lang: Language) -> String {
        let ReadError { line_and_column, action, ref field, ref cause } = self.error;
        let place = [
            Some(self.path.display().to_string()),
            line_and_column
                .map(|(line, column)| t!(lang, "file-line", line = line, column = column)),
            action.map(|number| t!(lang, "file-action", number = number)),
            (!field.is_empty()).then(|| t!(lang, "file-field", field = field.as_str())),
        ];
        let place: Vec<_> = place.into_iter().flatten().collect();
        format!("{}: {}", place.join(", "), cause.explain(lang))
    }
}

impl Explain for Cause {
    fn explain(&self, lang: Language) -> String {
        match self {
            Self::Disk(trouble) => trouble.explain(lang),
            Self::Newer { format, known } => {
                t!(lang, "file-newer", format = format.to_string(), known = known)
            }
            Self::Past(limit) => limit.explain(lang),
            Self::Syntax(slip) => t!(lang, *slip),
            Self::Unexpected(found) => {
                t!(lang, "file-unexpected", found = excerpt(&found.to_string()))
            }
            Self::Missing(key) => t!(lang, "file-missing", key = key.as_str()),
            Self::UnknownKey { key, known } if known.is_empty() => {
                t!(lang, "file-no-keys", key = key.as_str())
            }
            Self::UnknownKey { key, known } => {
                t!(lang, "file-unknown-key", key = key.as_str(), known = known.join(", "))
            }
            Self::TwinKey(key) => t!(lang, "file-twin-key", key = key.as_str()),
            Self::Wrong { wanted, found } => {
                let wanted = match *wanted {
                    Wanted::Kind(kind) => t!(lang, kind),
                    Wanted::Range(least, most) => {
                        t!(lang, "wanted-range", least = least, most = most)
                    }
                };
                t!(lang, "file-wrong", wanted = wanted, found = found.as_str())
            }
            Self::Unusable(value) => t!(lang, "file-unusable", value = value.as_str()),
            Self::Name(error) => error.explain(lang),
            Self::Setup(error) => error.explain(lang),
            Self::Refused(refusal, table) => match Match::new(Setup::clone(table)) {
                Ok(game) => Narrator::new(&game, lang).refusal(refusal),
                Err(error) => error.explain(lang),
            },
        }
    }
}
