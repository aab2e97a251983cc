//! The release build in a real window, beside GNOME's Tali:
//! `cargo bench --features bench --bench window`. See `docs/contributing/performance.md`.

mod compared;
mod frames;
mod phones;
mod program;
#[path = "../report/mod.rs"]
mod report;
#[path = "../sample/mod.rs"]
mod sample;
mod screen;

use std::fs;
use std::thread::{self, sleep};
use std::time::{Duration, Instant, SystemTime};

use deruijter_core::narration::GreatMoment;
use deruijter_rules::game::{Action, Record};
use program::{Home, Running, THIS_BUILD};
use report::{LINEAR, median, milliseconds, percentile, row};
use sample::Sample;
use screen::{LAPTOP, Screen, TELEVISION};

const WATCHING: Duration = Duration::from_secs(12);
/// What a slow disk adds to each sync. A save has two.
const SLOW_SYNC: Duration = Duration::from_millis(500);
/// One frame at 60 a second, in milliseconds.
const FRAME: f64 = 16.7;
/// The longest wait that still feels immediate, in milliseconds.
const AT_ONCE: f64 = 100.0;

fn main() {
    let parts = [
        ("launch", compared::launch as fn(&Screen)),
        ("idle", compared::idle),
        ("animation", animation),
        ("scenes", scenes),
        ("long-match", long_match),
        ("resize", resize),
        ("rematches", rematches),
        ("phones", phones::phones),
    ];
    let screen = Screen::new(LAPTOP);
    report::heading();
    for (_, part) in parts.iter().filter(|(name, _)| report::is_wanted(name)) {
        part(&screen);
    }
}

/// Milliseconds from the launch until the screen shows something.
fn time_until(screen: &Screen, program: &Running, shows: impl Fn(&Screen) -> bool) -> f64 {
    milliseconds(screen.wait_until(shows) - program.started)
}

/// Waits for the board, takes the keyboard, and lets everything come to rest.
fn sit_down(screen: &Screen) -> String {
    screen.wait_until(Screen::shows_board);
    let window = screen.focus();
    screen.last_change();
    window
}

/// Reports the frames while computers play on, and gives their median and 95%.
fn watch(screen: &Screen, what: &str, mut sample: Sample, slow_disk: Option<Duration>) -> [f64; 2] {
    for player in sample.saved.game.seats() {
        sample.take(Action::Computer { player, plays: true });
    }
    let home = Home::new(screen);
    home.set(&format!(r#""window": [{}, {}]"#, screen.width, screen.height));
    let (_program, trace) = home.traced(&sample, slow_disk);
    screen.wait_until(Screen::shows_board);
    let since = SystemTime::now();
    sleep(WATCHING);
    let times = frames::times(&trace, since);
    let [half, most, nearly_all, worst] = [0.5, 0.95, 0.99, 1.0].map(|it| percentile(&times, it));
    // Nobody expects the build that `cargo run` makes to be more than smooth.
    let target = if slow_disk.is_some() {
        ("worst within 100 ms", worst <= AT_ONCE)
    } else if screen.width > LAPTOP.0 || cfg!(debug_assertions) {
        ("95% within 16.7 ms", most <= FRAME)
    } else {
        ("99% within 8 ms", nearly_all <= 8.0)
    };
    let saved = deruijter_core::storage::read(&home.matches()[0]).expect("the match was saved");
    let scenes = scenes_in(&saved.game.log()[sample.saved.game.log().len()..]);
    row(
        &format!("{} frames, {scenes} scenes: {what}", times.len()),
        &format!("{half:.1}; 95% {most:.1}, 99% {nearly_all:.1}, worst {worst:.1} ms"),
        Some(target),
    );
    [half, most]
}

fn scenes_in(log: &[Record]) -> usize {
    log.iter().filter_map(GreatMoment::of).count()
}

/// From the moment, in many matches, with the most illustrated scenes in the next turns.
fn scenes(laptop: &Screen) {
    /// About what computer players get through while they are watched.
    const AHEAD: usize = 4;
    let moments = (0..500).filter_map(|seed| {
        let game = Sample::new(6, seed).finished().saved.game;
        let racing = (0..).take_while(|&it| game.state_after(it + AHEAD).round() == 1);
        let ahead = |it| &game.log()[game.events_until(it)..game.events_until(it + AHEAD)];
        racing.map(|actions| (scenes_in(ahead(actions)), seed, actions)).max()
    });
    let (_, seed, actions) = moments.max().expect("matches were played");
    for screen in [laptop, &Screen::new(TELEVISION)] {
        let mut sample = Sample::new(6, seed);
        (0..actions).for_each(|_| sample.take_turn());
        watch(screen, &format!("{}x{}", screen.width, screen.height), sample, None);
    }
}

fn animation(screen: &Screen) {
    let after = |actions| Sample::new(6, 1).with_actions(actions);
    let short = watch(screen, "at 200 actions", after(200), None);
    let long = watch(screen, "at 50000 actions", after(50_000), None);
    let (half, most) = (long[0] / short[0], long[1] / short[1]);
    let (measured, is_met) = (format!("{half:.2}x and {most:.2}x"), half.max(most) <= 1.5);
    row("the long match against the short: median, 95%", &measured, Some(("1.5x", is_met)));
    watch(screen, "with a slow disk", after(200), Some(SLOW_SYNC));
}

fn long_match(screen: &Screen) {
    let [short, long] = [5_000, 50_000].map(|actions| {
        let (home, sample) = (Home::new(screen), Sample::new(6, 1).with_actions(actions));
        let program = home.deruijter(&sample);
        let board = time_until(screen, &program, Screen::shows_board);
        row(&format!("{actions} actions: RSS"), &format!("{:.0} MB", program.memory("Rss")), None);
        drop(program);

        let home = Home::new(screen);
        let (_program, trace) = home.traced(&sample, None);
        sit_down(screen);
        let until_drawn = |input: &str| {
            let since = SystemTime::now();
            screen.xdotool(input);
            let drawn = || frames::times(&trace, since);
            screen.wait_until(|_| !drawn().is_empty());
            sleep(Duration::from_millis(300));
            drawn().iter().sum()
        };
        let usual = |input| median(&[input; 9].map(until_drawn));
        [board, usual("key ctrl+z"), usual("mousemove 1100 520 click 4")]
    });
    let limits = [("launch", 500.0), ("undo", AT_ONCE), ("scroll", AT_ONCE)];
    for (nth, (what, limit)) in limits.into_iter().enumerate() {
        let is_met = short[nth] <= limit && long[nth] <= LINEAR * short[nth];
        row(
            &format!("5000 and 50000 actions: {what}, until drawn"),
            &format!("{:.1} and {:.1} ms", short[nth], long[nth]),
            Some((&format!("{limit} ms, and {LINEAR}x"), is_met)),
        );
    }
}

/// Opens and closes the menu while the window gets a new size 60 times a second.
fn resize(screen: &Screen) {
    let home = Home::new(screen);
    let _program = home.six_players(THIS_BUILD.as_ref());
    let window = sit_down(screen);
    let drag = |steps: &mut dyn Iterator<Item = usize>| {
        let size = |step| {
            let (width, height) = (screen.width - 4 * step, screen.height - 2 * step);
            format!("sleep 0.016 windowsize {window} {width} {height} ")
        };
        screen.xdotool(&steps.map(size).collect::<String>());
    };
    // The menu dims the band at the top.
    let band = |screen: &Screen| screen.row(2, 2..3);
    let press = || {
        let (before, start) = (band(screen), Instant::now());
        screen.xdotool("key --delay 0 Escape");
        let shown = screen.wait_until(|screen| band(screen) != before && band(screen) != [[0; 3]]);
        sleep(Duration::from_millis(150));
        milliseconds(shown - start)
    };
    let at_rest = median(&[(); 10].map(|()| press()));
    let mut waits = Vec::new();
    thread::scope(|scope| {
        let hand = scope.spawn(|| drag(&mut (0..60).chain((0..60).rev()).cycle().take(480)));
        while !hand.is_finished() {
            waits.extend([press(), press()]);
        }
    });
    let (usual, worst) = (median(&waits), percentile(&waits, 1.0));
    row(
        "key to screen while resizing: median, worst",
        &format!("{usual:.0} and {worst:.0} ms; at rest {at_rest:.0} ms"),
        Some(("median 100 ms", usual <= AT_ONCE)),
    );

    let sharpening = [40, 20, 50, 10, 30].map(|last| {
        drag(&mut (last - 10..=last));
        let released = Instant::now();
        milliseconds(screen.last_change() - released)
    });
    row("end of resizing to a sharp board", &format!("{:.0} ms", median(&sharpening)), None);
}

/// Space throws, answers yes and puts cards away, with no pause for a computer player's turn.
fn rematches(screen: &Screen) {
    let home = Home::new(screen);
    home.set(r#""speed": "none""#);
    let program = home.six_players(THIS_BUILD.as_ref());
    sit_down(screen);
    let begun = || home.matches().len();
    let last_save = || fs::metadata(home.path("matches")).and_then(|it| it.modified()).ok();
    let [ten, fifty, hundred] = [10, 50, 100].map(|finished| {
        let mut progress = (begun(), Instant::now());
        while progress.0 <= finished {
            let before = last_save();
            screen.xdotool("key --delay 2 --repeat 40 space");
            if last_save() == before {
                // The ceremony or the standings, which tapping Space does not leave.
                screen.xdotool("mousemove 1235 735 click 1 mousemove 1030 20");
            }
            assert!(progress.1.elapsed() < Duration::from_mins(1), "the match is stuck");
            if begun() > progress.0 {
                progress = (begun(), Instant::now());
            }
        }
        program.memory("Rss")
    });
    row(
        "memory after 10, 50 and 100 matches in a row, RSS",
        &format!("{ten:.1}, {fifty:.1} and {hundred:.1} MB; {} threads", program.threads()),
        Some(("flat: 5% more", hundred <= ten * 1.05)),
    );
}
