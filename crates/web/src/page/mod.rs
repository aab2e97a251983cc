//! What each phone shows: my purse and what I must do, and the rest folded away. The templates
//! escape all text, names too.
//!
//! The script changes only what differs from the last view, and goes by the ids.

mod board;
mod books;
mod parts;
mod results;
mod seats;
pub mod shell;
mod turn;
mod verdict;

use std::collections::HashMap;
use std::sync::Arc;

use deruijter_core::host::{Actor, Awaited, Host, TableView, Token};
use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::Narrator;
use deruijter_rules::game::{Match, Squares, State};
use maud::{Markup, html};
use results::Results;
pub use verdict::Verdict;

use crate::board::Board;
use crate::proposal::Proposal;

/// One view in every language.
type Page = [Arc<str>; Language::ALL.len()];

pub struct Pages {
    seated: HashMap<Token, Page>,
    /// All who watch share one.
    seatless: Page,
    pub board: Arc<Board>,
    pub squares: Squares,
}

/// What the pages show that the host does not know.
pub struct Extras {
    pub ticket: String,
    pub proposals: Vec<Proposal>,
    pub verdict: Option<Verdict>,
    /// How many events the table has seen, while the laptop is showing them.
    pub seen: Option<usize>,
}

/// The match as far as it may be shown, in one language.
struct Table<'a> {
    view: TableView<'a>,
    game: &'a Match,
    /// How many events have happened; a card or the laptop holds back the later ones.
    shown: usize,
    /// `None` while the laptop is still showing how it came to that.
    awaited: Option<Awaited>,
    state: &'a State,
    lang: Language,
    narrator: Narrator<'a>,
    extras: &'a Extras,
    results: &'a Results,
}

/// What is the same for everyone who reads one language.
struct Common {
    story: turn::Story,
    notices: Markup,
    money: Markup,
    folds: Markup,
}

impl Pages {
    pub fn without_a_match(verdict: Option<&Verdict>, board: Arc<Board>) -> Self {
        let waiting = |lang: Language| {
            let page = html! {
                main #table .alone {
                    section #turn .card {
                        h2 #call tabindex="-1" { (t!(lang, "phone-no-match")) }
                        p { (t!(lang, "phone-no-match-explained")) }
                    }
                    @if let Some(verdict) = verdict { (verdict.view(lang)) }
                    p #spoken .unseen role="status" { (t!(lang, "phone-no-match")) }
                }
            };
            page.into_string().into()
        };
        Self {
            seated: HashMap::new(),
            seatless: Language::ALL.map(waiting),
            board,
            squares: Squares::BOOKLET,
        }
    }

    pub fn of(host: &Host, extras: &Extras, board: Arc<Board>) -> Self {
        let (view, released) = (host.view(), host.cursor().shown);
        let (game, seen) = (view.game, extras.seen.filter(|&it| it < released));
        let (shown, awaited) = (seen.unwrap_or(released), seen.is_none().then(|| view.awaited()));
        let state = seen.map_or(view.state(), |it| &game.log()[it.saturating_sub(1)].state);
        let results = &Results::of(host.saved(), awaited == Some(Awaited::End));
        let tables = Language::ALL.map(|lang| {
            let narrator = Narrator::new(game, lang).aloud(state);
            let table = Table { view, game, shown, awaited, state, lang, narrator, extras, results };
            let common = Common {
                story: turn::Story::of(&table),
                notices: html! {
                    (seats::away(&table))
                    @if host.trouble().is_some() { p #unsaved .warning { (t!(lang, "phone-not-saved")) } }
                    @if let Some(verdict) = &extras.verdict { (verdict.view(lang)) }
                },
                money: books::everyones(&table),
                folds: html! { (results::evening(&table)) (books::fines(&table)) },
            };
            (table, common)
        });
        let page = |phone| {
            let of = |(table, common): &(Table<'_>, Common)| whole(table, common, &board, phone);
            tables.each_ref().map(|it| of(it).into_string().into())
        };
        let seated = view.seating.seated().map(|(phone, _)| (phone, page(Some(phone)))).collect();
        Self { seated, seatless: page(None), board, squares: state.rules().squares }
    }

    pub fn of_phone(&self, phone: Token, lang: Language) -> Arc<str> {
        Arc::clone(&self.seated.get(&phone).unwrap_or(&self.seatless)[lang as usize])
    }
}

impl Table<'_> {
    /// What this actor is asked to agree to.
    fn proposal_for(&self, actor: Actor) -> Option<Proposal> {
        self.extras.proposals.iter().copied().find(|it| it.id.is_up_to(actor, self.view))
    }
}

fn whole(table: &Table<'_>, common: &Common, board: &Board, phone: Option<Token>) -> Markup {
    let actor = phone.map_or(Actor::Watcher, |it| table.view.actor(it));
    let (lang, me, turn) = (table.lang, actor.seat(), turn::Turn::of(table, phone));
    html! {
        main #table data-prompt=(table.extras.ticket) {
            (seats::question(table, actor))
            @if let Some(me) = me { (books::mine(table, me)) } @else { (seats::choice(table)) }
            (turn.view(&common.story))
            div #looking {
                (common.notices)
                div #folds .card {
                    details #board {
                        summary { (t!(lang, "phone-board")) }
                        (board::view(table, board, me))
                        (common.money)
                    }
                    @if let Some(me) = me { (books::ledger(table, me)) }
                    (common.folds)
                    @if me.is_some() { (seats::more(table, actor)) }
                }
            }
            p #spoken .unseen role="status" { (turn.spoken(&common.story)) }
        }
    }
}
