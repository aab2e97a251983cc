//! Whose turn it is, the button that goes with that, and what has just happened.

use deruijter_core::host::{Actor, Awaited, TableView, Token};
use deruijter_core::i18n::t;
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Forfeit, Prompt, Question, Record, Roll, Throw, Total};
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

use super::Table;
use super::parts::{button, die, pawn, picture};
use crate::tap::Tap;

/// Beside the board what there is to do, and on screen the beats of the last turn.
pub struct Story {
    view: Markup,
    spoken: String,
}

impl Story {
    pub fn of(table: &Table<'_>) -> Self {
        let (TableView { index, to_do, mode, .. }, log) = (table.view, table.game.log());
        let (title, lines): (_, Vec<_>) = if mode == Mode::BesideTheBoard {
            let errands = table.narrator.errands(to_do).into_iter();
            (table.narrator.title(to_do), errands.map(|it| (None, it)).collect())
        } else {
            let beat = |it: &Record| table.narrator.aloud(&it.state).beat(it);
            let beats = log[index.last_turn(table.shown)].iter().filter_map(beat);
            (None, beats.map(|it| (it.seat, it.words())).collect())
        };
        let dice = table.state.last_roll().and_then(Roll::dice).filter(|_| mode == Mode::OnScreen);
        let view = html! {
            div #story {
                @if let Some(dice) = dice { p .dice { (die(dice.0)) (die(dice.1)) } }
                @if let Some(title) = &title { p .faint { (title) } }
                @for (seat, words) in &lines {
                    p { @if let &Some(seat) = seat { (pawn(table.game, seat)) } (words) }
                }
            }
        };
        let spoken: Vec<_> = title.into_iter().chain(lines.into_iter().map(|it| it.1)).collect();
        Self { view, spoken: spoken.join(" ") }
    }
}

/// The present moment, for one seat or for those who watch.
pub struct Turn<'a> {
    table: &'a Table<'a>,
    actor: Actor,
    me: Option<Seat>,
    /// What this phone's big button does, or its keypad stands for.
    mine: Option<Tap>,
}

impl<'a> Turn<'a> {
    pub fn of(table: &'a Table<'a>, phone: Option<Token>) -> Self {
        let actor = phone.map_or(Actor::Watcher, |it| table.view.actor(it));
        let may = |tap: &Tap| {
            let intent = phone.and_then(|it| tap.intent(it, actor.seat()));
            intent.is_some_and(|it| actor.may(&it, table.view))
        };
        let totals = Total::all().take(1).map(Tap::Total);
        let mut taps = totals.chain([Tap::Throw, Tap::Answer(true), Tap::CarryOn, Tap::Rematch]);
        Self { table, actor, me: actor.seat(), mine: taps.find(may) }
    }

    pub fn view(&self, story: &Story) -> Markup {
        html! {
            section #turn .card .mine[self.mine.is_some()] {
                h2 #call tabindex="-1" { (self.heading()) }
                @if let Some((seat, forfeit)) = self.forfeit().filter(|_| self.table.view.card.is_some()) {
                    (self.forfeit_card(seat, forfeit))
                }
                div #controls { (self.controls()) }
                @if let Some((seat, forfeit)) = self.forfeit().filter(|_| self.table.view.card.is_none()) {
                    (self.forfeit_card(seat, forfeit))
                }
                (story.view)
            }
        }
    }

    /// For the live region: what happened, and then what is awaited.
    pub fn spoken(&self, story: &Story) -> String {
        let Table { narrator, game, lang, .. } = *self.table;
        let forfeit = self.forfeit().map(|(seat, forfeit)| narrator.forfeit(seat, forfeit));
        let call = self.table.proposal_for(self.actor).map(|it| it.question(Some(game), lang));
        let lines = [Some(story.spoken.clone()), forfeit, call, Some(self.heading())];
        narrator.spoken(&lines.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    fn heading(&self) -> String {
        match self.table.view.awaited() {
            Awaited::Person(Prompt::Throw(seat, Throw::Turn)) if self.me == Some(seat) => {
                t!(self.table.lang, "phone-your-turn")
            }
            awaited => awaited.call(self.table.narrator),
        }
    }

    /// The one that holds up play. Beside the board none does, and it is mine.
    fn forfeit(&self) -> Option<(Seat, Forfeit)> {
        match (self.table.view.awaited(), self.table.view.mode) {
            (Awaited::Forfeit(seat, forfeit), _) => Some((seat, forfeit)),
            (_, Mode::OnScreen) => None,
            _ => self.table.view.to_do.forfeits.iter().copied().find(|it| Some(it.0) == self.me),
        }
    }

    fn forfeit_card(&self, seat: Seat, forfeit: Forfeit) -> Markup {
        let narrator = self.table.narrator;
        html! {
            div #forfeit {
                (picture(forfeit.key(), "forfeit"))
                p { (narrator.forfeit_why(forfeit)) " " b { (narrator.forfeit(seat, forfeit)) } " " (narrator.forfeit_terms(forfeit)) }
                @if self.me == Some(seat) { p .faint { (narrator.seated(forfeit)) } }
            }
        }
    }

    /// The big button is always the same element, so the focus can stay on it from turn to turn.
    fn controls(&self) -> Markup {
        let Table { view, game, narrator, lang, .. } = *self.table;
        let main = |deed: Tap, label: Markup| {
            html! { button #main .main type="button" value=(deed) { (label) } }
        };
        let answer = |yes| {
            let word = if yes { t!(lang, "answer-yes") } else { t!(lang, "answer-no") };
            html! { (word) " " small { (narrator.outcome(game.state(), yes).map(|it| it.words).unwrap_or_default()) } }
        };
        html! {
            @match (self.mine, view.asked()) {
                (Some(Tap::Total(_)), _) => (self.keypad()),
                (Some(Tap::Answer(_)), _) => {
                    @let is_safe = narrator.outcome(game.state(), true).is_none_or(|it| !it.is_harmful);
                    (main(Tap::Answer(is_safe), answer(is_safe)))
                    (button(Tap::Answer(!is_safe), answer(!is_safe)))
                },
                (Some(deed @ Tap::Throw), _) => (main(deed, html! { (t!(lang, "throw")) })),
                (Some(deed @ Tap::Rematch), _) => (main(deed, html! { (t!(lang, "rematch")) })),
                (Some(deed), _) => (main(deed, html! { (t!(lang, "carry-on")) })),
                (None, Some(Prompt::Answer(seat, Question::KeptStill))) if self.me == Some(seat) => {
                    p { (t!(lang, "phone-others-judge")) }
                },
                (None, _) if self.me.is_some() && view.mode == Mode::OnScreen && !game.is_over() => {
                    button #main .main type="button" aria-disabled="true" { (t!(lang, "phone-wait")) }
                },
                (None, _) => {},
            }
        }
    }

    /// One tap for any throw: the totals, and for an opening throw the dice where they matter.
    fn keypad(&self) -> Markup {
        let (state, lang) = (self.table.game.state(), self.table.lang);
        html! {
            fieldset #keypad {
                legend { (t!(lang, "phone-which-total")) }
                @for total in Total::all() {
                    @if state.needs_dice(total) {
                        @for dice in total.throws() {
                            @let name = t!(lang, "dice-named", first = dice.0.pips(), second = dice.1.pips());
                            (button(Tap::Dice(dice), html! { (die(dice.0)) (die(dice.1)) span .unseen { (name) } }))
                        }
                    } @else {
                        (button(Tap::Total(total), total.pips()))
                    }
                }
            }
        }
    }
}
