//! The parts in which this build takes turns with Tali, and with an earlier build if one is given.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use crate::program::{Home, Running, THIS_BUILD};
use crate::report::{median, row};
use crate::screen::Screen;
use crate::time_until;

const ROUNDS: usize = 11;
const IDLING: Duration = Duration::from_secs(5);

/// This one and the one in `BEFORE`, each with what its rows begin with.
fn builds() -> Vec<(&'static str, PathBuf)> {
    let earlier = std::env::var_os("BEFORE").map(|path| ("before: ", path.into()));
    [("", THIS_BUILD.into())].into_iter().chain(earlier).collect()
}

/// The median of each figure. The first round, which brings files into memory, does not count.
fn medians(round: impl Fn() -> Vec<f64>) -> Vec<f64> {
    let figures = round().len();
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    (0..figures).map(|nth| median(&rounds.iter().map(|it| it[nth]).collect::<Vec<_>>())).collect()
}

pub fn launch(screen: &Screen) {
    let finished = |(_, build): &(_, PathBuf)| {
        let home = Home::new(screen);
        let _program = home.six_players(build);
        screen.wait_until(Screen::shows_board);
        screen.last_change();
        screen.picture().collect::<Vec<_>>()
    };
    let pictures: Vec<_> = builds().iter().map(finished).collect();
    let times = medians(|| {
        let home = Home::new(screen);
        let mut times = vec![time_until(screen, &home.tali(), Screen::shows_content)];
        for ((_, build), finished) in builds().iter().zip(&pictures) {
            let home = Home::new(screen);
            let program = home.six_players(build);
            let is_finished = |it: &Screen| it.picture().zip(finished).all(|(a, b)| a == *b);
            times.push(time_until(screen, &program, Screen::shows_content));
            times.push(time_until(screen, &program, is_finished));
        }
        times
    });
    let tali = times[0];
    row("launch to Tali's first frame", &format!("{tali:.0} ms"), None);
    for ((label, _), [first, whole]) in builds().iter().zip(times[1..].as_chunks().0) {
        let measured = format!("{whole:.0} ms ({:.2}x); first frame {first:.0} ms", whole / tali);
        let target = label.is_empty().then_some(("0.8x Tali", *whole <= 0.8 * tali));
        row(&format!("{label}launch to the whole board"), &measured, target);
    }
}

/// RSS, PSS and the number of wake-ups.
fn at_rest<'a>(screen: &'a Screen, start: impl Fn(&Home<'a>) -> Running) -> (f64, f64, u64) {
    let home = Home::new(screen);
    let program = start(&home);
    screen.wait_until(Screen::shows_content);
    sleep(Duration::from_secs(3));
    let before = program.activity().1;
    sleep(IDLING);
    (program.memory("Rss"), program.memory("Pss"), program.activity().1.saturating_sub(before))
}

pub fn idle(screen: &Screen) {
    let (tali_rss, tali_pss, _) = at_rest(screen, Home::tali);
    row("Tali's memory: RSS, PSS", &format!("{tali_rss:.1} and {tali_pss:.1} MB"), None);
    for (label, build) in builds() {
        let (rss, pss, wake_ups) = at_rest(screen, |home| home.six_players(&build));
        let target = |aim, is_met| label.is_empty().then_some((aim, is_met));
        let (memory, is_met) =
            (format!("{rss:.1} and {pss:.1} MB"), rss <= tali_rss && pss <= tali_pss);
        row(&format!("{label}memory: RSS, PSS"), &memory, target("Tali's", is_met));
        let measured = format!("{wake_ups} wake-ups");
        row(&format!("{label}idle CPU"), &measured, target("none", wake_ups == 0));
    }
}
