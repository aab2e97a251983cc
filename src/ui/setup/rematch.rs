//! The set-up of a rematch: what becomes of the purses, and what to hand over.

use deruijter_core::evening::{self, Lineup, Payment, Purses, Rematch, hand_over_for_rematch};
use deruijter_core::i18n::{Explain, Language, id, t};
use deruijter_core::narration::{Narrator, money};
use deruijter_core::storage::{MatchId, Mode};
use deruijter_rules::game::Match;
use deruijter_rules::ledger::{Account, Guilders, Wallets};
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::{Entrant, Form, Message};
use crate::ui::context::Context;
use crate::ui::payments::payments;
use crate::ui::widget::{
    amount, body, card, chip, complaint, emblem, faint, fitted, heading, sprite,
};

/// What makes a form that of a rematch.
pub struct RematchForm {
    /// The match to go back to.
    pub after: MatchId,
    pub rematch: Rematch,
    pub purses: Purses,
}

impl Form {
    pub fn for_rematch(rematch: Rematch, after: MatchId) -> Self {
        let entrant = |it: evening::Entrant| Entrant { was: it.was, ..Entrant::from(it.player) };
        let Lineup { table, purses } = rematch.same_lineup();
        let players = table.into_iter().map(entrant).collect();
        let form = Self::of(players, rematch.mode(), rematch.last().setup().rules);
        Self { again: Some(Box::new(RematchForm { after, purses, rematch })), ..form }
    }

    fn entrant_at(&self, nth: usize) -> Option<evening::Entrant> {
        Some(evening::Entrant { player: self.player(nth)?, was: self.players[nth].was })
    }

    /// `None` while a name is missing or wrong.
    pub(super) fn lineup(&self, again: &RematchForm) -> Option<Lineup> {
        let table =
            (0..self.players.len()).map(|nth| self.entrant_at(nth)).collect::<Option<_>>()?;
        Some(Lineup { table, purses: again.purses })
    }

    /// Typing over a name could also mean another person, who must not inherit a debt unawares.
    pub(super) fn rename_remark(&self, nth: usize, lang: Language) -> Option<Element<'_, Message>> {
        let RematchForm { rematch, .. } =
            self.again.as_deref().filter(|it| it.purses != Purses::NewEvening)?;
        let table: Vec<_> =
            (0..self.players.len()).filter_map(|nth| self.entrant_at(nth)).collect();
        let entrant = self.entrant_at(nth)?;
        let old = &rematch.last().player(rematch.seat_in_last(&entrant, &table)?).name;
        (old.key() != entrant.player.name.key())
            .then(|| faint(t!(lang, "rematch-renamed", name = old.as_str())).into())
    }

    pub(super) fn money_view(&self, again: &RematchForm, cx: &Context) -> Column<'_, Message> {
        let lang = cx.lang;
        let choices = [
            (Purses::Fresh, id!("rematch-fresh")),
            (Purses::CarriedOver, id!("rematch-carried")),
            (Purses::NewEvening, id!("rematch-new-evening")),
        ]
        .map(|(it, id)| chip(t!(lang, id), it == again.purses, Message::Purses(it)).into());
        let explanation = match again.purses {
            Purses::Fresh => id!("rematch-fresh-explained"),
            Purses::CarriedOver => id!("rematch-carried-explained"),
            Purses::NewEvening => id!("rematch-new-evening-explained"),
        };
        let next = self.lineup(again).map(|it| again.rematch.start(&it));
        let trouble = next.as_ref().and_then(|it| it.as_ref().err());
        let purses = column![
            heading(t!(lang, "rematch-purses")),
            row(choices).spacing(6).wrap(),
            faint(t!(lang, explanation, amount = money(self.rules.purse))),
            trouble.map(|error| complaint(error.explain(lang))),
        ];
        let hand_over = match &next {
            _ if self.mode == Mode::OnScreen => None,
            Some(Ok(next)) => Some(match hand_over_for_rematch(next) {
                Some(notes) => hand_over(&next.game, &notes, cx),
                None => column![body(t!(lang, "hand-over-all"))],
            }),
            Some(Err(_)) => None,
            None => Some(column![body(t!(lang, "hand-over-waits"))]),
        };
        let hand_over = hand_over.map(|lines| {
            card(column![heading(t!(lang, "hand-over-rematch")), lines].spacing(8)).width(Fill)
        });
        column![card(purses.spacing(6)).width(Fill), hand_over]
    }
}

fn hand_over<'a>(game: &Match, notes: &[Payment], cx: &Context) -> Column<'a, Message> {
    let (lang, narrator) = (cx.lang, Narrator::new(game, cx.lang));
    // The cards will name notes, and count on the ones that a fresh deal would have left.
    let mut wallets = Wallets::default();
    for entry in game.entries() {
        wallets.carry_out(entry.transfer, entry.balances);
    }
    let holds = |account: Account| {
        let balance = game.state().balances()[account];
        let figure = if balance.is_debt() {
            fitted(t!(lang, "hand-over-debtor", amount = money(balance.abs())), 15.0).bold()
        } else {
            amount(balance, 15.0)
        };
        let parts = row![sprite(emblem(game, account), 22.0)];
        let name = fitted(narrator.account(account), 15.0);
        let parts = if cx.settings.paper_money && balance > Guilders::ZERO {
            let notes = faint(narrator.notes(wallets.of(account)));
            parts.push(name.width(120)).push(figure.width(64)).push(notes)
        } else {
            parts.push(name).push(figure)
        };
        parts.spacing(5).align_y(Center).into()
    };
    let purses = game.state().order().into_iter().map(Account::Purse);
    let table = purses.chain([Account::Pot, Account::Chest]).map(holds);
    let (then, table): (_, Element<'a, Message>) = if cx.settings.paper_money {
        (id!("hand-over-then-change"), column(table).into())
    } else {
        (id!("hand-over-then"), row(table).spacing(16).wrap().vertical_spacing(2).into())
    };
    let lines = payments(notes, |it| it.instruction(lang), t!(lang, "hand-over-nothing"));
    column![lines, faint(t!(lang, then)), table].spacing(8)
}
