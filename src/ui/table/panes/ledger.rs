//! The ledger: every transfer with its reason and the balances after it, and
//! between them the commodore's other corrections.

use deruijter_core::i18n::{id, t};
use deruijter_rules::game::{Entry, Event, Record};
use deruijter_rules::ledger::{Account, Reason};
use iced::widget::{column, container, row, rule};
use iced::{Center, Element, Fill, Shrink};

use crate::art::Symbol;
use crate::ui::context::Context;
use crate::ui::table::message::{Message, Pane};
use crate::ui::table::moment::Moment;
use crate::ui::theme::{Tone, palette};
use crate::ui::widget::{
    Button, Kind, amount, body, change, emblem, fitted, icon, pawn_chip, ruled, sprite,
    virtual_list,
};

const TURN_COLUMN: f32 = 34.0;
const AMOUNT_COLUMN: f32 = 52.0;
const BALANCE_COLUMN: f32 = 68.0;

pub struct Ledger<'a> {
    pub moment: Moment<'a>,
    pub pane: Pane,
}

impl<'a> Ledger<'a> {
    pub fn view(&self, cx: &Context) -> Element<'a, Message> {
        let (game, pane, lang) = (self.moment.game, self.pane, cx.lang);
        let listed = self.moment.index.ledger(pane.account, self.moment.shown);
        let start_of = |round| listed.partition_point(|&at| game.log()[at].state.round() < round);
        let listed =
            pane.round.map_or(listed, |round| &listed[start_of(round)..start_of(round + 1)]);
        let scroll = move |position| Message::Pane(Pane { position, ..pane });
        let lines = virtual_list(listed.len(), pane.position, scroll, |nth| {
            let (index, record) = (listed[nth], &game.log()[listed[nth]]);
            let cells = match game.entry(record) {
                Some(entry) => self.entry(&entry),
                None => intervention(
                    body(self.sentence(record)).size(13).style(tone_of(record).style()),
                ),
            };
            let show =
                Button::new(Kind::Quiet, cells, Message::OpenStep(record.action, Some(index)));
            (index, ruled(show.width(Fill).padding([0, 1]).align_left().skipped_by_tab()))
        });
        let label = |id| fitted(t!(lang, id), 12.0).tone(Tone::Faint);
        let heads = row![
            label(id!("column-turn")).width(TURN_COLUMN + 4.0),
            label(id!("column-what")).width(Fill),
            container(label(id!("column-amount"))).align_right(AMOUNT_COLUMN),
            container(label(id!("column-balance"))).align_right(BALANCE_COLUMN + 6.0),
        ];
        column![self.filters(cx), ruled(heads.padding(iced::Padding::ZERO.top(4).right(14))), lines]
            .into()
    }

    /// Under the purses: a short line for each, the latest last.
    pub fn latest(&self, unit: f32) -> Element<'a, Message> {
        let (game, pane, size) = (self.moment.game, self.pane, (15.0 * unit).max(12.0));
        let listed = self.moment.index.ledger(None, self.moment.shown);
        let scroll = move |recent| Message::Pane(Pane { recent, ..pane });
        virtual_list(listed.len(), pane.recent, scroll, |nth| {
            let (index, record) = (listed[nth], &game.log()[listed[nth]]);
            let party = |account| sprite(emblem(game, account), (size * 1.3).round());
            let cells = game.entry(record).map_or_else(
                || intervention(fitted(self.sentence(record), size).tone(tone_of(record))),
                |it @ Entry { transfer, .. }| {
                    let tone = if it.counts() { Tone::Ink } else { Tone::Faint };
                    let cells = row![
                        container(
                            row![
                                party(transfer.from),
                                icon(Symbol::Arrow, 12.0),
                                party(transfer.to)
                            ]
                            .align_y(Center)
                        )
                        .width(size * 3.8),
                        fitted(self.reason(&it), size).tone(Tone::Faint).width(Fill),
                        amount(transfer.amount, size).tone(tone),
                    ];
                    cells.align_y(Center).into()
                },
            );
            let show =
                Button::new(Kind::Quiet, cells, Message::OpenStep(record.action, Some(index)));
            (index, ruled(show.width(Fill).padding([1, 4]).align_left().skipped_by_tab()))
        })
    }

    fn reason(&self, entry: &Entry<'_>) -> String {
        let reason = self.moment.narrator().reason(entry);
        if entry.reversed {
            t!(self.moment.lang, "entry-reversed", reason = reason)
        } else {
            reason
        }
    }

    fn filters(&self, cx: &Context) -> Element<'a, Message> {
        let (game, narrator) = (self.moment.game, self.moment.narrator());
        let pane = Pane { position: None, ..self.pane };
        let text_chip = |label, is_chosen, pane| {
            let kind = if is_chosen { Kind::Chosen } else { Kind::Quiet };
            Button::new(kind, fitted(label, 13.0), Message::Pane(pane)).padding([4, 5])
        };
        let everything = pane.account.is_none() && pane.round.is_none();
        let all = text_chip(
            t!(cx.lang, "filter-all"),
            everything,
            Pane { account: None, round: None, ..pane },
        );
        let accounts = Account::all(game.seats().count()).map(|it| {
            let is_chosen = pane.account == Some(it);
            let choose = Message::Pane(Pane { account: (!is_chosen).then_some(it), ..pane });
            pawn_chip(emblem(game, it), 20.0, narrator.account(it), is_chosen, choose)
        });
        let latest = self.moment.state.round().max(pane.round.unwrap_or(1));
        let rounds = (1..=latest).filter(|_| latest > 1).map(|it| {
            let is_chosen = pane.round == Some(it);
            text_chip(
                t!(cx.lang, "filter-round", round = it),
                is_chosen,
                Pane { round: (!is_chosen).then_some(it), ..pane },
            )
            .into()
        });
        row![all].extend(accounts).extend(rounds).align_y(Center).wrap().into()
    }

    fn sentence(&self, record: &Record) -> String {
        self.moment.narrator().sentence(record).unwrap_or_default()
    }

    fn entry(&self, entry: &Entry<'_>) -> Element<'a, Message> {
        let (game, narrator, transfer) = (self.moment.game, self.moment.narrator(), entry.transfer);
        let tone = if entry.counts() { Tone::Ink } else { Tone::Faint };
        let party = |account| sprite(emblem(game, account), 16.0);
        let name = |account| fitted(narrator.account(account), 14.0).tone(tone);
        let who = row![
            party(transfer.from),
            name(transfer.from),
            icon(Symbol::Arrow, 13.0),
            party(transfer.to),
            name(transfer.to)
        ];
        let who = who.spacing(3).align_y(Center);

        let reason = self.reason(entry);
        let is_correction = transfer.reason.is_correction() && transfer.reason != Reason::PlayedOn;
        let reason = body(reason)
            .size(12)
            .style(if is_correction { Tone::Loss } else { Tone::Faint }.style());
        let why = row![is_correction.then(|| icon(Symbol::Quill, 14.0)), reason].spacing(3);

        let balance = |account| {
            row![party(account), container(amount(entry.balances[account], 12.0)).align_right(Fill)]
                .align_y(Center)
        };
        let (sum, balances) = match self.pane.account {
            Some(account) => {
                (change(transfer.change_for(account), 14.0), column![balance(account)])
            }
            None => (
                amount(transfer.amount, 14.0).tone(tone),
                column![balance(transfer.from), balance(transfer.to)],
            ),
        };
        let red_line = || {
            rule::vertical(1).style(|theme| rule::Style {
                color: palette(theme).loss.scale_alpha(0.45),
                ..rule::default(theme)
            })
        };
        let cells = row![
            fitted(format!("{}.{}", entry.round, entry.turn), 11.0)
                .tone(Tone::Faint)
                .width(TURN_COLUMN - 4.0),
            red_line(),
            column![who, why].width(Fill).padding([1, 0]),
            container(sum).align_right(AMOUNT_COLUMN - 8.0),
            red_line(),
            balances.width(BALANCE_COLUMN - 4.0),
        ];
        cells.spacing(4).height(Shrink).align_y(Center).into()
    }
}

fn intervention<'a>(words: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    row![icon(Symbol::Quill, 16.0), words.into()].spacing(4).padding([2, 0]).into()
}

/// Only what puts a mistake right is red.
fn tone_of(record: &Record) -> Tone {
    match record.event {
        Event::Joined { .. }
        | Event::Counted { agrees: true }
        | Event::CaughtUp
        | Event::SquareChanged { .. } => Tone::Gain,
        _ => Tone::Loss,
    }
}
