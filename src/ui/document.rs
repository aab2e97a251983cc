//! What the window can write to a file of the user's choosing, and under which name.

use std::path::{Path, PathBuf};

use deruijter_core::export;
use deruijter_core::i18n::{Language, id, t};
use deruijter_core::storage::{Library, SavedMatch, write_copy, write_export};
use iced::Task;

use super::background::in_background;
use super::context::Context;
use super::notice::Notice;
use crate::{print, region};

#[derive(Debug, Clone)]
pub enum Document {
    Copy(Box<SavedMatch>),
    Ledger(Box<SavedMatch>, export::Format),
    MatchAccount(Box<SavedMatch>),
    /// Up to and including this match.
    EveningAccount(Box<SavedMatch>, Library),
    BoardPdf(print::Options),
    BoardPng(print::Options),
}

impl Document {
    /// Without a dialog nobody agrees to overwrite anything, so the name gets a number if it must.
    pub fn suggested_path(&self, cx: &Context) -> PathBuf {
        let (folder, (stem, extension)) = (cx.folder.exports(), self.name(cx.lang));
        let mut path = folder.join(format!("{stem}.{extension}"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        path
    }

    /// Writes, and reports how that went.
    pub fn save(self, path: PathBuf, lang: Language) -> Task<Notice> {
        let id =
            if matches!(self, Self::BoardPdf(_)) { id!("saved-board-as") } else { id!("saved-as") };
        in_background(move || match self.write(&path, lang) {
            Ok(()) => Notice::news(move |lang| t!(lang, id, path = path.display().to_string())),
            Err(trouble) => trouble,
        })
    }

    fn name(&self, lang: Language) -> (String, &'static str) {
        let date =
            jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date().to_string();
        match self {
            Self::Copy(_) => (t!(lang, "file-name-match", date = date), "json"),
            Self::Ledger(_, format) => {
                (t!(lang, "file-name-ledger", date = date), format.extension())
            }
            Self::MatchAccount(_) => (t!(lang, "file-name-account", date = date), "pdf"),
            Self::EveningAccount(..) => (t!(lang, "file-name-evening", date = date), "pdf"),
            Self::BoardPdf(_) => (t!(lang, "file-name-board"), "pdf"),
            Self::BoardPng(_) => (t!(lang, "file-name-board"), "png"),
        }
    }

    fn write(&self, path: &Path, lang: Language) -> Result<(), Notice> {
        let bytes = match self {
            Self::Copy(saved) => return write_copy(path, saved).map_err(Notice::of),
            Self::Ledger(saved, format) => {
                export::ledger(saved, *format, region::csv_separator(), lang)
            }
            Self::MatchAccount(saved) => print::match_account(saved, lang).map_err(Notice::of)?,
            Self::EveningAccount(saved, library) => {
                print::evening_account(saved, library, lang).map_err(Notice::of)?
            }
            Self::BoardPdf(options) => print::pdf(*options, lang).map_err(Notice::of)?,
            Self::BoardPng(options) => print::png(*options, lang).map_err(Notice::of)?,
        };
        write_export(path, &bytes).map_err(Notice::of)
    }
}
