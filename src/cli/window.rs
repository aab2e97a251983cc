//! `deruijter` and `deruijter open`.

use std::path::Path;

use clap::{ArgMatches, Command};
use deruijter_core::i18n::{Language, t};

use super::Failure;
use super::options::{self, Options};
use crate::startup;

pub fn command(lang: Language) -> Command {
    Command::new("open").about(t!(lang, "cli-open")).arg(options::match_file_argument(lang))
}

/// `matches` are those of the whole command line, with or without `open`.
pub fn run(matches: &ArgMatches, options: Options, lang: Language) -> Result<(), Failure> {
    let open = matches.subcommand_matches("open");
    let file = open.map(options::match_file);
    // A bad file is refused here, before any window opens.
    open.map(|open| options.read_match(open, lang)).transpose()?;
    startup::open_window(options.folder, options.lang, file.map(Path::to_owned), lang)
        .map_err(|error| Failure::of(&error, lang))
}
