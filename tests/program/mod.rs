//! Runs the real program, with no display, in a folder of its own.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Program {
    pub folder: TempDir,
}

impl Program {
    pub fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder") }
    }

    /// In English unless the arguments say otherwise, whatever this computer speaks.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_deruijter"));
        command.current_dir(&self.folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        if !arguments.iter().any(|it| it.starts_with("--lang") || it.starts_with("--data-dir")) {
            command.args(["--lang", "en"]);
        }
        command.args(arguments);
        command
    }

    #[track_caller]
    pub fn output(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().expect("the program starts");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        String::from_utf8(output.stdout).expect("the output is UTF-8")
    }
}

pub fn in_tests(path: &str) -> String {
    format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Whether `actual` has all that `expected` names.
#[allow(dead_code, reason = "not every test file compares books")]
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
