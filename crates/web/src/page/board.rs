//! The board with the pawns on it. Its picture is not fetched until it is unfolded.

use deruijter_core::i18n::t;
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

use super::Table;
use super::parts::address;
use crate::board::Board;

/// The picture's width, and a pawn's, in the drawing's units.
const WIDTH: f32 = 1000.0;
const PAWN: f32 = 80.0;

pub fn view(table: &Table<'_>, board: &Board, me: Option<Seat>) -> Markup {
    let (state, lang, height) = (table.state, table.lang, (board.height * WIDTH).round());
    let place = |seat| {
        let square = state.square(seat);
        let company: Vec<_> =
            state.seats().into_iter().filter(|&it| state.square(it) == square).collect();
        let nth = company.iter().take_while(|&&it| it != seat).count() as f32;
        let (x, y) = board.centre(square);
        // Those who share a square stand in a row, which stays on the picture.
        let (step, half) = (PAWN * 0.55, PAWN / 2.0);
        let span = step * (company.len() - 1) as f32;
        let first = (x * WIDTH - span / 2.0).clamp(half, WIDTH - half - span);
        ((first + nth * step).round(), (y * WIDTH).max(PAWN * 0.7).round())
    };
    html! {
        div .board {
            img src={ "/files/board.jpg?" (board.version(lang, &state.rules().squares)) } width=(WIDTH) height=(height)
                loading="lazy" alt=(t!(lang, "phone-board-described"));
            svg viewBox={ "0 0 " (WIDTH) " " (height) } aria-hidden="true" {
                @for seat in state.seats() {
                    @let (x, y) = place(seat);
                    circle .me[me == Some(seat)] cx=(x) cy=(y) r=(PAWN * 0.625) {}
                }
                @for seat in state.seats() {
                    @let (x, y) = place(seat);
                    image href=(address(table.game.player(seat).pawn.key())) x=(x - PAWN / 2.0)
                        y=(y - PAWN * 0.75) width=(PAWN) height=(PAWN * 1.25) {}
                }
            }
        }
    }
}
