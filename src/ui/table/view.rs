//! Gives each part of the table what it shows, and its share of the window.

use deruijter_core::host::Awaited;
use deruijter_core::i18n::{id, t};
use deruijter_core::narration::Narrator;
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Prompt, Question};
use iced::widget::{column, container, row, space, stack};
use iced::{Center, Element, Fill};

use super::board::cards::Cards;
use super::board::square_card;
use super::board::stage::Stage;
use super::board::view::BoardView;
use super::measures::{GAP, Measures};
use super::message::{Activity, Message};
use super::moment::Moment;
use super::panes::books::Books;
use super::panes::ledger::Ledger;
use super::panes::purses::Purses;
use super::prompt::controls::Controls;
use super::prompt::{beat, buttons, timeline, to_do};
use super::replay::Replay;
use super::{Sheet, TableScreen, standings};
use crate::art::Symbol;
use crate::ui::context::Context;
use crate::ui::header::header;
use crate::ui::widget::{Button, Kind, card, fitted, icon, icon_button, modal, scroll};

/// The height of the ledger's latest lines.
const LATEST: f32 = 142.0;

impl TableScreen {
    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let (controls, table) = (self.controls(cx), self.host.view());
        let Controls { moment, prompt_id, .. } = controls;
        let screen = if self.is_over() {
            standings::view(table, self.review(), self.ceremony, self.toolbar(true, cx), cx)
        } else {
            let under = card(self.card(&controls, cx)).padding([3, 10]).width(Fill).height(Fill);
            let left =
                column![self.board(&controls, cx), under].width(Measures::of(cx).board.width);
            row![left.spacing(GAP), self.strip(&controls, cx)].spacing(GAP).padding(GAP).into()
        };
        let sheet = self.sheet.as_ref().map(|sheet| match sheet {
            Sheet::Corrections(sheet) => sheet.view(table, cx).map(Message::Corrections),
            Sheet::Step(sheet) => sheet.view(table, cx).map(Message::Step),
            Sheet::Books(statement) => {
                let is_rematch = !self.host.saved().evening.is_empty();
                Books { moment, prompt_id, pane: self.pane, statement, is_rematch }.view(cx)
            }
        });
        modal(screen, sheet)
    }

    /// With all that lies on it.
    fn board<'a>(&'a self, controls: &Controls<'a>, cx: &'a Context) -> Element<'a, Message> {
        let &Controls { moment, awaited, is_beside, pointed, .. } = controls;
        let at_stake = match controls.asked() {
            Some(Prompt::Answer(_, Question::MoveOn(_))) => {
                moment.narrator().outcome(moment.game.state(), true)
            }
            _ => None,
        };
        let picture = BoardView {
            moment,
            at_stake: at_stake.and_then(|it| it.square),
            pointed,
            asked: controls.asked().filter(|_| is_beside).map(Prompt::seat),
            hints: if controls.shows_hints(cx) { &self.lookahead.destinations } else { &[] },
        };
        let size = Measures::of(cx).board;
        let stage = &Stage::new(size, cx.board().1, moment.state);
        let is_due = is_beside && awaited.is_some() && pointed.is_none();
        let forfeits = if is_due { &self.host.view().to_do.forfeits[..] } else { &[] };
        let laid = Cards { moment, stage, awaited, is_beside, forfeits }.view();
        let laid = laid.or_else(|| Some(square_card::view(pointed?, stage, cx)));
        stack![container(picture.view(cx)).id("board"), laid].height(size.height).into()
    }

    /// Under the board.
    fn card<'a>(&'a self, controls: &Controls<'a>, cx: &Context) -> Element<'a, Message> {
        let (table, Measures { unit, card, .. }) = (self.host.view(), Measures::of(cx));
        if self.activity != Activity::Playing {
            let top = timeline::view(controls.moment, self.replay.is_some(), cx);
            column![top, beat::view(controls, unit * 0.7)].into()
        } else if controls.is_beside {
            let narrator = Narrator::new(table.game, cx.lang).aloud(table.state());
            to_do::view(table.to_do, narrator, card.expand([-22.0, -8.0]), unit)
        } else {
            beat::view(controls, unit)
        }
    }

    /// Beside the board: the purses, the ledger's latest lines, and who is next.
    fn strip<'a>(&'a self, controls: &Controls<'a>, cx: &'a Context) -> Element<'a, Message> {
        let Measures { unit, strip, .. } = Measures::of(cx);
        let (moment, is_playing) = (controls.moment, self.activity == Activity::Playing);
        let is_up = controls.awaited.is_some()
            && moment.motion.is_none()
            && self.host.view().card.is_none();
        let odds = self.lookahead.odds.as_ref().filter(|_| cx.settings.odds && is_playing);
        let purses = Purses {
            moment,
            unit,
            up: controls.up(),
            destinations: if is_up { &self.lookahead.destinations } else { &[] },
            odds: odds.map(|odds| (odds, self.lookahead.are_odds_fresh)),
            fines: (is_playing && !moment.game.is_over() && moment.state.rules().fine.0 > 0)
                .then_some((controls.prompt_id, self.is_fining)),
            can_choose: controls.is_beside && matches!(controls.awaited, Some(Awaited::Person(_))),
        };
        let books: Element<'a, Message> = if cx.size().height < 500.0 {
            scroll(purses.view()).height(Fill).into()
        } else {
            let latest = Ledger { moment, pane: self.pane }.latest(unit);
            column![purses.view(), container(latest).height(LATEST * unit)]
                .spacing(10.0 * unit)
                .height(Fill)
                .into()
        };
        let parts = column![books, buttons::view(controls, strip - 12.0, unit)].padding(6);
        let tools = self.toolbar(strip > 380.0, cx);
        card(column![tools, parts]).padding(0).width(Fill).height(Fill).into()
    }

    /// The header adds the menu. Redo is there only while there is something to redo.
    fn toolbar<'a>(&self, has_room: bool, cx: &Context) -> Element<'a, Message> {
        let table = self.host.view();
        let undo = (self.throwing.is_begun() || table.can_undo()).then_some(Message::Undo);
        let small = |symbol, id, it| icon_button(Kind::Toolbar, symbol, t!(cx.lang, id), it);
        let tool = |symbol, id, message: Message| {
            if !has_room {
                return small(symbol, id, Some(message));
            }
            let label = row![icon(symbol, 20.0), fitted(t!(cx.lang, id), 15.0)].spacing(5);
            Button::new(Kind::Toolbar, label.align_y(Center), message).padding(6).into()
        };
        let tools = row![
            small(Symbol::Undo, id!("undo"), undo),
            table.can_redo().then(|| small(Symbol::Redo, id!("redo"), Some(Message::Redo))),
            space::horizontal(),
            tool(Symbol::Quill, id!("corrections"), Message::OpenCorrections),
            tool(Symbol::Ledger, id!("books"), Message::OpenBooks),
        ];
        header(cx, tools)
    }

    pub fn moment(&self, cx: &Context) -> Moment<'_> {
        let table = self.host.view();
        let game = table.game;
        let progress = self.replay.map(Replay::progress).or(self.playback.progress());
        let shown = match self.activity {
            Activity::LookingBack(events) => events.min(game.log().len()),
            Activity::Playing => self.playback.shown(),
        };
        let last = game.log()[..shown].last();
        let state = match last {
            Some(last) if shown < game.log().len() || progress.is_some() => &last.state,
            Some(_) => game.state(),
            None => game.state_after(0),
        };
        Moment { game, index: table.index, lang: cx.lang, shown, state, motion: last.zip(progress) }
    }

    pub(super) fn controls(&self, cx: &Context) -> Controls<'_> {
        let (table, moment) = (self.host.view(), self.moment(cx));
        let is_beside = table.mode == Mode::BesideTheBoard;
        // Beside the board nobody waits for the pawns on screen.
        let is_open = self.activity == Activity::Playing && (is_beside || moment.motion.is_none());
        Controls {
            moment,
            prompt_id: table.prompt_id,
            activity: self.activity,
            awaited: is_open.then(|| table.awaited()),
            computer_waits: table.computer_waits(),
            is_beside,
            ceremony: self.ceremony,
            throwing: self.throwing,
            pointed: self.pointed,
        }
    }
}
