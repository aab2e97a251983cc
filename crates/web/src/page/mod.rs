//! What each phone shows. The templates escape all text, names too.
//!
//! The script changes only what differs from the last view, and goes by the ids.

mod board;
mod books;
mod parts;
mod seats;
pub mod shell;
mod turn;

use std::collections::HashMap;
use std::sync::Arc;

use deruijter_core::host::{Actor, Host, TableView, Token};
use deruijter_core::i18n::{Language, t};
use deruijter_core::narration::Narrator;
use deruijter_rules::game::{Match, Squares, State};
use maud::{Markup, html};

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

/// The match as far as it may be shown, in one language.
struct Table<'a> {
    view: TableView<'a>,
    game: &'a Match,
    /// How many events have happened; a card holds back the later ones.
    shown: usize,
    state: &'a State,
    lang: Language,
    narrator: Narrator<'a>,
    proposal: Option<Proposal>,
    ticket: &'a str,
}

impl Pages {
    pub fn without_a_match(board: Arc<Board>) -> Self {
        let waiting = |lang: Language| {
            let page = html! {
                main #table .alone {
                    section #turn .card {
                        h2 #call tabindex="-1" { (t!(lang, "phone-no-match")) }
                        p { (t!(lang, "phone-no-match-explained")) }
                    }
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

    pub fn of(host: &Host, photo: Option<Proposal>, ticket: &str, board: Arc<Board>) -> Self {
        let (view, shown) = (host.view(), host.cursor().shown);
        let (game, proposal) = (view.game, Proposal::first(Some(view), photo));
        let state = view.state();
        let tables = Language::ALL.map(|lang| {
            let narrator = Narrator::new(game, lang).aloud(state);
            let table = Table { view, game, shown, state, lang, narrator, proposal, ticket };
            let common = Common {
                story: turn::Story::of(&table),
                pots: books::pots(&table),
                purses: books::purses(&table),
                is_saved: host.trouble().is_none(),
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
        self.proposal.filter(|_| matches!(actor, Actor::Commodore(_)))
    }
}

/// What is the same for everyone who reads one language.
struct Common {
    story: turn::Story,
    pots: Markup,
    purses: Markup,
    is_saved: bool,
}

fn whole(table: &Table<'_>, common: &Common, board: &Board, phone: Option<Token>) -> Markup {
    let actor = phone.map_or(Actor::Watcher, |it| table.view.actor(it));
    let (lang, me, turn) = (table.lang, actor.seat(), turn::Turn::of(table, phone));
    html! {
        main #table data-prompt=(table.ticket) {
            div #whose {
                @if !common.is_saved { p #unsaved .warning { (t!(lang, "phone-not-saved")) } }
                @if let Some(me) = me { (books::mine(table, me)) } @else { (seats::choice(table)) }
                (seats::open_call(table, actor))
            }
            (turn.view(&common.story))
            div #looking {
                (board::view(table, board, me))
                (common.pots)
                (common.purses)
                @if let Some(me) = me {
                    (books::ledger(table, me))
                    (seats::leaving(table, actor))
                }
            }
            p #spoken .unseen role="status" { (turn.spoken(&common.story)) }
        }
    }
}
