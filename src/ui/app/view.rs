//! The screen, with a sheet and any notices over it.

use std::time::Instant;

use deruijter_core::host::Host;
use deruijter_core::i18n::{Explain, id, t};
use deruijter_web::{Phones, Proposal};
use iced::widget::{column, container, opaque, row, stack};
use iced::{Center, Element, Fill, border};

use super::{App, Message, Screen};
use crate::art::Symbol;
use crate::ui::request::{AppSheet, Request};
use crate::ui::setup::squares;
use crate::ui::sheets;
use crate::ui::theme::{GOLD, IVORY, palette};
use crate::ui::widget::{Frame, Kind, body, icon, icon_button, modal, plain};

impl App {
    pub fn view(&self) -> Element<'_, Message> {
        let cx = &self.cx;
        let (screen, view_id) = match &self.screen {
            Screen::Home(home) => (home.view(cx).map(Message::Ask), self.view_id),
            Screen::Setup(form, _) => (form.view(cx).map(Message::Setup), form.view_id),
            Screen::Table(table) => (table.view(cx).map(Message::Table), table.view_id),
            Screen::Library(screen) => (screen.view(cx).map(Message::Library), screen.view_id),
            Screen::OwnBoard(screen, _) => (screen.view(cx).map(Message::OwnBoard), self.view_id),
        };
        let table = self.open_match().map(Host::view);
        let mode = self.company().map(|it| it.1).unwrap_or_default();
        let sheet = self.sheet.map(|it| match it {
            AppSheet::Squares(_) => squares::view(self.square_card(), mode, cx).map(Message::Ask),
            _ => sheets::view(it, table, &self.hosting, cx).map(Message::Ask),
        });
        let zoom = self.zoom();
        let frame = Frame {
            prompt: view_id.max(self.view_id),
            window: cx.window * (1.0 / zoom),
            room: cx.size(),
            cue: self.cue(),
            on_signal: Box::new(move |signal| Message::Signal(signal, zoom)),
        };
        frame.around(self.screen_id, stack![modal(screen, sheet), self.notices()])
    }

    /// The next thing that happens with a frame, and when.
    pub fn cue(&self) -> Option<(Instant, Message)> {
        let Screen::Table(table) = &self.screen else { return None };
        let (due, message) = table.cue().filter(|_| self.sheet.is_none())?;
        Some((due, Message::Table(message)))
    }

    fn notices(&self) -> Option<Element<'_, Message>> {
        let lang = self.cx.lang;
        // Over the title, where it hides nothing that is needed.
        let (top, width) = if self.cx.is_cramped() {
            (46, 640.0)
        } else {
            (2, (self.cx.size().width - 780.0).max(420.0))
        };
        let unsaved = self.hosts().find_map(Host::trouble).map(|error| {
            banner(Symbol::Warning, t!(lang, "not-saved", cause = error.explain(lang)), None)
        });
        let notice = self.notice.as_ref().map(|notice| {
            let close = icon_button(
                Kind::Toolbar,
                Symbol::Close,
                t!(lang, "close"),
                Message::DismissNotice,
            );
            let symbol = if notice.is_warning { Symbol::Warning } else { Symbol::Check };
            let offer = notice.offer.clone().map(|(label, request)| {
                plain(t!(lang, label), Message::Ask(*request)).padding([3, 14])
            });
            let buttons = row![offer, close].spacing(6).align_y(Center);
            opaque(banner(symbol, notice.words(lang).to_owned(), Some(buttons.into())))
        });
        let photo = self.hosting.phones.as_ref().and_then(Phones::offered_photo);
        let call = Proposal::all(self.open_match().map(Host::view), photo).next().map(|call| {
            let answer = |id, yes| {
                plain(t!(lang, id), Message::Ask(Request::Decide(call.id, yes))).padding([3, 14])
            };
            let answers = row![answer(id!("call-yes"), true), answer(id!("call-no"), false)];
            let question = call.question(self.open_match().map(|it| it.view().game), lang);
            opaque(banner(Symbol::Phone, question, Some(answers.spacing(6).into())))
        });
        (unsaved.is_some() || notice.is_some() || call.is_some()).then(|| {
            container(column![call, unsaved, notice].spacing(6).max_width(width))
                .padding([top, 6])
                .into()
        })
    }
}

fn banner(
    symbol: Symbol,
    words: String,
    buttons: Option<Element<'_, Message>>,
) -> Element<'_, Message> {
    let is_warning = symbol == Symbol::Warning;
    container(
        row![icon(symbol, 24.0), body(words).size(15).width(Fill), buttons]
            .spacing(10)
            .align_y(Center),
    )
    .padding([3, 10])
    .style(move |theme| {
        let ground = if is_warning { palette(theme).primary_shade } else { palette(theme).toolbar };
        container::background(ground).color(IVORY).border(border::rounded(6).color(GOLD).width(2))
    })
    .into()
}
