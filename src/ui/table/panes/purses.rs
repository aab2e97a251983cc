//! The pot, the chest and the purses, and the coins that travel between them.
//! The purses stand in playing order.

use std::ops::Range;

use deruijter_core::host::{PotBreakdown, PromptId};
use deruijter_core::i18n::{id, t};
use deruijter_core::narration::money;
use deruijter_rules::game::{Action, Event, Seen};
use deruijter_rules::ledger::{Account, Guilders, Seat, Seats};
use deruijter_rules::odds::Odds;
use iced::widget::{column, container, row, space, stack};
use iced::{Center, Color, Element, Fill, FillPortion, Point, Rectangle, Renderer, Theme, border};

use crate::art::{Picture, Symbol};
use crate::ui::context::Context;
use crate::ui::table::board::scene::arc;
use crate::ui::table::measures::is_pane_narrow;
use crate::ui::table::message::Message;
use crate::ui::table::moment::Moment;
use crate::ui::theme::{Tone, palette};
use crate::ui::widget::{
    Button, Drawing, Kind, amount, card, change, drawing, emblem, fitted, icon, paint, sprite,
};

const TREASURY: f32 = 60.0;
const PURSE: f32 = 38.0;
const ODDS_LINE: f32 = 17.0;

pub struct Purses<'a> {
    pub moment: Moment<'a>,
    /// Whose turn it is.
    pub up: Seat,
    /// The events whose payments are shown beside the purses.
    pub recent: Range<usize>,
    /// Whether there is a line for the odds.
    pub with_odds: bool,
    /// And whether they are of the table as it stands.
    pub odds: Option<(&'a Odds, bool)>,
    /// Present while a fine can be booked.
    pub fines: Option<PromptId>,
    /// Present while a click on a player gives them the turn.
    pub gives_turn: Option<PromptId>,
}

impl<'a> Purses<'a> {
    pub fn view(&self, cx: &Context) -> Element<'a, Message> {
        let (seats, row) =
            (self.moment.state.everyone(), PURSE + if self.with_odds { ODDS_LINE } else { 0.0 });
        // With large text only the first few are in view, and whoever is up must be one of them.
        let is_long = TREASURY + row * seats.len() as f32 > cx.size().height - 172.0;
        let seats = if cx.is_cramped() && is_long { seats.starting_at(self.up) } else { seats };
        let treasury = row![self.treasure(Account::Pot, cx), self.treasure(Account::Chest, cx)];
        let purses = seats.into_iter().map(|seat| self.purse(seat, row, cx));
        let block = column![treasury.spacing(4).padding([0, 4]).height(TREASURY).align_y(Center)]
            .extend(purses);
        let coins = self.moment.motion.and_then(|(record, progress)| match record.event {
            Event::Paid { transfer, .. } => {
                Some((transfer.from, transfer.to, transfer.amount, progress))
            }
            _ => None,
        });
        card(stack![block, drawing(Coins { flight: coins, seats, row })]).padding(4).into()
    }

    /// The pot or the chest, with what has gone in and out since it was last won.
    fn treasure(&self, account: Account, cx: &Context) -> Element<'a, Message> {
        let (lang, narrator) = (cx.lang, self.moment.narrator());
        let PotBreakdown { staked, topped_up, paid_in, paid_out } =
            self.moment.index.breakdown(self.moment.game, account, self.moment.shown);
        let parts = [
            (id!("treasure-staked"), staked),
            (id!("treasure-topped-up"), topped_up),
            (id!("treasure-paid-in"), paid_in),
            (id!("treasure-paid-out"), paid_out),
        ];
        let parts = parts.into_iter().filter(|&(_, sum)| sum != Guilders::ZERO);
        let parts: Vec<_> = parts.map(|(id, sum)| t!(lang, id, amount = money(sum))).collect();
        let caption = parts.chunks(2).map(|line| line.join(", "));
        let caption = caption.chain(parts.is_empty().then(|| t!(lang, "treasure-empty")));
        let top = row![
            fitted(narrator.account(account), 14.0).tone(Tone::Faint),
            amount(self.moment.state.balances()[account], 20.0),
        ];
        // The space takes the tail of a leading ƒ into the area that is repainted.
        let caption =
            caption.map(|line| fitted(format!("\u{a0}{line}"), 12.0).tone(Tone::Faint).into());
        let words = column![top.align_y(Center).height(25)].extend(caption);
        let size = if is_pane_narrow(cx) { 30.0 } else { 46.0 };
        let picture = (!cx.is_cramped()).then(|| sprite(emblem(self.moment.game, account), size));
        let share = if account == Account::Pot { 3 } else { 5 };
        row![picture, words].spacing(4).align_y(Center).width(FillPortion(share)).into()
    }

    fn purse(&self, seat: Seat, height: f32, cx: &Context) -> Element<'a, Message> {
        let (narrator, game, state, lang) =
            (self.moment.narrator(), self.moment.game, self.moment.state, cx.lang);
        let is_here = state.seats().contains(&seat);
        let is_up = is_here && self.up == seat;

        let status = narrator.status(state, seat);
        // With large text there is room for one of the two, and the board shows the square.
        let place = (is_here && !(cx.is_cramped() && status.is_some()))
            .then(|| t!(lang, "on-square", square = state.square(seat).number()));
        let title = (state.michiel() == Some(seat)).then(|| t!(lang, "michiel"));
        let facts: Vec<_> = [title, place, status].into_iter().flatten().collect();
        let facts = row![
            (state.commodore() == Some(seat)).then(|| sprite(Picture::Hat, 16.0)),
            state.is_computer(seat).then(|| icon(Symbol::Computer, 15.0)),
            fitted(facts.join(" · "), 13.0).tone(Tone::Faint).width(Fill),
        ];
        let odds = self.odds.filter(|_| self.with_odds && is_here).map(|(odds, are_fresh)| {
            let it = odds.of(seat);
            let pots = state.rules().pots;
            let id = if odds.pot_open() && pots.pot_is_won_in(state.round()) {
                id!("odds-all")
            } else {
                id!("odds-no-pot")
            };
            let words = t!(
                lang,
                id,
                pot = percent(it.pot),
                chest = percent(it.chest),
                game = percent(it.game)
            );
            if are_fresh {
                fitted(words, 12.0).tone(Tone::Gain)
            } else {
                fitted(format!("({words})"), 12.0).tone(Tone::Faint)
            }
        });
        let name = fitted(narrator.name(seat), 15.0).bold().tone(if is_here {
            Tone::Ink
        } else {
            Tone::Faint
        });

        let fine = self.fines.and_then(|prompt_id| fine(&self.moment, seat, prompt_id));
        let account = Account::Purse(seat);
        let recent = game.log()[self.recent.start.min(self.moment.shown)..self.moment.shown]
            .iter()
            .filter_map(|it| game.entry(it));
        let moved: Guilders =
            recent.filter(|it| it.action > 0).map(|it| it.transfer.change_for(account)).sum();
        let in_debt = state.purse(seat).is_debt();
        let remark = match moved {
            Guilders::ZERO => in_debt.then(|| fitted(t!(lang, "debt"), 12.0).tone(Tone::Loss)),
            _ => Some(change(moved, 12.0)),
        };
        let figures = column![row![amount(state.purse(seat), 19.0)].height(22.0), remark]
            .align_x(iced::Right);

        let turn: Element<'a, Message> = match state.order().place_of(seat) {
            _ if is_up => icon(Symbol::Pointer, 12.0),
            Some(place) if !state.is_rolling_off() => {
                fitted((place + 1).to_string(), 13.0).tone(Tone::Faint).into()
            }
            _ => space().into(),
        };
        let player = row![
            container(turn).center_x(12),
            sprite(emblem(game, account), 32.0),
            column![name, facts.spacing(4), odds].width(Fill)
        ];
        let player = player.spacing(3).align_y(Center);
        let player: Element<'a, Message> = match self
            .gives_turn
            .filter(|_| is_here && !state.is_to_move(seat))
        {
            Some(prompt_id) => Button::new(
                Kind::Quiet,
                player,
                Message::act(prompt_id, Action::Seen(Seen { next: Some(seat), ..Seen::default() })),
            )
            .padding(0)
            .width(Fill)
            .named(t!(lang, "turn-to", name = narrator.name(seat)))
            .into(),
            None => player.into(),
        };
        let parts = row![player, fine, column![space().width(52), figures].align_x(iced::Right)];
        container(parts.spacing(3).align_y(Center))
            .center_y(height)
            .padding(iced::Padding::ZERO.left(2).right(6))
            .style(move |theme| {
                let ground = if is_up { palette(theme).highlight } else { Color::TRANSPARENT };
                container::background(ground).border(border::rounded(4))
            })
            .into()
    }
}

/// Only people call Michiel by the wrong name.
pub fn fine<'a>(
    moment: &Moment<'_>,
    seat: Seat,
    prompt_id: PromptId,
) -> Option<Button<'a, Message>> {
    let (state, lang) = (moment.state, moment.lang);
    let can_slip =
        state.seats().contains(&seat) && !state.is_computer(seat) && state.michiel()? != seat;
    can_slip.then(|| {
        let fine = Message::act(prompt_id, Action::Fine(seat));
        let button = Button::new(Kind::Plain, fitted(t!(lang, "fine"), 12.0), fine).padding([3, 5]);
        button.named(t!(lang, "fine-for", name = moment.narrator().name(seat)))
    })
}

struct Coins {
    flight: Option<(Account, Account, Guilders, f32)>,
    /// From the top down, and the height of each.
    seats: Seats,
    row: f32,
}

impl Coins {
    fn spot(&self, account: Account, bounds: Rectangle) -> Point {
        let (x, y) = match account {
            Account::Bank => (bounds.width - 14.0, 12.0),
            Account::Pot => (24.0, TREASURY / 2.0),
            Account::Chest => (bounds.width * 0.375 + 24.0, TREASURY / 2.0),
            Account::Purse(seat) => {
                let place = self.seats.place_of(seat).unwrap_or_default();
                (bounds.width - 76.0, TREASURY + self.row * (place as f32 + 0.5))
            }
        };
        Point::new(bounds.x + x, bounds.y + y)
    }
}

impl<M> Drawing<M> for Coins {
    type State = ();

    fn draw(&self, (): &(), renderer: &mut Renderer, _: &Theme, _: Color, bounds: Rectangle) {
        let Some((from, to, amount, progress)) = self.flight else { return };
        let (from, to, count) =
            (self.spot(from, bounds), self.spot(to, bounds), amount.0.min(6) as u8);
        for nth in 0..count {
            let lag = 0.08 * f32::from(nth);
            let part = (progress - lag) / (1.0 - 0.08 * f32::from(count - 1));
            if (0.0..1.0).contains(&part) {
                paint::picture(renderer, Picture::Coin, arc(from, to, 14.0, part), 26.0, 1.0);
            }
        }
    }
}

/// A chance that is not a certainty never reads as one.
fn percent(chance: f32) -> String {
    match (chance * 100.0).round() as u8 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 1.0 => ">99".to_owned(),
        whole => whole.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_slim_chance_is_not_rounded_away() {
        let shown = [0.0, 0.001, 0.126, 0.998, 1.0].map(super::percent);
        assert_eq!(shown, ["0", "<1", "13", ">99", "100"]);
    }
}
