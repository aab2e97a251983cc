//! The things to do that have no place on a screen.

use deruijter_core::i18n::{id, t};
use deruijter_rules::game::Match;
use iced::widget::column;
use iced::{Element, Fill};

use crate::art::Symbol;
use crate::print;
use crate::ui::context::Context;
use crate::ui::document::Export;
use crate::ui::request::{AppSheet, Destination, Request};
use crate::ui::widget::with_icon;

pub fn view<'a>(cx: &Context, game: Option<&Match>) -> Element<'a, Request> {
    let (is_at_table, is_on) = (game.is_some(), game.is_some_and(|it| !it.is_over()));
    let (show, print) = (Request::Show, AppSheet::Print(print::Options::AT_HOME));
    let things = [
        (true, Symbol::Book, id!("rule-book"), show(AppSheet::RuleBook)),
        (is_on, Symbol::Quill, id!("our-squares"), show(AppSheet::Squares(None))),
        (true, Symbol::Phone, id!("phones"), show(AppSheet::Phones)),
        (true, Symbol::Quill, id!("print-board"), show(print)),
        (is_at_table, Symbol::Copy, id!("save-copy"), Request::SaveMatch(Export::Copy)),
        (true, Symbol::Gear, id!("settings"), show(AppSheet::Settings)),
        (is_at_table, Symbol::Left, id!("go-home"), Request::Go(Destination::Home)),
    ];
    let buttons = things.into_iter().filter(|it| it.0).map(|(_, symbol, id, request)| {
        with_icon(symbol, t!(cx.lang, id), request).width(Fill).height(44).align_left().into()
    });
    column(buttons).spacing(8).into()
}
