//! A match as its file has it, and the way back: playing its actions again.

use std::path::Path;

use deruijter_rules::dice::Seed;
use deruijter_rules::game::{
    Action, Commodore, HouseRules, Match, Name, Pawn, Player, Setup, SetupError,
};
use deruijter_rules::ledger::{Guilders, Seat};
use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize};

use super::earlier::{self, EarlierMatch};
use super::error::{Cause, FileError, ReadError};
use super::json;
use super::limits::{ACTIONS, Limit, admit};
use super::saved::{Mode, Pending, SavedMatch, random_seed};

/// The format that is written. Each earlier one is a part of it.
pub(super) const FORMAT: u64 = 3;

/// It is a plain copy, so another thread can do the writing. `None` stands for the default.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchFile {
    format: u64,
    players: Vec<PlayerRow>,
    #[serde(default, deserialize_with = "house_rules")]
    rules: HouseRules,
    order: Option<Vec<Seat>>,
    michiel: Option<Seat>,
    commodore: Option<Commodore>,
    mode: Option<Mode>,
    started: Option<Timestamp>,
    seed: Option<u64>,
    evening: Option<Vec<EarlierMatch>>,
    pending: Option<Pending>,
    actions: Option<Vec<Action>>,
    redo: Option<Vec<Action>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerRow {
    name: Name,
    pawn: Option<Pawn>,
    computer: Option<bool>,
    purse: Option<Guilders>,
}

/// Reads the match in a file. One without a seed gets a random one.
pub fn read(path: &Path) -> Result<SavedMatch, FileError> {
    json::bytes_of(path).and_then(|bytes| from_bytes(&bytes)).map_err(|error| error.in_file(path))
}

pub fn from_bytes(bytes: &[u8]) -> Result<SavedMatch, ReadError> {
    json::parse::<MatchFile>(bytes, FORMAT).map_err(ReadError::by_action_number)?.play()
}

impl SavedMatch {
    pub fn to_json(&self) -> Result<String, Limit> {
        MatchFile::of(self).to_json()
    }
}

impl MatchFile {
    pub fn of(SavedMatch { game, seed, mode, started, evening, pending }: &SavedMatch) -> Self {
        let Setup { players, rules, order, michiel, commodore } = game.setup().clone();
        let row = |Player { name, pawn, computer, purse }| PlayerRow {
            name,
            pawn: Some(pawn),
            computer: Some(computer),
            purse,
        };
        Self {
            format: FORMAT,
            players: players.into_iter().map(row).collect(),
            rules,
            order,
            michiel,
            commodore: Some(commodore),
            mode: Some(*mode),
            started: *started,
            seed: Some(seed.0),
            evening: Some(evening.clone()),
            pending: Some(pending.clone()),
            actions: Some(game.actions().to_vec()),
            redo: Some(game.undone().cloned().collect()),
        }
    }

    /// The file, unless the reader would refuse it.
    pub fn to_json(&self) -> Result<String, Limit> {
        self.check_limits()?;
        json::text_of(self)
    }

    fn check_limits(&self) -> Result<(), Limit> {
        if self.actions.iter().chain(&self.redo).map(Vec::len).sum::<usize>() > ACTIONS {
            return Err(Limit::Actions);
        }
        earlier::check(self.evening.as_deref().unwrap_or_default())
    }

    fn play(self) -> Result<SavedMatch, ReadError> {
        self.check_limits().map_err(Cause::Past)?;
        let setup = Setup {
            players: with_pawns(self.players),
            rules: self.rules,
            order: self.order,
            michiel: self.michiel,
            commodore: self.commodore.unwrap_or(Commodore::Player(Seat(0))),
        };
        let mut game = Match::new(setup).map_err(placed)?;
        play(&mut game, self.actions.unwrap_or_default(), "actions")?;
        let taken = game.actions().len();
        play(&mut game, self.redo.unwrap_or_default(), "redo")?;
        while game.actions().len() > taken {
            game.undo();
        }
        Ok(SavedMatch {
            game,
            seed: self.seed.map_or_else(random_seed, Seed),
            mode: self.mode.unwrap_or_default(),
            started: self.started,
            evening: self.evening.unwrap_or_default(),
            pending: self.pending.unwrap_or_default(),
        })
    }
}

pub(super) fn house_rules<'de, D: Deserializer<'de>>(from: D) -> Result<HouseRules, D::Error> {
    json::over_defaults(from, &[])
}

fn play(game: &mut Match, actions: Vec<Action>, field: &str) -> Result<(), ReadError> {
    for (index, action) in actions.into_iter().enumerate() {
        take(game, action).map_err(|cause| {
            ReadError::from(cause).at(&format!("{field}[{index}]")).by_action_number()
        })?;
    }
    Ok(())
}

fn take(game: &mut Match, action: Action) -> Result<(), Cause> {
    admit(game, &action).map_err(Cause::Past)?;
    let outcome = game.apply(action).map(drop);
    outcome.map_err(|refusal| {
        let mut table = Setup::new(game.seats().map(|seat| game.player(seat).name.clone()));
        table.rules.purse = Guilders::ZERO;
        Cause::Refused(refusal, Box::new(table))
    })
}

/// Those without a pawn get the first ones that nobody chose.
fn with_pawns(rows: Vec<PlayerRow>) -> Vec<Player> {
    let chosen: Vec<_> = rows.iter().filter_map(|row| row.pawn).collect();
    let mut free = Pawn::ALL.into_iter().filter(|pawn| !chosen.contains(pawn));
    let players = rows.into_iter().map(|PlayerRow { name, pawn, computer, purse }| {
        // They run out only at a table that is too large, and that is refused.
        let pawn = pawn.or_else(|| free.next()).unwrap_or(Pawn::Ship);
        Player { name, pawn, computer: computer.unwrap_or_default(), purse }
    });
    players.collect()
}

pub(super) fn placed(error: SetupError) -> ReadError {
    let field = match &error {
        SetupError::PlayerCount(_) => "players".to_owned(),
        SetupError::PlayerName(seat, _) => format!("players[{}].name", seat.0),
        SetupError::PawnTaken(seat) => format!("players[{}].pawn", seat.0),
        SetupError::CommodoreName(_) => "commodore.ashore".to_owned(),
        SetupError::Purse { seat, .. } => format!("players[{}].purse", seat.0),
        SetupError::Square(error) => format!("rules.squares.{}", error.0),
        SetupError::Order => "order".to_owned(),
        SetupError::NoSuchSeat { field, .. } => (*field).to_owned(),
        SetupError::Amount { rule, .. } => format!("rules.{rule}"),
    };
    ReadError::from(Cause::Setup(error)).at(&field)
}
