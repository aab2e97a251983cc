//! The things to do that have no place on a screen.

use deruijter_core::i18n::{id, t};
use deruijter_rules::game::Match;
use iced::widget::column;
use iced::{Element, Fill};

use crate::art::Symbol;
use crate::print;
use crate::ui::context::Context;
use crate::ui::request::{AppSheet, Destination, Request};
use crate::ui::widget::with_icon;

pub fn view<'a>(cx: &Context, game: Option<&Match>) -> Element<'a, Request> {
    let (is_at_table, is_on) = (game.is_some(), game.is_some_and(|it| !it.is_over()));
    let things = [
        Some((Symbol::Book, id!("rule-book"), Request::Show(AppSheet::RuleBook))),
        is_on.then_some((
            Symbol::Quill,
            id!("our-squares"),
            Request::Show(AppSheet::Squares(None)),
        )),
        Some((Symbol::Phone, id!("phones"), Request::Show(AppSheet::Phones))),
        Some((
            Symbol::Quill,
            id!("print-board"),
            Request::Show(AppSheet::Print(print::Options::AT_HOME)),
        )),
        is_at_table.then_some((Symbol::Copy, id!("save-copy"), Request::SaveCopy)),
        Some((Symbol::Gear, id!("settings"), Request::Show(AppSheet::Settings))),
        is_at_table.then_some((Symbol::Left, id!("go-home"), Request::Go(Destination::Home))),
    ];
    let buttons = things.into_iter().flatten().map(|(symbol, id, request)| {
        with_icon(symbol, t!(cx.lang, id), request).width(Fill).height(44).align_left().into()
    });
    column(buttons).spacing(8).into()
}
