//! `deruijter board`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use deruijter_core::i18n::{Explain, Language, t};
use deruijter_core::storage;
use deruijter_rules::game::Setup;
use deruijter_rules::ledger::Seat;

use super::values::{one_of, within};
use super::{Failure, options, usage};
use crate::art::Colouring;
use crate::print::{self, Options, Part, Parts};

pub fn command(lang: Language) -> Command {
    let flag = |name| Arg::new(name).long(name).ignore_case(true);
    let players = within(Setup::FEWEST..=Seat::MAX, lang);
    Command::new("board").about(t!(lang, "print-about")).args([
        flag("output")
            .short('o')
            .value_name("FILE")
            .required(true)
            .value_parser(value_parser!(PathBuf))
            .help(t!(lang, "print-output")),
        options::rules_argument(lang),
        options::paper_argument(t!(lang, "print-help-paper")),
        flag("pages")
            .value_name(usage::for_good(t!(lang, "print-list-name")))
            .value_delimiter(',')
            .action(ArgAction::Append)
            .value_parser(one_of(Part::ALL, Part::key))
            .help(t!(lang, "print-help-pages")),
        flag("outline").action(ArgAction::SetTrue).help(t!(lang, "print-help-outline")),
        flag("players").value_name("N").value_parser(players).help(t!(lang, "print-help-players")),
    ])
}

pub fn run(matches: &ArgMatches, lang: Language) -> Result<(), Failure> {
    let path: &PathBuf = matches.get_one("output").expect("the argument is required");
    let parts = matches.get_many::<Part>("pages").map(|parts| parts.copied().collect::<Parts>());
    let (rules, seated) = options::rules(matches, lang)?;
    let players = matches.get_one("players").copied();
    if let Some(Err(error)) = players.map(|it| rules.check(it)) {
        return Err(Failure(format!("--players, purse: {}", error.explain(lang))));
    }
    let options = Options {
        paper: matches.get_one("paper").copied(),
        parts: parts.unwrap_or(Parts::ALL),
        colouring: if matches.get_flag("outline") { Colouring::Outline } else { Colouring::Full },
        players: players.or(seated),
    };
    let file = path.display().to_string();
    let made = match path.extension() {
        Some(kind) if kind.eq_ignore_ascii_case("pdf") => print::pdf(options, &rules, lang),
        Some(kind) if kind.eq_ignore_ascii_case("png") => {
            if players.is_some() || parts.is_some_and(|it| it.iter().ne([Part::Board])) {
                return Err(Failure(t!(lang, "print-png-is-board", file = file)));
            }
            print::png(options, &rules, lang)
        }
        _ => return Err(Failure(t!(lang, "print-unknown-kind", file = file))),
    };
    let bytes = made.map_err(|error| Failure::of(&error, lang))?;
    storage::write_export(path, &bytes).map_err(|error| Failure::of(&error, lang))
}
