//! Starting on each kind of display, and on computers with something missing.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::desktop::{Desktop, Running, shows_the_board, thumbnail, wait_until};

/// Someone who opens a match, with a data folder of their own.
struct User(TempDir);

impl User {
    fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `mounts` is a script that changes what files the program sees, and nobody else.
    fn command(&self, desktop: Option<&Desktop>, mounts: Option<&str>) -> Command {
        let program = env!("CARGO_BIN_EXE_deruijter");
        let mut command = Command::new(mounts.map_or(program, |_| "unshare"));
        if let Some(mounts) = mounts {
            command.args(["-rm", "sh", "-ec", &format!("{mounts}; exec \"$0\" \"$@\""), program]);
        }
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.envs(desktop.iter().flat_map(|desktop| desktop.variables.clone()));
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("LANGUAGE", "en");
        command.arg("--data-dir").arg(self.0.path());
        command
            .args(["open", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/broadside.json")]);
        command
    }

    fn opens(&self, desktop: &Desktop) -> Running {
        let app = Running::start(&mut self.command(Some(desktop), None));
        wait_until("the board shows", || shows_the_board(desktop));
        app
    }
}

#[track_caller]
fn refusal(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    said
}

#[test]
fn no_display_is_one_line_in_the_users_language() {
    let user = User::new();
    assert!(refusal(&mut user.command(None, None)).starts_with("There is no display"));
    assert!(refusal(user.command(None, None).arg("--lang=nl")).starts_with("Er is geen scherm"));
}

#[test]
#[ignore = "needs the Wayland libraries"]
fn a_wayland_display_that_is_gone_is_named_and_is_no_crash() {
    let user = User::new();
    let mut command = user.command(None, None);
    let said = refusal(command.env("WAYLAND_DISPLAY", user.file("gone")));
    assert!(said.contains("gone) cannot be reached"), "{said}");
}

#[test]
#[ignore = "needs the X11 libraries"]
fn an_x11_display_that_cannot_be_reached_is_named() {
    let said = refusal(User::new().command(None, None).env("DISPLAY", "nonsense"));
    assert!(said.contains("(DISPLAY=nonsense) cannot be reached"), "{said}");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_display_with_colours_that_we_cannot_draw_in_is_refused_with_advice() {
    for depth in [8, 16, 30] {
        let desktop = Desktop::x11_with(&format!("800x600x{depth}"), 1.0, "");
        let said = refusal(&mut User::new().command(Some(&desktop), None));
        assert!(said.contains("set to 24-bit colour"), "{said}");
    }
}

#[test]
#[ignore = "needs Debian, Xvfb, sway and mount namespaces"]
fn a_missing_library_is_named() {
    let (x11, wayland) = (Desktop::x11(1.0), Desktop::wayland(1.0));
    for (desktop, name) in [
        (&x11, "libX11.so"),
        (&x11, "libX11-xcb.so"),
        (&x11, "libxcb.so"),
        (&x11, "libXcursor.so"),
        (&x11, "libXi.so"),
        (&x11, "libxkbcommon-x11.so"),
        (&wayland, "libwayland-client.so"),
    ] {
        let hide = format!("mount --bind /dev/null /usr/lib/*-linux-gnu/{name}.?");
        let said = refusal(&mut User::new().command(Some(desktop), Some(&hide)));
        assert!(said.starts_with(&format!("The system library {name}")), "{name}: {said}");
    }
}

#[test]
#[ignore = "needs Xvfb, ImageMagick, sway and grim"]
fn the_table_looks_the_same_on_each_display_and_scale() {
    let (first, plain) = (User::new(), Desktop::x11(1.0));
    let _model = first.opens(&plain);
    for (system, desktop) in [("X11", Desktop::x11 as fn(_) -> _), ("Wayland", Desktop::wayland)] {
        for scale in [1.5, 2.0] {
            let (user, desktop) = (User::new(), desktop(scale));
            let _app = user.opens(&desktop);
            wait_until(&format!("{system} at {scale} looks right"), || {
                let (seen, model) = (thumbnail(&desktop), thumbnail(&plain));
                let apart = seen.iter().zip(model.iter()).filter(|(a, b)| a.abs_diff(**b) > 40);
                apart.count() < seen.len() / 100
            });
        }
    }
}

#[test]
#[ignore = "needs Xvfb, ImageMagick and Mesa"]
fn a_graphics_card_is_used_only_where_the_build_asks_for_one() {
    let (user, mut desktop) = (User::new(), Desktop::x11(1.0));
    // Otherwise iced would fall back on software, and hide a failure.
    desktop.variables.push(("ICED_BACKEND", "wgpu".into()));
    let app = user.opens(&desktop);
    let maps = std::fs::read_to_string(format!("/proc/{}/maps", app.0.id())).expect("it runs");
    let has_a_driver = ["libEGL", "libvulkan"].iter().any(|name| maps.contains(name));
    assert_eq!(has_a_driver, cfg!(feature = "gpu"));
}
