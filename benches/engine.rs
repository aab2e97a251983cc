//! Speed and memory without a window: `cargo bench --features bench --bench engine`.
//!
//! Each run has a process of its own. The peak memory is then that run's, and a small
//! case cannot save time on memory that the allocator kept from the run before.

mod report;

use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command};
use std::time::{Duration, Instant, SystemTime};

use deruijter::bench::{self, Open, Sample};
use report::{is_wanted, median, megabytes, milliseconds, row};
use tempfile::TempDir;

const RUNS: usize = 7;
/// Ten times the input may cost this many times as much, noise included.
const LINEAR: f64 = 12.0;

struct Case {
    part: &'static str,
    /// With `N` for the size.
    what: &'static str,
    size: usize,
    /// In milliseconds, at `size`.
    limit: f64,
    prepare: fn(&Path, usize),
    /// Does the work once, and says how long that took.
    run: fn(&Path, usize) -> Duration,
}

const CASES: [Case; 6] = [
    Case {
        part: "simulate",
        what: "play N four-player matches on all cores",
        size: 100_000,
        limit: 1000.0,
        prepare: |_, _| {},
        run: |_, matches| time(|| bench::simulate(matches as u32)),
    },
    Case {
        part: "match",
        what: "open a match of N actions",
        size: 5_000,
        limit: 100.0,
        prepare: long_match,
        run: |folder, _| {
            let data = TempDir::new_in(folder).expect("a data folder");
            time(|| Open::file(data.path(), &folder.join("long.json")))
        },
    },
    Case {
        part: "match",
        what: "undo and save, N actions",
        size: 5_000,
        limit: 100.0,
        prepare: long_match,
        run: |folder, _| {
            let mut open = Open::file(folder, &folder.join("long.json"));
            time(|| open.undo())
        },
    },
    Case {
        part: "library",
        what: "list N matches",
        size: 1_000,
        limit: 200.0,
        prepare: |folder, matches| {
            library(folder, matches);
            list(folder, matches);
        },
        run: list,
    },
    Case {
        part: "library",
        what: "list N matches without the cache",
        size: 1_000,
        limit: 200.0,
        prepare: library,
        run: |folder, matches| {
            let taken = list(folder, matches);
            fs::remove_file(folder.join("matches/.index-3")).expect("the cache was written");
            taken
        },
    },
    Case {
        part: "print",
        what: "the PDF of an evening of N matches",
        size: 3,
        limit: 200.0,
        prepare: |_, _| {},
        run: |folder, matches| {
            let data = TempDir::new_in(folder).expect("a data folder");
            time(bench::evening(data.path(), matches))
        },
    },
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--case", case, size, folder] => {
            let (case, size) =
                (case.parse::<usize>().expect("a case"), size.parse().expect("a size"));
            return print_figures((CASES[case].run)(Path::new(folder), size));
        }
        ["--refuse", file] => {
            let refuse = || assert!(bench::refusal(Path::new(file)).contains("events"));
            return print_figures(time(refuse));
        }
        _ => report::heading(),
    }
    if is_wanted("in-a-row") {
        in_a_row();
    }
    if is_wanted("pace") {
        pace();
    }
    if is_wanted("odds") {
        odds();
    }
    (0..CASES.len()).filter(|&nth| is_wanted(CASES[nth].part)).for_each(at_both_sizes);
    if is_wanted("refusal") {
        refusal();
    }
}

fn at_both_sizes(nth: usize) {
    let case = &CASES[nth];
    let measure = |size: usize| {
        let folder = folder();
        (case.prepare)(folder.path(), size);
        let figures = apart(&["--case", &nth.to_string(), &size.to_string()], folder.path());
        (case.what.replace('N', &size.to_string()), figures)
    };
    let (what, (time, peak)) = measure(case.size);
    let target = format!("{} ms", case.limit);
    row(&what, &format!("{time:.1} ms, {peak:.0} MB"), Some((&target, time <= case.limit)));

    let (what, (more_time, more_peak)) = measure(case.size * 10);
    let (slower, larger) = (more_time / time, more_peak / peak);
    let measured = format!("{more_time:.1} ms ({slower:.1}x), {more_peak:.0} MB ({larger:.1}x)");
    row(&what, &measured, Some((&format!("linear: {LINEAR}x"), slower.max(larger) <= LINEAR)));
}

fn pace() {
    let all: Duration = (0..1000).map(|seed| Sample::new(4, seed).finished().running_time()).sum();
    let seconds = all.as_secs_f64() / 1000.0;
    let what = "the beats of a four-player match, mean of 1000";
    row(what, &format!("{seconds:.0} s"), Some(("478 s", seconds <= 477.7)));
}

/// At the start of a match, when there is most left to play.
fn odds() {
    for players in [2, 6] {
        let sample = Sample::new(players, 1);
        let times = [(); RUNS].map(|()| milliseconds(time(|| sample.forecast())));
        let (what, time) = (format!("odds at the start, {players} players"), median(&times));
        row(&what, &format!("{time:.1} ms"), Some(("150 ms", time <= 150.0)));
    }
}

fn in_a_row() {
    let folder = folder();
    let file = folder.path().join("played.json");
    let after = |seed| {
        Sample::new(6, seed).finished().write(&file);
        Open::file(folder.path(), &file).undo();
        megabytes(process::id(), "status", "VmRSS")
    };
    let memory: Vec<_> = (0..1000).map(after).collect();
    let [ten, hundred, thousand] = [memory[9], memory[99], memory[999]];
    row(
        "memory after 10, 100 and 1000 matches in a row",
        &format!("{ten:.1}, {hundred:.1} and {thousand:.1} MB"),
        Some(("1 MB from 100 to 1000", thousand - hundred <= 1.0)),
    );
}

/// The second player goes from 42 to 54 and back, while the first is paid for waiting on 31.
fn refusal() {
    let place = |seat, to| format!(r#"{{"place": {{"player": {seat}, "square": {to}}}}}"#);
    let actions = [place(0, 31), place(1, 42)].join(",") + &r#",{"throw": [6, 6]}"#.repeat(99_000);
    let table = r#""players": [{"name": "Anna"}, {"name": "Bram"}], "order": [0, 1]"#;
    let text =
        format!(r#"{{"format": 1, {table}, "rules": {{"top_up": 1}}, "actions": [{actions}]}}"#);
    let folder = folder();
    let file = folder.path().join("endless.json");
    fs::write(&file, text).expect("the file can be written");
    let (time, peak) = apart(&["--refuse"], &file);
    let measured = format!("{time:.1} ms, {peak:.0} MB");
    row("refuse a file with too many events", &measured, Some(("1000 ms", time <= 1000.0)));
}

/// On the disk that holds the build, since a temporary folder may be in memory.
fn folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder to work in")
}

fn long_match(folder: &Path, actions: usize) {
    Sample::new(6, 1).with_actions(actions).write(&folder.join("long.json"));
}

fn library(folder: &Path, matches: usize) {
    fs::create_dir(folder.join("matches")).expect("the folder can be made");
    // The cache leaves out files that have only just been written.
    let yesterday = SystemTime::now() - Duration::from_hours(24);
    for nth in 0..matches {
        let path = folder.join(format!("matches/{nth}.json"));
        Sample::new(4, nth as u64).finished().write(&path);
        let file = File::options().write(true).open(path);
        file.and_then(|file| file.set_modified(yesterday)).expect("the file can be dated");
    }
}

fn list(folder: &Path, matches: usize) -> Duration {
    time(|| assert_eq!(bench::list(folder), matches))
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _outcome = std::hint::black_box(work());
    start.elapsed()
}

/// Prints the time and the peak memory, for [`apart`] to read.
fn print_figures(taken: Duration) {
    print!("{} {}", milliseconds(taken), megabytes(process::id(), "status", "VmHWM"));
}

/// The median time and peak memory.
fn apart(arguments: &[&str], path: &Path) -> (f64, f64) {
    let this = std::env::current_exe().expect("this program has a path");
    let runs: [(f64, f64); RUNS] = std::array::from_fn(|_| {
        let child = Command::new(&this).args(arguments).arg(path).output().expect("it can be run");
        assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stderr));
        let printed = String::from_utf8_lossy(&child.stdout);
        let (time, peak) = printed.split_once(' ').expect("two figures");
        (time.parse().expect("a time"), peak.parse().expect("a size"))
    });
    (median(&runs.map(|(time, _)| time)), median(&runs.map(|(_, peak)| peak)))
}
