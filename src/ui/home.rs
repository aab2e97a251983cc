//! The first screen: the lid of the box.

use deruijter_core::i18n::t;
use deruijter_core::narration::Narrator;
use deruijter_core::storage::{MatchId, SavedMatch};
use iced::advanced::Renderer as _;
use iced::widget::{center, column, container, row};
use iced::{Center, Element, Fill, Rectangle, Renderer, Size};

use super::context::Context;
use super::header::with_languages;
use super::image_cache::Large;
use super::request::{AppSheet, Destination, Request};
use super::shortcut::Shortcut;
use super::theme::{self, Tone};
use super::widget::{
    Custom, Easel, Input, body, custom, faint, fitted, paint, primary, scroll, sprite, with_icon,
};
use crate::art::{Picture, Symbol};

#[derive(Default)]
pub struct Home {
    /// The match to continue, and its content unless its file is damaged.
    pub unfinished: Option<(MatchId, Option<Box<SavedMatch>>)>,
    /// Earlier matches that the library lacks, because they could not be saved.
    pub unsaved: Vec<(MatchId, SavedMatch)>,
}

impl Home {
    pub fn key(&self, key: Shortcut) -> Option<Request> {
        match key {
            Shortcut::Primary => Some(self.resume().unwrap_or(Request::Go(Destination::Setup))),
            Shortcut::Letter('n') => Some(Request::Go(Destination::Setup)),
            Shortcut::Escape => Some(Request::Show(AppSheet::Menu)),
            _ => None,
        }
    }

    fn resume(&self) -> Option<Request> {
        self.unfinished.as_ref().map(|(id, _)| Request::Open(id.clone()))
    }

    pub fn view(&self, cx: &Context) -> Element<'_, Request> {
        let lang = cx.lang;
        let new_match = Request::Go(Destination::Setup);
        let start = match self.resume() {
            Some(resume) => column![
                primary(t!(lang, "continue"), resume).width(Fill).height(56),
                self.reminder(cx),
                with_icon(Symbol::Plus, t!(lang, "new-match"), new_match).width(Fill).height(42),
            ],
            None => column![primary(t!(lang, "new-match"), new_match).width(Fill).height(56)],
        };
        let unsaved = self.unsaved.iter().map(|(id, saved)| {
            let names = Narrator::new(&saved.game, lang).names(saved.game.state().seats());
            with_icon(
                Symbol::Warning,
                t!(lang, "continue-unsaved", names = names),
                Request::Open(id.clone()),
            )
            .width(Fill)
            .into()
        });
        let more = [
            (Symbol::Clock, t!(lang, "library"), Request::Go(Destination::Library)),
            (Symbol::Book, t!(lang, "rule-book"), Request::Show(AppSheet::RuleBook)),
            (Symbol::Quill, t!(lang, "own-board"), Request::Go(Destination::OwnBoard)),
        ];
        let more = more.map(|(symbol, label, request)| {
            with_icon(symbol, label, request).width(Fill).height(42).into()
        });
        let menu = column![
            fitted(t!(lang, "app-name"), (cx.size().height * 0.1).clamp(40.0, 76.0).round())
                .font(theme::DISPLAY)
                .tone(Tone::Loss),
            body(t!(lang, "home-subtitle")).size(18).center(),
            (!cx.is_cramped()).then(|| row(
                deruijter_rules::game::Pawn::ALL.map(|pawn| sprite(Picture::Pawn(pawn), 44.0))
            )
            .padding([10, 0])),
            start.spacing(10).extend(unsaved).extend(more),
            faint(t!(lang, "home-credit")).center(),
        ];
        let menu = center(scroll(
            container(menu.spacing(10).align_x(Center).max_width(400)).center_x(Fill),
        ))
        .padding([4, 16]);
        column![with_languages(cx), row![custom(BoxLid), menu]].into()
    }

    fn reminder(&self, cx: &Context) -> Option<Element<'_, Request>> {
        let game = &self.unfinished.as_ref()?.1.as_ref()?.game;
        let names = Narrator::new(game, cx.lang).names(game.state().seats());
        let words = t!(cx.lang, "continue-with", names = names, round = game.state().round());
        Some(container(faint(words).center()).center_x(Fill).into())
    }
}

/// Fills its room, cropped at the sides or at the top and bottom.
struct BoxLid;

impl BoxLid {
    fn cover(room: Rectangle) -> Rectangle {
        let width = room.width.max(room.height * Picture::Home.aspect()).ceil();
        paint::around(room.center(), Size::new(width, width / Picture::Home.aspect()))
    }
}

impl<M> Custom<M> for BoxLid {
    type State = ();

    fn update(&mut self, (): &mut (), input: Input<'_, '_, M>) {
        let Input { event, bounds, shell, .. } = input;
        paint::await_backdrop(&Large::BoxLid, Self::cover(bounds).width, event, shell);
    }

    fn draw(&self, (): &(), renderer: &mut Renderer, Easel { bounds, .. }: Easel<'_, M>) {
        renderer.with_layer(bounds, |renderer| {
            paint::backdrop(renderer, &Large::BoxLid, Self::cover(bounds));
        });
    }
}
