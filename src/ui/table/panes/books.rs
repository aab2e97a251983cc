//! The books: the ledger, the story or the charts, a statement, and the exports.

use deruijter_core::export::Format;
use deruijter_core::host::PromptId;
use deruijter_core::i18n::{id, t};
use deruijter_core::stats::dice_tally;
use deruijter_rules::ledger::{Guilders, Statement};
use iced::widget::{column, container, row};
use iced::{Center, Element, Fill, FillPortion};

use super::ledger::Ledger;
use super::story::Story;
use super::{chart, dice_tally};
use crate::art::Symbol;
use crate::print::Paper;
use crate::ui::context::Context;
use crate::ui::preference::Preference;
use crate::ui::request::Request;
use crate::ui::table::message::{Message, Pane, Tab};
use crate::ui::table::moment::Moment;
use crate::ui::theme::Tone;
use crate::ui::widget::{
    amount, chip, faint, fitted, heading, plain, ruled, scroll, sheet, with_icon,
};

pub struct Books<'a> {
    pub moment: Moment<'a>,
    pub prompt_id: PromptId,
    pub pane: Pane,
    pub statement: &'a Statement,
    /// Whether earlier matches make an evening with this one.
    pub is_rematch: bool,
}

impl<'a> Books<'a> {
    pub fn view(&self, cx: &Context) -> Element<'a, Message> {
        let (moment, pane, lang) = (self.moment, self.pane, cx.lang);
        let tabs = [
            (Tab::Ledger, id!("tab-cash-book")),
            (Tab::Story, id!("tab-story")),
            (Tab::Chart, id!("tab-chart")),
        ];
        let tabs = tabs.map(|(tab, id)| {
            chip(t!(lang, id), tab == pane.tab, Message::Pane(Pane { tab, position: None, ..pane }))
                .width(Fill)
                .into()
        });
        let content = match pane.tab {
            Tab::Ledger => Ledger { moment, pane }.view(cx),
            Tab::Story => Story { moment, pane }.view(),
            Tab::Chart => column![
                heading(t!(lang, "chart-title")),
                chart::view(&moment, self.prompt_id),
                (!cx.is_cramped()).then(|| dice_tally::view(&dice_tally(moment.game), lang))
            ]
            .into(),
        };
        let ask = |id, request| plain(t!(lang, id), Message::Ask(request));
        let prints = row![
            ask(id!("books-print-match"), Request::SaveMatchAccount),
            self.is_rematch.then(|| ask(id!("books-print-evening"), Request::SaveEveningAccount))
        ];
        let papers = [Paper::A4, Paper::Letter].map(|it| {
            let choose = Request::Prefer(Preference::Letter(it == Paper::Letter));
            chip(it.name().into(), it == cx.paper(), Message::Ask(choose)).padding([1, 8]).into()
        });
        let exports = row![
            ask(id!("books-csv"), Request::ExportLedger(Format::Csv)),
            ask(id!("books-hledger"), Request::ExportLedger(Format::Hledger))
        ];
        let side = column![
            heading(moment.narrator().account(pane.statement())),
            self.statement(cx),
            with_icon(Symbol::Clock, t!(lang, "look-back"), Message::LookBack(usize::MAX)),
            row![faint(t!(lang, "books-print")).width(Fill)]
                .extend(papers)
                .spacing(4)
                .align_y(iced::Center),
            prints.spacing(8).wrap(),
            faint(t!(lang, "books-export")),
            exports.spacing(8).wrap(),
        ];
        let main =
            column![row(tabs).spacing(4), content].spacing(6).padding(4).width(FillPortion(4));
        let both = row![main, scroll(side.spacing(8)).width(FillPortion(3))].spacing(16);
        sheet(
            lang,
            t!(lang, "books"),
            1080.0,
            Message::CloseSheet,
            both.height((cx.size().height - 104.0).min(620.0)),
        )
    }

    fn statement(&self, cx: &Context) -> Element<'a, Message> {
        let (narrator, lang) = (self.moment.narrator(), cx.lang);
        let statement = self.statement;
        let cells = |label: Element<'static, Message>,
                     paid: Option<Element<'static, Message>>,
                     received: Option<Element<'static, Message>>| {
            let cells = row![
                container(label).width(Fill),
                container(paid).align_right(84),
                container(received).align_right(84)
            ];
            ruled(cells.padding([2, 0]).align_y(Center))
        };
        let sum = |it: Guilders| (it != Guilders::ZERO).then(|| amount(it, 15.0).into());
        let bold = |id| fitted(t!(lang, id), 15.0).bold().into();
        let head = |id| Some(fitted(t!(lang, id), 13.0).tone(Tone::Faint).into());
        let reasons = statement.by_reason.iter().map(|(&reason, it)| {
            cells(fitted(narrator.kind(reason), 15.0).into(), sum(it.paid), sum(it.received))
        });
        column![
            cells(
                bold(id!("statement-opening")),
                None,
                Some(amount(statement.opening, 15.0).into())
            ),
            cells(
                fitted("", 18.0).into(),
                head(id!("statement-paid")),
                head(id!("statement-received"))
            ),
        ]
        .extend(reasons)
        .push(cells(
            bold(id!("statement-total")),
            Some(amount(statement.paid(), 15.0).into()),
            Some(amount(statement.received(), 15.0).into()),
        ))
        .push(cells(
            bold(id!("statement-closing")),
            None,
            Some(amount(statement.closing(), 20.0).into()),
        ))
        .into()
    }
}
