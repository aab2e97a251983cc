//! Starting the programs that are measured, each in an empty home folder.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::report::{folder, megabytes};
use crate::sample::Sample;
use crate::screen::Screen;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_deruijter");

/// A process that ends when this is dropped.
pub struct Running {
    child: Child,
    pub started: Instant,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let started = Instant::now();
        let child =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap_or_else(|error| {
                let name = command.get_program().display();
                panic!("{name}: {error}. On Debian: apt install xvfb xdotool strace tali")
            });
        Self { child, started }
    }

    /// The pipe stays open, for a program that goes on writing.
    pub fn first_line(&mut self) -> String {
        let output = BufReader::new(self.child.stdout.as_mut().expect("the output is piped"));
        output.lines().map_while(Result::ok).next().expect("it says something")
    }

    /// `Rss` or `Pss`, in megabytes.
    pub fn memory(&self, kind: &str) -> f64 {
        megabytes(self.child.id(), "smaps_rollup", kind)
    }

    pub fn threads(&self) -> usize {
        fs::read_dir(format!("/proc/{}/task", self.child.id())).expect("it runs").count()
    }

    /// The processor time of the threads that are alive, and how often they were run.
    pub fn activity(&self) -> (Duration, u64) {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).expect("it runs");
        let mut total = (Duration::ZERO, 0);
        for thread in threads.flatten() {
            let line = fs::read_to_string(thread.path().join("schedstat")).expect("statistics");
            let figures: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
            total = (total.0 + Duration::from_nanos(figures[0]), total.1 + figures[2]);
        }
        total
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        _ = Command::new("kill").arg(self.child.id().to_string()).status();
        _ = self.child.wait();
    }
}

/// A user who has never run either program.
pub struct Home<'a> {
    pub screen: &'a Screen,
    folder: TempDir,
}

impl<'a> Home<'a> {
    /// Waits for the previous window to be gone.
    pub fn new(screen: &'a Screen) -> Self {
        screen.wait_until(|screen| !screen.shows_content());
        Self { screen, folder: folder() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The files in the library.
    pub fn matches(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("matches")).expect("the library").flatten();
        files.map(|it| it.path()).filter(|it| it.extension() == Some("json".as_ref())).collect()
    }

    /// Stores these fields, and no others, as the settings.
    pub fn set(&self, fields: &str) {
        fs::write(self.path("settings.json"), format!(r#"{{"format": 1, {fields}}}"#))
            .expect("the settings can be written");
    }

    pub fn tali(&self) -> Running {
        Running::start(&mut self.command("/usr/games/tali"))
    }

    pub fn deruijter(&self, sample: &Sample) -> Running {
        self.run(self.command(THIS_BUILD), &["open"], &self.file(sample))
    }

    /// In mid-match, waiting for a throw. Every release can open this file.
    pub fn six_players(&self, build: &Path) -> Running {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/window/six-players.json");
        self.run(self.command(build), &["open"], file.as_ref())
    }

    /// On loopback.
    pub fn serve(&self, sample: &Sample) -> Running {
        let serve = ["serve", "--bind", "127.0.0.1", "--port", "0"];
        self.run(self.command(THIS_BUILD), &serve, &self.file(sample))
    }

    /// With the main thread's waits and writes logged to the file that is returned,
    /// and every sync on any thread held up by `slow_disk`.
    pub fn traced(&self, sample: &Sample, slow_disk: Option<Duration>) -> (Running, PathBuf) {
        let mut strace = self.command("strace");
        // The program stays our own child, and is stopped at no other system calls.
        strace.args(["-D", "-ff", "--seccomp-bpf"]);
        strace.args(slow_disk.map(|it| format!("-einject=fsync:delay_enter={}", it.as_micros())));
        strace.args(["-ttt", "-T", "-xx", "-s4", "-etrace=/^epoll_p?wait,writev,fsync", "-o"]);
        strace.arg(self.path("trace")).arg(THIS_BUILD);
        let program = self.run(strace, &["open"], &self.file(sample));
        let trace = self.path(&format!("trace.{}", program.child.id()));
        (program, trace)
    }

    fn file(&self, sample: &Sample) -> PathBuf {
        sample.write(&self.path("match.json"));
        self.path("match.json")
    }

    fn run(&self, mut command: Command, arguments: &[&str], file: &Path) -> Running {
        command.args(["--lang", "en", "--data-dir"]).arg(self.folder.path());
        Running::start(command.args(arguments).arg(file))
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", "/usr/bin:/bin").env("LANG", "C.UTF-8");
        command.env("HOME", self.folder.path()).env("DISPLAY", &self.screen.display);
        // Tali is spared the wait for a session bus, which a desktop has running already.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1");
        command
    }
}
