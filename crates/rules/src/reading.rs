//! What serde needs to read the game's nouns from a file.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A value that a file cannot hold. Serde keeps only an error's text, so that text is a code
/// which [`Invalid::from_message`] reads back.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("invalid die: {0}")]
    Die(i64),
    #[error("invalid total: {0}")]
    Total(i64),
    #[error("invalid square: {0}")]
    Square(i64),
    #[error("invalid turns: {0}")]
    Turns(i64),
    #[error("invalid seat: {0}")]
    Seat(i64),
    #[error("invalid account: {0}")]
    Account(String),
    /// As it was written. `Name::new` says what is wrong with it.
    #[error("invalid name: {0}")]
    Name(String),
}

impl Invalid {
    /// `message` is serde's, without the line and column that a format adds to it.
    pub fn from_message(message: &str) -> Option<Self> {
        let (kind, found) = message.strip_prefix("invalid ")?.split_once(": ")?;
        Some(match kind {
            "die" => Self::Die(found.parse().ok()?),
            "total" => Self::Total(found.parse().ok()?),
            "square" => Self::Square(found.parse().ok()?),
            "turns" => Self::Turns(found.parse().ok()?),
            "seat" => Self::Seat(found.parse().ok()?),
            "account" => Self::Account(found.to_owned()),
            "name" => Self::Name(found.to_owned()),
            _ => return None,
        })
    }
}

/// Any whole number, so that 300 is no die for the same reason as 7.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Whole(i64);

impl Whole {
    pub(crate) fn to<T>(
        self,
        make: impl FnOnce(u8) -> Option<T>,
        invalid: fn(i64) -> Invalid,
    ) -> Result<T, Invalid> {
        self.0.try_into().ok().and_then(make).ok_or_else(|| invalid(self.0))
    }
}

/// For `deserialize_with`: `null` is the same as leaving the field out.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// For `deserialize_with`. Serde's own maps let the last of two equal keys win unremarked.
pub(crate) fn entries<'de, D, K, V>(from: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + Copy + fmt::Display,
    V: Deserialize<'de>,
{
    from.deserialize_option(Entries(BTreeMap::new()))
}

struct Entries<K, V>(BTreeMap<K, Option<V>>);

impl<'de, K, V> Visitor<'de> for Entries<K, V>
where
    K: Deserialize<'de> + Ord + Copy + fmt::Display,
    V: Deserialize<'de>,
{
    type Value = BTreeMap<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        Ok(BTreeMap::new())
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_map(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            if self.0.insert(key, value).is_some() {
                return Err(A::Error::custom(format_args!("duplicate field `{key}`")));
            }
        }
        Ok(self.0.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::testing::unruly_match;

    fn read(json: &str) -> Result<Action, String> {
        let place =
            |it: &serde_json::Error| format!(" at line {} column {}", it.line(), it.column());
        serde_json::from_str(json).map_err(|it| it.to_string().replace(&place(&it), ""))
    }

    #[test]
    fn every_action_is_read_as_it_was_written() {
        for action in (0..50).flat_map(|seed| unruly_match(seed, |_, _| {}).actions().to_vec()) {
            assert_eq!(read(&serde_json::json!(action).to_string()), Ok(action));
        }
    }

    #[test]
    fn a_wrong_value_keeps_its_cause() {
        for (json, cause) in [
            (r#"{"throw": [6, 300]}"#, Invalid::Die(300)),
            (r#"{"total": 1}"#, Invalid::Total(1)),
            (r#"{"land": {"player": 0, "square": 64}}"#, Invalid::Square(64)),
            (r#"{"fine": -1}"#, Invalid::Seat(-1)),
            (r#"{"count": {"kas": 1}}"#, Invalid::Account("kas".to_owned())),
            (r#"{"join": {"name": " "}}"#, Invalid::Name(" ".to_owned())),
        ] {
            assert_eq!(Invalid::from_message(&read(json).expect_err(json)), Some(cause));
        }
    }

    #[test]
    fn null_is_left_out_and_no_key_is_dropped() {
        assert_eq!(
            read(r#"{"catch_up": {"pawns": null, "next": null, "count": {"pot": null}}}"#),
            Ok(read(r#"{"catch_up": {}}"#).expect("all has a default"))
        );
        assert!(read(r#"{"count": {"pot": 1, "pot": 2}}"#).is_err());
        assert!(read(r#"{"stop": {"now": true}}"#).is_err());
    }
}
