//! Reads and writes the app's JSON files. Each is a struct with a `format` field.

mod complaint;
mod defaults;
mod layout;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

pub(super) use defaults::over_defaults;
pub use layout::to_readable_json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::atomic::{WriteCause, WriteError, make_room_for, write_atomically};
use super::error::{Cause, FileError, ReadError, Wanted};
use super::limits::{BYTES, Limit};
use crate::i18n::id;

/// What a file of a format from 1 to `newest` holds, or `None` if there is no such file.
pub fn read_json<T: DeserializeOwned>(path: &Path, newest: u64) -> Result<Option<T>, FileError> {
    match bytes_of(path).and_then(|bytes| parse(&bytes, newest)) {
        Err(error) if error.is_absence() => Ok(None),
        outcome => outcome.map(Some).map_err(|error| error.in_file(path)),
    }
}

/// Replaces the file or leaves it as it was, and makes its folder if need be.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), WriteError> {
    let json =
        text_of(value).map_err(|limit| WriteError::because(path, WriteCause::Past(limit)))?;
    make_room_for(path).map_err(|error| WriteError::new(path, error))?;
    write_atomically(path, json.as_bytes())
}

/// A file's bytes, or just enough of them to tell that there are too many.
pub(super) fn bytes_of(path: &Path) -> Result<Vec<u8>, ReadError> {
    // Windows would call this a lack of permission.
    if path.is_dir() {
        return Err(Cause::Disk(ErrorKind::IsADirectory.into()).into());
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Cause::Disk(error.into()).into())
}

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, ReadError> {
    /// Read first, because a newer format may have any other fields.
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }

    if bytes.len() > BYTES {
        return Err(Cause::Past(Limit::Size).into());
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(ReadError::from(Cause::Syntax(id!("file-not-utf8"))).after(readable));
    }
    serde_json::from_str::<serde::de::IgnoredAny>(&text)
        .map_err(|error| complaint::about_syntax(&text, &error))?;
    let cause = match typed::<Version>(&text)?.format {
        0 => Cause::Wrong { wanted: Wanted::Range(1, newest), found: 0.to_string() },
        format if format > newest => Cause::Newer { format, known: newest },
        _ => return typed(&text),
    };
    Err(ReadError::from(cause).at("format"))
}

/// The file's text, unless [`parse`] would refuse it for its size.
pub(super) fn text_of(value: &impl Serialize) -> Result<String, Limit> {
    Some(to_readable_json(value)).filter(|json| json.len() <= BYTES).ok_or(Limit::Size)
}

fn typed<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| complaint::about_value(text, &error))
}
