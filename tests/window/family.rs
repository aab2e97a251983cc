//! The real app on a display of its own, and someone who uses it.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::{Desktop, Running, shows_the_board, wait_until};

pub struct Family {
    pub app: Running,
    pub desktop: Desktop,
    pub folder: TempDir,
}

impl Family {
    /// With these settings, at the home screen or at the table of a match for two.
    pub fn starts(settings: Value, game: Option<Value>) -> Self {
        let is_at_table = game.is_some();
        let family = Self::starts_on(Desktop::x11(1.0), settings, game);
        wait_until("the window is painted", || {
            let is_black = family.desktop.screenshot().get_pixel(600, 20).0 == [0; 3];
            !is_black && (!is_at_table || shows_the_board(&family.desktop))
        });
        family
    }

    pub fn starts_on(desktop: Desktop, mut settings: Value, game: Option<Value>) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        (settings["format"], settings["muted"]) = (1.into(), true.into());
        fs::write(folder.path().join("settings.json"), settings.to_string()).expect("written");

        let mut command = Command::new(env!("CARGO_BIN_EXE_deruijter"));
        command.env_remove("WAYLAND_DISPLAY").envs(desktop.variables.clone());
        // Its only file dialog is the one that a test puts in its folder.
        command.env("PATH", folder.path());
        command.args(["--lang", "en", "--data-dir"]).arg(folder.path());
        if let Some(mut game) = game {
            (game["format"], game["seed"], game["order"]) = (1.into(), 1.into(), json!([0, 1]));
            game["players"] = json!([{"name": "Anna"}, {"name": "Bram"}]);
            let file = folder.path().join("opened.json");
            fs::write(&file, game.to_string()).expect("written");
            command.arg("open").arg(file);
        }
        let family = Self { app: Running::start(&mut command), desktop, folder };
        wait_until("the window has the keyboard", || {
            family.desktop.ask("xdotool", "getactivewindow getwindowname").as_deref()
                == Some("De Ruijter")
        });
        // A key that is down just when the focus comes counts as a held one.
        wait_until("a picture is painted", || {
            family.desktop.screenshot().pixels().step_by(7).collect::<HashSet<_>>().len() > 300
        });
        family
    }

    /// With the button in the title bar.
    pub fn closes_the_window(&mut self) {
        self.desktop.ask("wmctrl", "-c :ACTIVE:").expect("there is a window");
        wait_until("the program ends", || self.app.0.try_wait().expect("it is ours").is_some());
    }

    pub fn does(&self, script: &str) {
        assert!(self.desktop.ask("xdotool", script).is_some(), "{script}");
    }

    /// The match as it is on disk; null before there is one.
    pub fn stored(&self) -> Value {
        let files =
            fs::read_dir(self.folder.path().join("matches")).into_iter().flatten().flatten();
        let mut matches =
            files.filter(|file| file.path().extension().is_some_and(|it| it == "json"));
        let text = matches.find_map(|file| fs::read_to_string(file.path()).ok());
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn actions(&self) -> Vec<Value> {
        self.stored()["actions"].as_array().cloned().unwrap_or_default()
    }

    pub fn settings(&self) -> Value {
        let text = fs::read_to_string(self.folder.path().join("settings.json"));
        text.ok().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// Switches the language and waits for that to be stored, so all input before it has been handled.
    pub fn catches_up(&self) {
        let before = self.settings()["language"].clone();
        self.does("key l");
        wait_until("the app has caught up", || self.settings()["language"] != before);
    }

    /// Does this, and waits until the window has another colour at that place.
    pub fn changes(&self, (x, y): (u32, u32), script: &str) {
        let colour = || *self.desktop.screenshot().get_pixel(x, y);
        let before = colour();
        self.does(script);
        wait_until(&format!("{script} shows"), || colour() != before);
    }
}
