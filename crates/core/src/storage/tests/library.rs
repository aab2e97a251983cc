use std::time::{Duration, SystemTime};

use deruijter_rules::game::Action;

use super::*;

fn backdate(path: &Path, hours: u64) {
    let then = SystemTime::UNIX_EPOCH + Duration::from_hours(400_000 - hours);
    let file = fs::File::options().write(true).open(path);
    file.and_then(|file| file.set_modified(then)).expect("the time is set");
}

#[test]
fn the_list_goes_by_when_a_match_was_played_and_by_its_file_only_without_a_date() {
    let home = Home::new();
    assert_eq!(home.ids(), []);
    let old = parsed(include_str!("../../../../../tests/fixtures/played-two-years-ago.json"));
    let dated = |time: &str| SavedMatch { started: time.parse().ok(), ..begun() };
    let ids = [dated("2025-01-01T12:00:00Z"), old, dated("unknown"), dated("2010-01-01T12:00:00Z")]
        .map(|saved| home.keep(&saved));
    // These hours are in 2015.
    for (id, hours) in ids.iter().zip([4, 3, 2, 1]) {
        backdate(&home.file(id), hours);
    }
    assert_eq!(home.ids(), ids);
    assert_eq!(home.ids(), ids, "from the index too");
    assert_eq!(
        home.library.list()[1].summary.as_ref().map(|it| it.progress),
        Ok(Progress::Stopped)
    );
}

#[test]
fn a_summary_gives_the_standings() {
    let home = Home::new();
    let saved = parsed(FINISHED);
    home.keep(&saved);
    let summary = home.library.list().remove(0).summary.expect("the match is sound");
    assert_eq!((summary.progress, summary.mode), (Progress::Finished, Mode::BesideTheBoard));
    assert_eq!(summary.players[0].name.as_str(), "Anneke");
    assert_eq!(summary.players.iter().map(|it| it.races_won).sum::<u8>(), 2);
    for (seat, standing) in saved.game.seats().zip(&summary.players) {
        assert_eq!(standing.purse, saved.game.state().purse(seat));
        assert_eq!(standing.won, saved.game.winners().contains(&seat));
        assert_eq!((standing.left, standing.computer), (seat.0 == 3, false));
    }
}

#[test]
fn the_index_spares_reading_but_follows_the_files_and_heals() {
    let home = Home::new();
    let (file, index) = (home.file(&home.keep(&begun())), home.folder.matches().join(".index-3"));
    let first_name = || {
        let summary = home.library.list().remove(0).summary.expect("the match is sound");
        summary.players[0].name.to_string()
    };
    backdate(&file, 2);
    assert_eq!(first_name(), "Anna");

    put(&file, text_of(&file).replace("Anna", "Anja"));
    backdate(&file, 2);
    assert_eq!(first_name(), "Anna", "with the same size and time, the file is not read");
    backdate(&file, 1);
    assert_eq!(first_name(), "Anja");

    put(&index, "{\"half");
    assert_eq!(first_name(), "Anja");
    assert!(text_of(&index).contains("Anja"));
}

#[test]
fn an_opened_file_is_left_alone_and_leads_to_one_copy() {
    let home = Home::new();
    let (mailed, text) =
        (home.temporary.path().join("van oma.json"), file_with(r#""actions": []"#));
    put(&mailed, &text);
    let (mut saved, mut handle) = home.import(&mailed).expect("it opens");
    assert_eq!(home.import(&mailed).err(), Some(OpenError::InUse));
    saved.game.apply(Action::Throw(saved.seed.next_throw(&saved.game))).expect("a throw is due");
    handle.save(&MatchFile::of(&saved)).expect("it is saved");
    let copy = home.file(handle.id());
    drop(handle);

    for path in [&mailed, &copy] {
        assert!(home.import(path).expect("it opens").0 == saved);
    }
    assert_eq!((home.ids().len(), text_of(&mailed)), (1, text));

    put(&mailed, FINISHED);
    home.import(&mailed).expect("it opens");
    assert_eq!(home.ids().len(), 2);
}

#[test]
fn a_saved_copy_of_a_match_opens_that_match() {
    let (home, saved) = (Home::new(), finished(2));
    let (id, copy) = (home.keep(&saved), home.temporary.path().join("copy.json"));
    write_atomically(&copy, written(&saved).as_bytes()).expect("the copy is written");
    assert_eq!(home.import(&copy).expect("it opens").1.id(), &id);
}

#[test]
fn the_copy_that_was_deleted_last_comes_back_first_and_no_copy_overwrites_another() {
    let home = Home::new();
    let mailed = home.temporary.path().join("mailed.json");
    put(&mailed, UNDONE);
    let id = home.import(&mailed).expect("it opens").1.id().clone();
    home.library.delete(&id).expect("it is deleted");
    assert_eq!((home.ids(), &home.library.deleted()[0].id), (vec![], &id));
    let (mut played_on, mut handle) = home.import(&mailed).expect("it opens");
    assert!(played_on.game.redo());
    handle.save(&MatchFile::of(&played_on)).expect("it is saved");
    drop(handle);
    home.library.delete(&id).and_then(|()| home.library.restore(&id)).expect("it is back");
    assert!(home.library.read(&id).expect("it is sound") == played_on);

    home.library.delete(&id).expect("it is deleted");
    home.import(&mailed).expect("it opens");
    for listing in home.library.deleted() {
        home.library.restore(&listing.id).expect("it is restored");
    }
    assert_eq!((home.ids().len(), home.library.deleted().len()), (3, 0));
}
