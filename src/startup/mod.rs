//! Opening the window, and saying why when that cannot be done.

pub mod console;
pub mod crash;
mod no_window;
#[cfg(target_os = "macos")]
mod quit_menu;

use std::path::PathBuf;

use deruijter_core::i18n::Language;
use deruijter_core::storage::DataFolder;
use no_window::NoWindow;

use crate::ui;

/// Opens the window, and returns when it is closed. `chosen` is the language that the command
/// line asks for, and `lang` the one to complain in.
pub fn open_window(
    folder: DataFolder,
    chosen: Option<Language>,
    file: Option<PathBuf>,
    lang: Language,
) -> Result<(), NoWindow> {
    no_window::explain_panics(lang);
    let crash_report = crash::unmentioned(&folder);
    let launch = ui::Launch { folder: folder.clone(), lang: chosen, file, crash_report };
    Ok(ui::run(launch, move || {
        no_window::has_opened();
        #[cfg(target_os = "macos")]
        quit_menu::close_the_window_instead();
        crash::was_mentioned(&folder);
    })?)
}
