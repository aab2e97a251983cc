//! Before any figures: the winner in a wreath, and a title for everyone.

use deruijter_core::i18n::t;
use deruijter_core::narration::{GreatMoment, Narrator};
use deruijter_core::stats::{Feat, Title};
use deruijter_rules::game::{Die, Forfeit};
use deruijter_rules::ledger::Account;
use iced::widget::{center, column, container, row, space, stack};
use iced::{Center, Element, Fill};

use crate::art::{Intro, Picture};
use crate::ui::context::Context;
use crate::ui::table::board::cards::gilt;
use crate::ui::table::message::Message;
use crate::ui::widget::{
    amount, body, card, emblem, faint, fitted, heading, page, primary, sprite, title,
};

pub fn view<'a>(
    titles: &[Title],
    narrator: Narrator<'_>,
    toolbar: Element<'a, Message>,
    cx: &Context,
) -> Element<'a, Message> {
    let (Narrator { game, lang, .. }, winners) = (narrator, narrator.game.winners());
    let size = (cx.size().height * 0.45 - 130.0).max(90.0).round();
    let wreaths = winners.into_iter().map(|seat| {
        let size = size / (winners.len() as f32).sqrt();
        let pawn = sprite(emblem(game, Account::Purse(seat)), size * 0.56);
        stack![sprite(Picture::Laurel, size), center(pawn)].into()
    });
    let verdict = t!(lang, "winners", names = narrator.names(winners), count = winners.len());
    let words =
        column![faint(t!(lang, "ceremony")).size(20), title(verdict).size((size * 0.22).max(26.0))];
    let top = row(wreaths).push(words).spacing(20).align_y(Center);

    let room = cx.size().width.min(1240.0) - 40.0;
    let width = (room / titles.len() as f32 - 8.0).clamp(150.0, 280.0).floor();
    let cards = row(titles.iter().map(|it| award(it, narrator, width))).spacing(8).wrap();
    let content = column![top, cards].spacing(16).padding([8, 0]).align_x(Center).width(Fill);
    let carry_on = primary(t!(lang, "carry-on"), Message::EndCeremony);
    page(toolbar, content, row![space::horizontal(), carry_on])
}

fn award<'a>(
    &Title { seat, feat, times }: &Title,
    narrator: Narrator<'_>,
    width: f32,
) -> Element<'a, Message> {
    let Narrator { game, lang, .. } = narrator;
    let (height, times) = (((width - 20.0) / 1.5).floor(), t!(lang, "how-often", times = times));
    let who = row![
        sprite(emblem(game, Account::Purse(seat)), 34.0),
        fitted(narrator.name(seat), 20.0).bold()
    ];
    let parts = column![
        container(sprite(picture(feat), height)).center_x(Fill),
        who.spacing(4).align_y(Center),
        container(heading(t!(lang, ["title-{}", feat.key()])).line_height(1.05).center())
            .center_y(50),
        container(
            body(t!(lang, ["title-{}-for", feat.key()], times = times))
                .size(15)
                .line_height(1.2)
                .center()
        )
        .height(56),
        amount(game.state().purse(seat), 24.0),
    ];
    let parts = parts.spacing(4).align_x(Center);
    if feat == Feat::Won { gilt(parts) } else { card(parts) }.padding(10).width(width).into()
}

fn picture(feat: Feat) -> Picture {
    match feat {
        Feat::Won => Picture::Hat,
        Feat::Raced => Picture::Scene(GreatMoment::Victory),
        Feat::CameLast => Picture::Chest,
        Feat::Rescued => Picture::Scene(GreatMoment::Rescue),
        Feat::Stormed => Picture::Scene(GreatMoment::Storm),
        Feat::Reconciled => Picture::Scene(GreatMoment::Reconciliation),
        Feat::Met => Picture::Scene(GreatMoment::Meeting),
        Feat::Swam => Picture::Scene(GreatMoment::Overboard),
        Feat::Sang => Picture::Forfeit(Forfeit::Song),
        Feat::Posed => Picture::Forfeit(Forfeit::Pose),
        Feat::Fired => Picture::Smoke,
        Feat::TookFire => Picture::Splash,
        Feat::Overshot => Picture::Intro(Intro::Race),
        Feat::Fined => Picture::Coin,
        Feat::Waited => Picture::Forfeit(Forfeit::Floor),
        Feat::Threw => Picture::Die { face: Die::ALL[5], tilt: 12 },
        Feat::Sailed => Picture::Icon,
    }
}
