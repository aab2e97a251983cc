//! `deruijter serve`.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use clap::{ArgMatches, Command};
use deruijter_core::host::Host;
use deruijter_core::i18n::{Explain, Language, t};
use deruijter_core::storage::{Library, Settings, write_copy};
use deruijter_web::{Adapter, Headless, Invitation, Phones, Register, Report};

use super::options::{self, Options};
use super::values::option;
use super::{Failure, print};
use crate::awake::KeepAwake;
use crate::phone_board;
use crate::photo::{OwnBoard, Photo, verdict};
use crate::startup::console::complain;

pub fn command(lang: Language) -> Command {
    let address =
        move |it: &str| it.parse::<IpAddr>().map_err(|_| t!(lang, "cli-serve-no-address"));
    let port = move |it: &str| it.parse::<u16>().map_err(|_| t!(lang, "cli-serve-no-port"));
    Command::new("serve").about(t!(lang, "cli-serve")).args([
        options::match_file_argument(lang),
        option("bind", &t!(lang, "cli-address-name"), t!(lang, "cli-serve-bind"))
            .value_parser(address),
        option("port", "N", t!(lang, "cli-serve-port")).value_parser(port),
    ])
}

/// Runs until Ctrl+C.
pub fn run(matches: &ArgMatches, options: &Options, lang: Language) -> Result<(), Failure> {
    static STOPS: AtomicBool = AtomicBool::new(false);
    let (folder, library) = (&options.folder, Library::new(&options.folder));
    let import =
        library.look_up(options::match_file(matches)).map_err(|it| library.diagnose(it))?;
    let file = folder.phones(Some(&import.id));
    let last = Register::load(&file).and_then(|it| it.last_match).filter(|it| library.holds(it));
    let opened = last.map_or_else(|| library.import(import), |id| library.open(&id))?;
    let host = Host::resume_latest(opened, &library, Instant::now())?;
    let mut remarks = Vec::new();

    let at_home = || Some(Adapter::all().into_iter().find(Adapter::is_at_home)?.address.into());
    let ip = matches.get_one("bind").copied().or_else(at_home).unwrap_or_else(|| {
        remarks.push(t!(lang, "serve-only-here"));
        Ipv4Addr::LOCALHOST.into()
    });
    let (settings, trouble) = Settings::load(folder);
    remarks.extend(trouble.map(|it| it.explain(lang)));
    let own_board = if settings.own_board { OwnBoard::load(folder) } else { Ok(None) };
    remarks.extend(own_board.as_ref().err().map(|it| it.explain(lang)));
    let board = Arc::new(phone_board::of(own_board.ok().flatten().as_ref()));
    let (port, this) = (matches.get_one("port").copied(), thread::current());
    let bell = Box::new(move || this.unpark());
    let may_move = !matches.contains_id("bind");
    let options = deruijter_web::Options { file, ip, port, may_move, lang, board, bell };
    let phones = Phones::open(options, Instant::now())?;

    let this = thread::current();
    // Without it Ctrl+C still stops the program, and every confirmed move is on disk.
    _ = ctrlc::set_handler(move || {
        STOPS.store(true, Ordering::Relaxed);
        this.unpark();
    });
    let _awake = KeepAwake::Computer.hold(lang);
    let mut table = Headless::new(host, phones, settings.speed, Instant::now());
    print(invite(table.phones.invitation(), lang).as_bytes(), lang)?;
    for remark in remarks {
        complain(&remark);
    }
    loop {
        let now = Instant::now();
        for report in table.tick(now) {
            match report {
                Report::SavedIn(path) => {
                    let line = t!(lang, "serve-saved-in", path = path.display().to_string());
                    print((line + "\n").as_bytes(), lang)?;
                }
                Report::Moved => {
                    complain(&t!(lang, "phones-moved"));
                    print(invite(table.phones.invitation(), lang).as_bytes(), lang)?;
                }
                Report::NobodyCame => complain(&t!(lang, "phones-nobody-came")),
                Report::NotSaved(it) => complain(&t!(lang, "not-saved", cause = it.explain(lang))),
                Report::Forked(fork) => complain(&fork.explain(lang)),
                // Marking its squares takes a window.
                Report::Photo(bytes) => {
                    let kept = Photo::received(&bytes)
                        .and_then(|it| it.save_in(&folder.exports(), &t!(lang, "file-name-photo")))
                        .map(|path| t!(lang, "serve-photo", path = path.display().to_string()));
                    table.phones.tell(|lang| verdict(kept.as_ref().err(), lang));
                    table.phones.show(Some(&table.host), None);
                    complain(&kept.unwrap_or_else(|it| it.explain(lang)));
                }
            }
        }
        if STOPS.load(Ordering::Relaxed) {
            return finish(&table.stop(), lang);
        }
        match table.next_wake(now) {
            Some(due) => thread::park_timeout(due.saturating_duration_since(now)),
            None => thread::park(),
        }
    }
}

/// Moves that the data folder will not take are put in the system's temporary folder.
fn finish(host: &Host, lang: Language) -> Result<(), Failure> {
    let Some(cause) = host.trouble().map(|it| it.explain(lang)) else { return Ok(()) };
    let copy = std::env::temp_dir().join(format!("deruijter-{:08x}.json", rand::random::<u32>()));
    let lost = |_| Failure::Said(t!(lang, "serve-lost", cause = &cause));
    write_copy(&copy, host.saved()).map_err(lost)?;
    Err(Failure::Said(t!(lang, "serve-copied", cause = cause, path = copy.display().to_string())))
}

fn invite(mut invitation: Invitation, lang: Language) -> String {
    // No phone can be sent to "every address".
    if invitation.address.ip().is_unspecified() {
        let best = Adapter::all().first().map_or(Ipv4Addr::LOCALHOST, |it| it.address);
        invitation.address.set_ip(best.into());
    }
    let (address, code) = (invitation.address.to_string(), invitation.code());
    let or_type = t!(lang, "serve-or-type", address = address, code = code);
    let qr = if io::stdout().is_terminal() { invitation.qr_text() + "\n" } else { String::new() };
    format!("{}\n{qr}{or_type}\n", invitation.link())
}
