//! `deruijter export`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use deruijter_core::export::{self, Format};
use deruijter_core::i18n::{Language, t};
use deruijter_core::storage::{self, Library};

use super::options::{self, Options};
use super::values::{one_of, option, path, switch};
use super::{Failure, print};
use crate::print::{Paper, evening_account, match_account};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Ledger(Format),
    Account,
}

pub fn command(lang: Language) -> Command {
    let kinds = [Kind::Ledger(Format::Csv), Kind::Ledger(Format::Hledger), Kind::Account];
    Command::new("export").about(t!(lang, "cli-export")).args([
        options::match_file_argument(lang),
        option("format", "csv|hledger|pdf", t!(lang, "cli-export-format"))
            .required(true)
            .ignore_case(true)
            .value_parser(one_of(kinds, ["csv", "hledger", "pdf"])),
        switch("evening", t!(lang, "cli-export-evening")),
        options::paper_argument(t!(lang, "cli-export-paper")),
        path("output", &t!(lang, "cli-output-name"), t!(lang, "cli-export-output")).short('o'),
    ])
}

pub fn run(matches: &ArgMatches, options: &Options, lang: Language) -> Result<(), Failure> {
    let kind = *matches.get_one("format").expect("the argument is required");
    let output = matches.get_one::<PathBuf>("output").filter(|output| output.as_os_str() != "-");
    if kind == Kind::Account && output.is_none() && io::stdout().is_terminal() {
        return Err(Failure(t!(lang, "cli-export-terminal")));
    }
    let saved = options.read_match(matches, lang)?;
    let paper = matches.get_one("paper").copied().unwrap_or(Paper::A4);
    let made = match (kind, matches.get_flag("evening")) {
        (Kind::Ledger(_), true) => return Err(Failure(t!(lang, "cli-export-evening-is-pdf"))),
        (Kind::Ledger(format), false) => Ok(export::ledger(&saved, format, None, lang)),
        (Kind::Account, false) => match_account(&saved, paper, lang),
        (Kind::Account, true) => {
            evening_account(&saved, &Library::new(&options.folder), paper, lang)
        }
    };
    let bytes = made.map_err(|error| Failure::of(&error, lang))?;
    match output {
        None => print(&bytes, lang),
        Some(output) => {
            storage::write_export(output, &bytes).map_err(|error| Failure::of(&error, lang))
        }
    }
}
