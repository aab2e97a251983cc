//! Taking and leaving a seat, and what the commodore's phone decides where there is no window.

use deruijter_core::host::{Actor, Intent};
use deruijter_core::i18n::t;
use maud::{Markup, html};

use super::Table;
use super::parts::{button, pawn};
use crate::tap::Tap;

/// To watch is only to fold this away.
pub fn choice(table: &Table<'_>) -> Markup {
    let (lang, free) = (table.lang, table.view.free_seats());
    html! {
        details #seats .card open {
            summary #who { (t!(lang, "phone-who")) }
            @if free.is_empty() { p { (t!(lang, "phone-no-seat")) } }
            div .choices {
                @for seat in free {
                    (button(Tap::Sit(seat), html! { (pawn(table.game, seat)) (table.game.player(seat).name) }))
                }
                button #watch type="button" { (t!(lang, "phone-watch")) }
            }
        }
    }
}

pub fn open_call(table: &Table<'_>, actor: Actor) -> Markup {
    let lang = table.lang;
    html! {
        @if let Some(call) = table.proposal_for(actor) {
            section #asked .card {
                h2 { (call.question(Some(table.game), lang)) }
                div .pair {
                    (button(Tap::Decide(call.id, true), t!(lang, "call-yes")))
                    (button(Tap::Decide(call.id, false), t!(lang, "call-no")))
                }
            }
        }
    }
}

pub fn leaving(table: &Table<'_>, actor: Actor) -> Markup {
    let (lang, seated) = (table.lang, table.view.seating.seated().map(|it| it.1));
    let others = seated
        .filter(|&it| Some(it) != actor.seat() && actor.may(&Intent::Release(it), table.view));
    html! {
        details #leaving .card {
            summary { (t!(lang, "phone-seats")) }
            div .choices {
                (button(Tap::Stand, t!(lang, "phone-stand")))
                @for seat in others {
                    (button(Tap::Release(seat), t!(lang, "phones-release-seat", name = table.narrator.name(seat))))
                }
            }
        }
    }
}
