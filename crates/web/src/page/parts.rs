//! Small pieces that several sections use.

use deruijter_core::i18n::t;
use deruijter_core::narration::{money, signed_money};
use deruijter_rules::game::{Die, Match};
use deruijter_rules::ledger::{Guilders, Seat};
use maud::{Markup, html};

use super::Table;
use crate::tap::Tap;

pub fn address(picture: &str) -> String {
    format!("/files/{picture}.svg")
}

/// Beside words that say the same.
pub fn picture(name: &str, class: &str) -> Markup {
    html! { img class=(class) src=(address(name)) alt=""; }
}

pub fn pawn(game: &Match, seat: Seat) -> Markup {
    picture(game.player(seat).pawn.key(), "pawn")
}

pub fn amount(amount: Guilders) -> Markup {
    html! { b .amount .loss[amount.is_debt()] { (money(amount)) } }
}

pub fn change(change: Guilders) -> Markup {
    html! { b .amount .gain[change > Guilders::ZERO] .loss[change.is_debt()] { (signed_money(change)) } }
}

pub fn button(deed: Tap, content: impl maud::Render) -> Markup {
    html! { button id=(deed) type="button" value=(deed) { (content) } }
}

/// `is_asked` once it waits for the table's answer.
pub fn player_button(table: &Table<'_>, deed: Tap, seat: Seat, is_asked: bool) -> Markup {
    html! {
        button .player id=(deed) type="button" value=(deed) aria-disabled=[is_asked.then_some("true")] {
            (pawn(table.game, seat))
            span { (table.game.player(seat).name) @if is_asked { small { (t!(table.lang, "phone-asked")) } } }
        }
    }
}

pub fn die(die: Die) -> Markup {
    // Each pair of opposite pips, with the least that has it.
    const PAIRS: [(u8, i8, i8); 3] = [(2, 11, -11), (4, 11, 11), (6, 11, 0)];
    let pairs =
        PAIRS.iter().filter(|it| it.0 <= die.pips()).flat_map(|&(_, x, y)| [(x, y), (-x, -y)]);
    html! {
        svg .die viewBox="-22 -22 44 44" aria-hidden="true" {
            rect x="-21" y="-21" width="42" height="42" rx="8" {}
            @for (x, y) in pairs.chain((die.pips() % 2 == 1).then_some((0, 0))) {
                circle cx=(x) cy=(y) r="4.2" {}
            }
        }
    }
}
