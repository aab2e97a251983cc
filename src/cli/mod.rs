//! The command line.

mod board;
mod export;
mod options;
mod replay;
mod report;
mod serve;
mod simulate;
mod usage;
mod values;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use deruijter_core::i18n::{Explain, Language, t};
use deruijter_core::storage::WriteError;
use options::Options;

use crate::startup::console::{self, complain};
use crate::startup::{self, crash};
use crate::ui::Launch;

/// Bad input: one message on standard error, and exit status 1.
enum Failure {
    Said(String),
    Error(Box<dyn Explain>),
}

impl<E: Explain + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Error(Box::new(error))
    }
}

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    console::attach();
    let arguments: Vec<_> = std::env::args_os().collect();
    let options = Options::among(&arguments);
    let lang = options.language();
    crash::report_panics(options.folder.clone(), lang);
    let outcome = match command(lang).try_get_matches_from(&arguments) {
        Ok(matches) => dispatch(&matches, options, lang),
        Err(error) if error.use_stderr() => {
            complain(&usage::mistake(&error, lang));
            return ExitCode::from(2);
        }
        Err(help) => print(usage::help(&help, lang).as_bytes(), lang),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    complain(&match failure {
        Failure::Said(message) => message,
        Failure::Error(error) => error.explain(lang),
    });
    ExitCode::FAILURE
}

fn command(lang: Language) -> Command {
    let command = Command::new("deruijter")
        .bin_name("deruijter")
        .version(env!("CARGO_PKG_VERSION"))
        .about(t!(lang, "cli-about"))
        .args(Options::arguments(lang))
        .subcommands([
            Command::new("open")
                .about(t!(lang, "cli-open"))
                .arg(options::match_file_argument(lang)),
            serve::command(lang),
            replay::command(lang),
            export::command(lang),
            simulate::command(lang),
            board::command(lang),
        ]);
    usage::translated(command, lang)
}

fn dispatch(matches: &ArgMatches, options: Options, lang: Language) -> Result<(), Failure> {
    let outcome = match matches.subcommand() {
        Some(("serve", matches)) => return serve::run(matches, &options, lang),
        Some(("replay", matches)) => replay::run(matches, &options, lang),
        Some(("export", matches)) => export::run(matches, &options, lang),
        Some(("simulate", matches)) => simulate::run(matches, lang),
        Some(("board", matches)) => board::run(matches, lang),
        open => return open_window(open.map(|(_, matches)| matches), options, lang),
    };
    // The window says this itself, and a failure is to be the only message.
    outcome.inspect(|()| options.warning(lang).iter().for_each(|warning| complain(warning)))
}

/// `open` is that subcommand's arguments, if it was given.
fn open_window(open: Option<&ArgMatches>, options: Options, lang: Language) -> Result<(), Failure> {
    // A bad file is refused here, before any window opens.
    open.map(|open| options.read_match(open)).transpose()?;
    let file = open.map(options::match_file).map(Path::to_owned);
    let crash_report = crash::unmentioned(&options.folder);
    let launch = Launch { folder: options.folder, lang: options.lang, file, crash_report };
    startup::open_window(launch, lang).map_err(Failure::Said)
}

/// Writes to standard output. A reader that stops early, as `head` does, is no failure.
fn print(bytes: &[u8], lang: Language) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(WriteError::new(t!(lang, "cli-standard-output").as_ref(), error).into())
        }
        _ => Ok(()),
    }
}
