//! For a metre away or a television: the board as large as it can be, one sentence and a strip.

use deruijter_core::host::PromptId;
use deruijter_core::i18n::t;
use deruijter_core::narration::{Headline, Subject};
use deruijter_rules::ledger::{Account, Seat};
use deruijter_rules::odds::Destination;
use iced::widget::{column, container, opaque, row, space, stack};
use iced::{Center, Color, Element, Fill, Size, border};

use super::board::notes;
use super::entry::Entry;
use super::message::Message;
use super::panes::purses;
use super::panes::story::Story;
use super::prompt::bar;
use super::prompt::controls::Controls;
use crate::art::Symbol;
use crate::ui::context::Context;
use crate::ui::preference::Preference;
use crate::ui::request::{AppSheet, Request};
use crate::ui::theme::{self, Tone, palette};
use crate::ui::widget::{Kind, amount, body, card, emblem, fitted, icon_button, sprite};

const GAP: f32 = 4.0;

pub struct Sofa<'a, 'b> {
    pub controls: &'b Controls<'a>,
    pub story: Story<'a>,
    pub destinations: &'b [Destination],
    pub undo: Option<Message>,
    /// Present while a fine can be booked.
    pub fines: Option<PromptId>,
}

/// Everything here is a share of the window, so larger text takes nothing from the board.
fn unit(cx: &Context) -> f32 {
    (cx.size().height / 768.0).min(cx.size().width / 1200.0)
}

fn sentence_height(cx: &Context) -> f32 {
    (92.0 * unit(cx)).round()
}

pub fn board_size(cx: &Context) -> Size {
    let height = cx.size().height - sentence_height(cx) - 3.0 * GAP;
    let widest = cx.size().width - 330.0 * unit(cx) - 3.0 * GAP;
    Size::new((height / cx.board().1.height()).min(widest).floor(), height)
}

impl<'a> Sofa<'a, '_> {
    pub fn view(&self, board: Element<'a, Message>, cx: &Context) -> Element<'a, Message> {
        let size = board_size(cx);
        let room = Size::new(size.width - 32.0, sentence_height(cx) - 6.0);
        let sentence = card(self.sentence(room, cx)).padding([3, 8]).height(sentence_height(cx));
        let left = column![container(board).height(Fill), sentence].spacing(GAP).width(size.width);
        row![left, self.strip(cx.size().width - size.width - 3.0 * GAP, cx)]
            .spacing(GAP)
            .padding(GAP)
            .into()
    }

    /// Only the last thing that happened. The strip says who has to wait.
    fn sentence(&self, room: Size, cx: &Context) -> Element<'a, Message> {
        let (story, moment) = (&self.story, &self.controls.moment);
        if story.is_beside {
            let all = story.instructions(cx);
            let words = all.iter().map(|it| &*it.words).collect::<Vec<_>>().join(" ");
            let line = all.first().map(|it| Headline { at: it.at, subject: Subject::Table, words });
            return story.headlines(line.as_slice(), room, 32.0 * unit(cx));
        }
        let mut lines = moment.aloud().headlines(story.recent.clone());
        lines.retain(|it| it.subject != Subject::Missed);
        let throw = moment.index.throws(story.recent.end).last().copied().unwrap_or_default();
        // That throw's turn began its headline, and a rescue or a fine may have added another.
        lines.drain(..lines.iter().rposition(|it| it.at <= throw).unwrap_or_default());
        story.headlines(&lines, room, 32.0 * unit(cx))
    }

    fn strip(&self, width: f32, cx: &Context) -> Element<'a, Message> {
        let (controls, lang, unit) = (self.controls, cx.lang, unit(cx));
        let (moment, state) = (&controls.moment, controls.moment.state);
        let tool = |symbol, name, message| icon_button(Kind::Quiet, symbol, name, message);
        let round =
            t!(lang, "round-of", round = state.round(), rounds = state.rules().pots.rounds());
        let tools = row![
            container((!cx.is_cramped()).then(|| fitted(round, 22.0 * unit).font(theme::DISPLAY)))
                .width(Fill),
            tool(Symbol::Undo, t!(lang, "undo"), self.undo.clone()),
            tool(
                Symbol::Ledger,
                t!(lang, "tab-cash-book"),
                Some(Message::OpenStatement(Account::Chest))
            ),
            tool(Symbol::Menu, t!(lang, "menu"), Some(Request::Show(AppSheet::Menu).into())),
            tool(
                Symbol::Close,
                t!(lang, "leave-sofa"),
                Some(Request::Prefer(Preference::Sofa(false)).into())
            ),
        ];
        let pots = [Account::Pot, Account::Chest].map(|it| {
            let parts = row![
                sprite(emblem(moment.game, it), 46.0 * unit),
                amount(state.balances()[it], 30.0 * unit)
            ];
            parts.align_y(Center).width(Fill).into()
        });
        let narrator = moment.aloud();
        let goal = narrator.goal(state).map(|it| body(it).size(19.0 * unit).line_height(1.1));
        let goal = narrator.within_reach(state, self.destinations).map_or(goal, |words| {
            Some(body(words).size(26.0 * unit).font(theme::BOLD).style(Tone::Loss.style()))
        });
        let books = column![
            row(pots),
            container(goal).center_y(44.0 * unit).clip(true),
            column(state.order().into_iter().map(|seat| self.purse(seat, unit))).height(Fill),
        ];
        let about = controls
            .pointed
            .map(|square| opaque(container(notes::about(square, cx)).height(280.0 * unit)));
        let keypad = controls.keypad(6, Size::new((width - 32.0) / 6.0, 48.0 * unit));
        let prompt = match keypad.as_ref().filter(|it| it.entry != Entry::Empty) {
            Some(keypad) => fitted(keypad.question(lang), 30.0 * unit).font(theme::DISPLAY).into(),
            None => controls.headline(30.0 * unit, width - 12.0, cx),
        };
        let next = match keypad {
            Some(keypad) => keypad.view(lang).map(Message::Enter),
            None => bar::buttons_and_dice(controls, (width * 0.52).round(), cx),
        };
        let parts = column![
            tools.align_y(Center),
            stack![books.spacing(2), about].height(Fill),
            container(prompt).center_y(58.0 * unit).clip(true),
            next
        ];
        card(parts.spacing(2)).padding(6).width(width).height(Fill).into()
    }

    fn purse(&self, seat: Seat, unit: f32) -> Element<'a, Message> {
        let (moment, is_up) = (&self.controls.moment, self.controls.up() == seat);
        let (narrator, state) = (moment.narrator(), moment.state);
        let status =
            narrator.status(state, seat).map(|it| fitted(it, 15.0 * unit).tone(Tone::Faint));
        let name = fitted(narrator.name(seat), if status.is_some() { 21.0 } else { 27.0 } * unit);
        let parts = row![
            sprite(emblem(moment.game, Account::Purse(seat)), 44.0 * unit),
            column![name.bold(), status].width(Fill),
            self.fines.and_then(|prompt_id| purses::fine(moment, seat, prompt_id)),
            amount(state.purse(seat), 28.0 * unit),
            space().width(2),
        ];
        container(parts.spacing(4).align_y(Center))
            .center_y(Fill)
            .style(move |theme| {
                let ground = if is_up { palette(theme).highlight } else { Color::TRANSPARENT };
                container::background(ground).border(border::rounded(4))
            })
            .into()
    }
}
