//! Moving, the opening throw, rescues and becalming: rules 14 to 18.

use super::*;

const OPENINGS: [(u8, u8, u8); 7] =
    [(6, 3, 24), (5, 4, 25), (2, 2, 26), (1, 3, 27), (3, 2, 28), (6, 4, 29), (6, 6, 30)];

#[test]
fn a_pawn_moves_the_total_and_the_next_player_throws() {
    let table = TestMatch::of(3).throw(3, 4).throw(2, 6).throw(5, 5);
    assert_eq!((table.squares(), table.awaited()), (vec![8, 9, 11], ANNA));
}

#[test]
fn a_throw_and_an_answer_each_come_only_when_awaited() {
    assert_eq!(TestMatch::of(2).refusal(Action::Answer(true)), Refusal::NoQuestion);
    assert_eq!(
        TestMatch::of(2).throw(6, 3).refusal(Action::Throw(dice(1, 1))),
        Refusal::AnswerFirst
    );
}

#[test]
fn past_63_a_pawn_pays_a_guilder_and_counts_back_to_a_square_that_takes_effect() {
    let table = TestMatch::of(2).at(ANNA, 61);
    assert_eq!(table.clone().throw(1, 2).squares(), [62, 1]);
    assert_eq!(table.clone().throw(1, 2).payments(), ["0>chest 1"]);
    let table = table.throw(4, 6);
    assert_eq!(table.squares(), [2, 1]);
    assert_eq!(table.payments(), ["0>chest 1", "chest>0 2"]);
}

#[test]
fn a_pawn_passes_occupied_squares_and_only_the_one_it_reaches_takes_effect() {
    let table = TestMatch::of(3).at(BRAM, 45).at(CATO, 46).lands(45);
    assert_eq!(table.squares(), [47, 45, 46]);
    assert_eq!(table.payments(), ["0>chest 1"]);
}

#[test]
fn squares_1_14_and_15_hold_any_number_of_pawns() {
    assert_eq!(TestMatch::of(3).lands(23).squares(), [1, 1, 1]);
    for number in [14, 15] {
        let table = TestMatch::of(3).at(BRAM, number).at(CATO, number).lands(number);
        assert_eq!(table.squares(), [number; 3]);
    }
}

#[test]
fn a_pawn_does_not_block_itself() {
    assert_eq!(TestMatch::of(2).at(ANNA, 61).throw(2, 2).squares(), [61, 1]);
    assert_eq!(TestMatch::of(2).at(ANNA, 42).throw(5, 6).squares(), [42, 1]);
}

#[test]
fn a_pawn_that_is_sent_or_counts_back_is_pushed_on_too() {
    let sent = TestMatch::of(2).at(BRAM, 16).lands(32);
    assert_eq!((sent.squares(), sent.forfeits()), (vec![17, 16], vec![Forfeit::Pose]));
    let counted_back = TestMatch::of(2).at(BRAM, 58).at(ANNA, 62).throw(3, 3);
    assert_eq!(counted_back.squares(), [59, 58]);
    assert_eq!(counted_back.payments(), ["0>chest 1", "0>chest 1"]);
}

#[test]
fn being_pushed_on_to_63_wins_the_race() {
    let table = TestMatch::of(2).at(BRAM, 62);
    for table in [table.clone().lands(62), table.at(ANNA, 61).throw(1, 2)] {
        assert_eq!((table.game.state().round(), table.game.state().michiel()), (2, Some(ANNA)));
    }
}

#[test]
fn seven_opening_throws_lead_to_the_provinces_with_the_dice_in_either_order() {
    for (first, second, number) in OPENINGS {
        for table in [TestMatch::of(2).throw(first, second), TestMatch::of(2).throw(second, first)]
        {
            assert_eq!((table.squares(), table.purses()), (vec![number, 1], vec![35, 35]));
            assert_eq!(table.game.prompt(), Some(Prompt::Answer(ANNA, Question::Opening)));
        }
    }
    let openings = Dice::ALL.into_iter().filter_map(Square::opening);
    assert_eq!(openings.count(), 12);
}

#[test]
fn after_an_opening_throw_another_throw_costs_two_guilders_and_staying_is_free() {
    let table = TestMatch::of(2).throw(6, 6);
    let stayed = table.clone().answer(false);
    assert_eq!((stayed.purses(), stayed.awaited()), (vec![35, 35], BRAM));
    let paid = table.answer(true);
    assert_eq!(paid.payments(), ["0>chest 2"]);
    assert_eq!(paid.throw(6, 6).squares(), [42, 1]);
}

#[test]
fn an_opening_throw_pushed_within_the_provinces_is_still_one() {
    let table = TestMatch::of(2).throw(6, 3).answer(false).throw(6, 3);
    assert_eq!((table.squares(), table.purses()), (vec![24, 25], vec![35, 35]));
    assert_eq!(table.game.prompt(), Some(Prompt::Answer(BRAM, Question::Opening)));
}

#[test]
fn an_opening_throw_pushed_beyond_30_meets_that_squares_own_rule() {
    let table = TestMatch::of(3).throw(6, 6).answer(false).throw(6, 6);
    assert_eq!((table.squares(), table.game.state().wait(BRAM)), (vec![30, 31, 1], Wait::Held));
    let table = table.throw(6, 6);
    assert_eq!((table.forfeits(), table.awaited()), (vec![Forfeit::Handshake], BRAM));
}

#[test]
fn a_restart_brings_no_new_opening_throw_but_a_new_round_does() {
    assert_eq!(TestMatch::of(2).lands(23).idle().throw(6, 3).squares()[0], 10);
    assert_eq!(TestMatch::of(2).lands(63).throw(6, 3).squares()[0], 24);
}

#[test]
fn the_lowest_pawn_from_39_on_rescues_a_swimmer() {
    let table = TestMatch::of(4).at(BRAM, 50).at(CATO, 39).at(DAAN, 36).lands(37);
    assert_eq!(table.squares(), [1, 50, 59, 36]);
    assert_eq!(table.payments(), ["0>chest 3", "2>chest 1"]);
    assert_eq!(table.turns_until(ANNA), 3);
}

#[test]
fn a_swimmer_is_rescued_by_the_first_pawn_to_get_past_once_its_square_is_dealt_with() {
    let table = TestMatch::of(2).lands(38).lands(44);
    assert_eq!((table.squares(), table.awaited()), (vec![1, 59], ANNA));
    assert_eq!(table.payments(), ["chest>1 1", "0>chest 3", "1>chest 1"]);
}

#[test]
fn a_rescuer_goes_back_from_60_and_beyond_and_stays_for_nothing_on_59() {
    for number in 60..=62 {
        let table = TestMatch::of(2).at(BRAM, number).lands(37);
        assert_eq!((table.squares(), table.purses()), (vec![1, 59], vec![32, 34]));
    }
    let table = TestMatch::of(2).at(BRAM, 59).lands(37);
    assert_eq!((table.squares(), table.purses()), (vec![1, 59], vec![32, 35]));
}

#[test]
fn the_swimmer_on_38_is_rescued_before_the_one_on_37() {
    let table = TestMatch::of(4).at(BRAM, 37).at(CATO, 38).at(DAAN, 50).lands(42);
    assert_eq!(table.squares(), [59, 1, 1, 60]);
    assert_eq!(table.payments(), ["2>chest 3", "0>chest 1", "1>chest 3", "3>chest 1"]);
}

#[test]
fn a_swimmer_rescues_nobody() {
    assert_eq!(TestMatch::of(3).lands(37).lands(38).idle().squares()[..2], [37, 38]);
}

#[test]
fn a_rescue_comes_after_the_questions_and_before_any_further_throw() {
    let table = TestMatch::of(3).at(BRAM, 37).at(CATO, 42).lands(24);
    assert_eq!(table.squares(), [24, 37, 42]);
    let table = table.answer(true);
    assert_eq!((table.squares(), table.awaited()), (vec![24, 1, 59], ANNA));
}

#[test]
fn a_rescuer_pushed_on_to_63_wins_the_race() {
    let table = TestMatch::of(6).at(BRAM, 58);
    let table = (2..6).fold(table, |table, seat| table.at(Seat(seat), 57 + seat)).lands(37);
    assert_eq!(table.game.state().michiel(), Some(BRAM));
}

#[test]
fn when_every_pawn_is_held_the_player_whose_turn_it_is_goes_free() {
    for (first, second) in [(22, 31), (31, 37), (37, 38), (38, 22)] {
        let table = TestMatch::of(2).lands(first).lands(second);
        assert_eq!(table.game.prompt(), Some(Prompt::Throw(ANNA, Throw::Turn)));
        assert_eq!((table.game.state().wait(BRAM), table.purses()), (Wait::Held, vec![35, 35]));
    }
}

#[test]
fn a_pawn_that_only_misses_a_turn_keeps_the_table_from_being_becalmed() {
    let table = TestMatch::of(2).lands(31).lands(14);
    assert_eq!((table.awaited(), table.purses()), (BRAM, vec![39, 35]));
}

#[test]
fn without_choices_every_offer_is_taken_unasked() {
    let table = TestMatch::with_rules(2, HouseRules { choices: false, ..HouseRules::default() });
    let table = table.throw(6, 3).throw(1, 1);
    assert_eq!((table.squares()[0], table.purses()[0], table.awaited()), (26, 31, ANNA));
    let table = table.throw(4, 4);
    assert_eq!((table.squares()[0], table.purses()[0], table.awaited()), (42, 32, BRAM));
    let statue = table.lands(17).idle().idle();
    assert_eq!(statue.game.prompt(), Some(Prompt::Answer(BRAM, Question::KeptStill)));
}

#[test]
fn without_forfeits_none_is_shown_and_the_statue_pays_unasked() {
    let table = TestMatch::with_rules(2, HouseRules { forfeits: false, ..HouseRules::default() });
    let table = table.lands(17).lands(55).idle();
    assert_eq!((table.forfeits(), table.purses()), (vec![], vec![40, 37]));
    assert_eq!(table.game.prompt(), Some(Prompt::Throw(BRAM, Throw::Turn)));
}
