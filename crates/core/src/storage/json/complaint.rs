//! Turns serde's English errors into data, which can be put in either language.

use std::collections::BTreeMap;

use deruijter_rules::game::{Name, Turns};
use deruijter_rules::reading::{Invalid, Noun};
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use crate::i18n::{MessageId, id};
use crate::storage::error::{Cause, ReadError, Wanted, excerpt};

/// Names the slips that people make most when they edit JSON by hand.
pub fn about_syntax(text: &str, error: &serde_json::Error) -> ReadError {
    let slip_after = |text, slip| ReadError::from(Cause::Syntax(slip)).after(text);
    if text.trim().is_empty() {
        return Cause::Syntax(id!("file-empty")).into();
    }
    if error.is_eof() {
        return slip_after(text.trim_end(), id!("file-cut-short"));
    }
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = lines.map(str::len).sum::<usize>() + error.column();
    // serde_json stops before a control character in a string, and after any other fault.
    let at = if error.to_string().starts_with("control") { end } else { end.saturating_sub(1) };
    let (before, rest) = text.split_at(text.floor_char_boundary(at));
    let slip = match (before.trim_end().strip_suffix(','), rest.chars().next()) {
        (Some(before), Some(']' | '}')) => return slip_after(before, id!("file-trailing-comma")),
        (_, Some('\0')) => id!("file-not-utf8"),
        (_, Some('/' | '#')) => id!("file-comment"),
        (_, Some('“' | '”' | '„' | '‘' | '’' | '\'')) => id!("file-wrong-quotes"),
        (_, Some('\r' | '\n')) => id!("file-broken-line"),
        (_, Some(found)) if found.is_whitespace() || found == '\u{feff}' => id!("file-odd-space"),
        (_, Some(found)) => return ReadError::from(Cause::Unexpected(found)).after(before),
        (_, None) => id!("file-cut-short"),
    };
    slip_after(before, slip)
}

/// For sound JSON that does not hold what it should.
pub fn about_value(text: &str, error: &serde_path_to_error::Error<serde_json::Error>) -> ReadError {
    let message = error.inner().to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let mut path: Vec<_> = error.path().iter().map(step).collect();
    path.pop_if(|last| *last == Step::Key("?"));
    let cause = about_key(message, &mut path).unwrap_or_else(|| {
        // The path goes further than the file where a word stands in for an object.
        let inward = path.iter().scan(text, |json, step| {
            *json = step.within(json)?;
            Some(*json)
        });
        let values: Vec<_> = inward.collect();
        path.truncate(values.len());
        let found = values.last().unwrap_or(&text);
        about(found.trim(), message, &path)
    });
    path.iter().rev().fold(cause.into(), |error: ReadError, step| match *step {
        Step::Key(key) => error.at(&excerpt(key)),
        Step::Item(index) => error.at(&format!("[{index}]")),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Step<'a> {
    Key(&'a str),
    Item(usize),
}

fn step(segment: &Segment) -> Step<'_> {
    match segment {
        Segment::Seq { index } => Step::Item(*index),
        Segment::Map { key } | Segment::Enum { variant: key } => Step::Key(key),
        Segment::Unknown => Step::Key("?"),
    }
}

impl Step<'_> {
    fn within(self, json: &str) -> Option<&str> {
        let value: &RawValue = match self {
            Self::Key(key) => {
                serde_json::from_str::<BTreeMap<String, _>>(json).ok()?.remove(key)?
            }
            Self::Item(index) => {
                serde_json::from_str::<Vec<_>>(json).ok()?.into_iter().nth(index)?
            }
        };
        Some(value.get())
    }
}

/// The wordings are those of the methods of `serde::de::Error`.
fn about_key(message: &str, path: &mut Vec<Step<'_>>) -> Option<Cause> {
    let (kind, rest) = message.split_once(" `")?;
    let (key, known) = rest.rsplit_once("`, expected").or_else(|| rest.rsplit_once('`'))?;
    match kind {
        "missing field" => Some(Cause::Missing(excerpt(key))),
        "duplicate field" => Some(Cause::TwinKey(excerpt(key))),
        "unknown field" | "unknown variant" => {
            path.pop_if(|last| *last == Step::Key(key));
            let known = known.split('`').skip(1).step_by(2).map(str::to_owned).collect();
            Some(Cause::UnknownKey { key: excerpt(key), known })
        }
        _ => None,
    }
}

fn about(found: &str, message: &str, path: &[Step<'_>]) -> Cause {
    let wanted = match Invalid::from_message(message) {
        Some(Invalid(Noun::Name, typed)) => {
            return Name::new(&typed).map_or_else(Cause::Name, |_| Cause::Unusable(excerpt(found)));
        }
        // These two may be a key, and then the path leads to its value.
        Some(Invalid(Noun::Account, typed)) => {
            let found = format!("\"{}\"", excerpt(&typed));
            return Cause::Wrong { wanted: Wanted::Kind(id!("wanted-account")), found };
        }
        Some(Invalid(Noun::Square, number)) => {
            let wanted = Wanted::Kind(id!("wanted-square"));
            return Cause::Wrong { wanted, found: number };
        }
        Some(Invalid(Noun::Die, _)) => Wanted::Kind(id!("wanted-die")),
        Some(Invalid(Noun::Seat, _)) => Wanted::Kind(id!("wanted-seat")),
        Some(Invalid(Noun::Total, _)) => Wanted::Range(2, 12),
        Some(Invalid(Noun::Turns, _)) => {
            Wanted::Range((*Turns::RANGE.start()).into(), (*Turns::RANGE.end()).into())
        }
        None => match kind_wanted(found, message, path) {
            Some(kind) => Wanted::Kind(kind),
            None => return Cause::Unusable(excerpt(found)),
        },
    };
    Cause::Wrong { wanted, found: excerpt(found) }
}

fn kind_wanted(found: &str, message: &str, path: &[Step<'_>]) -> Option<MessageId> {
    let expected = message.rsplit_once(", expected ").map_or("", |(_, expected)| expected);
    Some(match (path, expected) {
        ([Step::Key("actions" | "redo"), Step::Item(_)], _) => id!("wanted-action"),
        ([.., Step::Key("throw" | "app_throw" | "window")], _) => id!("wanted-pair"),
        ([.., Step::Key("started")], _) => id!("wanted-time"),
        (_, "a boolean") => id!("wanted-truth"),
        (_, "a string") => id!("wanted-text"),
        (_, "a sequence") => id!("wanted-list"),
        (_, "i64" | "u8" | "u16" | "u32" | "u64" | "usize") if found.parse::<i128>().is_err() => {
            id!("wanted-whole")
        }
        _ if expected == "a map" || expected.starts_with("struct") => id!("wanted-object"),
        _ => return None,
    })
}
