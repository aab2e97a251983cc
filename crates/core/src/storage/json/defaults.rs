//! `#[serde(default)]` fills in a field that is left out. This does so for one that is `null`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Reads a struct whose every field has a default, and passes over the `retired` keys.
pub fn over_defaults<'de, T, D>(from: D, retired: &[&str]) -> Result<T, D::Error>
where
    T: Default + Serialize + Deserialize<'de>,
    D: Deserializer<'de>,
{
    from.deserialize_any(Struct(retired, PhantomData))
}

struct Struct<'a, T>(&'a [&'a str], PhantomData<T>);

impl<'de, T: Default + Serialize + Deserialize<'de>> Visitor<'de> for Struct<'_, T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_unit<E>(self) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<T, M::Error> {
        let defaults = serde_json::to_value(T::default()).map_err(Error::custom)?;
        let fields = Fields { map, retired: self.0, defaults, key: String::new() };
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}

struct Fields<'a, M> {
    map: M,
    retired: &'a [&'a str],
    defaults: Value,
    key: String,
}

impl<'de, M: MapAccess<'de>> MapAccess<'de> for Fields<'_, M> {
    type Error = M::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, M::Error> {
        while let Some(key) = self.map.next_key()? {
            self.key = key;
            if !self.retired.contains(&self.key.as_str()) {
                return seed.deserialize(StrDeserializer::new(&self.key)).map(Some);
            }
            self.map.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, M::Error> {
        self.map.next_value_seed(Field { seed, default: self.defaults[&self.key].take() })
    }
}

struct Field<V> {
    seed: V,
    default: Value,
}

impl<'de, V: DeserializeSeed<'de>> DeserializeSeed<'de> for Field<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<V::Value, D::Error> {
        from.deserialize_option(self)
    }
}

impl<'de, V: DeserializeSeed<'de>> Visitor<'de> for Field<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.seed.deserialize(self.default).map_err(E::custom)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<V::Value, D::Error> {
        self.seed.deserialize(from)
    }
}
