//! Opening the window, and saying why when that cannot be done.

pub mod console;
pub mod crash;
mod no_window;
#[cfg(target_os = "macos")]
mod quitting;

use std::sync::atomic::Ordering;

use deruijter_core::i18n::Language;

use crate::ui;

/// Opens the window, and returns when it is closed. `lang` is the language to complain in.
pub fn open_window(launch: ui::Launch, lang: Language) -> Result<(), String> {
    no_window::explain_panics(lang);
    let folder = launch.folder.clone();
    let shown = ui::run(launch, move || {
        no_window::HAS_OPENED.store(true, Ordering::Relaxed);
        #[cfg(target_os = "macos")]
        quitting::close_the_window_first();
        crash::was_mentioned(&folder);
    });
    shown.map_err(|error| no_window::explain(error, lang))
}
