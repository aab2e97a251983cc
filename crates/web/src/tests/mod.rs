//! A real server on loopback, and phones that talk to it.

mod mishaps;
mod playing;
mod safety;
mod seats;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use deruijter_core::host::{Actor, Host, Intent};
use deruijter_core::i18n::Language;
use deruijter_core::storage::{DataFolder, Library, Mode, SavedMatch, Speed};
use deruijter_rules::dice::Seed;
use deruijter_rules::game::{Action, Match};
use deruijter_rules::testing::*;
use tempfile::TempDir;

use crate::testing::{Page, Phone, Reply};
use crate::{Board, Headless, Options, Phones, Report};

const SEED: Seed = Seed(987_654_321);

struct Table {
    served: Headless,
    reports: Vec<Report>,
    now: Instant,
    folder: Arc<TempDir>,
}

fn options(folder: &DataFolder) -> Options {
    let board =
        Board::new(0.7, |it| (f32::from(it.number()) / 64.0, 0.5), |_, _| b"a picture".into());
    let (ip, lang) = (Ipv4Addr::LOCALHOST.into(), Language::English);
    Options {
        file: folder.phones(None),
        ip,
        port: Some(0),
        may_move: false,
        lang,
        board: board.into(),
        bell: Box::new(|| ()),
    }
}

impl Table {
    fn of(table: TestMatch, mode: Mode) -> Self {
        let folder = Arc::new(TempDir::new().expect("a temporary folder"));
        Self::open(SavedMatch { seed: SEED, ..SavedMatch::new(table.game, mode) }, folder)
    }

    fn open(saved: SavedMatch, folder: Arc<TempDir>) -> Self {
        let (data, now) = (DataFolder::new(Some(folder.path().into())), Instant::now());
        let (phones, library) =
            (Phones::open(options(&data), now).expect("it listens"), Library::new(&data));
        let host = Host::start(saved, &library, now);
        let served = Headless::new(host, phones, Speed::None, now);
        Self { served, reports: Vec::new(), now, folder }
    }

    /// The port is a new one, so the phones are told that.
    fn restart(self, phones: &mut [Phone]) -> Self {
        let (saved, folder) = (self.served.host.saved().clone(), Arc::clone(&self.folder));
        drop(self);
        let table = Self::open(saved, folder);
        for phone in phones {
            phone.server = table.served.phones.invitation().address;
        }
        table
    }

    fn game(&self) -> &Match {
        self.served.host.view().game
    }

    fn tick(&mut self) {
        self.reports.extend(self.served.tick(self.now));
    }

    /// Lets the disk and the computer players finish.
    fn settles(&mut self) {
        self.tick();
        while let Some(due) = self.served.host.next_wake() {
            if !self.served.host.is_saving() {
                self.now = self.now.max(due);
            }
            thread::yield_now();
            self.tick();
        }
    }

    /// Keeps the host going while a phone waits for it.
    fn during<T: Send>(&mut self, request: impl FnOnce() -> T + Send) -> T {
        let outcome = thread::scope(|scope| {
            let phone = scope.spawn(request);
            while !phone.is_finished() {
                self.tick();
                thread::park_timeout(Duration::from_micros(200));
            }
            phone.join().expect("the phone works")
        });
        self.settles();
        outcome
    }

    fn taps(&mut self, phone: &Phone, deed: &str) -> Reply {
        self.during(|| phone.taps(deed))
    }

    /// The status of each tap in turn.
    fn answers<const N: usize>(&mut self, taps: [(&Phone, &str); N]) -> [u16; N] {
        taps.map(|(phone, deed)| self.taps(phone, deed).status)
    }

    /// Time passes, in which only these phones give a sign of life.
    fn waits(&mut self, seconds: u64, awake: &[&Phone]) {
        self.tick();
        self.now += Duration::from_secs(seconds);
        assert!(awake.iter().all(|it| it.get("/here").status == 204));
        self.settles();
    }

    fn watcher(&self) -> Phone {
        Phone::scans(&self.served.phones.invitation().link(), None)
    }

    fn seats<const N: usize>(&mut self) -> [Phone; N] {
        std::array::from_fn(|seat| {
            let phone = self.watcher();
            assert_eq!(self.taps(&phone, &format!("sit-{seat}")).status, 204);
            phone
        })
    }

    fn laptop(&mut self, intent: Intent) {
        self.settles();
        let prompt_id = self.served.host.view().prompt_id;
        self.served.host.submit(Actor::Laptop, prompt_id, intent, self.now).expect("it is allowed");
        self.settles();
    }
}

/// Whose seat a phone has.
fn owner(page: &Page) -> Option<&str> {
    page.0.split_once(r#"id="me""#)?.1.split_once("<h2>")?.1.split('<').next()
}
