//! The work that the benchmarks in `benches/` time, and the matches that they use.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use deruijter_core::evening::Rematch;
use deruijter_core::host::LogIndex;
use deruijter_core::host::timing::Pace;
use deruijter_core::i18n::{Explain, Language};
use deruijter_core::narration::GreatMoment;
use deruijter_core::storage::{
    self, DataFolder, Library, MatchFile, MatchHandle, Mode, SavedMatch,
};
use deruijter_rules::dice::{Seed, SeededDice};
use deruijter_rules::game::{Action, HouseRules, Match, Name, Prompt, Record, Seen, Setup, Square};
use deruijter_rules::odds::{self, Answers, Cancel, Simulation};
use deruijter_rules::testing;

const NAMES: [&str; 6] = ["Anna", "Bram", "Cornelia", "Diederik", "Eefje", "Floris"];

/// A match in the making, with seeded dice and every question answered yes.
pub struct Sample {
    saved: SavedMatch,
    dice: SeededDice,
}

impl Sample {
    /// Before the roll-off.
    #[must_use]
    pub fn new(players: usize, seed: u64) -> Self {
        let names = NAMES[..players].iter().map(|name| Name::new(name).expect("a good name"));
        let game = Match::new(Setup::new(names)).expect("a good set-up");
        let saved = SavedMatch {
            game,
            seed: Seed(seed),
            mode: Mode::OnScreen,
            started: None,
            evening: Vec::new(),
            pending: deruijter_core::storage::Pending::default(),
        };
        Self { saved, dice: SeededDice::new(Seed(seed), 0) }
    }

    /// Played to the standings.
    #[must_use]
    pub fn finished(mut self) -> Self {
        while !self.saved.game.is_over() {
            self.take_turn();
        }
        self
    }

    /// Played for this many actions.
    #[must_use]
    pub fn with_actions(self, actions: usize) -> Self {
        self.prolonged(|game| game.actions().len() >= actions)
    }

    /// Of many six-player matches, the moment with the most illustrated scenes in the next turns.
    #[must_use]
    pub fn before_the_most_scenes() -> Self {
        /// About what computer players get through while they are watched.
        const AHEAD: usize = 4;
        let moments = (0..500).filter_map(|seed| {
            let game = Self::new(6, seed).finished().saved.game;
            let racing = (0..).take_while(|&it| game.state_after(it + AHEAD).round() == 1);
            let ahead = |it| &game.log()[game.events_until(it)..game.events_until(it + AHEAD)];
            racing.map(|actions| (scenes(ahead(actions)), seed, actions)).max()
        });
        let (_, seed, actions) = moments.max().expect("matches were played");
        let mut sample = Self::new(6, seed);
        (0..actions).for_each(|_| sample.take_turn());
        sample
    }

    /// How many scenes there have been since, in the one match in this data folder.
    #[must_use]
    pub fn scenes_since(&self, folder: &Path) -> usize {
        let library = library(folder);
        let saved = library.read(&library.list()[0].id).expect("the match was saved");
        scenes(&saved.game.log()[self.saved.game.log().len()..])
    }

    /// With the computer in every seat from here on.
    #[must_use]
    pub fn left_to_the_computer(mut self) -> Self {
        for player in self.saved.game.seats() {
            self.take(Action::Computer { player, plays: true });
        }
        self
    }

    /// Writes the match file.
    pub fn write(&self, path: &Path) {
        std::fs::write(path, self.saved.to_json().expect("the match fits in a file"))
            .expect("the file can be written");
    }

    /// How long its beats take on screen, at normal speed.
    #[must_use]
    pub fn running_time(&self) -> Duration {
        let (game, index) = (&self.saved.game, LogIndex::of(&self.saved.game));
        (0..game.log().len()).map(|at| Pace::default().duration(game, &index, at)).sum()
    }

    /// Works out the live odds.
    pub fn forecast(&self) {
        black_box(odds::odds(self.saved.game.state(), &Cancel::default()).expect("odds"));
    }

    /// Real turns, but the commodore sends back whoever nears the finish.
    fn prolonged(mut self, mut is_done: impl FnMut(&Match) -> bool) -> Self {
        while !is_done(&self.saved.game) {
            let game = &self.saved.game;
            let ahead = game.seats().find(|&seat| game.state().square(seat).number() > 40);
            let mut places = ahead.into_iter().flat_map(|player| {
                Square::all().take(12).map(move |square| testing::place(player, square.number()))
            });
            let place = places.find(|action| game.check(action).is_ok());
            match place {
                Some(action) => self.take(action),
                None => self.take_turn(),
            }
            // One lucky throw can still win the race. It is taken back and thrown again.
            if self.saved.game.state().round() > 1 {
                self.saved.game.undo();
                let next = Some(self.saved.game.state().current());
                self.take(Action::Seen(Seen { next, ..Seen::default() }));
            }
        }
        self
    }

    fn take_turn(&mut self) {
        let action = match self.saved.game.prompt() {
            Some(Prompt::Answer(..)) => Action::Answer(true),
            _ => Action::Throw(self.dice.throw()),
        };
        self.take(action);
    }

    fn take(&mut self, action: Action) {
        self.saved.game.apply(action).expect("the action is allowed");
    }
}

/// Plays an evening of this many four-player matches, and gives the work of printing its account.
pub fn evening(folder: &Path, matches: usize) -> impl FnOnce() -> Vec<u8> + use<> {
    let (library, mut sample) = (library(folder), Sample::new(4, 1).finished());
    for _ in 1..matches {
        let mut handle = library.create();
        handle.save(&MatchFile::of(&sample.saved)).expect("the match is saved");
        let rematch = Rematch::after(&sample.saved, handle.id());
        let next = rematch.start(&rematch.same_lineup()).expect("a good table");
        sample = Sample { saved: next, ..sample }.finished();
    }
    sample.write(&folder.join("last.json"));
    move || {
        crate::print::evening_account(
            &sample.saved,
            &library,
            crate::print::Paper::A4,
            Language::Dutch,
        )
        .expect("a PDF")
    }
}

/// A match that is open in a data folder's library.
pub struct Open(SavedMatch, MatchHandle);

impl Open {
    /// Reads a file and puts it in the library, as `deruijter open` does.
    #[must_use]
    pub fn file(folder: &Path, file: &Path) -> Self {
        let library = library(folder);
        let import = library.look_up(file).expect("the file is sound");
        let (saved, mut handle) = library.import(import).expect("the match opens");
        if !handle.is_stored() {
            handle.save(&MatchFile::of(&saved)).expect("the match is saved");
        }
        Self(saved, handle)
    }

    /// Takes back an action and saves.
    pub fn undo(&mut self) {
        assert!(self.0.game.undo(), "there is an action to take back");
        self.1.save(&MatchFile::of(&self.0)).expect("the match is saved");
    }
}

/// Plays four-player matches on all cores.
pub fn simulate(matches: u32) {
    let (rules, seed, yes) = (HouseRules::default(), Seed(1), Answers::Yes);
    let simulation = Simulation { players: 4, rules, matches, seed, challenger: yes, others: yes };
    black_box(simulation.run(&|_| {}).expect("a good set-up"));
}

/// How many matches the library of this data folder can summarise.
#[must_use]
pub fn list(folder: &Path) -> usize {
    library(folder).list().iter().filter(|it| it.summary.is_ok()).count()
}

/// Why this file is refused.
#[must_use]
pub fn refusal(file: &Path) -> String {
    storage::read(file).map(drop).expect_err("the file is refused").explain(Language::English)
}

fn scenes(log: &[Record]) -> usize {
    log.iter().filter_map(GreatMoment::of).count()
}

fn library(folder: &Path) -> Library {
    Library::new(&DataFolder::new(Some(folder.to_owned())))
}
