//! The code to scan, and who has scanned it.

use std::net::IpAddr;

use deruijter_core::host::{Intent, TableView};
use deruijter_core::i18n::{Explain, Language, id, t};
use deruijter_web::Phones;
use iced::widget::{Column, column, row, space};
use iced::{Center, Element, Fill};

use crate::ui::context::Context;
use crate::ui::hosting::Hosting;
use crate::ui::request::{AppSheet, Request};
use crate::ui::theme::Tone;
use crate::ui::widget::{
    body, chip, complaint, faint, fitted, heading, pawn, plain, primary, qr_code, scroll, sheet,
};

pub fn view<'a>(
    hosting: &Hosting,
    table: Option<TableView<'_>>,
    cx: &Context,
) -> Element<'a, Request> {
    let lang = cx.lang;
    let (content, other) = if let Some(phones) = &hosting.phones {
        let advice = if phones.has_waited_in_vain() {
            complaint(t!(lang, "phones-nobody-came"))
        } else {
            faint(t!(lang, "phones-at-home")).into()
        };
        let parts = row![
            invitation(phones, cx),
            seats(phones, table, lang).push(faint(t!(lang, "phones-photo-explained"))).width(Fill)
        ]
        .spacing(24);
        (column![parts, advice], plain(t!(lang, "phones-stop"), Request::StopPhones))
    } else {
        let why = match &hosting.error {
            Some(error) => error.explain(lang),
            None if hosting.adapters.is_empty() => t!(lang, "phones-no-network"),
            None => t!(lang, "phones-no-home-network"),
        };
        (column![body(why)], plain(t!(lang, "phones-again"), Request::Show(AppSheet::Phones)))
    };
    let content = content.push(networks(hosting, lang)).spacing(10).padding(4);
    let buttons =
        row![other, space::horizontal(), primary(t!(lang, "phones-done"), Request::CloseSheet)];
    let room = iced::widget::container(scroll(content)).max_height(cx.size().height - 160.0);
    let content = column![room, buttons.align_y(Center).padding(4)].spacing(6);
    sheet(lang, t!(lang, "phones"), 860.0, Request::CloseSheet, content)
}

fn invitation<'a>(phones: &Phones, cx: &Context) -> Column<'a, Request> {
    let (lang, invitation) = (cx.lang, phones.invitation());
    let side = (cx.size().height - 400.0).clamp(170.0, 300.0).round();
    let large = |words| fitted(words, 25.0).bold();
    column![
        qr_code(invitation.qr_rows(), side),
        body(t!(lang, "phones-scan")).center(),
        column![
            faint(t!(lang, "phones-or-type")),
            large(invitation.address.to_string()),
            faint(t!(lang, "phones-then-code")),
            large(invitation.code()),
        ]
        .align_x(Center),
    ]
    .spacing(8)
    .align_x(Center)
    .width(side.max(250.0) + 40.0)
}

fn seats<'a>(phones: &Phones, table: Option<TableView<'_>>, lang: Language) -> Column<'a, Request> {
    let (top, watchers) =
        (column![heading(t!(lang, "phones-seats"))].spacing(6), phones.watchers(table.is_some()));
    let Some(table @ TableView { game, .. }) = table else {
        return top.push(body(t!(lang, "phones-waiting", count = watchers)));
    };
    let rows = table.persons_seats().into_iter().map(|seat| {
        let phone = table.seating.phone_at(seat);
        let (words, tone) = match phone {
            None => (id!("phones-free"), Tone::Faint),
            Some(_) if table.absences.away.contains(&seat) => (id!("phones-away"), Tone::Loss),
            Some(_) => (id!("phones-connected"), Tone::Gain),
        };
        let name = game.player(seat).name.to_string();
        let release = plain(
            t!(lang, "phones-release"),
            Request::Submit(table.prompt_id, Intent::Release(seat)),
        )
        .named(t!(lang, "phones-release-seat", name = name.as_str()));
        row![
            pawn(game, seat, 40.0),
            column![fitted(name, 18.0).bold(), fitted(t!(lang, words), 15.0).tone(tone)]
                .width(Fill),
            phone.map(|_| release),
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    });
    top.extend(rows)
        .push((watchers > 0).then(|| body(t!(lang, "phones-watching", count = watchers))))
}

/// Unless the only one is in use.
fn networks<'a>(hosting: &Hosting, lang: Language) -> Option<Element<'a, Request>> {
    let chosen = hosting.phones.as_ref().map(|it| it.invitation().address.ip());
    let chips = hosting.adapters.iter().map(|it| {
        let ip = IpAddr::from(it.address);
        chip(format!("{} · {ip}", it.name), chosen == Some(ip), Request::Listen(ip)).into()
    });
    let line = row![faint(t!(lang, "phones-network"))].extend(chips).spacing(6).align_y(Center);
    (hosting.adapters.len() > usize::from(chosen.is_some())).then(|| line.wrap().into())
}
