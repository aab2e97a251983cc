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
use crate::print::{Paper, account};

pub fn command(lang: Language) -> Command {
    // The PDF is no ledger, but the whole account.
    let ledgers = [Some(Format::Csv), Some(Format::Hledger), None];
    Command::new("export").about(t!(lang, "cli-export")).args([
        options::match_file_argument(lang),
        option("format", "csv|hledger|pdf", t!(lang, "cli-export-format"))
            .required(true)
            .ignore_case(true)
            .value_parser(one_of(ledgers, ["csv", "hledger", "pdf"])),
        switch("evening", t!(lang, "cli-export-evening")),
        options::paper_argument(t!(lang, "cli-export-paper")),
        path("output", &t!(lang, "cli-output-name"), t!(lang, "cli-export-output")).short('o'),
    ])
}

pub fn run(matches: &ArgMatches, options: &Options, lang: Language) -> Result<(), Failure> {
    let ledger: Option<Format> = *matches.get_one("format").expect("the argument is required");
    let output = matches.get_one::<PathBuf>("output").filter(|output| output.as_os_str() != "-");
    if ledger.is_none() && output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::Said(t!(lang, "cli-export-terminal")));
    }
    let saved = options.read_match(matches)?;
    let paper = matches.get_one("paper").copied().unwrap_or(Paper::A4);
    let evening = matches.get_flag("evening").then(|| Library::new(&options.folder));
    let bytes = match (ledger, &evening) {
        (Some(_), Some(_)) => return Err(Failure::Said(t!(lang, "cli-export-evening-is-pdf"))),
        (Some(format), None) => export::ledger(&saved, format, None, lang),
        (None, _) => account(&saved, evening.as_ref(), paper, lang)?,
    };
    match output {
        None => print(&bytes, lang),
        Some(output) => Ok(storage::write_export(output, &bytes)?),
    }
}
