//! Gives each part of the table its view struct, and its share of the window.

use deruijter_core::host::PromptId;
use deruijter_core::storage::Mode;
use deruijter_rules::game::Prompt;
use deruijter_rules::odds::Destination;
use iced::widget::{column, container, opaque, row, space, stack};
use iced::{Element, Fill, Size};

use super::board::cards::{self, Cards};
use super::board::stage::Stage;
use super::board::view::BoardView;
use super::board::{great_moment, notes};
use super::entry::Entry;
use super::keys::Keys;
use super::measures::pane_width;
use super::message::{Activity, Message, Tab};
use super::moment::Moment;
use super::panes::ledger::Ledger;
use super::panes::purses::Purses;
use super::panes::statements::Statements;
use super::panes::story::Story;
use super::panes::{chart, tabs};
use super::prompt::controls::Controls;
use super::prompt::{bar, companion};
use super::replay::Replay;
use super::sofa::{self, Sofa};
use super::standings::{Review, Standings};
use super::toolbar::{self, Toolbar};
use super::{Sheet, TableScreen};
use crate::ui::context::Context;
use crate::ui::header::HEIGHT as HEADER;
use crate::ui::shortcut::Shortcut;
use crate::ui::widget::{modal, scroll};

const GAP: f32 = 6.0;
/// The least height of the instructions, and of the card about a square.
const LEAST_CARD: f32 = 230.0;
const LEAST_ABOUT: f32 = 260.0;

impl TableScreen {
    pub fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let controls = self.controls(cx);
        let Controls { moment, prompt_id, .. } = controls;
        let screen = match self.activity {
            _ if self.shows_standings(&controls) => {
                let standings = Standings { moment, prompt_id, review: self.review() };
                if controls.has_ceremony {
                    standings.ceremony(self.toolbar(&controls, cx), cx)
                } else {
                    standings.view(self.toolbar(&controls, cx), cx)
                }
            }
            Activity::Playing if cx.settings.sofa => self.for_the_sofa(&controls, cx),
            Activity::Playing if controls.is_beside && cx.settings.large_card => {
                self.with_large_card(&controls, cx)
            }
            _ => self.with_large_board(&controls, cx),
        };
        let sheet = self.sheet.as_ref().map(|sheet| match *sheet {
            Sheet::Corrections(ref sheet) => {
                sheet.view(self.host.view(), cx).map(Message::Corrections)
            }
            Sheet::Step(ref sheet) => sheet.view(self.host.view(), cx).map(Message::Step),
            Sheet::Statement(chosen, ref statement) => {
                let tabs = (cx.is_cramped() || cx.settings.sofa).then(|| self.tabs(&controls, cx));
                let is_rematch = !self.host.saved().evening.is_empty();
                Statements { moment, prompt_id, chosen, statement, is_rematch }.view(tabs, cx)
            }
        });
        modal(screen, sheet)
    }

    pub fn key(&self, key: Shortcut, cx: &Context) -> Message {
        let (sheet, still_for) = (self.sheet.as_ref(), cx.now.duration_since(self.playback.now));
        Keys { controls: self.controls(cx), sheet, still_for }.meaning(key, cx)
    }

    fn with_large_board<'a>(
        &'a self,
        controls: &Controls<'a>,
        cx: &'a Context,
    ) -> Element<'a, Message> {
        let (size, pane) = (cx.size(), pane_width(cx));
        let inside = Size::new(size.width - 2.0 * GAP, size.height - HEADER - 2.0 * GAP);
        let story = self.story(controls);
        let (width, bar) = if cx.is_cramped() {
            (inside.width - pane - 18.0, Size::new(inside.width, 104.0))
        } else {
            // The bar gets whatever height the board has no use for.
            let width = inside.width - pane - GAP;
            let spare = inside.height - GAP - width * cx.board().1.height();
            (width, Size::new(width, spare.clamp(128.0, 190.0).round()))
        };
        let room = Size::new(inside.width, inside.height - GAP - bar.height);
        let stage = Stage::new(room, Size { width, ..room }, cx.board().1, controls.moment.state);
        let board = self.board_with_cards(controls, &story, Size { width, ..room }, cx);
        let (side, bar) = (self.books(controls, cx), bar::view(controls, &story, bar, cx));
        let parts: Element<'_, Message> = if cx.is_cramped() {
            column![row![board, side].height(Fill), bar].spacing(GAP).into()
        } else {
            row![column![board, bar].spacing(GAP), side].spacing(GAP).into()
        };
        let parts = stack![parts, cards(controls).aside(&stage, cx)];
        column![self.toolbar(controls, cx), container(parts).padding(GAP)].into()
    }

    fn for_the_sofa<'a>(
        &'a self,
        controls: &Controls<'a>,
        cx: &'a Context,
    ) -> Element<'a, Message> {
        let (story, size) = (self.story(controls), sofa::board_size(cx));
        let stage = Stage::new(size, size, cx.board().1, controls.moment.state);
        let board = self.board_with_cards(controls, &story, size, cx);
        let (destinations, undo, fines) =
            (self.destinations(controls), self.undo(), self.fines(controls));
        Sofa { controls, story, destinations, undo, fines }
            .view(stack![board, cards(controls).aside(&stage, cx)].into(), cx)
    }

    /// With all that lies on the board itself, which is given this much room.
    fn board_with_cards<'a>(
        &'a self,
        controls: &Controls<'a>,
        story: &Story<'a>,
        size: Size,
        cx: &'a Context,
    ) -> Element<'a, Message> {
        let moment = &controls.moment;
        let stage = Stage::new(size, size, cx.board().1, moment.state);
        let is_asking =
            controls.held_by.is_some() || matches!(controls.asked, Some(Prompt::Answer(..)));
        let lesson = notes::lesson_on(&stage, moment, &story.recent, cx);
        let card = (self.activity == Activity::Playing).then(|| cards(controls).in_the_middle(cx));
        let scene = great_moment::view(moment, &stage);
        stack![
            self.board(controls, cx),
            lesson.filter(|_| !(is_asking && cx.is_cramped())),
            card.flatten().or(scene)
        ]
        .into()
    }

    /// The card over the board and the keypad, with the books beside them.
    fn with_large_card<'a>(
        &'a self,
        controls: &Controls<'a>,
        cx: &'a Context,
    ) -> Element<'a, Message> {
        let (story, pane) = (self.story(controls), pane_width(cx));
        let room =
            Size::new(cx.size().width - pane - 3.0 * GAP, cx.size().height - HEADER - 2.0 * GAP);
        let width = (room.width * 0.21).clamp(150.0, 200.0).round();
        let board = ((room.width - width - GAP) * cx.board().1.height())
            .min(room.height - LEAST_CARD)
            .floor();
        let panel = companion::panel(controls, Size::new(width, board), cx);
        let play: Element<'a, Message> = match cards(controls).round_end(cx) {
            Some(card) if cx.is_cramped() => {
                column![card, bar::buttons_in_a_row(controls, 130.0, cx)]
                    .align_x(iced::Right)
                    .into()
            }
            _ if cx.is_cramped() => companion::card(controls, &story, room, cx),
            _ => {
                let size = Size::new(room.width - width - GAP, board);
                let stage = Stage::new(size, size, cx.board().1, controls.moment.state);
                let picture =
                    stack![self.board(controls, cx), great_moment::view(&controls.moment, &stage)];
                let card = companion::card(
                    controls,
                    &story,
                    Size::new(room.width, room.height - board - GAP),
                    cx,
                );
                column![card, row![picture, panel].spacing(GAP).height(board)].spacing(GAP).into()
            }
        };
        column![
            self.toolbar(controls, cx),
            row![play, self.books(controls, cx)].spacing(GAP).padding(GAP)
        ]
        .into()
    }

    /// The purses, and under them the ledger if there is room.
    fn books<'a>(&'a self, controls: &Controls<'a>, cx: &'a Context) -> Element<'a, Message> {
        let (purses, pane) = (self.purses(controls, cx), pane_width(cx));
        let about = self.pointed.map(|square| notes::about(square, cx));
        if cx.is_cramped() {
            return container(about.unwrap_or_else(|| scroll(purses).into()))
                .width(pane + 18.0)
                .into();
        }
        let room = about.as_ref().map(|_| space().height(LEAST_ABOUT));
        let above = stack![row![purses, room], about.map(opaque)];
        column![above, self.tabs(controls, cx)].spacing(GAP).width(pane).into()
    }

    pub(super) fn moment(&self, cx: &Context) -> Moment<'_> {
        let table = self.host.view();
        let game = table.game;
        let progress = self.replay.map(Replay::progress).or(self.playback.progress());
        let shown = match self.activity {
            Activity::LookingBack(events) => events,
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

    fn controls(&self, cx: &Context) -> Controls<'_> {
        let (table, moment) = (self.host.view(), self.moment(cx));
        let (is_beside, is_playing) =
            (table.mode == Mode::BesideTheBoard, self.activity == Activity::Playing);
        // Beside the board nobody waits for the pawns on screen.
        let is_open = is_playing && (is_beside || moment.motion.is_none());
        let card = table.card.filter(|&at| is_playing && at + 1 == moment.shown);
        Controls {
            moment,
            prompt_id: table.prompt_id,
            activity: self.activity,
            open: table.prompt().filter(|_| is_open),
            asked: table.asked().filter(|_| is_open),
            held_by: card.map(|at| &table.game.log()[at]),
            awaited: (card.is_some() || is_open && table.prompt().is_some())
                .then(|| table.awaited()),
            computer_waits: table.computer_waits(),
            is_beside,
            is_replaying: self.replay.is_some(),
            has_ceremony: self.is_ceremony_due
                && table.game.is_over()
                && self.review().has_ceremony(),
            entry: self.entry,
            pointed: self.pointed,
        }
    }

    fn review(&self) -> &Review {
        self.review.get_or_init(|| Review::of(self.host.saved()))
    }

    /// Where the awaited throw can lead, once the players are asked for it.
    fn destinations(&self, controls: &Controls<'_>) -> &[Destination] {
        let is_up = controls.open.is_some() && controls.moment.motion.is_none();
        if is_up { &self.lookahead.destinations } else { &[] }
    }

    fn undo(&self) -> Option<Message> {
        (self.entry != Entry::Empty || self.host.view().can_undo()).then_some(Message::Undo)
    }

    fn fines(&self, controls: &Controls<'_>) -> Option<PromptId> {
        let is_on = !self.game().is_over() || controls.moment.motion.is_some();
        (self.activity == Activity::Playing && is_on).then_some(controls.prompt_id)
    }

    fn shows_standings(&self, controls: &Controls<'_>) -> bool {
        let is_still = controls.moment.motion.is_none() && controls.held_by.is_none();
        self.game().is_over() && is_still && self.activity == Activity::Playing
    }

    fn toolbar<'a>(&self, controls: &Controls<'a>, cx: &Context) -> Element<'a, Message> {
        let table = self.host.view();
        Toolbar {
            moment: controls.moment,
            shows_standings: self.shows_standings(controls),
            goal: toolbar::goal(&controls.moment, self.destinations(controls), 15.0),
            undo: self.undo(),
            redo: table.can_redo().then_some(Message::Redo),
        }
        .view(cx)
    }

    fn board<'a>(&'a self, controls: &Controls<'a>, cx: &'a Context) -> Element<'a, Message> {
        let &Controls { moment, activity, pointed, .. } = controls;
        let hints = if controls.shows_hints(cx) { &self.lookahead.destinations[..] } else { &[] };
        let asked = controls.asked.filter(|_| controls.is_beside).map(Prompt::seat);
        container(
            BoardView {
                moment,
                activity,
                up: controls.up(),
                is_small: controls.is_beside && cx.settings.large_card && !cx.settings.sofa,
                at_stake: cards::at_stake(controls.asked, moment.state).collect(),
                pointed,
                asked,
                hints,
            }
            .view(cx),
        )
        .id("board")
        .into()
    }

    fn story<'a>(&self, &Controls { moment, open, is_beside, .. }: &Controls<'a>) -> Story<'a> {
        let end = if open.is_some() { moment.game.log().len() } else { moment.told() };
        let mut recent = moment.recent(end, matches!(self.activity, Activity::LookingBack(_)));
        // Setting up the rematch said what to hand over, and the table must not deal again.
        if is_beside && !self.host.saved().evening.is_empty() {
            let deal =
                moment.game.events_of(0).iter().filter_map(|it| moment.game.entry(it)).count();
            recent.start = recent.start.max(deal).min(end);
        }
        if !is_beside {
            let up = open.map(Prompt::seat).filter(|&it| !moment.state.is_computer(it));
            recent = moment.turns(&recent, up);
        }
        Story { moment, pane: self.pane, recent, is_beside }
    }

    fn purses<'a>(&'a self, controls: &Controls<'a>, cx: &Context) -> Element<'a, Message> {
        let (moment, is_playing) = (controls.moment, self.activity == Activity::Playing);
        Purses {
            moment,
            up: controls.up(),
            recent: self.story(controls).recent,
            with_odds: cx.settings.odds && is_playing,
            odds: self.lookahead.odds.as_ref().map(|odds| (odds, self.lookahead.are_odds_fresh)),
            gives_turn: controls.open.filter(|_| controls.is_beside).map(|_| controls.prompt_id),
            fines: self.fines(controls),
        }
        .view(cx)
    }

    fn tabs<'a>(&self, controls: &Controls<'a>, cx: &Context) -> Element<'a, Message> {
        let content = match self.pane.tab {
            Tab::Ledger => Ledger { moment: controls.moment, pane: self.pane }.view(cx),
            Tab::Story => self.story(controls).whole(cx),
            Tab::Chart => chart::view(&controls.moment, controls.prompt_id),
        };
        tabs::view(self.pane, content, cx)
    }
}

fn cards<'a>(
    &Controls { moment, prompt_id, asked, held_by, is_beside, .. }: &Controls<'a>,
) -> Cards<'a> {
    Cards { moment, prompt_id, asked, held_by, is_beside }
}
