//! Exporting from the real window, with a file dialog and without one.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::desktop::wait_until;
use crate::family::Family;

/// In the books of a match that has just begun, in a window of 1366x768.
const EXPORT_CSV: &str = "848 442";

/// Notes its process id, and answers once the test says what to choose.
const DIALOG: &str = r#"#!/bin/sh
here=${0%/*}
echo $$ >>"$here/dialogs"
while [ -d "$here" ] && [ ! -s "$here/choice" ]; do /bin/sleep 1; done
/bin/cat "$here/choice"
"#;

fn install_the_dialog(family: &Family) {
    let file = family.folder.path().join("zenity");
    fs::write(&file, DIALOG).expect("written");
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).expect("allowed");
}

fn at_the_books() -> Family {
    let family = Family::starts(json!({}), Some(json!({})));
    family.changes((600, 20), "key b");
    family
}

fn double_clicks_export(family: &Family) {
    family.does(&format!("mousemove {EXPORT_CSV} sleep 0.5 click --repeat 2 --delay 120 1"));
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn one_dialog_opens_at_a_time_and_the_ledger_goes_where_it_says() {
    let family = at_the_books();
    let file = |name| family.folder.path().join(name);
    install_the_dialog(&family);

    double_clicks_export(&family);
    wait_until("the dialog opens", || file("dialogs").exists());
    family.does("sleep 1 click 1");
    family.catches_up();
    fs::write(file("choice"), file("chosen.csv").display().to_string()).expect("written");

    wait_until("the ledger is written", || file("chosen.csv").exists());
    let ledger = fs::read_to_string(file("chosen.csv")).expect("read");
    assert!(ledger.replace(';', ",").contains("Bank,Anna,50"), "{ledger}");
    assert_eq!(fs::read_to_string(file("dialogs")).expect("read").lines().count(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn without_a_dialog_each_export_gets_a_name_of_its_own() {
    let family = at_the_books();
    let exports = || {
        let files = fs::read_dir(family.folder.path().join("exports")).into_iter().flatten();
        files.flatten().filter(|file| file.path().extension().is_some_and(|it| it == "csv")).count()
    };
    for count in 1..=2 {
        double_clicks_export(&family);
        wait_until("the ledger is written", || exports() >= count);
        // Twice, to have the buttons back where they are in English.
        family.catches_up();
        family.catches_up();
        assert_eq!(exports(), count);
    }
}
