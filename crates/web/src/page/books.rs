//! The money: my purse, the two pots, everyone's purses and my lines of the ledger.

use deruijter_core::host::Awaited;
use deruijter_core::i18n::t;
use deruijter_core::narration::money;
use deruijter_rules::game::Action;
use deruijter_rules::ledger::{Account, Seat, Seats};
use maud::{Markup, html};

use super::Table;
use super::parts::{amount, button, change, pawn, picture, player_button};
use crate::tap::Tap;

/// The latest so many, which keeps a view small however long the match.
const LEDGER_LINES: usize = 60;

fn whereabouts(table: &Table<'_>, seat: Seat) -> String {
    let square = t!(table.lang, "on-square", square = table.state.square(seat).number());
    match table.narrator.status(table.state, seat) {
        Some(status) if table.state.seats().contains(&seat) => format!("{square} · {status}"),
        status => status.unwrap_or(square),
    }
}

pub fn mine(table: &Table<'_>, me: Seat) -> Markup {
    html! {
        section #me .card {
            (pawn(table.game, me))
            div {
                h2 { (table.game.player(me).name) }
                p .faint { (whereabouts(table, me)) }
            }
            p { span .unseen { (t!(table.lang, "standings-purse")) " " } (amount(table.state.purse(me))) }
            @if table.view.people().place_of(me).is_none() && table.game.check(&Action::Computer { player: me, plays: false }).is_ok() {
                (button(Tap::Resume, t!(table.lang, "phone-resume")))
            }
        }
    }
}

/// The purses are in playing order, and at the end from the fullest down.
pub fn everyones(table: &Table<'_>) -> Markup {
    let Table { game, state, lang, narrator, awaited, .. } = *table;
    let is_over = awaited == Some(Awaited::End);
    let order: Seats =
        if is_over { game.standings().map(|it| it.0).collect() } else { state.order() };
    html! {
        @if is_over {
            h2 { (t!(lang, "standings")) }
        } @else {
            h2 { (t!(lang, "round-of", round = state.round(), rounds = state.rules().pots.rounds())) }
            p .faint { (narrator.goal(state)) }
        }
        ul #purses .lines {
            @for seat in order {
                li .up[awaited.and_then(Awaited::seat) == Some(seat)] {
                    (pawn(game, seat))
                    p { b { (narrator.name(seat)) } br; span .faint { (whereabouts(table, seat)) } }
                    (amount(state.purse(seat)))
                }
            }
            @for (account, name) in [(Account::Pot, "pot"), (Account::Chest, "chest")] {
                li { (picture(name, "pawn")) p { (narrator.account(account)) } (amount(state.balances()[account])) }
            }
        }
    }
}

pub fn fines(table: &Table<'_>) -> Markup {
    let (lang, has_fines) =
        (table.lang, table.state.rules().fine.0 > 0 && table.state.michiel().is_some());
    let can_pay = |&it: &Seat| has_fines && table.game.check(&Action::Fine(it)).is_ok();
    let players: Seats = table.view.people().into_iter().filter(can_pay).collect();
    html! {
        @if !players.is_empty() {
            details #fines {
                summary { (t!(lang, "phone-fine")) }
                p { (t!(lang, "phone-fine-who")) }
                div .choices {
                    @for seat in players {
                        @let is_called = table.view.called.iter().any(|it| it.player == seat);
                        (player_button(table, Tap::CallFine(seat), seat, is_called))
                    }
                }
            }
        }
    }
}

pub fn ledger(table: &Table<'_>, me: Seat) -> Markup {
    let (game, lang, account) = (table.game, table.lang, Account::Purse(me));
    let places = table.view.index.ledger(Some(account), table.shown);
    let entries =
        places.iter().rev().take(LEDGER_LINES).filter_map(|&at| game.entry(&game.log()[at]));
    html! {
        details #ledger {
            summary { (t!(lang, "phone-ledger")) }
            ul .lines {
                @for entry in entries {
                    @let reason = table.narrator.reason(&entry);
                    li {
                        span { @if entry.reversed { (t!(lang, "entry-reversed", reason = reason)) } @else { (reason) } }
                        (change(entry.transfer.change_for(account)))
                        small .faint { span .unseen { (t!(lang, "column-balance")) " " } (money(entry.balances[account])) }
                    }
                }
            }
            @if places.len() > LEDGER_LINES {
                p .faint { (t!(lang, "phone-ledger-latest", count = LEDGER_LINES)) }
            }
        }
    }
}
