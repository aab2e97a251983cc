//! The sheets that can be laid over any screen.

pub mod intro;
mod keys;
mod menu;
mod phones;
pub mod printing;
mod rule_book;
mod settings;

use deruijter_core::host::TableView;
use deruijter_core::i18n::t;
use iced::Element;

use super::context::Context;
use super::hosting::Hosting;
use super::request::{AppSheet, Request};
use super::widget::{scroll, sheet};

pub fn view<'a>(
    which: AppSheet,
    table: Option<TableView<'_>>,
    hosting: &Hosting,
    cx: &Context,
) -> Element<'a, Request> {
    let lang = cx.lang;
    let (name, content) = match which {
        AppSheet::Menu => {
            let things = scroll(menu::view(cx, table.map(|it| it.game)));
            return sheet(lang, t!(lang, "menu"), 380.0, Request::CloseSheet, things);
        }
        AppSheet::Settings => (t!(lang, "settings"), settings::view(cx)),
        AppSheet::RuleBook | AppSheet::Squares(_) => {
            (t!(lang, "rule-book"), rule_book::view(lang, &cx.rules))
        }
        AppSheet::Keys => (t!(lang, "keys"), keys::view(lang)),
        AppSheet::Phones => return phones::view(hosting, table, cx),
        AppSheet::Intro(card) => return intro::view(card, cx),
        AppSheet::Print(options) => return printing::view(options, cx),
    };
    sheet(lang, name, 920.0, Request::CloseSheet, scroll(content))
}
