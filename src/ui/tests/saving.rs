use std::fs;

use deruijter_rules::testing::{TestMatch, finished_match};

use super::*;

fn playing(table: TestMatch) -> User {
    User::at(table.game, Mode::OnScreen, Speed::None)
}

fn match_file(user: &User) -> PathBuf {
    let files = fs::read_dir(user.folder.path().join("matches")).expect("the folder exists");
    let mut paths = files.filter_map(|entry| Some(entry.ok()?.path()));
    paths
        .find(|path| {
            path.extension().is_some_and(|it| it == "json")
                && fs::read_to_string(path).is_ok_and(|it| it.contains("actions"))
        })
        .expect("a match")
}

#[test]
fn continue_resumes_in_the_middle_of_a_question() {
    let mut user = playing(TestMatch::of(2).lands(24));
    let before = user.must_see("Anna, throw again?").reads();
    assert_eq!(user.restart().clicks("Continue").reads(), before);
}

#[test]
fn undo_and_redo_reach_across_a_round_and_a_restart() {
    let mut user = playing(TestMatch::of(2).lands(63).throw(1, 4));
    let whole = user.stored().game;
    user.clicks("Undo").clicks("Undo").must_see("Round 1 of 2");
    let mut user = user.restart();
    user.clicks("Continue")
        .clicks("Undo")
        .clicks("Redo")
        .clicks("Redo")
        .clicks("Redo")
        .must_see("Round 2 of 2");
    assert_eq!(user.stored().game, whole);
}

#[test]
fn while_the_disk_refuses_play_goes_on_under_a_warning_and_saving_resumes_by_itself() {
    let mut user = playing(TestMatch::of(2));
    let (folder, aside) = (user.folder.path().join("matches"), user.folder.path().join("aside"));
    fs::rename(&folder, &aside)
        .and_then(|()| fs::write(&folder, ""))
        .expect("a file takes the folder's place");

    user.clicks("Throw").must_see("not being saved").must_see("Bram to throw");
    user.goes_home().must_see("not being saved").clicks("Continue").must_see("Bram to throw");
    user.goes_home().clicks("New match").fills_in("name-0", "Els").clicks("Add a computer");
    user.clicks("Set sail")
        .goes_home()
        .clicks("Not saved: Anna and Bram")
        .must_see("Bram to throw");
    deliver(&mut user.app, Message::Close);
    user.must_see("The last moves are not saved");

    fs::remove_file(&folder)
        .and_then(|()| fs::rename(&aside, &folder))
        .expect("the folder comes back");
    assert!(!user.waits().sees("not being saved"));
    assert_eq!(user.actions(), 1);
}

#[test]
fn a_deleted_match_comes_back_with_one_click() {
    let mut user = playing(TestMatch::of(2)).restart();
    user.clicks("Matches and hall of fame")
        .must_see("Bram")
        .clicks("Delete")
        .must_see("No matches yet");
    user.clicks("Deleted. Bring it back").clicks("Continue").must_see("Anna to throw");
}

#[test]
fn continuing_a_damaged_match_offers_its_spare_copy() {
    let mut user = playing(TestMatch::of(2).throw(1, 4).throw(1, 5));
    let file = match_file(user.clicks("Throw"));
    let mut user = user.restart();
    let whole = fs::read_to_string(&file).expect("the match is text");
    fs::write(&file, &whole[..whole.rfind("throw").expect("there are throws")])
        .expect("it can be damaged");

    user.clicks("Continue")
        .must_see("This match is damaged.")
        .clicks("Recover")
        .clicks("The last good copy (3 actions)");
    assert_eq!(user.actions(), 3);
}

#[test]
fn a_second_copy_of_the_app_cannot_open_the_same_match() {
    let first = playing(TestMatch::of(2));
    let mut second =
        User { app: launch(first.folder.path(), None, None), ..User::new(Speed::None) };
    assert!(!second.clicks("Continue").sees("Anna to throw"));
    drop(first.app);
    second.clicks("Continue").must_see("Anna to throw");
}

#[test]
fn a_dropped_file_opens_beside_the_open_match_and_a_bad_one_changes_nothing() {
    let mut user = playing(TestMatch::of(2));
    let (good, bad) = (user.folder.path().join("good.json"), user.folder.path().join("bad.json"));
    let finished =
        SavedMatch::new(finished_match(3, 1), Mode::OnScreen).to_json().expect("it fits");
    fs::write(&good, finished)
        .and_then(|()| fs::write(&bad, "{"))
        .expect("the files can be written");

    deliver(&mut user.app, Message::FileDropped(bad));
    user.must_see("bad.json").must_see("Anna to throw");
    deliver(&mut user.app, Message::FileDropped(good));
    user.goes_home().clicks("Matches and hall of fame").must_see("Round 1").must_see("Finished");
    user.clicks("Hall of fame").must_see("Cato");
}

#[test]
fn the_window_size_is_remembered() {
    let mut user = User::new(Speed::None);
    let size = iced::Size::new(1100.0, 700.0);
    deliver(&mut user.app, Message::Signal(crate::ui::widget::Signal::Resized(size), 1.0));
    deliver(&mut user.waits().app, Message::Settled { is_maximised: false });
    assert_eq!(user.restart().app.context().window, size);
}

#[test]
fn a_photo_marked_by_keyboard_becomes_the_board_and_one_click_brings_ours_back() {
    let mut user = User::new(Speed::None);
    let photo = user.folder.path().join("board.png");
    image::RgbImage::new(600, 400).save(&photo).expect("the photo can be written");
    deliver(&mut user.clicks("Print or use your own board").app, Message::FileDropped(photo));
    user.clicks("It is straight")
        .must_see("Click the middle of square 1")
        .does(|screen| (0..63).for_each(|_| _ = screen.tap_key(Named::Space)));
    user.clicks("Use this board");

    let is_photo = |user: &User| {
        matches!(user.app.context().board().0, crate::ui::image_cache::Large::Photo(_))
    };
    let mut user = user.restart();
    assert!(is_photo(&user));
    assert!(!is_photo(user.clicks("Menu").clicks("Settings").clicks("Our own board")));
}

#[test]
fn looking_at_a_match_leaves_its_file_alone() {
    let mut user = playing(TestMatch::of(2)).restart();
    let (file, long_ago) = (match_file(&user), std::time::SystemTime::UNIX_EPOCH);
    fs::File::options()
        .append(true)
        .open(&file)
        .and_then(|it| it.set_modified(long_ago))
        .expect("it can be dated");
    user.clicks("Continue").types("t");
    assert_eq!(file.metadata().and_then(|it| it.modified()).ok(), Some(long_ago));
}

#[test]
fn continue_resumes_on_an_open_forfeit_card() {
    playing(TestMatch::of(2).lands(17))
        .restart()
        .clicks("Continue")
        .must_see("poses as the statue")
        .must_see("two turns")
        .must_see("ƒ 5")
        .must_see("Carry on");
}

#[test]
fn a_match_that_another_window_holds_leaves_the_open_one_open() {
    let first = playing(TestMatch::of(3));
    let (held, own) = (match_file(&first), first.folder.path().join("own.json"));
    fs::write(&own, r#"{"format": 1, "players": [{"name": "Els"}, {"name": "Floor"}]}"#)
        .expect("written");
    let mut second = User {
        app: launch(first.folder.path(), None, Some(own.clone())),
        ..User::new(Speed::None)
    };
    deliver(&mut second.app, Message::FileDropped(held));
    second.must_see("open in another window").must_see("Els throws to see who starts");
    deliver(&mut second.clicks("Throw").app, Message::FileDropped(own));
    assert!(!second.must_see("Floor throws to see who starts").sees("another window"));
}

#[test]
fn a_file_that_is_edited_during_play_is_named_beside_the_one_that_goes_on() {
    let mut user = playing(TestMatch::of(2).at(deruijter_rules::testing::ANNA, 42));
    let file = match_file(&user);
    fs::write(&file, "{}").expect("it can be edited");
    let theirs = file.file_name().expect("a name").display().to_string();
    user.clicks("Throw").clicks("Throw").must_see(&format!("{theirs} was changed during play"));
    let ours = user.app.context().settings.last_match.clone().expect("a match is open");
    assert_eq!(user.must_see(&format!("goes on in {}.json", ours.as_str())).actions(), 3);
}

#[test]
fn keys_that_come_faster_than_the_disk_all_count_in_their_order() {
    let mut user = User::at(TestMatch::of(2).game, Mode::BesideTheBoard, Speed::None);
    let now = user.app.context().now;
    for digit in [7, 8, 1, 0, 2] {
        let key = crate::ui::widget::Signal::Key(crate::ui::shortcut::Shortcut::Digit(digit));
        deliver_at(&mut user.app, Message::Signal(key, 1.0), now);
    }
    assert_eq!(
        user.waits().stored().game,
        TestMatch::of(2).calls(7).calls(8).calls(10).calls(2).game
    );
}

#[test]
fn maximised_is_remembered_as_a_state_and_the_size_before_it_stays() {
    let mut user = User::new(Speed::None);
    let [usual, full] = [iced::Size::new(1100.0, 700.0), iced::Size::new(2560.0, 1421.0)];
    for (size, is_maximised) in [(usual, false), (full, true)] {
        deliver(&mut user.app, Message::Signal(crate::ui::widget::Signal::Resized(size), 1.0));
        deliver(&mut user.waits().app, Message::Settled { is_maximised });
    }
    let user = user.restart();
    assert_eq!((user.app.context().window, user.app.context().settings.maximized), (usual, true));
}
