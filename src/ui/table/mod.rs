//! The table: one open match, from the roll-off to the standings.
//!
//! The host takes each action at once. What the players see trails behind it:
//! the events that followed come back as [`Message::Effect`], one by one. So cutting
//! an animation short, undoing or closing the window can never lose a move or make one twice.

mod announcer;
mod board;
mod entry;
mod keypad;
mod keys;
mod lookahead;
mod measures;
mod message;
mod moment;
mod panes;
mod playback;
mod prompt;
mod replay;
mod sheets;
mod standings;
mod throwing;
mod view;

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use announcer::Announcer;
use deruijter_core::host::{Actor, Awaited, Host, Intent, News, PromptId, Rejection};
use deruijter_core::i18n::{id, t};
use deruijter_core::narration::Narrator;
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Action, Event, Match, Record, Square};
use deruijter_rules::ledger::{Reason, Statement};
use deruijter_web::{Moving, Phones};
use iced::Task;
use iced::widget::operation;
use lookahead::Lookahead;
pub use message::Message;
use message::Pane;
use playback::Playback;
use replay::Replay;
use sheets::corrections::{Corrections, FIRST_FIELD};
use sheets::step::StepSheet;
use standings::Ceremony;
use throwing::Throwing;

use super::context::Context;
use super::notice::Notice;
use super::request::{self, Request};
use super::widget::ViewId;

pub struct TableScreen {
    pub host: Host,
    playback: Playback,
    announcer: Announcer,
    lookahead: Lookahead,
    /// At the table as it stood after this many events.
    looking_back: Option<usize>,
    replay: Option<Replay>,
    ceremony: Ceremony,
    /// Whether the next click on a player fines them.
    is_fining: bool,
    sheet: Option<Sheet>,
    pane: Pane,
    throwing: Throwing,
    pointed: Option<Square>,
    /// Worked out when the standings are first shown.
    review: OnceCell<standings::Review>,
    /// Renewed whenever the screen asks something new, which is more often than the host does.
    pub view_id: ViewId,
}

enum Sheet {
    Corrections(Box<Corrections>),
    Step(StepSheet),
    Books(Statement),
}

type Outcome = request::Outcome<Message>;

/// An animation that has got no frame for this long is not being watched.
const LATE: Duration = Duration::from_millis(500);

impl TableScreen {
    pub fn new(host: Host, now: Instant) -> Self {
        Self {
            playback: Playback::new(&host, now),
            // A table that went on to a rematch has had it.
            ceremony: if host.view().game.is_closed() { Ceremony::Over } else { Ceremony::Due },
            is_fining: false,
            announcer: Announcer::new(&host),
            host,
            replay: None,
            lookahead: Lookahead::default(),
            looking_back: None,
            sheet: None,
            pane: Pane::default(),
            throwing: Throwing::default(),
            pointed: None,
            review: OnceCell::new(),
            view_id: ViewId::fresh(),
        }
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Outcome {
        let outcome = self.handle(message, cx);
        self.play_on(cx);
        outcome
    }

    /// Lets the host and the phones do what is due, and starts on whatever has yet to be worked out.
    pub fn tick(
        &mut self,
        is_paused: bool,
        mut phones: Option<&mut Phones>,
        cx: &Context,
    ) -> Task<Message> {
        let (before, cursor) = (self.host.view().prompt_id, self.host.cursor());
        self.host.set_pace(cx.settings.speed, is_paused, cx.now);
        self.host.tick(cx.now);
        if let Some(phones) = &mut phones {
            phones.listen(Some(&mut self.host), cx.now);
        }
        if let News::Jump(_) = self.host.events_since(cursor) {
            // A phone may have undone the very thing that is open here.
            self.sheet.take_if(|it| !matches!(it, Sheet::Books(_)));
            self.back_to_play();
        }
        if self.host.view().prompt_id != before {
            // Whoever is reading a square, the ledger or a sheet meanwhile is left in peace.
            (self.view_id, self.pane.recent) = (ViewId::fresh(), None);
            self.throwing = self.throwing.overtaken();
            let game = self.host.view().game;
            match &mut self.sheet {
                Some(Sheet::Books(statement)) => *statement = game.statement(self.pane.statement()),
                Some(Sheet::Step(step)) => step.follow(game),
                _ => {}
            }
        }
        self.play_on(cx);
        if let Some(phones) = phones {
            phones.show(Some(&self.host), self.moving(cx.now));
        }
        // Odds that came in during the animation would give away how it ends.
        let wants_odds = cx.settings.odds && !self.playback.is_moving();
        self.lookahead.follow(self.host.view().game.state(), wants_odds).map(Message::Odds)
    }

    /// How far the table has seen what happened. Beside the board it knew before the app did.
    fn moving(&self, now: Instant) -> Option<Moving> {
        if self.host.view().mode == Mode::BesideTheBoard {
            return None;
        }
        if let Some(due) = self.ceremony.due().filter(|_| self.is_over()) {
            let (game, is_chest) = (self.game(), |it: &Record| match it.event {
                Event::Paid { transfer, .. } => transfer.reason == Reason::ChestWon,
                event => matches!(event, Event::ChestWon { .. } | Event::MatchEnded { .. }),
            });
            let last = game.events_of(game.actions().len());
            let seen = game.log().len() - last.len() + last.iter().position(is_chest)?;
            return Some(Moving { seen, until: Some(due) });
        }
        let late = self.playback.end()? + LATE;
        let until = Some(late).filter(|&it| it > now);
        let is_moving = until.is_some() || self.playback.is_held;
        is_moving.then(|| Moving { seen: self.playback.shown() - 1, until })
    }

    /// The next step of the animation, and when.
    pub fn cue(&self) -> Option<(Instant, Message)> {
        let due = self.replay.map(Replay::due).or(self.ceremony.due().filter(|_| self.is_over()));
        due.map(|it| (it, Message::Frame)).or_else(|| self.playback.cue(&self.host))
    }

    pub fn has_something_to_close(&self) -> bool {
        self.sheet.is_some() || self.looking_back.is_some()
    }

    pub fn finish_animation(&mut self, cx: &Context) {
        if self.playback.is_moving() {
            // Beside the board the prompt was up already.
            if self.host.view().mode == Mode::OnScreen {
                self.view_id = ViewId::fresh();
            }
            self.playback.skip(&mut self.host, cx.now);
            self.announcer.is_cut_short = true;
        }
    }

    fn handle(&mut self, message: Message, cx: &Context) -> Outcome {
        if message.is_input() {
            self.finish_animation(cx);
        }
        let open = self.host.view().prompt_id;
        match message {
            Message::Ask(request) => return Outcome::Ask(request),
            Message::Submit(prompt_id, intent) => return self.submit(prompt_id, intent, cx),
            Message::Enter(input) => return self.enter(input, cx),
            Message::Undo if self.throwing.is_begun() => self.throwing = Throwing::default(),
            Message::Undo => return self.submit(open, Intent::Undo, cx),
            Message::Redo => return self.submit(open, Intent::Redo, cx),
            Message::Effect(at, event) => self.playback.show(at, event, &self.host, cx),
            Message::Frame if let Some(replay) = self.replay => {
                self.run_again(replay.next_frame(self.host.view(), cx));
            }
            Message::Replay if self.replay.is_some() => self.replay = None,
            Message::Replay => {
                let after = |events| Replay::after(events, self.host.view(), cx);
                self.run_again(self.looking_back.and_then(after).or_else(|| after(0)));
            }
            // The ceremony goes on by itself.
            Message::Frame if self.is_over() => {}
            Message::Frame => self.playback.next_frame(&self.host, cx),
            Message::Odds(found) => self.lookahead.learn(*found),
            Message::Point(square) => self.pointed = square,
            Message::LookBack(events) => {
                self.open_sheet(None);
                self.looking_back = Some(events.min(self.game().log().len()));
                self.pane.recent = None;
            }
            Message::Resume => {
                (self.looking_back, self.replay, self.pointed) = (None, None, None);
                self.view_id = ViewId::fresh();
            }
            Message::Pane(pane) => {
                if std::mem::replace(&mut self.pane, pane).account != pane.account {
                    return self.handle(Message::OpenBooks, cx);
                }
            }
            Message::OpenCorrections => {
                self.open_sheet(Some(Sheet::Corrections(Corrections::new(self.game()).into())));
                return self.handle(Message::Focus, cx);
            }
            Message::Focus => return Outcome::Run(operation::focus(FIRST_FIELD)),
            Message::Corrections(message)
                if let Some(Sheet::Corrections(sheet)) = &mut self.sheet =>
            {
                let next = sheet.update(message, self.host.view());
                return next.map_or(Outcome::None, |it| self.handle(it, cx));
            }
            Message::OpenStep(number, payment) => {
                self.open_sheet(Some(Sheet::Step(StepSheet::new(number, payment))));
            }
            Message::Step(edit) if let Some(Sheet::Step(sheet)) = &mut self.sheet => {
                sheet.edit(edit, self.host.view().game);
            }
            Message::Correct(id, intent) if self.sheet.is_some() => {
                return self.correct(id, intent, cx);
            }
            Message::Announce(query) => self.announcer.query = Some(query),
            Message::Skip => self.announcer.is_cut_short = true,
            Message::Corrections(_) | Message::Step(_) | Message::Correct(..) => {}
            Message::OpenBooks => {
                self.open_sheet(Some(Sheet::Books(self.game().statement(self.pane.statement()))));
            }
            Message::CloseSheet => self.open_sheet(None),
            Message::Ceremony => {
                self.ceremony = self.ceremony.hurried(self.review().stages(), cx);
                (self.playback.now, self.view_id) = (cx.now, ViewId::fresh());
            }
            Message::Linger => self.playback.now = cx.now,
            Message::PickCulprit => self.is_fining = !self.is_fining,
            Message::Rematch => return Outcome::Ask(Request::Rematch(None)),
        }
        Outcome::None
    }

    /// Without a next event, the replay has reached the end.
    fn run_again(&mut self, replay: Option<Replay>) {
        let shown = replay.map_or(self.game().log().len(), |it| it.shown);
        (self.replay, self.looking_back) = (replay, Some(shown));
    }

    /// Delivers the events that have yet to be shown, until one takes time.
    fn play_on(&mut self, cx: &Context) {
        while let Some(effect) = self.playback.follow(&self.host, cx.now) {
            self.handle(effect, cx);
        }
        if self.is_over() && self.ceremony != Ceremony::Over {
            self.ceremony = self.ceremony.at(self.review().stages(), self.host.view().mode, cx);
        }
    }

    fn submit(&mut self, prompt_id: PromptId, intent: Intent, cx: &Context) -> Outcome {
        // Behind a card that holds up the game, nothing else would show that a fine was booked.
        let is_fine = matches!(intent, Intent::Act(Action::Fine(_)) | Intent::DecideFine(_, true));
        let is_hidden = is_fine && self.host.view().card.is_some();
        let again = Request::Submit(prompt_id, intent.clone());
        let outcome = self.try_to(prompt_id, intent, cx);
        let game = self.game();
        let notice = match outcome {
            Ok(()) => game.log().last().filter(|_| is_hidden).map(|fine| {
                Notice::news(|lang| Narrator::new(game, lang).sentence(fine).unwrap_or_default())
            }),
            Err(Rejection::Doubled) => {
                self.throwing = Throwing::default();
                let notice = Notice::of_rejection(&Rejection::Doubled, self.game());
                notice.map(|it| it.offering(id!("throw-is-new"), again))
            }
            Err(rejection) => Notice::of_rejection(&rejection, game),
        };
        Outcome::tell(notice)
    }

    fn try_to(
        &mut self,
        prompt_id: PromptId,
        intent: Intent,
        cx: &Context,
    ) -> Result<(), Rejection> {
        // Undo may be clicked again and again, as fast as one likes.
        let asks_anew = !matches!(intent, Intent::Undo | Intent::Redo | Intent::SetMode(_));
        self.host.submit(Actor::Laptop, prompt_id, intent, cx.now)?;
        if asks_anew {
            self.view_id = ViewId::fresh();
        }
        self.back_to_play();
        Ok(())
    }

    fn back_to_play(&mut self) {
        let round = self.pane.round.filter(|&it| it <= self.game().state().round());
        self.pane = Pane { position: None, recent: None, round, ..self.pane };
        (self.looking_back, self.pointed, self.is_fining) = (None, None, false);
        self.throwing = Throwing::default();
        if !self.game().is_over() {
            self.ceremony = Ceremony::Due;
        }
        self.replay = None;
        self.review.take();
    }

    fn correct(&mut self, prompt_id: PromptId, intent: Intent, cx: &Context) -> Outcome {
        // Anything else is told on the card, which the sheet covers.
        let stays_open = matches!(
            intent,
            Intent::SetMode(_)
                | Intent::Act(Action::Rename { .. } | Action::Computer { .. } | Action::Leave(_))
        );
        let is_drastic = matches!(intent, Intent::Act(Action::Stop {}));
        let outcome = self.try_to(prompt_id, intent, cx);
        let game = self.host.view().game;
        match (outcome.map_err(|it| Notice::of_rejection(&it, game)), &mut self.sheet) {
            (Ok(()), Some(Sheet::Corrections(sheet))) if stays_open => sheet.learn(game),
            (Ok(()), _) => {
                self.open_sheet(None);
                return Outcome::tell(
                    is_drastic.then(|| Notice::news(|lang| t!(lang, "can-undo"))),
                );
            }
            (Err(notice), Some(Sheet::Corrections(sheet))) => sheet.trouble = notice,
            (Err(notice), Some(Sheet::Step(sheet))) => sheet.trouble = notice,
            _ => {}
        }
        Outcome::None
    }

    fn open_sheet(&mut self, sheet: Option<Sheet>) {
        if self.sheet.is_some() != sheet.is_some() {
            self.view_id = ViewId::fresh();
        }
        (self.sheet, self.throwing, self.replay) = (sheet, Throwing::default(), None);
    }

    /// Whether all has been played and shown.
    fn is_over(&self) -> bool {
        let is_still = !self.playback.is_moving() && self.looking_back.is_none();
        is_still && self.host.view().awaited() == Awaited::End
    }

    fn review(&self) -> &standings::Review {
        self.review.get_or_init(|| standings::Review::of(self.host.saved()))
    }

    fn game(&self) -> &Match {
        self.host.view().game
    }
}
