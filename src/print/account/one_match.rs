//! The account of one match.

use std::collections::BTreeSet;

use deruijter_core::export::mark;
use deruijter_core::i18n::{Language, MessageId, id, t};
use deruijter_core::narration::{Narrator, date_and_time, house_rules, own_squares};
use deruijter_core::storage::SavedMatch;
use deruijter_rules::game::{Entry, Event};
use deruijter_rules::ledger::{Account, Balances, Guilders, Statement, Totals};

use super::book::Book;
use super::table::{Cell, Column, Row, Table};
use crate::art::Picture;

pub const LARGE: f32 = 3.9;
const SMALL: f32 = 3.0;

/// `settle` writes what is to follow the standings.
pub fn write(book: &mut Book, saved: &SavedMatch, title: String, settle: impl FnOnce(&mut Book)) {
    let (game, lang) = (&saved.game, book.lang);
    let narrator = Narrator::new(game, lang);
    game.seats().for_each(|seat| book.introduce(&game.player(seat).name));
    let stage = match game.log().iter().any(|record| record.event == Event::Stopped) {
        true => id!("book-stopped"),
        false if game.is_over() => id!("book-finished"),
        false => id!("book-unfinished"),
    };
    let when = saved.started.map(|started| date_and_time(started, lang));
    let rules = &game.setup().rules;
    let agreed: Vec<_> =
        house_rules(lang, rules).into_iter().chain(own_squares(lang, rules)).collect();
    let is_booklet = agreed.is_empty() && rules.name.is_none();
    let stage = Some(t!(lang, stage, round = game.state().round()));
    let booklet = (is_booklet && game.rules() == *rules).then(|| t!(lang, "book-rules-booklet"));
    let subtitle: Vec<_> = [when, stage, booklet].into_iter().flatten().collect();
    book.chapter(title, &subtitle.join(" · "));
    standings(book, narrator);
    settle(book);
    if !is_booklet {
        let named = rules.name.as_ref().map(|it| t!(lang, "book-rules-named", name = it.as_str()));
        let heading = book.legible(&named.unwrap_or_else(|| t!(lang, "book-rules")));
        book.heading(&heading, 6.0);
        for line in agreed {
            let line = book.legible(&line);
            book.remark(&line);
        }
    }
    statements(book, narrator);
    ledger(book, narrator);
    corrections(book, narrator);
}

fn standings(book: &mut Book, narrator: Narrator<'_>) {
    let (game, lang, state) = (narrator.game, narrator.lang, narrator.game.state());
    let mut columns =
        vec![Column::numbers(String::new(), 8.0), Column::words(t!(lang, "cli-column-player"))];
    let sums = [id!("book-dealt"), id!("cli-column-purse"), id!("book-result")];
    columns.extend(sums.map(|head| Column::money(t!(lang, head), 26.0)));
    let heading = t!(lang, "cli-standings", over = game.is_over().to_string());
    let mut table = Table::new(book, &heading, columns, LARGE);
    for (seat, place) in game.standings() {
        let remark = match place {
            Some(_) => game.winners().contains(&seat).then(|| t!(lang, "cli-winner")),
            None => narrator.status(state, seat),
        };
        let name = narrator.name(seat) + &remark.map(|it| format!(" · {it}")).unwrap_or_default();
        let (purse, result) = (state.purse(seat), game.result(seat));
        table.row(
            Row::Plain,
            [
                place.map(|place| format!("{place}.")).unwrap_or_default().into(),
                Cell { emblem: Some(Picture::Pawn(game.player(seat).pawn)), ..name.into() },
                Cell::balance(purse - result),
                Cell::balance(purse),
                Cell::change(result),
            ],
        );
    }
    let at_stake = state.balances()[Account::Pot] + state.balances()[Account::Chest];
    let with_the_bank = -(game.cash_difference() + at_stake);
    let mut line = |kind, name: MessageId, amount| {
        let blank = Cell::default;
        table.row(kind, [blank(), t!(lang, name).into(), blank(), blank(), Cell::change(amount)]);
    };
    for (name, amount) in
        [(id!("book-at-stake"), at_stake), (id!("book-cash-differences"), with_the_bank)]
    {
        if amount != Guilders::ZERO {
            line(Row::Plain, name, amount);
        }
    }
    line(Row::Sum, id!("book-together"), game.cash_difference() + at_stake + with_the_bank);
    table.end();
}

fn accounts(narrator: Narrator<'_>) -> impl Iterator<Item = Account> + Clone + use<> {
    Account::all(narrator.game.seats().count())
}

/// One for each account, as wide as the words beside them allow.
fn account_columns(narrator: Narrator<'_>, room: f32) -> impl Iterator<Item = Column> {
    let width = (room / accounts(narrator).count() as f32).min(21.0);
    accounts(narrator).map(move |account| {
        let emblem = Some(Picture::emblem(narrator.game, account));
        Column::money(Cell { emblem, ..narrator.account(account).into() }, width)
    })
}

/// What each account received and paid, by the kind of payment.
fn statements(book: &mut Book, narrator: Narrator<'_>) {
    let lang = narrator.lang;
    let statements: Vec<_> = accounts(narrator).map(|it| narrator.game.statement(it)).collect();
    let columns =
        [Column::words(String::new())].into_iter().chain(account_columns(narrator, 150.0));
    let mut table = Table::new(book, &t!(lang, "book-accounts"), columns.collect(), SMALL);
    let mut line = |kind, name: String, cell: &dyn Fn(&Statement) -> Cell| {
        table.row(kind, [name.into()].into_iter().chain(statements.iter().map(cell)));
    };
    let reasons: BTreeSet<_> = statements.iter().flat_map(|it| it.by_reason.keys()).collect();
    line(Row::Sum, t!(lang, "statement-opening"), &|it| Cell::balance(it.opening));
    for reason in reasons {
        line(Row::Plain, narrator.kind(*reason), &|it| {
            let net = |totals: &Totals| Cell::change(totals.received - totals.paid);
            it.by_reason.get(reason).map(net).unwrap_or_default()
        });
    }
    line(Row::Sum, t!(lang, "statement-closing"), &|it| Cell::balance(it.closing()));
    line(Row::Plain, t!(lang, "book-received"), &|it| Cell::balance(it.received()));
    line(Row::Plain, t!(lang, "book-paid"), &|it| Cell::balance(it.paid()));
    table.end();
}

/// For the number of a payment, its turn, and words.
fn numbered(words: MessageId, lang: Language) -> [Column; 3] {
    let number = Column::numbers(t!(lang, "export-number"), 8.0);
    [number, Column::numbers(t!(lang, "export-turn"), 10.5), Column::words(t!(lang, words))]
}

/// A line for each payment, with its amount under the payer and under the payee.
fn ledger(book: &mut Book, narrator: Narrator<'_>) {
    let lang = narrator.lang;
    let columns = numbered(id!("export-reason"), lang).into_iter();
    let columns = columns.chain(account_columns(narrator, 124.0));
    let mut table = Table::new(book, &t!(lang, "book-ledger"), columns.collect(), SMALL);
    let balances = |name: String, balances: &Balances| {
        let held = accounts(narrator).map(|account| Cell::balance(balances[account]));
        [Cell::default(), Cell::default(), name.into()].into_iter().chain(held).collect::<Vec<_>>()
    };
    table.row(Row::Sum, balances(t!(lang, "statement-opening"), &Balances::OPENING));
    let mut last: Option<Entry<'_>> = None;
    for (entry, number) in narrator.game.entries().zip(1..) {
        if let Some(last) = last.filter(|last| last.round != entry.round) {
            let name = t!(lang, "book-after-round", round = last.round);
            table.row(Row::Sum, balances(name, last.balances));
        }
        let mark = mark(&entry, lang).filter(|_| entry.reversed).map(|mark| format!(" ({mark})"));
        let words = [
            Cell::faint(format!("{number}")),
            Cell::faint(turn(entry.round, entry.turn)),
            (narrator.reason(&entry) + &mark.unwrap_or_default()).into(),
        ];
        let changes = accounts(narrator).map(|account| {
            let change =
                entry.transfer.involves(account).then(|| entry.transfer.change_for(account));
            change.map(Cell::change).unwrap_or_default()
        });
        let kind = if entry.reversed { Row::Struck } else { Row::Plain };
        table.row_after(kind, words.into_iter().chain(changes), |table| {
            let so_far = last.map_or(&Balances::OPENING, |last| last.balances);
            table.row(Row::Sum, balances(t!(lang, "book-brought-forward"), so_far));
        });
        last = Some(entry);
    }
    table.row(Row::Sum, balances(t!(lang, "statement-closing"), narrator.game.state().balances()));
    table.end();
}

/// All that the table did by hand, in the words of the story.
fn corrections(book: &mut Book, narrator: Narrator<'_>) {
    let (game, lang, mut lines) = (narrator.game, narrator.lang, 0);
    let rows = game.log().iter().filter_map(|record| {
        let entry = game.entry(record);
        lines += usize::from(entry.is_some());
        let is_booked_by_hand = entry.is_some_and(|it| it.transfer.reason.is_correction());
        let sentence = (is_booked_by_hand || record.event.is_intervention())
            .then(|| narrator.sentence(record))??;
        Some([
            Cell::faint(entry.map(|_| lines.to_string()).unwrap_or_default()),
            Cell::faint(turn(record.state.round(), record.state.turn())),
            sentence.into(),
        ])
    });
    let (heading, mut rows) = (t!(lang, "book-corrections"), rows.peekable());
    if rows.peek().is_none() {
        book.heading(&heading, 6.0);
        return book.remark(&t!(lang, "book-no-corrections"));
    }
    let mut table = Table::new(book, &heading, numbered(id!("book-what"), lang).into(), SMALL);
    rows.for_each(|cells| table.row(Row::Plain, cells));
    table.end();
}

/// As the ledger in the window has it.
fn turn(round: u8, turn: u32) -> String {
    format!("{round}.{turn}")
}
