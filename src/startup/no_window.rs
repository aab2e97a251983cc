//! Why the window did not open, from what the window's libraries report.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use deruijter_core::i18n::{Explain, Language, t};

use super::console;

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub enum NoWindow {
    /// With the variable that names the display, if one does.
    Display(Option<String>),
    Library(String),
    Drawing,
    Other(String),
}

/// iced panics where winit finds no display or misses a library. That is no crash of ours.
pub(super) fn explain_panics(lang: Language) {
    let report_crash = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", panic::Location::file);
        let is_theirs = file.contains("winit-") || file.contains("xkbcommon-dl-");
        if HAS_OPENED.load(Ordering::Relaxed) || !is_theirs {
            return report_crash(panic);
        }
        let reason = NoWindow::in_panic(panic.payload_as_str().unwrap_or_default());
        console::complain(&reason.explain(lang));
        process::exit(1);
    }));
}

pub(super) fn has_opened() {
    HAS_OPENED.store(true, Ordering::Relaxed);
}

impl NoWindow {
    fn in_panic(message: &str) -> Self {
        let mut words = message.split([' ', '"', '/', ':']);
        if let Some(file) = words.find(|it| it.starts_with("lib") && it.contains(".so")) {
            Self::Library(file.to_owned())
        } else if message.contains("NoWaylandLib") {
            Self::Library("libwayland-client.so.0".to_owned())
        } else if cfg!(target_os = "linux") && message.starts_with("Create event loop") {
            // In the order in which winit looks at them.
            Self::Display(["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| {
                let value = env::var(name).ok().filter(|value| !value.is_empty())?;
                Some(format!("{name}={}", value.escape_debug()))
            }))
        } else {
            Self::Other(message.replace('\n', " "))
        }
    }
}

impl From<iced::Error> for NoWindow {
    fn from(error: iced::Error) -> Self {
        match error {
            iced::Error::GraphicsCreationFailed(_) => Self::Drawing,
            iced::Error::WindowCreationFailed(cause) => Self::Other(cause.to_string()),
            iced::Error::ExecutorCreationFailed(cause) => Self::Other(cause.to_string()),
        }
    }
}

impl Explain for NoWindow {
    fn explain(&self, lang: Language) -> String {
        match self {
            Self::Display(None) => t!(lang, "no-display"),
            Self::Display(Some(name)) => t!(lang, "display-unreachable", name = name.as_str()),
            Self::Library(file) => t!(lang, "no-library", file = file.as_str()),
            Self::Drawing => t!(lang, "cannot-draw"),
            Self::Other(cause) => t!(lang, "no-window", cause = cause.as_str()),
        }
    }
}
