//! Whoever looks up at the screen can tell what happened, why, and what it is all for.

use deruijter_rules::game::{Action, HouseRules};
use deruijter_rules::testing::{ANNA, BRAM, CATO, TestMatch};

use super::*;

fn at(table: TestMatch, speed: Speed) -> User {
    User::at(table.game, Mode::OnScreen, speed)
}

fn computer(player: deruijter_rules::ledger::Seat) -> Action {
    Action::Computer { player, plays: true }
}

#[test]
fn a_turns_headline_keeps_its_cause_while_the_next_player_is_asked() {
    let table = TestMatch::of(3).at(ANNA, 18).at(BRAM, 31).throw(2, 3);
    at(table, Speed::None)
        .must_see("finds nobody on 22, starts again on 1 and gets ƒ 5.")
        .must_see("No throw: Bram on 31 (Jan Companie, ƒ 2 for waiting).")
        .must_see("Cato to throw");
}

#[test]
fn among_computers_all_since_my_own_last_turn_is_told_and_among_people_the_last_turn() {
    let lap = |table: TestMatch| table.throw(3, 4).throw(4, 4).throw(5, 6).throw(1, 1);
    let mut mixed = at(lap(TestMatch::of(3).then(computer(CATO))), Speed::None);
    mixed.must_see("Bram throws 8").must_see("Cato throws 11").must_see("Anna throws 2");
    assert!(!mixed.sees("Anna throws 7"));
    assert!(!at(lap(TestMatch::of(3)), Speed::None).must_see("Anna throws 2").sees("Cato throws"));
}

#[test]
fn the_goal_stands_on_screen_with_the_throw_that_reaches_it() {
    at(TestMatch::of(4).at(ANNA, 59), Speed::None)
        .must_see("First to 63 wins the pot, ƒ 40")
        .must_see("4 wins!");
}

#[test]
fn yes_to_another_throw_throws_on_screen_but_not_beside_the_board() {
    let asked = || TestMatch::of(2).throw(6, 3).game;
    let mut user = User::at(asked(), Mode::OnScreen, Speed::Normal);
    let game = user.clicks("Yes").waits().stored().game;
    assert!(matches!(game.actions()[1..], [Action::Answer(true), Action::Throw(_)]));
    assert_eq!(user.presses_control("z").waits().must_see("throw again?").actions(), 1);
    assert_eq!(
        User::at(asked(), Mode::BesideTheBoard, Speed::None).clicks("Yes").waits().actions(),
        2
    );
}

#[test]
fn a_click_on_the_dice_throws_them() {
    assert_eq!(at(TestMatch::of(2), Speed::None).clicks("The dice").actions(), 1);
}

#[test]
fn a_great_moment_is_staged_until_it_is_clicked_away() {
    let mut user =
        User::at(TestMatch::of(2).at(ANNA, 48).game, Mode::BesideTheBoard, Speed::Normal);
    user.clicks("7").watches_until("Storm! Anna is blown back to 2");
    assert!(!user.clicks("Storm! Anna is blown back to 2").sees("Storm!"));
    assert_eq!(user.must_see("Lampsins").actions(), 2);
}

#[test]
fn the_introduction_comes_before_the_first_match_only() {
    let mut user = User::with(&Settings {
        language: Some(Language::English),
        muted: true,
        ..Settings::default()
    });
    let starts = |user: &mut User| {
        user.clicks("New match")
            .fills_in("name-0", "Anna")
            .fills_in("name-1", "Bram")
            .clicks("Set sail");
    };
    starts(&mut user);
    user.must_see("Throw, and move").presses(Named::Space).must_see("First home wins the pot");
    assert_eq!(user.clicks("Skip").must_see("Who goes first?").actions(), 0);
    let mut user = user.restart();
    starts(&mut user);
    assert!(!user.must_see("Who goes first?").sees("How to play"));
}

#[test]
fn the_ceremony_comes_before_the_statistics_and_a_hasty_space_does_not_pass_it() {
    let mut user =
        User::at(TestMatch::of(2).lands(63).at(ANNA, 56).game, Mode::BesideTheBoard, Speed::None);
    user.clicks("7").presses(Named::Space).presses(Named::Space);
    user.must_see("Admiral of the Fleet").must_see("Master of the Chest");
    assert!(!user.sees("Were the dice fair?"));
    user.pauses().presses(Named::Space).must_see("Were the dice fair?");
}

#[test]
fn the_play_button_runs_through_the_match_and_changes_nothing() {
    let mut user = at(TestMatch::of(2).lands(37).lands(8).lands(13), Speed::None);
    let before = user.stored().game;
    user.clicks("Look back").clicks("Play").watches_until("Man overboard! Anna");
    assert!(user.clicks("Pause").app.cue().is_none());
    user.clicks("Play").waits().must_see("comes to 13").must_see("Play");
    assert_eq!(user.stored().game, before);
}

#[test]
fn the_sofa_view_plays_and_has_the_ledger_one_key_away() {
    let rules = HouseRules { choices: false, forfeits: false, ..HouseRules::default() };
    let mut user = at(TestMatch::with_rules(2, rules).lands(7), Speed::None);
    assert!(!user.presses(Named::F5).must_see("and pays ƒ 1.").sees("Stake in the pot"));
    user.types("b").must_see("The toll (7)").presses(Named::Escape);
    assert!(user.clicks("Throw").must_see("Bram throws").app.context().settings.sofa);
}

#[test]
fn a_computer_player_is_never_fined() {
    let mut user = at(TestMatch::of(3).lands(63).then(computer(CATO)), Speed::None);
    assert!(!user.must_see("Fine Bram").sees("Fine Cato"));
}

#[test]
fn what_the_rounds_card_said_to_pay_is_not_said_again() {
    let mut user = User::at(TestMatch::of(2).lands(63).game, Mode::BesideTheBoard, Speed::None);
    user.must_see("From the pot, ƒ 20 goes to").must_see("does not say Michiel").clicks("Carry on");
    assert!(!user.must_see("Round 2 begins").sees("From the pot"));
}
