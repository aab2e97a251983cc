//! What serde needs to read the game's nouns from a file.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

crate::listed! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Noun {
        Die,
        Total,
        Square,
        Turns,
        Seat,
        Account,
        Name,
    }
}

/// A value that a file cannot hold, as it was written. Serde keeps only an error's text, so that
/// text is a code which [`Invalid::from_message`] reads back.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("invalid {0:?}: {1}")]
pub struct Invalid(pub Noun, pub String);

impl Invalid {
    /// `message` is serde's, without the line and column that a format adds to it.
    pub fn from_message(message: &str) -> Option<Self> {
        let (kind, found) = message.strip_prefix("invalid ")?.split_once(": ")?;
        let noun = Noun::ALL.into_iter().find(|it| format!("{it:?}") == kind)?;
        Some(Self(noun, found.to_owned()))
    }
}

/// Any whole number, so that 300 is no die for the same reason as 7.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Whole(pub(crate) i64);

impl Whole {
    pub(crate) fn to<T>(self, make: fn(u8) -> Option<T>, noun: Noun) -> Result<T, Invalid> {
        self.0.try_into().ok().and_then(make).ok_or_else(|| Invalid(noun, self.0.to_string()))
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
