//! Matches played through the host alone, with a clock and a disk of the test's own.

mod careless_banker;

use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use deruijter_rules::dice::Seed;
use deruijter_rules::game::{Action, Event, HouseRules, Match, Pots, Prompt, Setup};
use deruijter_rules::ledger::{Account, Seat};
use deruijter_rules::testing::{ANNA, BRAM, TestMatch, dice, setup, transfer};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::autosave::Disk;
use super::*;
use crate::storage::limits::{ACTIONS, Limit};
use crate::storage::{DataFolder, Library, MatchFile, Mode, from_bytes};

/// A write ends when, and how, the test says.
struct Platter {
    draft: MatchFile,
    file: String,
    is_writing: bool,
    outcome: Option<Result<Option<Fork>, WriteError>>,
}

struct TestDisk(MatchId, Arc<Mutex<Platter>>);

impl Disk for TestDisk {
    fn id(&self) -> &MatchId {
        &self.0
    }

    fn path(&self) -> PathBuf {
        "m.json".into()
    }

    fn another(&self) -> Box<dyn Disk> {
        let id = format!("{}+", self.0.as_str()).try_into().expect("an id");
        Box::new(Self(id, Arc::clone(&self.1)))
    }

    fn begin(&mut self, file: MatchFile) {
        let mut platter = self.1.lock().expect("not poisoned");
        assert!(!std::mem::replace(&mut platter.is_writing, true), "two writes at once");
        platter.draft = file;
    }

    fn outcome(&mut self) -> Option<Result<Option<Fork>, WriteError>> {
        self.1.lock().expect("not poisoned").outcome.take()
    }
}

struct Evening {
    host: Host,
    platter: Arc<Mutex<Platter>>,
    now: Instant,
}

impl Evening {
    fn with(game: Match, mode: Mode, seed: u64) -> Self {
        let saved = SavedMatch { seed: Seed(seed), ..SavedMatch::new(game, mode) };
        Self::of(saved)
    }

    fn of(saved: SavedMatch) -> Self {
        let (draft, file) = (MatchFile::of(&saved), saved.to_json().expect("it fits"));
        let platter =
            Arc::new(Mutex::new(Platter { draft, file, is_writing: false, outcome: None }));
        let disk = TestDisk("m".to_owned().try_into().expect("an id"), Arc::clone(&platter));
        let now = Instant::now();
        Self { host: Host::on(Box::new(disk), saved, true, now), platter, now }
    }

    fn at(table: TestMatch) -> Self {
        Self::with(table.game, Mode::OnScreen, 1)
    }

    fn submit(&mut self, intent: Intent) -> Result<(), Rejection> {
        self.host.submit(Actor::Laptop, self.host.prompt_id, intent, self.now)
    }

    fn end_write(&mut self, succeeds: bool) {
        let mut platter = self.platter.lock().expect("not poisoned");
        if std::mem::take(&mut platter.is_writing) {
            if succeeds {
                platter.file = platter.draft.to_json().expect("the host keeps within the limits");
            }
            let full = WriteError::new(Path::new("m.json"), ErrorKind::StorageFull.into());
            platter.outcome = Some(if succeeds { Ok(None) } else { Err(full) });
        }
    }

    /// Lets the time pass until the host has something to do, if it has.
    fn wake(&mut self) -> bool {
        let Some(due) = self.host.next_wake() else { return false };
        self.now = self.now.max(due);
        self.host.tick(self.now);
        true
    }

    /// With a disk that works, until only a person can go on.
    fn settle(&mut self) {
        let goes_on = |_: &u16| {
            self.end_write(true);
            self.wake()
        };
        assert!((0..5000).take_while(goes_on).count() < 5000, "the host never comes to rest");
    }

    /// The host takes it, and the disk keeps it.
    #[track_caller]
    fn does(&mut self, intent: Intent) -> &mut Self {
        assert_eq!(self.submit(intent), Ok(()));
        self.settle();
        self
    }

    fn stored(&self) -> SavedMatch {
        from_bytes(self.platter.lock().expect("not poisoned").file.as_bytes())
            .expect("the file can be read")
    }
}

fn any_table(rng: &mut impl Rng) -> Match {
    let mut setup = setup(rng.random_range(2..=6));
    // Each question costs a computer player hundreds of matches.
    setup.rules = HouseRules {
        pots: Pots::ALL[rng.random_range(0..3)],
        choices: rng.random_bool(0.3),
        ..setup.rules
    };
    for player in &mut setup.players[1..] {
        player.computer = rng.random_bool(0.4);
    }
    TestMatch::from(setup).game
}

fn any_intent(view: &TableView<'_>, rng: &mut impl Rng) -> Intent {
    let player = Seat(rng.random_range(0..view.game.seats().count() as u8));
    match (rng.random_range(0..60), view.asked()) {
        (0..2, _) => Intent::Undo,
        (2..4, _) => Intent::Redo,
        (4, _) => Intent::Act(Action::Fine(player)),
        (5, _) => Intent::Act(transfer(Account::Purse(player), Account::Chest, 3)),
        (6, _) => Intent::SetMode(Mode::ALL[rng.random_range(0..2)]),
        (7, _) | (_, None) => Intent::CarryOn,
        (_, Some(Prompt::Throw(..))) => Intent::Throw,
        (_, Some(Prompt::Answer(..))) => Intent::Act(Action::Answer(rng.random())),
    }
}

#[test]
fn whole_matches_survive_stale_intents_undo_and_a_failing_disk() {
    let (mut stale, mut held_up, mut under_warning, mut undone, mut by_computer) = (0, 0, 0, 0, 0);
    for seed in 0..16 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut it = Evening::with(any_table(&mut rng), Mode::ALL[seed as usize % 2], seed);
        let (mut before_last_change, mut cursor) = (it.host.saved.clone(), it.host.cursor());
        let (mut seen, mut old_prompts) = (it.host.saved.game.log().to_vec(), Vec::new());
        for step in 0.. {
            assert!(step < 20_000, "seed {seed} never ends");
            let (before, prompt_id) = (it.host.saved.clone(), it.host.prompt_id);
            let intent = any_intent(&it.host.view(), &mut rng);
            match rng.random_range(0..10) {
                0..3 => it.end_write(rng.random_bool(0.9)),
                3..5 => {
                    it.wake();
                    by_computer += usize::from(it.host.saved != before);
                }
                5 if let Some(&old) = old_prompts.choose(&mut rng) => {
                    assert_eq!(
                        it.host.submit(Actor::Laptop, old, intent, it.now),
                        Err(Rejection::Stale)
                    );
                    assert!(it.host.saved == before);
                    stale += 1;
                }
                _ => match it.submit(intent.clone()) {
                    Ok(()) if matches!(intent, Intent::SetMode(_)) => {}
                    Ok(()) => {
                        let again =
                            it.host.submit(Actor::Laptop, prompt_id, intent.clone(), it.now);
                        assert_eq!(again, Err(Rejection::Stale));
                        old_prompts.push(prompt_id);
                        undone += usize::from(intent == Intent::Undo);
                        under_warning += usize::from(it.host.trouble().is_some());
                    }
                    Err(rejection) => {
                        assert!(it.host.saved == before && it.host.prompt_id == prompt_id);
                        held_up += usize::from(rejection == Rejection::Saving);
                    }
                },
            }
            if it.host.saved != before {
                before_last_change = before;
            }

            // A kill now would lose one change at most, or the table has been warned.
            let file = it.platter.lock().expect("not poisoned").file.clone();
            let is_kept = |saved: &SavedMatch| saved.to_json().as_ref() == Ok(&file);
            let is_safe =
                is_kept(&it.host.saved) || it.host.is_saving() && is_kept(&before_last_change);
            assert!(is_safe || it.host.trouble().is_some(), "seed {seed}, step {step}");

            // A front end that only follows the news has the true events.
            let log = it.host.saved.game.log();
            match it.host.events_since(cursor) {
                News::Jump(to) => (cursor, seen) = (to, log[..to.shown].to_vec()),
                News::Events(new) => {
                    seen.truncate(new.start);
                    seen.extend(&log[new.clone()]);
                    cursor.shown = new.end;
                }
            }
            assert!(seen[..cursor.shown] == log[..cursor.shown], "seed {seed}, step {step}");
            if it.host.saved.game.is_over() {
                break;
            }
        }
        it.settle();
        assert!(it.stored() == it.host.saved && it.host.trouble().is_none(), "seed {seed}");
        assert!(it.host.index == LogIndex::of(&it.host.saved.game), "seed {seed}");
    }
    for count in [stale, held_up, under_warning, undone, by_computer] {
        assert!(count > 20, "{:?}", [stale, held_up, under_warning, undone, by_computer]);
    }
}

#[test]
fn a_computer_waits_for_the_events_to_play_out_unless_they_are_skipped_and_not_while_paused() {
    let table = TestMatch::of(2).at(ANNA, 42).then(Action::Computer { player: BRAM, plays: true });
    let mut it = Evening::at(table);
    it.submit(Intent::Act(Action::Throw(dice(1, 1)))).expect("it is Anna's turn");
    it.end_write(true);
    it.host.tick(it.now);
    // Two hops and a payment, and then the pause.
    assert_eq!(it.host.next_wake(), Some(it.now + Duration::from_millis(2 * 120 + 850 + 700)));
    it.host.skip(it.now);
    assert_eq!(it.host.next_wake(), Some(it.now + Duration::from_millis(700)));
    it.host.set_pace(Speed::Normal, true, it.now);
    assert_eq!(it.host.next_wake(), None);
}

#[test]
fn a_card_holds_up_play_also_after_a_fine_and_a_restart() {
    let table = TestMatch::of(2).lands(63).lands(17).then(Action::Fine(BRAM));
    let mut it = Evening::at(table);
    let card = it.host.view().card.map(|at| it.host.saved.game.log()[at].event);
    assert!(matches!(card, Some(Event::Forfeit { seat: ANNA, .. })));
    assert_eq!(it.submit(Intent::Throw), Err(Rejection::HeldUp));
    it.does(Intent::CarryOn).does(Intent::Throw);
}

#[test]
fn a_disk_that_does_not_answer_holds_up_one_move_and_then_gets_a_warning() {
    let mut it = Evening::at(TestMatch::of(2));
    let pay = || Intent::Act(transfer(Account::Bank, Account::Pot, 1));
    assert_eq!([pay(), pay()].map(|intent| it.submit(intent)), [Ok(()), Err(Rejection::Saving)]);
    it.now += Duration::from_secs(5);
    assert_eq!([pay(), pay()].map(|intent| it.submit(intent)), [Ok(()), Ok(())]);
    assert!(it.host.trouble().is_some());
    it.settle();
    assert!(it.stored().game.actions().len() == 3 && it.host.trouble().is_none());
}

#[test]
fn a_full_match_refuses_the_action_that_would_make_its_file_unreadable() {
    let mut table = TestMatch::from(Setup { michiel: Some(ANNA), ..setup(2) });
    for _ in 0..ACTIONS {
        table = table.then(Action::Fine(BRAM));
    }
    let mut it = Evening::at(table);
    assert_eq!(it.submit(Intent::Throw), Err(Rejection::Full(Limit::Actions)));
    it.does(Intent::Undo).does(Intent::Throw);
    assert_eq!(it.stored().game.actions().len(), ACTIONS);
}

#[test]
fn a_match_with_too_many_events_takes_no_further_action() {
    // Bram goes from 42 to 54 and back for ever, while Anna is paid for waiting on 31.
    let mut table = TestMatch::of(2).at(ANNA, 31).at(BRAM, 42);
    while table.game.log().len() <= crate::storage::limits::EVENTS {
        table = table.throw(6, 6);
    }
    let mut it = Evening::at(table);
    assert_eq!(it.submit(Intent::Throw), Err(Rejection::Full(Limit::Events)));
    assert_eq!(it.stored().game.actions().len(), it.host.saved.game.actions().len());
}

#[test]
fn a_restart_keeps_a_called_fine_and_does_not_bring_back_a_forfeit_that_was_done() {
    let mut it = Evening::at(TestMatch::of(2).lands(63).lands(17));
    assert!(matches!(it.host.view().awaited(), Awaited::Forfeit(ANNA, _)));
    it.does(Intent::CallFine(BRAM)).does(Intent::CarryOn);
    let mut it = Evening::of(it.stored());
    assert!(matches!(it.host.view().awaited(), Awaited::Person(Prompt::Throw(BRAM, _))));
    let stored = it.does(Intent::DecideFine(BRAM, true)).stored();
    assert_eq!(stored.game.actions().last(), Some(&Action::Fine(BRAM)));
    assert!(stored.pending.called.is_empty());
}

#[test]
fn a_yes_and_the_throw_that_it_orders_are_one_undo_and_one_redo() {
    let mut it = Evening::at(TestMatch::of(2).lands(24));
    let intents = [Intent::Act(Action::Answer(true)), Intent::Undo, Intent::Redo];
    let [thrown, undone, redone] =
        intents.map(|intent| it.does(intent).stored().game.actions().len());
    assert_eq!((thrown - undone, redone), (2, thrown));
}

#[test]
fn a_match_has_one_rematch_and_leads_to_the_latest() {
    let folder = tempfile::TempDir::new().expect("a temporary folder");
    let library = Library::new(&DataFolder::new(Some(folder.path().to_owned())));
    let (now, ended) = (Instant::now(), TestMatch::of(2).then(Action::Stop {}).game);
    let mut host = Host::start(SavedMatch::new(ended, Mode::OnScreen), &library, now);
    let first = host.id().clone();
    let submit = |host: &mut Host, intent: Intent| {
        let outcome = host.submit(Actor::Laptop, host.prompt_id, intent, now);
        while host.is_saving() {
            host.tick(now);
        }
        outcome
    };
    assert!(submit(&mut host, Intent::Redo).is_err(), "and meanwhile it is saved");
    for intent in [Intent::Rematch(None), Intent::Act(Action::Stop {}), Intent::Rematch(None)] {
        assert_eq!(submit(&mut host, intent), Ok(()));
    }
    let mut again = Host::resume(library.open(&first).expect("it is free"), &library, now);
    assert_eq!((again.continued_in(), host.saved.evening.len()), (Some(host.id()), 2));
    assert!(submit(&mut again, Intent::Rematch(None)).is_err() && library.list().len() == 3);
}
