//! The parts in which this build takes turns with Tali, and with an earlier build if one is given.

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::program::{Home, Running, THIS_BUILD, earlier_build};
use crate::report::{median, milliseconds, row};
use crate::screen::Screen;
use crate::time_until;

const ROUNDS: usize = 11;
const IDLING: Duration = Duration::from_secs(5);

/// Each with what its rows begin with.
fn builds() -> Vec<(&'static str, PathBuf)> {
    let earlier = earlier_build().map(|path| ("before: ", path));
    [("", THIS_BUILD.into())].into_iter().chain(earlier).collect()
}

/// The median of each figure. The first round, which brings files into memory, does not count.
fn medians(round: impl Fn() -> Vec<f64>) -> Vec<f64> {
    let figures = round().len();
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    (0..figures).map(|nth| median(&rounds.iter().map(|it| it[nth]).collect::<Vec<_>>())).collect()
}

pub fn launch<'a>(screen: &'a Screen) {
    let scenes = [
        (
            "board",
            Home::six_players as fn(&Home<'a>, &Path) -> Running,
            Screen::shows_board as fn(&Screen) -> bool,
        ),
        ("home screen", Home::home_screen, Screen::shows_box_lid),
    ];
    let mut launches = Vec::new();
    for (label, build) in builds() {
        for (what, start, shows) in scenes {
            let home = Home::new(screen);
            let _program = start(&home, &build);
            screen.wait_until(shows);
            screen.last_change();
            let finished: Vec<_> = screen.picture().collect();
            launches.push((label, what, start, build.clone(), finished));
        }
    }
    let times = medians(|| {
        let home = Home::new(screen);
        let mut times = vec![time_until(screen, &home.tali(), Screen::shows_content)];
        for (_, _, start, build, finished) in &launches {
            let home = Home::new(screen);
            let program = start(&home, build);
            let is_finished = |it: &Screen| it.picture().zip(finished).all(|(a, b)| a == *b);
            times.push(time_until(screen, &program, Screen::shows_content));
            times.push(time_until(screen, &program, is_finished));
        }
        times
    });
    let tali = times[0];
    row("launch to Tali's first frame", &format!("{tali:.0} ms"), None);
    for (&(label, what, ..), [first, whole]) in launches.iter().zip(times[1..].as_chunks().0) {
        let measured = format!("{whole:.0} ms ({:.2}x); first frame {first:.0} ms", whole / tali);
        let target = label.is_empty().then_some(("0.8x Tali", *whole <= 0.8 * tali));
        row(&format!("{label}launch to the whole {what}"), &measured, target);
    }
}

struct AtRest {
    rss: f64,
    pss: f64,
    wake_ups: u64,
}

fn at_rest<'a>(screen: &'a Screen, start: impl Fn(&Home<'a>) -> Running) -> AtRest {
    let home = Home::new(screen);
    let program = start(&home);
    screen.wait_until(Screen::shows_content);
    sleep(Duration::from_secs(3));
    let before = program.activity().1;
    sleep(IDLING);
    let wake_ups = program.activity().1.saturating_sub(before);
    AtRest { rss: program.memory("Rss"), pss: program.memory("Pss"), wake_ups }
}

pub fn idle(screen: &Screen) {
    let tali = at_rest(screen, Home::tali);
    row("Tali's memory: RSS, PSS", &format!("{:.1} and {:.1} MB", tali.rss, tali.pss), None);
    for (label, build) in builds() {
        let AtRest { rss, pss, wake_ups } = at_rest(screen, |home| home.six_players(&build));
        let target = |aim, is_met| label.is_empty().then_some((aim, is_met));
        row(
            &format!("{label}memory: RSS, PSS"),
            &format!("{rss:.1} and {pss:.1} MB"),
            target("Tali's", rss <= tali.rss && pss <= tali.pss),
        );
        let measured = format!("{wake_ups} wake-ups");
        row(&format!("{label}idle CPU"), &measured, target("none", wake_ups == 0));
    }
}

pub fn simulate(screen: &Screen) {
    let (home, builds) = (Home::new(screen), builds());
    let time = |(_, build): &(_, PathBuf)| {
        let (mut command, start) = (home.command(build), Instant::now());
        command.args(["simulate", "--players", "4", "--matches", "100000", "--seed", "1"]);
        assert!(command.output().expect("the program starts").status.success());
        milliseconds(start.elapsed())
    };
    for ((label, _), time) in builds.iter().zip(medians(|| builds.iter().map(time).collect())) {
        row(&format!("{label}simulate 100000 matches"), &format!("{time:.0} ms"), None);
    }
}
