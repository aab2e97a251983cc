//! What the window can write to a file of the user's choosing, and under which name.

use std::path::{Path, PathBuf};

use deruijter_core::export;
use deruijter_core::i18n::{Language, id, t};
use deruijter_core::storage::{Library, SavedMatch, write_copy, write_export, write_rules};
use deruijter_rules::game::HouseRules;
use iced::Task;

use super::background::in_background;
use super::context::Context;
use super::notice::Notice;
use crate::print::{self, Paper};
use crate::region;

#[derive(Debug, Clone)]
pub enum Document {
    Copy(Box<SavedMatch>),
    Rules(HouseRules),
    Ledger(Box<SavedMatch>, export::Format),
    MatchAccount(Box<SavedMatch>, Paper),
    /// Up to and including this match.
    EveningAccount(Box<SavedMatch>, Library, Paper),
    BoardPdf(print::Options, HouseRules),
    BoardPng(print::Options, HouseRules),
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
        let id = if matches!(self, Self::BoardPdf(..)) {
            id!("saved-board-as")
        } else {
            id!("saved-as")
        };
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
            Self::Rules(_) => (t!(lang, "file-name-rules"), "json"),
            Self::Ledger(_, format) => {
                (t!(lang, "file-name-ledger", date = date), format.extension())
            }
            Self::MatchAccount(..) => (t!(lang, "file-name-account", date = date), "pdf"),
            Self::EveningAccount(..) => (t!(lang, "file-name-evening", date = date), "pdf"),
            Self::BoardPdf(..) => (t!(lang, "file-name-board"), "pdf"),
            Self::BoardPng(..) => (t!(lang, "file-name-board"), "png"),
        }
    }

    fn write(&self, path: &Path, lang: Language) -> Result<(), Notice> {
        let bytes = match self {
            Self::Copy(saved) => return write_copy(path, saved).map_err(Notice::of),
            Self::Rules(rules) => return write_rules(path, rules.clone()).map_err(Notice::of),
            Self::Ledger(saved, format) => {
                export::ledger(saved, *format, region::csv_separator(), lang)
            }
            Self::MatchAccount(saved, paper) => {
                print::match_account(saved, *paper, lang).map_err(Notice::of)?
            }
            Self::EveningAccount(saved, library, paper) => {
                print::evening_account(saved, library, *paper, lang).map_err(Notice::of)?
            }
            Self::BoardPdf(options, rules) => {
                print::pdf(*options, rules, lang).map_err(Notice::of)?
            }
            Self::BoardPng(options, rules) => {
                print::png(*options, rules, lang).map_err(Notice::of)?
            }
        };
        write_export(path, &bytes).map_err(Notice::of)
    }
}
