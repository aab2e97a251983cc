//! Six players and their watchers, each on a loopback address of its own.

use std::fs;
use std::net::Ipv4Addr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use deruijter_web::Register;
use deruijter_web::testing::{Page, Phone};
use serde_json::json;

use crate::program::{Home, Running};
use crate::report::{median, milliseconds, percentile, row};
use crate::sample::Sample;
use crate::screen::Screen;

const PLAYERS: usize = 6;
const WATCHERS: usize = 20;
/// Between two taps. Without it one phone would pass its rate limit.
const UNDER_THE_LIMIT: Duration = Duration::from_millis(4);

struct Room {
    program: Running,
    phones: Vec<Phone>,
    views: Vec<Page>,
    arrivals: Receiver<(usize, Instant, Page)>,
    pinged: Instant,
}

fn scans(link: &str, nth: usize) -> Phone {
    Phone::scans(link, Some(Ipv4Addr::new(127, 0, 1, 1 + nth as u8).into()))
}

impl Room {
    fn served(home: &Home, watchers: usize) -> (Self, String) {
        home.set(r#""speed": "none""#);
        let mut program = home.serve(&Sample::new(PLAYERS, 1));
        let link = program.first_line();
        (Self::around(program, &link, watchers), link)
    }

    /// As after a restart, which needs nobody to choose the address.
    fn in_the_window(home: &Home) -> Self {
        let (sample, file) = (Sample::new(PLAYERS, 1), home.path("phones.json"));
        let first = home.deruijter(&sample);
        let last_match = || {
            let settings = fs::read(home.path("settings.json")).ok()?;
            Some(serde_json::from_slice::<serde_json::Value>(&settings).ok()?["last_match"].take())
        };
        home.screen.wait_until(|_| last_match().is_some_and(|it| it.is_string()));
        drop(first);
        let register = json!({
            "format": 1, "code": "BCDF-GHJK", "pass": "1", "address": "127.0.0.1:0", "holders": [],
            "last_match": last_match(), "written": jiff::Timestamp::now(),
        });
        fs::write(&file, register.to_string()).expect("it can be written");
        let program = home.deruijter(&sample);
        let address = || Register::load(&file).map(|it| it.address).filter(|it| it.port() > 0);
        home.screen.wait_until(|screen| address().is_some() && screen.shows_content());
        Self::around(
            program,
            &format!("http://{}/?code=BCDFGHJK", address().expect("it is")),
            WATCHERS,
        )
    }

    fn around(program: Running, link: &str, watchers: usize) -> Self {
        let phones: Vec<_> = (0..PLAYERS + watchers).map(|nth| scans(link, nth)).collect();
        for (seat, phone) in phones.iter().enumerate().take(PLAYERS) {
            assert_eq!(phone.taps(&format!("sit-{seat}")).status, 204);
        }
        let (sender, arrivals) = mpsc::channel();
        let listen = |(nth, phone): (usize, &Phone)| {
            let (sender, mut stream) = (sender.clone(), phone.listens());
            let first = stream.next().expect("a view");
            thread::spawn(move || {
                stream.try_for_each(|view| sender.send((nth, Instant::now(), view)))
            });
            first
        };
        let views = phones.iter().enumerate().map(listen).collect();
        Self { program, phones, views, arrivals, pinged: Instant::now() }
    }

    fn offer(&self) -> Option<(usize, String)> {
        let is_agreed = self.views.iter().all(|it| it.prompt() == self.views[0].prompt());
        let of = |nth: usize| Some((nth, self.views[nth].moves().last()?.to_string()));
        is_agreed.then(|| (0..PLAYERS).find_map(of)).flatten()
    }

    /// Milliseconds from sending a tap until the last phone has the view that follows from it.
    fn tap(&mut self) -> f64 {
        thread::sleep(UNDER_THE_LIMIT);
        if self.pinged.elapsed() > Duration::from_secs(3) {
            self.phones[..PLAYERS].iter().for_each(|it| _ = it.get("/here"));
            self.pinged = Instant::now();
        }
        let (who, deed) = self.offer().expect("somebody can go on");
        let (prompt, start) = (self.views[who].prompt().to_owned(), Instant::now());
        assert_eq!(self.phones[who].taps_for(&prompt, &deed).status, 204);
        // A yes brings a second view, with the throw that it asked for.
        let mut seen = vec![None; self.phones.len()];
        while seen.contains(&None) || self.offer().is_none() {
            let arrival = self.arrivals.recv_timeout(Duration::from_secs(20));
            let (nth, when, view) =
                arrival.unwrap_or_else(|_| panic!("stuck at {:?}", self.views[who]));
            seen[nth] = seen[nth].or((view.prompt() != prompt).then_some(when));
            self.views[nth] = view;
        }
        milliseconds(seen.into_iter().flatten().max().expect("there are phones") - start)
    }

    fn report(&mut self, what: &str, taps: usize, pause: Duration) {
        let times: Vec<_> = (0..taps).map(|_| (thread::sleep(pause), self.tap()).1).collect();
        let (usual, most, worst) =
            (median(&times), percentile(&times, 0.95), percentile(&times, 1.0));
        let measured = format!("{usual:.1}; 95% {most:.1}, worst {worst:.1} ms");
        row(
            &format!("tap to every phone: {what}"),
            &measured,
            Some(("95% within 50 ms", most <= 50.0)),
        );
    }
}

pub fn phones(screen: &Screen) {
    Room::in_the_window(&Home::new(screen)).report("in the window", 40, Duration::from_millis(200));
    let home = Home::new(screen);
    let (mut room, link) = Room::served(&home, WATCHERS);
    first_load(&room.phones[0]);
    room.report("served", 1000, Duration::ZERO);
    // Enough taps to fill all that the system buffers for a phone that never reads.
    let _stalled = scans(&link, 250).listens();
    room.report("served, with a stalled phone", 2000, Duration::ZERO);
    drop(room);

    let [few, many] = [WATCHERS, 10 * WATCHERS].map(|watchers| {
        let home = Home::new(screen);
        let (mut room, _) = Room::served(&home, watchers);
        let before = room.program.activity().0;
        (0..1000).for_each(|_| _ = room.tap());
        let busy = room.program.activity().0.saturating_sub(before);
        (milliseconds(busy) / 1000.0, room.program.memory("Rss"))
    });
    let measured = format!("{:.2} and {:.2} ms; {:.0} and {:.0} MB", few.0, many.0, few.1, many.1);
    let is_met = many.0 <= 10.0 * few.0 && many.1 <= 10.0 * few.1;
    row("20 and 200 watchers: processor for a tap; RSS", &measured, Some(("10x", is_met)));
}

/// The page, all that it names but the board, the font, and the first view from the stream.
fn first_load(phone: &Phone) {
    let page = phone.page();
    let mut files = [page.values("src"), page.values("href")].concat();
    files.retain(|it| !it.contains("board"));
    files.extend(["/", "/files/old-standard.ttf"]);
    files.sort_unstable();
    files.dedup();
    let replies = files.iter().map(|it| phone.get(it)).map(|it| it.head.len() + it.body.len());
    let kilobytes =
        (replies.sum::<usize>() + phone.listens().next().expect("a view").0.len()) / 1000;
    let board = phone.get("/files/board.jpg").body.len() / 1000;
    let measured = format!("{kilobytes} kB; the board {board} kB");
    row("a phone's first load", &measured, Some(("under 300 kB", kilobytes < 300)));
}
