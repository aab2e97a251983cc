//! What holds for the command line as a whole.

mod program;

use std::fs;

use program::{Program, in_tests, text_in_tests};

#[test]
fn a_bad_file_exits_1_with_its_name_the_place_and_the_cause() {
    let bad = r#"{"format": 1, "players": [{"name": "A"}, {"name": "B"}], "actions": [{"answer": true}]}"#;
    let program = Program::with_file("bad.json", bad);
    for command in [&["replay"][..], &["open"], &["export", "--format", "csv"]] {
        let arguments = [command, &["bad.json", "--lang", "nl", "--data-dir", "data"]].concat();
        assert_eq!(
            program.refusal(&arguments, 1),
            "bad.json, handeling 1: Er is niets gevraagd.\n"
        );
    }
}

#[test]
fn a_usage_error_exits_2_in_the_users_language() {
    for (arguments, words) in [
        (&["replya"][..], "Bedoel je replay?"),
        (&["replay"], "Dit ontbreekt nog: <BESTAND>."),
        (&["replay", "a", "b"], "‘b’ hoort hier niet."),
        (&["export", "a", "--format", "xls"], "Kies uit: csv, hledger, pdf."),
        (&["export", "a", "--format"], "hoort een waarde."),
    ] {
        let told = Program::new().refusal(&[&["--lang", "nl"], arguments].concat(), 2);
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn the_dutch_help_has_no_english_in_it() {
    for command in [&[][..], &["open"], &["replay"], &["export"], &["simulate"], &["board"]] {
        let help = Program::new().output(&[command, &["--help", "--lang=nl"]].concat());
        assert!(help.contains("Gebruik: deruijter") && help.contains("--data-dir <MAP>"), "{help}");
        for english in ["Usage", "Options", "OPTIONS", "Print", "default", "possible", "FILE"] {
            assert!(!help.contains(english), "{help}");
        }
    }
}

#[test]
fn the_flag_outranks_the_stored_language_before_or_after_the_subcommand() {
    let file = in_tests("examples/rescue.json");
    for (stored, title, other, other_title) in
        [("nl", "Verhaal", "en", "Story"), ("en", "Story", "nl", "Verhaal")]
    {
        let program = Program::with_file(
            "settings.json",
            &format!(r#"{{"format": 1, "language": "{stored}"}}"#),
        );
        for (arguments, title) in [
            (&["--data-dir", ".", "replay", &file][..], title),
            (&["replay", &file, "--data-dir=."], title),
            (&["--lang", other, "replay", &file, "--data-dir", "."], other_title),
            (&["--data-dir", ".", "replay", "--lang", other, &file], other_title),
        ] {
            assert!(program.output(arguments).starts_with(title), "{arguments:?}");
        }
    }
}

#[test]
fn a_replay_tells_the_story_the_books_and_the_standings() {
    let text =
        Program::new().output(&["replay", &in_tests("examples/whole-match-split-chest.json")]);
    let lines: Vec<_> =
        text.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in [
        "1 0 Bank Anna ƒ 50 Starting purse",
        "Bank ƒ 1000 ƒ 0 ƒ 200 ƒ 800",
        "Final standings",
        "1. Cato ƒ 66 63 wins",
    ] {
        assert!(lines.iter().any(|it| it == line), "{line}");
    }
    assert!(text.contains("Anna throws 5 and 4"));
}

#[test]
fn an_export_never_replaces_a_match_and_names_a_folder_that_is_missing() {
    let text = text_in_tests("examples/rescue.json");
    let program = Program::with_file("m.json", &text);
    let to =
        |output: &str| program.refusal(&["export", "m.json", "--format", "csv", "-o", output], 1);
    program.write("other.json", &text);
    assert!(["./m.json", "other.json"].iter().all(|it| to(it).contains("It holds a match")));
    assert_eq!(to("no/m.csv"), "no/m.csv cannot be written. The folder does not exist.\n");
    assert_eq!(fs::read_to_string(program.path("m.json")).ok(), Some(text));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (program, file) = (Program::new(), in_tests("examples/rescue.json"));
    for arguments in [&["replay", &file][..], &["simulate", "--players=2", "--matches=5"]] {
        let (reader, writer) = std::io::pipe().expect("a pipe");
        drop(reader);
        let output =
            program.command(arguments).stdout(writer).output().expect("the program starts");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn damaged_settings_get_a_warning_and_are_left_for_the_window_to_set_aside() {
    let program = Program::with_file("settings.json", "{half");
    let arguments = ["replay", &in_tests("examples/rescue.json"), "--data-dir", "."];
    let output = program.command(&arguments).output().expect("the program starts");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("settings.json"));
    assert!(program.path("settings.json").exists());
}

#[test]
fn a_damaged_match_is_refused_with_the_way_to_recover_it() {
    let text = text_in_tests("examples/rescue.json");
    let program = Program::new();
    for (folder, text) in [("matches", &text[..40]), ("spares", &text)] {
        let folder = program.path(folder);
        (fs::create_dir(&folder).and_then(|()| fs::write(folder.join("m.json"), text)))
            .expect("the file is written");
    }
    let told = program.refusal(&["open", "matches/m.json", "--data-dir", ".", "--lang=en"], 1);
    assert!(told.contains("ends too soon") && told.contains("choose Recover"), "{told}");
}
