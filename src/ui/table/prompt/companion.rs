//! Beside the real board: the card that says what to do, and the panel that takes the next throw.

use deruijter_core::i18n::{id, t};
use deruijter_rules::game::{Event, Prompt, Roll};
use deruijter_rules::ledger::Account;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill, Size};

use super::bar;
use super::controls::Controls;
use crate::art::{Picture, Symbol};
use crate::ui::context::Context;
use crate::ui::table::board::{cards, notes};
use crate::ui::table::measures::has_room_for_forfeit;
use crate::ui::table::message::Message;
use crate::ui::table::panes::story::Story;
use crate::ui::theme::{self, Tone};
use crate::ui::widget::{self, Button, Kind, body, emblem, faint, fitted, icon, ruled, sprite};

const FORFEIT_WIDTH: f32 = 190.0;
const LAST_THROW_WIDTH: f32 = 46.0;

/// To be read from across the table: what to do now, and who is next.
pub fn card<'a>(
    controls: &Controls<'a>,
    story: &Story<'a>,
    size: Size,
    cx: &Context,
) -> Element<'a, Message> {
    let forfeit = controls.moment.game.log()[story.recent.clone()].iter().rev().find_map(
        |record| match record.event {
            Event::Forfeit { forfeit, .. } if has_room_for_forfeit(cx) => Some(forfeit),
            _ => None,
        },
    );
    let picture = forfeit.map(|it| {
        let seated = faint(controls.moment.narrator().seated(it)).size(12).line_height(1.15);
        column![sprite(Picture::Forfeit(it), 124.0), seated]
            .spacing(3)
            .width(FORFEIT_WIDTH)
            .align_x(Center)
    });
    let lesson = notes::lesson(&controls.moment, &story.recent, cx);
    let inside = size.width - 28.0;
    let room = Size::new(
        inside - 16.0 - forfeit.map_or(0.0, |_| FORFEIT_WIDTH + 8.0),
        size.height
            - if cx.is_cramped() { 150.0 } else { 62.0 }
            - if lesson.is_some() { 44.0 } else { 0.0 },
    );
    let told = column![story.just_now(room, 32.0, cx), lesson];
    let told = container(row![told, picture].spacing(8)).height(Fill);

    let next: Element<'a, Message> = if cx.is_cramped() {
        let inputs = bar::small_keypad(controls, cx).unwrap_or_else(|| {
            column![answers(controls, 12.0, cx), bar::buttons_in_a_row(controls, 130.0, cx)]
                .align_x(iced::Right)
                .into()
        });
        column![controls.headline(20.0, inside, cx), container(inputs).align_right(Fill)].into()
    } else {
        let throws = (inside * 0.48 / LAST_THROW_WIDTH) as usize;
        let headline = container(controls.headline(28.0, f32::INFINITY, cx)).width(Fill);
        let is_asking = matches!(controls.asked, Some(Prompt::Answer(..)));
        row![headline, (!is_asking).then(|| last_throws(controls, throws.min(8), cx))]
            .spacing(8)
            .align_y(Center)
            .height(38)
            .into()
    };
    widget::card(column![ruled(told), next].spacing(4)).padding([6, 14]).height(Fill).into()
}

/// Beside the board: the keypad, or the buttons of a question or a card.
pub fn panel<'a>(controls: &Controls<'a>, size: Size, cx: &Context) -> Element<'a, Message> {
    let width = ((size.width - 24.0) / 3.0).floor();
    let key = Size::new(width, ((size.height - 130.0) / 4.0).min(width * 1.25).floor());
    let parts = if let Some(keypad) = controls.keypad(3, key) {
        let hint = if controls.moment.game.state().is_rolling_off() {
            id!("or-click-starter")
        } else {
            id!("or-click-square")
        };
        column![
            container(
                body(keypad.question(cx.lang))
                    .size(15)
                    .font(theme::BOLD)
                    .line_height(1.15)
                    .center()
            )
            .center_y(38),
            keypad.view(cx.lang).map(Message::Enter),
            faint(t!(cx.lang, hint)).size(13).line_height(1.15).center(),
            space::vertical(),
            controls.aside(cx),
        ]
    } else {
        let (first, other) = controls.buttons(cx);
        let answers =
            container(answers(controls, if size.width < 160.0 { 13.0 } else { 15.0 }, cx))
                .height(Fill)
                .clip(true);
        column![answers, container(other.map(|it| it.width(Fill).height(50))), first.width(Fill)]
    };
    widget::card(parts.spacing(4).align_x(Center).width(Fill))
        .padding(8)
        .width(size.width)
        .height(Fill)
        .into()
}

/// What yes and no lead to if a question is open, and what follows the end of a round.
fn answers<'a>(controls: &Controls<'a>, size: f32, cx: &Context) -> Element<'a, Message> {
    let is_question = matches!(controls.asked, Some(Prompt::Answer(..)));
    let leads_to = |yes, id| {
        let consequence = controls.moment.aloud().consequence(controls.moment.game.state(), yes);
        let words = t!(
            cx.lang,
            "answer-leads-to",
            answer = t!(cx.lang, id),
            consequence = consequence.filter(|_| is_question)?
        );
        Some(body(words).size(size).line_height(1.2))
    };
    let has_ended = controls.held_by.is_some_and(|it| matches!(it.event, Event::RoundEnded { .. }));
    let news = has_ended.then(|| cards::after_the_round(&controls.moment)).into_iter().flatten();
    column![leads_to(true, id!("answer-yes")), leads_to(false, id!("answer-no"))]
        .extend(news.map(|(_, words)| body(words).size(size).line_height(1.2).into()))
        .spacing(size / 2.0)
        .width(Fill)
        .into()
}

/// What was entered last, oldest first. A click on one is the way to change it.
fn last_throws<'a>(controls: &Controls<'a>, most: usize, cx: &Context) -> Element<'a, Message> {
    let game = controls.moment.game;
    let all = controls.moment.index.throws(game.log().len());
    let chips = all[all.len().saturating_sub(most)..].iter().filter_map(|&at| {
        let record = &game.log()[at];
        let (Event::Threw { seat, roll } | Event::RolledOff { seat, roll }) = record.event else {
            return None;
        };
        let (mark, number) = match roll {
            Roll::Landing(square) => (Some(Symbol::Pointer), square.number()),
            Roll::ByApp(dice) => (Some(Symbol::Computer), dice.total()),
            _ => (None, roll.total()?),
        };
        let label = row![
            sprite(emblem(game, Account::Purse(seat)), 18.0),
            mark.map(|it| icon(it, 9.0)),
            fitted(number.to_string(), 14.0).bold()
        ];
        let chip =
            Button::new(Kind::Quiet, label.align_y(Center), Message::OpenStep(record.action, None));
        let name = t!(
            cx.lang,
            "amend-throw-of",
            name = controls.moment.narrator().name(seat),
            number = number
        );
        Some(widget::explained(chip.padding([2, 0]).width(LAST_THROW_WIDTH).skipped_by_tab(), name))
    });
    let caption =
        (!all.is_empty()).then(|| fitted(t!(cx.lang, "last-throws"), 11.0).tone(Tone::Faint));
    column![caption, row(chips)].align_x(iced::Right).into()
}
