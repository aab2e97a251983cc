//! Under the board: whose turn it is, what has just happened, and what to do.

use deruijter_core::host::Intent;
use deruijter_core::i18n::t;
use deruijter_rules::game::Die;
use iced::widget::{column, container, row, rule};
use iced::{Center, Element, Fill, Size};

use super::controls::Controls;
use super::timeline;
use crate::art::Picture;
use crate::ui::context::Context;
use crate::ui::table::board::dice;
use crate::ui::table::message::{Activity, Message};
use crate::ui::table::panes::story::Story;
use crate::ui::theme::Tone;
use crate::ui::widget::{Button, Kind, card, fitted, sprite};

const PADDING: Size = Size::new(10.0, 6.0);

pub fn view<'a>(
    controls: &Controls<'a>,
    story: &Story<'a>,
    size: Size,
    cx: &Context,
) -> Element<'a, Message> {
    let inside = size.expand(PADDING * -2.0);
    let is_narrow = cx.size().width < 1200.0;
    let (width, button) = if is_narrow { (250.0, 140.0) } else { (300.0, 170.0) };
    let told = |less: Size| {
        let room = Size::new(inside.width - less.width - 26.0, inside.height - less.height);
        container(story.just_now(room, 20.0, cx)).width(Fill)
    };
    let parts: Element<'a, Message> = if controls.activity != Activity::Playing {
        let under =
            row![told(Size::new(button * 1.7, 36.0)), buttons_in_a_row(controls, button, cx)];
        let top = timeline::view(controls.moment, controls.is_replaying, cx);
        column![top, under.spacing(10).align_y(Center)].spacing(2).into()
    } else if let Some(keypad) = small_keypad(controls, cx) {
        let told =
            column![controls.headline(22.0, f32::INFINITY, cx), told(Size::new(284.0, 32.0))];
        row![told.spacing(2).width(Fill), keypad].spacing(10).align_y(Center).into()
    } else {
        let legend = controls.shows_hints(cx).then(|| {
            let words = fitted(t!(cx.lang, "hints-legend"), 13.0).tone(Tone::Faint);
            row![sprite(Picture::Face(Die::ALL[4]), 16.0), words].spacing(6)
        });
        let told = told(Size::new(width, if legend.is_some() { 18.0 } else { 0.0 }));
        let next = column![
            container(controls.headline(22.0, width, cx)).center_y(Fill).clip(true),
            buttons_and_dice(controls, button, cx)
        ];
        row![column![told.height(Fill), legend], rule::vertical(1), next.width(width)]
            .spacing(8)
            .into()
    };
    card(parts).padding([PADDING.height, PADDING.width]).height(size.height).into()
}

/// The primary button, `width` wide, and before it the other choice or the dice.
pub fn buttons_and_dice<'a>(
    controls: &Controls<'a>,
    width: f32,
    cx: &Context,
) -> Element<'a, Message> {
    let (first, other) = controls.buttons(cx);
    let before: Option<Element<'a, Message>> = match other {
        Some(other) => Some(other.width(Fill).into()),
        None if controls.is_beside => None,
        None => {
            let dice = dice::view(&controls.moment, (width * 0.36).round());
            Some(match controls.primary() {
                Some((_, throw @ Message::Submit(_, Intent::Throw))) => {
                    let dice = Button::new(Kind::Quiet, dice, throw).padding(0).skipped_by_tab();
                    dice.named(t!(cx.lang, "the-dice")).into()
                }
                _ => dice,
            })
        }
    };
    row![container(before).center_x(Fill), first.width(width)].spacing(6).align_y(Center).into()
}

pub fn buttons_in_a_row<'a>(
    controls: &Controls<'a>,
    width: f32,
    cx: &Context,
) -> Element<'a, Message> {
    let (first, other) = controls.buttons(cx);
    row![container(other.map(|it| it.width(width * 0.65))), first.width(width)].spacing(8).into()
}

pub fn small_keypad<'a>(controls: &Controls<'a>, cx: &Context) -> Option<Element<'a, Message>> {
    let key = if cx.is_cramped() { Size::new(38.0, 30.0) } else { Size::new(44.0, 40.0) };
    let keypad = controls.keypad(6, key)?;
    let under = row![fitted(keypad.question(cx.lang), 13.0).bold().width(Fill), controls.aside(cx)];
    let parts = column![keypad.view(cx.lang).map(Message::Enter), under.align_y(Center)];
    Some(parts.spacing(2).width(keypad.width()).into())
}
