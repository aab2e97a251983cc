//! The family's rules: those that the screen is about, changing a square, and remembering it.

use deruijter_core::i18n::{id, t};
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Action, Match, Square, SquareRule};
use deruijter_rules::ledger::Guilders;
use iced::Task;

use super::{App, Message, Screen};
use crate::ui::notice::Notice;
use crate::ui::request::{AppSheet, Request};
use crate::ui::setup::square_card::SquareCard;
use crate::ui::table;

impl App {
    /// How many play, and where, in the match that is being set up or played.
    pub(super) fn company(&self) -> Option<(usize, Mode)> {
        match &self.screen {
            Screen::Setup(form, _) => Some((form.seats(), form.mode)),
            _ => self.open_match().map(|it| (it.saved().game.seats().count(), it.saved().mode)),
        }
    }

    pub(super) fn square_card(&self) -> Option<&SquareCard> {
        self.square_card.as_ref().filter(|_| matches!(self.sheet, Some(AppSheet::Squares(_))))
    }

    pub(super) fn follow_rules(&mut self) -> Task<Message> {
        let is_editing = matches!(self.sheet, Some(AppSheet::Squares(_)));
        let wants_forecast;
        (self.cx.rules, wants_forecast) = match &self.screen {
            Screen::Setup(form, _) => (form.rules.clone(), true),
            Screen::Table(table) => (table.host.saved().game.rules(), is_editing),
            _ => (self.cx.settings.rules.clone(), false),
        };
        let Some((players, _)) = self.company().filter(|_| wants_forecast) else {
            return Task::none();
        };
        let draft = self.square_card().and_then(|it| Some((it.square, it.rule().ok()?)));
        let rules =
            draft.into_iter().fold(self.cx.rules.clone(), |all, it| all.with_square(it.0, it.1));
        self.cx.forecast.follow(players, rules).map(Message::Forecast)
    }

    /// The open match's rules become those of the next.
    pub(super) fn remember_rules(&mut self) {
        if let Some(rules) = self.open_match().map(|it| it.saved().game.rules()) {
            self.draft.iter_mut().for_each(|form| form.adopt(rules.clone()));
            self.cx.settings.rules = rules;
        }
    }

    pub(super) fn change_square(&mut self, square: Square, rule: SquareRule) -> Task<Message> {
        let rules = self.cx.rules.clone().with_square(square, rule.clone());
        match &mut self.screen {
            Screen::Setup(form, _) => {
                form.rules = rules;
                self.grant(Request::Show(AppSheet::Squares(None)))
            }
            Screen::Table(table) if rules != self.cx.rules => {
                let prompt_id = table.host.view().prompt_id;
                let change = table::Message::act(prompt_id, Action::square(square, rule));
                Task::batch([self.grant(Request::CloseSheet), self.handle(Message::Table(change))])
            }
            _ => self.grant(Request::CloseSheet),
        }
    }
}

/// Whoever has just taken back a square's payment may never want it again.
pub fn offer_after(game: &Match) -> Option<Notice> {
    let &Action::TakeBack(id) = game.actions().last()? else { return None };
    let square = game.entries().find(|it| it.id() == id)?.set_by().filter(|_| !game.is_over())?;
    let rule = game.square_rule(square, usize::MAX).cloned().unwrap_or_default();
    let request = Request::ChangeSquare(square, rule.with_amount(square, Guilders::ZERO));
    let notice = Notice::news(|lang| t!(lang, "square-taken-back", square = square.number()));
    Some(notice.offering(id!("square-always"), request))
}
