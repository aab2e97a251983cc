//! Starting the programs that are measured, each in an empty home folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use deruijter::bench::Sample;
use tempfile::TempDir;

use crate::report::megabytes;
use crate::screen::Screen;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_deruijter");

/// The program in `BEFORE`, to measure beside this build.
pub fn earlier_build() -> Option<PathBuf> {
    std::env::var_os("BEFORE").map(PathBuf::from)
}

/// A process that ends when this is dropped.
pub struct Running {
    child: Child,
    pub started: Instant,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let started = Instant::now();
        let child = command.stderr(Stdio::null()).spawn().unwrap_or_else(|error| {
            let name = command.get_program().display();
            panic!("{name}: {error}. On Debian: apt install xvfb xdotool strace tali")
        });
        Self { child, started }
    }

    pub fn output(&mut self) -> ChildStdout {
        self.child.stdout.take().expect("the output is piped")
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
        // On the disk that holds the build, so that saving costs what it does for a user.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder to work in");
        Self { screen, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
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
        self.open(self.command(THIS_BUILD), sample)
    }

    pub fn home_screen(&self, build: &Path) -> Running {
        Running::start(&mut self.in_english(self.command(build)))
    }

    /// In mid-match, waiting for a throw. Every release can open this file.
    pub fn six_players(&self, build: &Path) -> Running {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/window/six-players.json");
        Running::start(self.in_english(self.command(build)).args(["open", file]))
    }

    /// On loopback. Its output is piped.
    pub fn serve(&self, sample: &Sample) -> Running {
        sample.write(&self.path("match.json"));
        let mut command = self.command(THIS_BUILD);
        command.args(["serve", "--bind", "127.0.0.1", "--port", "0"]).arg(self.path("match.json"));
        Running::start(command.arg("--data-dir").arg(self.folder.path()).stdout(Stdio::piped()))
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
        let program = self.open(strace, sample);
        let trace = self.path(&format!("trace.{}", program.child.id()));
        (program, trace)
    }

    fn open(&self, command: Command, sample: &Sample) -> Running {
        sample.write(&self.path("match.json"));
        Running::start(self.in_english(command).arg("open").arg(self.path("match.json")))
    }

    fn in_english(&self, mut command: Command) -> Command {
        command.args(["--lang", "en", "--data-dir"]).arg(self.folder.path());
        command
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", "/usr/bin:/bin").env("LANG", "C.UTF-8");
        command.env("HOME", self.folder.path()).env("DISPLAY", &self.screen.display);
        // Tali is spared the wait for a session bus, which a desktop has running already.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1");
        command
    }
}
