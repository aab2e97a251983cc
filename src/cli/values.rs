//! The kinds of value that options take.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use deruijter_core::i18n::{Language, t};

pub fn within<T>(range: RangeInclusive<T>, lang: Language) -> impl TypedValueParser<Value = T>
where
    T: FromStr + ToString + PartialOrd + Clone + Send + Sync + 'static,
{
    move |typed: &str| {
        typed.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start().to_string(), range.end().to_string());
            t!(lang, "simulate-range", least = least, most = most)
        })
    }
}

pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name)).map(move |typed| {
        let chosen = all.into_iter().find(|&it| name(it).eq_ignore_ascii_case(&typed));
        chosen.expect("only these names get through")
    })
}
