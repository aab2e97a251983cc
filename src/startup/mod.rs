//! Opening the window, and saying why when that cannot be done.

pub mod console;
pub mod crash;
mod no_window;
#[cfg(target_os = "macos")]
mod quit_menu;

use std::path::PathBuf;
use std::sync::OnceLock;

use deruijter_core::i18n::{Language, t};
use deruijter_core::storage::DataFolder;
use no_window::NoWindow;

use crate::ui;

/// The report of a crash before this start.
static REPORT: OnceLock<PathBuf> = OnceLock::new();

/// Opens the window, and returns when it is closed. `chosen` is the language that the command
/// line asks for, and `lang` the one to complain in.
pub fn open_window(
    folder: DataFolder,
    chosen: Option<Language>,
    file: Option<PathBuf>,
    lang: Language,
) -> Result<(), NoWindow> {
    no_window::explain_panics(lang);
    let has_crashed = crash::unmentioned(&folder).is_some_and(|it| REPORT.set(it).is_ok());
    let on_first_frames = {
        let folder = folder.clone();
        move || {
            no_window::has_opened();
            #[cfg(target_os = "macos")]
            quit_menu::close_the_window_instead();
            crash::was_mentioned(&folder);
        }
    };
    let launch = ui::Launch {
        folder,
        lang: chosen,
        file,
        remark: has_crashed.then_some(crash_remark),
        on_first_frames: Some(Box::new(on_first_frames)),
    };
    Ok(ui::run(launch)?)
}

fn crash_remark(lang: Language) -> String {
    let report = REPORT.get().map(|report| report.display().to_string());
    t!(lang, "crash-last-time", report = report.unwrap_or_default())
}
