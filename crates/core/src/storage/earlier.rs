//! What a rematch's file keeps of the matches before it. Their results are in it,
//! so that a mailed file or a deleted match loses none of them.

use deruijter_rules::game::Name;
use deruijter_rules::ledger::{Guilders, Seat};
use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::MatchId;
use super::limits::{EARLIER_MATCHES, Limit};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EarlierMatch {
    #[serde(rename = "match")]
    pub id: Option<MatchId>,
    pub started: Option<Timestamp>,
    /// In that match's seat order, under the names that its players had when this one began.
    pub results: Vec<NamedResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedResult {
    pub name: Name,
    #[serde(deserialize_with = "summable")]
    pub result: Guilders,
    /// What they ended with, which format 2 does not say.
    #[serde(default, deserialize_with = "summable_if_any")]
    pub purse: Option<Guilders>,
    /// The result as it stood at the rematch, if it has been corrected since.
    #[serde(default, deserialize_with = "summable_if_any")]
    pub was: Option<Guilders>,
}

pub fn check(evening: &[EarlierMatch]) -> Result<(), Limit> {
    let fits =
        evening.len() <= EARLIER_MATCHES && evening.iter().all(|it| it.results.len() <= Seat::MAX);
    fits.then_some(()).ok_or(Limit::Evening)
}

fn summable<'de, D: Deserializer<'de>>(from: D) -> Result<Guilders, D::Error> {
    /// More than any match can come to, and still far from overflowing.
    const LARGEST: u64 = 1_000_000_000_000;
    let result = Guilders::deserialize(from)?;
    (result.0.unsigned_abs() <= LARGEST).then_some(result).ok_or_else(|| Error::custom("too large"))
}

fn summable_if_any<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Guilders>, D::Error> {
    #[derive(Deserialize)]
    struct Summable(#[serde(deserialize_with = "summable")] Guilders);
    Ok(Option::<Summable>::deserialize(from)?.map(|it| it.0))
}
