//! The roll-off, the two rounds and their prizes: rules 6 to 13.

use super::*;

fn order(table: &TestMatch) -> Vec<Seat> {
    table.game.state().order().to_vec()
}

fn playing_for(pots: Pots) -> TestMatch {
    TestMatch::with_rules(3, HouseRules { pots, ..HouseRules::default() })
}

#[test]
fn the_highest_roll_off_starts_and_play_goes_on_in_seat_order() {
    let table = TestMatch::with_roll_off(3).throw(2, 2);
    assert_eq!(table.game.prompt(), Some(Prompt::Throw(BRAM, Throw::RollOff)));
    let table = table.throw(6, 3).throw(1, 4);
    assert_eq!((order(&table), table.awaited()), (vec![BRAM, CATO, ANNA], BRAM));
}

#[test]
fn only_those_tied_for_highest_roll_off_again() {
    let table = TestMatch::with_roll_off(3).throw(5, 5).throw(4, 5).throw(6, 4);
    assert_eq!(table.awaited(), ANNA);
    let table = table.throw(1, 1);
    assert_eq!(table.awaited(), CATO);
    assert_eq!(order(&table.throw(1, 1).throw(1, 1).throw(1, 2)), [CATO, ANNA, BRAM]);
}

#[test]
fn the_roll_off_moves_no_pawn_and_is_no_opening_throw() {
    let table = TestMatch::with_roll_off(2).throw(6, 6).throw(6, 3);
    assert_eq!(table.squares(), [1, 1]);
    assert_eq!(table.throw(5, 4).squares(), [25, 1]);
}

#[test]
fn a_commodore_ashore_stakes_nothing_and_leads_until_a_race_is_won() {
    let commodore = Commodore::Ashore(name("Opa"));
    let table = TestMatch::from(Setup { commodore, ..setup(2) }).throw(1, 1).throw(1, 2);
    assert_eq!(table.holds(Account::Pot), 20);
    assert_eq!(table.game.commodore(table.game.state()), &name("Opa"));
    let table = table.lands(63);
    assert_eq!(table.game.commodore(table.game.state()), &name("Bram"));
}

#[test]
fn round_1_gives_the_pot_to_the_winner_and_carries_the_chest_over() {
    let table = TestMatch::of(3).lands(7).lands(63);
    assert_eq!(table.payments(), ["pot>1 30"]);
    assert_eq!((table.holds(Account::Chest), table.game.state().round()), (16, 2));
}

#[test]
fn round_2_starts_on_1_with_every_wait_lapsed() {
    let table = TestMatch::of(4).lands(17).lands(31).lands(14).lands(63);
    assert_eq!(table.squares(), [1, 1, 1, 1]);
    assert!(table.game.seats().all(|seat| table.game.state().wait(seat) == Wait::Free));
}

#[test]
fn a_swimmer_is_not_rescued_once_the_race_is_won() {
    assert_eq!(TestMatch::of(2).lands(37).lands(63).payments(), ["pot>1 20"]);
}

#[test]
fn round_2_is_played_furthest_first_and_ties_keep_their_earlier_order() {
    let table = TestMatch::from(Setup { order: Some(vec![DAAN, CATO, ANNA, BRAM]), ..setup(4) });
    let table = table.at(BRAM, 20).at(ANNA, 14).at(CATO, 14).lands(63);
    assert_eq!((order(&table), table.awaited()), (vec![DAAN, BRAM, CATO, ANNA], DAAN));
}

#[test]
fn round_2_gives_all_of_the_chest_to_the_lowest_pawn_without_a_top_up() {
    let table = TestMatch::of(3).lands(63).at(BRAM, 9).at(CATO, 8).lands(63);
    assert_eq!(table.payments(), ["chest>2 15"]);
    assert_eq!(table.squares(), [63, 9, 8]);
}

#[test]
fn tied_pawns_split_the_chest_with_odd_guilders_for_the_earliest_in_turn_order() {
    let table = TestMatch::of(4).at(DAAN, 9).at(CATO, 8).lands(63).lands(63);
    assert_eq!(table.payments(), ["chest>3 7", "chest>2 7", "chest>1 6"]);
}

#[test]
fn whoever_wins_a_race_is_michiel_and_commodore() {
    let leader = |table: &TestMatch| (table.game.state().michiel(), table.game.state().commodore());
    let table = TestMatch::of(2).idle();
    assert_eq!(leader(&table), (None, Some(ANNA)));
    let table = table.lands(63);
    assert_eq!(leader(&table), (Some(BRAM), Some(BRAM)));
    assert_eq!(leader(&table.idle().lands(63)), (Some(ANNA), Some(ANNA)));
}

#[test]
fn the_fullest_purse_wins_and_ties_share_the_win() {
    let round_2 = TestMatch::of(2).lands(63);
    assert!(round_2.game.winners().is_empty());
    let winners = |gift| {
        let table = round_2.clone().then(transfer(Account::Bank, BRAMS, gift));
        table.lands(63).game.winners().to_vec()
    };
    assert_eq!([winners(9), winners(10), winners(11)], [vec![ANNA], vec![ANNA, BRAM], vec![BRAM]]);
}

#[test]
fn nothing_is_played_after_the_end() {
    let table = TestMatch::of(3).lands(63).lands(63);
    for action in [
        Action::Throw(dice(1, 1)),
        Action::Answer(true),
        Action::Fine(BRAM),
        transfer(Account::Chest, BRAMS, 1),
        Action::Seen(Seen { next: Some(BRAM), ..Seen::default() }),
        Action::Leave(BRAM),
        Action::Stop {},
    ] {
        assert_eq!(table.refusal(action), Refusal::MatchOver);
    }
}

#[test]
fn with_both_pots_each_round_both_are_won_and_staked_anew() {
    let table = playing_for(Pots::BothEachRound).at(BRAM, 8).lands(63);
    let stakes = ["0>pot 10", "1>pot 10", "2>pot 10", "0>chest 5", "1>chest 5", "2>chest 5"];
    assert_eq!(table.payments(), [&["pot>0 30", "chest>2 15"][..], &stakes].concat());
    let table = table.at(CATO, 8).lands(63);
    assert_eq!(table.payments(), ["pot>0 30", "chest>1 15"]);
    assert!(table.game.is_over());
}

#[test]
fn a_quick_game_is_one_round_for_both_pots() {
    let table = playing_for(Pots::BothInOneRound).at(BRAM, 8).lands(63);
    assert_eq!(table.payments(), ["pot>0 30", "chest>2 15"]);
    assert_eq!(*table.game.winners(), [ANNA]);
}
