//! Runs the real program, with no display, in a folder of its own.

#![allow(dead_code, reason = "no test file needs all of it")]

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Program {
    pub folder: TempDir,
}

impl Program {
    pub fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder") }
    }

    pub fn with_file(name: &str, text: &str) -> Self {
        let program = Self::new();
        program.write(name, text);
        program
    }

    /// With a copy of this file in `tests/` as `m.json`.
    pub fn with_match(path: &str) -> Self {
        Self::with_file("m.json", &text_in_tests(path))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).expect("the file is written");
    }

    /// In English unless the arguments say otherwise, whatever this computer speaks.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_deruijter"));
        command.current_dir(&self.folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        if !arguments.contains("--lang") && !arguments.contains("--data-dir") {
            command.args(["--lang", "en"]);
        }
        command.args(arguments.split_whitespace());
        command
    }

    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        succeed(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{arguments} --json"))).expect("it is JSON")
    }

    /// With this status and one line on standard error, which has the words around each ` … `.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, status: i32, words: &str) {
        let output = self.command(arguments).output().expect("the program starts");
        let told = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), told.lines().count()), (Some(status), 1), "{told}");
        assert!(
            output.stdout.is_empty() && words.split(" … ").all(|it| told.contains(it)),
            "{told}"
        );
    }

    /// What another program says in this folder, without a complaint.
    #[track_caller]
    pub fn ask(&self, other: &str, arguments: &[&str]) -> String {
        succeed(
            Command::new(other).args(arguments).current_dir(&self.folder).env("LC_ALL", "C.UTF-8"),
        )
    }

    /// On loopback, with `data` for its data folder.
    pub fn serve(&self, file: &str) -> Served {
        let mut command = self.command(&format!("serve {file} --bind=127.0.0.1 --port=0"));
        command.arg("--data-dir=data").env("TMPDIR", self.folder.path());
        let started = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.expect("the program starts");
        let pipe = BufReader::new(child.stdout.as_mut().expect("a pipe"));
        let mut lines = pipe.lines().map_while(Result::ok);
        let link = lines.next().expect("a first line");
        let file = lines.find_map(|it| Some(it.strip_prefix("The match is saved in ")?.into()));
        Served { child, link, file: file.expect("it says where") }
    }
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).expect("the output is UTF-8")
}

/// It is killed when this is dropped.
pub struct Served {
    pub child: Child,
    pub link: String,
    pub file: PathBuf,
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = (self.child.kill(), self.child.wait());
    }
}

pub fn text_in_tests(path: &str) -> String {
    std::fs::read_to_string(in_tests(path)).expect("the file can be read")
}

pub fn in_tests(path: &str) -> String {
    format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Whether `actual` has all that `expected` names.
pub fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            for (key, value) in expected {
                let place = format!("{place}.{key}");
                assert_holds(actual.get(key).expect(&place), value, &place);
            }
        }
        (Value::Array(actual), Value::Array(expected)) => {
            for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
                assert_holds(actual, expected, &format!("{place}[{index}]"));
            }
            assert_eq!(actual.len(), expected.len(), "{place}");
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}
