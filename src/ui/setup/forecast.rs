//! What the rules that are being chosen do to a match, beside the booklet's figures.

use deruijter_core::i18n::{id, t};
use deruijter_core::narration::money;
use deruijter_core::storage::Mode;
use deruijter_rules::game::{HouseRules, Terms};
use deruijter_rules::ledger::Guilders;
use deruijter_rules::odds::Outlook;
use iced::widget::column;
use iced::{Element, Task};

use crate::ui::background::in_background;
use crate::ui::context::Context;
use crate::ui::widget::{body, faint};

/// For so many players, by these rules.
type Question = (usize, Terms);

#[derive(Default)]
pub struct Forecast {
    asked: Option<Question>,
    /// Theirs and the booklet's. The last ones stay up until the next have come.
    found: Option<(Outlook, Outlook)>,
}

#[derive(Debug, Clone)]
pub struct Answer(Box<Question>, Option<(Outlook, Outlook)>);

impl Forecast {
    pub fn follow(&mut self, players: usize, rules: HouseRules) -> Task<Answer> {
        let question = (players, rules.terms());
        if self.asked.replace(question) == Some(question) {
            return Task::none();
        }
        in_background(move || {
            let of = |rules| Outlook::of(players, rules).ok();
            Answer(question.into(), of(rules).zip(of(HouseRules::default())))
        })
    }

    pub fn learn(&mut self, Answer(question, found): Answer) {
        if self.asked == Some(*question) {
            self.found = found;
        }
    }

    pub fn minutes(&self, mode: Mode) -> Option<f64> {
        self.found.map(|(theirs, _)| minutes(theirs, mode))
    }
}

pub fn view<'a, M: 'a>(mode: Mode, cx: &Context) -> Element<'a, M> {
    let words = |id, it: Outlook| {
        let (chest, debt) = (money(Guilders(it.chest.round() as i64)), (100.0 * it.debt).round());
        t!(cx.lang, id, minutes = minutes(it, mode), chest = chest, debt = debt)
    };
    let (theirs, booklet) = cx.forecast.found.unzip();
    let booklet = booklet.filter(|&it| Some(it) != theirs);
    column![
        body(theirs.map(|it| words(id!("outlook"), it)).unwrap_or_default()).size(15),
        faint(booklet.map_or_else(|| " ".into(), |it| words(id!("outlook-booklet"), it))),
    ]
    .width(iced::Fill)
    .into()
}

/// To the nearest five. It allows 7 seconds a throw on screen, and 15 with real dice and notes.
fn minutes(outlook: Outlook, mode: Mode) -> f64 {
    let seconds = outlook.throws * if mode == Mode::OnScreen { 7.0 } else { 15.0 };
    (seconds / 300.0).round().max(1.0) * 5.0
}
