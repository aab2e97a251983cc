//! The toolbar along the top of every screen.

use deruijter_core::i18n::{Language, t};
use iced::widget::{Row, container, row, space};
use iced::{Center, Element, Fill};

use super::context::Context;
use super::preference::Preference;
use super::request::{AppSheet, Request};
use super::theme::{self, IVORY, palette};
use super::widget::{Button, Kind, fitted, icon_button};
use crate::art::Symbol;

pub const MENU: Request = Request::Show(AppSheet::Menu);
const HEIGHT: f32 = 42.0;

/// `own` is the screen's part, and the menu follows it.
pub fn header<'a, M: Clone + 'a>(cx: &Context, own: Row<'a, M>, menu: M) -> Element<'a, M> {
    let parts = row![
        own.spacing(4).align_y(Center).width(Fill),
        icon_button(Kind::Toolbar, Symbol::Menu, t!(cx.lang, "menu"), menu),
    ];
    container(parts.spacing(4).align_y(Center))
        .padding([0, 8])
        .center_y(HEIGHT)
        .style(|theme| container::background(palette(theme).toolbar).color(IVORY))
        .into()
}

/// A header that only names its screen.
pub fn titled<'a>(cx: &Context, name: String) -> Element<'a, Request> {
    header(cx, row![fitted(name, 22.0).font(theme::DISPLAY)], MENU)
}

/// Whoever cannot read the first screen must still find their language on it.
pub fn with_languages<'a>(cx: &Context) -> Element<'a, Request> {
    let languages = Language::ALL.map(|it| {
        let kind = if it == cx.lang { Kind::ChosenOnToolbar } else { Kind::Toolbar };
        let choose = Request::Prefer(Preference::Language(it));
        Button::new(kind, fitted(t!(it, "language-code"), 14.0).bold(), choose)
            .padding([4, 7])
            .into()
    });
    header(cx, row![space::horizontal()].extend(languages), MENU)
}
