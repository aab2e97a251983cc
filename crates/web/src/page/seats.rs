//! Taking and leaving a seat, who is away, and what a phone decides for the table.

use deruijter_core::host::{Actor, Intent};
use deruijter_core::i18n::t;
use deruijter_rules::ledger::Seats;
use maud::{Markup, html};

use super::Table;
use super::parts::{button, player_button};
use crate::tap::Tap;

/// To watch is only to fold this away.
pub fn choice(table: &Table<'_>) -> Markup {
    let (lang, free, lost) = (table.lang, table.view.free_seats(), table.view.lost_seats());
    html! {
        details #seats .card open {
            summary #who { (t!(lang, "phone-who")) }
            div .choices {
                @if free.is_empty() && lost.is_empty() { p { (t!(lang, "phone-no-seat")) } }
                @for seat in free { (player_button(table, Tap::Sit(seat), seat, false)) }
                @if !lost.is_empty() { p .faint { (t!(lang, "phone-claim")) } }
                @for seat in lost {
                    (player_button(table, Tap::Claim(seat), seat, table.view.claims.iter().any(|it| it.seat == seat)))
                }
                button #watch type="button" { (t!(lang, "phone-watch")) }
            }
        }
    }
}

pub fn away(table: &Table<'_>) -> Markup {
    let is_away = |seat: &_| table.view.absences.away.contains(seat);
    let away: Seats = table.view.people().into_iter().filter(is_away).collect();
    html! {
        @if !away.is_empty() {
            p #away .card { (t!(table.lang, "phone-away", names = table.narrator.names(away), count = away.len())) }
        }
    }
}

/// It lies over the top of the page, so it is seen at once and moves no button.
pub fn question(table: &Table<'_>, actor: Actor) -> Markup {
    let lang = table.lang;
    html! {
        @if let Some(call) = table.proposal_for(actor) {
            section #asked .question {
                h2 { (call.question(Some(table.game), lang)) }
                (button(Tap::Decide(call.id, true), t!(lang, "call-yes")))
                (button(Tap::Decide(call.id, false), t!(lang, "call-no")))
            }
        }
    }
}

pub fn more(table: &Table<'_>, actor: Actor) -> Markup {
    let (lang, view) = (table.lang, table.view);
    let others = view.seating.seated().map(|it| it.1);
    let others =
        others.filter(|&it| Some(it) != actor.seat() && actor.may(&Intent::Release(it), view));
    html! {
        details #more {
            summary { (t!(lang, "phone-more")) }
            div .choices {
                @if matches!(actor, Actor::Commodore(_)) { p .faint { (t!(lang, "phone-decides")) } }
                @if actor.may(&Intent::Undo, view) && view.can_undo() {
                    (button(Tap::Undo, t!(lang, "phone-undo-any")))
                }
                (button(Tap::Stand, t!(lang, "phone-stand")))
                @for seat in others {
                    (button(Tap::Release(seat), t!(lang, "phones-release-seat", name = table.narrator.name(seat))))
                }
            }
        }
    }
}
