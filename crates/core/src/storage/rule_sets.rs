//! House rules on their own: the sets that a family keeps by name, and the file for a cousin.

use std::path::Path;

use deruijter_rules::game::{HouseRules, Name, Setup};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::atomic::{WriteError, write_atomically};
use super::error::ReadError;
use super::exports::write_export;
use super::match_file::{FORMAT, from_bytes, house_rules, placed};
use super::{DataFolder, FileError, OpenError, json, read_json, to_readable_json, write_json};

/// A match file with nothing but its rules.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    format: u64,
    #[serde(deserialize_with = "house_rules")]
    rules: HouseRules,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetsFile {
    format: u64,
    sets: Vec<HouseRules>,
}

/// From a file of rules, or as a match was last played. Of a match, also how many sat down to it.
pub fn read_rules(path: &Path) -> Result<(HouseRules, Option<usize>), FileError> {
    #[derive(Deserialize)]
    struct Kind {
        players: Option<IgnoredAny>,
    }

    let read = |bytes: Vec<u8>| {
        if json::parse::<Kind>(&bytes, FORMAT)?.players.is_some() {
            return from_bytes(&bytes).map(|it| (it.game.rules(), Some(it.game.seats().count())));
        }
        let RulesFile { rules, .. } = json::parse(&bytes, FORMAT)?;
        check(&rules).map(|()| (rules, None))
    };
    json::bytes_of(path).and_then(read).map_err(|error| error.in_file(path))
}

/// Rules may take the place of other rules.
pub fn write_rules(path: &Path, rules: HouseRules) -> Result<(), WriteError> {
    let json = to_readable_json(&RulesFile { format: FORMAT, rules });
    match read_rules(path) {
        Ok((_, None)) => write_atomically(path, json.as_bytes()),
        _ => write_export(path, json.as_bytes()),
    }
}

pub(super) fn check(rules: &HouseRules) -> Result<(), ReadError> {
    rules.check(Setup::FEWEST).map_err(placed)
}

pub fn kept_rules(folder: &DataFolder) -> Result<Vec<HouseRules>, FileError> {
    let path = folder.rule_sets();
    let sets = read_json::<SetsFile>(&path, FORMAT)?.map(|it| it.sets).unwrap_or_default();
    sets.iter().try_for_each(check).map(|()| sets).map_err(|error| error.in_file(&path))
}

/// Puts `rules` in place of the set of this name, or with `None` forgets it. It goes by the file as
/// it is now, which another window may have changed, and leaves alone one that cannot be read.
pub fn keep_rules(
    folder: &DataFolder,
    name: &Name,
    rules: Option<HouseRules>,
) -> Result<Vec<HouseRules>, OpenError> {
    let mut sets = kept_rules(folder)?;
    sets.retain(|it| it.name.as_ref().map(Name::key) != Some(name.key()));
    sets.extend(rules);
    let file = SetsFile { format: FORMAT, sets };
    write_json(&folder.rule_sets(), &file).map(|()| file.sets).map_err(OpenError::Write)
}
