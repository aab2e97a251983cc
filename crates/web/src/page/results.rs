//! How the match has ended, how the evening stands, and who pays whom.

use deruijter_core::evening::{Evening, Party, Payment};
use deruijter_core::i18n::t;
use deruijter_core::storage::SavedMatch;
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

use super::Table;
use super::parts::change;

pub struct Results {
    /// `None` while the laptop has yet to tell how the match has ended.
    evening: Option<Evening>,
    settlement: Option<Vec<Payment>>,
}

impl Results {
    pub fn of(saved: &SavedMatch, has_ended: bool) -> Self {
        let is_known = has_ended || !saved.game.is_over() && !saved.evening.is_empty();
        let evening = is_known.then(|| Evening::of(saved));
        let settlement = evening.as_ref().filter(|_| has_ended).and_then(|it| it.to_settle(saved));
        Self { evening, settlement }
    }
}

pub fn mine(table: &Table<'_>, me: Seat) -> Markup {
    let (lang, Results { evening, settlement }) = (table.lang, table.results);
    let key = table.game.player(me).name.key();
    let scores = evening.iter().filter(|it| it.started.len() > 1).flat_map(|it| &it.scores);
    let is_me = |party: &Party| matches!(party, Party::Player(name, _) if name.key() == key);
    let dues: Vec<_> =
        settlement.iter().flatten().filter(|it| is_me(&it.from) || is_me(&it.to)).collect();
    html! {
        ul #result .lines {
            li { span { (t!(lang, "phone-this-match")) } (change(table.game.result(me))) }
            @for score in scores.filter(|it| it.name.key() == key) {
                li { span { (t!(lang, "phone-evening")) } (change(score.total())) }
            }
            @for payment in &dues { li { b { (payment.sentence(lang)) } } }
            @if settlement.is_some() && dues.is_empty() { li { span { (t!(lang, "phone-quits")) } } }
        }
    }
}

/// It stays through the rematch.
pub fn evening(table: &Table<'_>) -> Markup {
    let (lang, Results { evening, settlement }) = (table.lang, table.results);
    html! {
        @if let Some(evening) = evening {
            details #evening {
                summary { (t!(lang, "phone-evening")) }
                ul .lines {
                    @for score in &evening.scores { li { span { (score.name) } (change(score.total())) } }
                    @for payment in settlement.iter().flatten() { li { span { (payment.sentence(lang)) } } }
                }
            }
        }
    }
}
