//! Match files whose books are known, through the real program.

mod program;

use std::path::{Path, PathBuf};

use program::{Program, assert_holds, in_tests, text_in_tests};

fn replay_all(folder: &Path) -> usize {
    let files = folder.read_dir().expect("the folder exists").flatten().map(|entry| entry.path());
    let pairs: Vec<(String, PathBuf)> = files
        .filter_map(|path| Some((path.to_str()?.strip_suffix(".expected.json")?.to_owned(), path)))
        .collect();
    for (stem, expected) in &pairs {
        let actual = Program::new().output(&["replay", &format!("{stem}.json"), "--json"]);
        let expected = std::fs::read_to_string(expected).expect("the file can be read");
        let [actual, expected] =
            [actual, expected].map(|text| serde_json::from_str(&text).expect("it is JSON"));
        assert_holds(&actual, &expected, stem);
    }
    pairs.len()
}

#[test]
fn every_example_gives_its_books() {
    assert!(replay_all(Path::new(&in_tests("examples"))) >= 18);
}

#[test]
fn matches_that_were_corrected_across_a_checkpoint_keep_their_books_and_open_everywhere() {
    let folder = PathBuf::from(in_tests("fixtures/corrected-in-format-2"));
    assert!(replay_all(&folder) >= 13);
    let files = folder.read_dir().expect("the folder exists").flatten();
    for file in files.map(|it| it.path().display().to_string()) {
        if !file.ends_with(".expected.json") {
            let program = Program::new();
            assert!(program.output(&["replay", &file]).contains("Pot"), "{file}");
            for format in ["csv", "hledger", "pdf"] {
                program.output(&["export", &file, "--format", format, "-o", format]);
            }
        }
    }
}

/// After a change of wording, write the new output of `replay` over the snapshot, and read the difference.
#[test]
fn a_whole_match_is_told_as_in_its_snapshot_in_each_language() {
    for lang in deruijter_core::i18n::Language::ALL.map(deruijter_core::i18n::Language::code) {
        let file = in_tests("examples/whole-match-in-debt.json");
        let told = Program::new().output(&["replay", &file, "--lang", lang]);
        let snapshot = text_in_tests(&format!("snapshots/whole-match-in-debt.{lang}.txt"));
        for (told, snapshot) in told.lines().zip(snapshot.lines()) {
            assert_eq!(told, snapshot);
        }
        assert_eq!(told.lines().count(), snapshot.lines().count());
    }
}
