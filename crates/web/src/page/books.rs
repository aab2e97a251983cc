//! The money: my purse, the two pots, everyone's purses and my lines of the ledger.

use deruijter_core::i18n::t;
use deruijter_core::narration::{money, signed_money};
use deruijter_rules::game::{Action, Prompt};
use deruijter_rules::ledger::{Account, Seat, Seats};
use maud::{Markup, html};

use super::Table;
use super::parts::{amount, pawn, picture};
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
        section #me .card .purse {
            (pawn(table.game, me))
            div {
                h2 { (table.game.player(me).name) }
                p .faint { (whereabouts(table, me)) }
            }
            p { span .unseen { (t!(table.lang, "standings-purse")) " " } (amount(table.state.purse(me))) }
        }
    }
}

pub fn pots(table: &Table<'_>) -> Markup {
    let (state, lang) = (table.state, table.lang);
    html! {
        section #pots .card {
            h2 { (t!(lang, "round-of", round = state.round(), rounds = state.rules().pots.rounds())) }
            @if !table.game.is_over() {
                p .faint { (table.narrator.goal(state)) }
            }
            ul {
                @for (account, name) in [(Account::Pot, "pot"), (Account::Chest, "chest")] {
                    li {
                        (picture(name, "pawn"))
                        p { span { (table.narrator.account(account)) } " " (amount(state.balances()[account])) }
                    }
                }
            }
        }
    }
}

/// In playing order, and at the end from the fullest down.
pub fn purses(table: &Table<'_>) -> Markup {
    let (game, lang) = (table.game, table.lang);
    let is_over = game.is_over() && table.view.card.is_none();
    let order: Seats =
        if is_over { game.standings().map(|it| it.0).collect() } else { table.state.order() };
    let has_fines = table.state.rules().fine.0 > 0;
    let up = table.view.prompt().map(Prompt::seat);
    html! {
        section #purses .card {
            h2 { @if is_over { (t!(lang, "standings")) } @else { (t!(lang, "phone-purses")) } }
            ol {
                @for seat in order {
                    li id={ "purse-" (seat.0) } .purse .up[up == Some(seat)] {
                        (pawn(game, seat))
                        p { b { (table.narrator.name(seat)) } " " span .faint { (whereabouts(table, seat)) } }
                        @if has_fines && game.check(&Action::Fine(seat)).is_ok() && !table.state.is_computer(seat) {
                            (fine(table, seat))
                        }
                        (amount(table.state.purse(seat)))
                    }
                }
            }
        }
    }
}

fn fine(table: &Table<'_>, seat: Seat) -> Markup {
    let (lang, name, deed) = (table.lang, table.narrator.name(seat), Tap::CallFine(seat));
    let is_called = table.view.called.iter().any(|it| it.player == seat);
    html! {
        button .small id=(deed) type="button" value=(deed) aria-disabled=[is_called.then_some("true")] {
            @if is_called { (t!(lang, "phone-fine-called")) } @else { (t!(lang, "phone-fine")) }
            span .unseen { ": " (name) }
        }
    }
}

pub fn ledger(table: &Table<'_>, me: Seat) -> Markup {
    let (game, lang, account) = (table.game, table.lang, Account::Purse(me));
    let places = table.view.index.ledger(Some(account), table.shown);
    let entries =
        places.iter().rev().take(LEDGER_LINES).filter_map(|&at| game.entry(&game.log()[at]));
    html! {
        section #ledger .card {
            h2 { (t!(lang, "phone-ledger")) }
            table {
                thead { tr {
                    th scope="col" { (t!(lang, "phone-ledger-why")) }
                    th scope="col" { (t!(lang, "column-amount")) }
                    th scope="col" { (t!(lang, "column-balance")) }
                } }
                tbody {
                    @for entry in entries {
                        @let (change, reason) = (entry.transfer.change_for(account), table.narrator.reason(&entry));
                        tr {
                            td { @if entry.reversed { (t!(lang, "entry-reversed", reason = reason)) } @else { (reason) } }
                            td .gain[!change.is_debt()] .loss[change.is_debt()] { (signed_money(change)) }
                            td { (money(entry.balances[account])) }
                        }
                    }
                }
            }
            @if places.len() > LEDGER_LINES {
                p .faint { (t!(lang, "phone-ledger-latest", count = LEDGER_LINES)) }
            }
        }
    }
}
