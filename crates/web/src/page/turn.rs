//! Whose turn it is, the button that goes with that, and what has just happened.

use std::ops::Range;

use deruijter_core::evening::Payment;
use deruijter_core::host::{Actor, Awaited, Token};
use deruijter_core::i18n::t;
use deruijter_core::narration::{Headline, Subject};
use deruijter_core::storage::Mode;
use deruijter_rules::game::{Event, Forfeit, Prompt, Question, Roll, Throw, Total};
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

use super::Table;
use super::parts::{button, die, pawn, picture};
use crate::tap::Tap;

/// The last turn in which there was a throw, and all since.
pub struct Story {
    events: Range<usize>,
    view: Markup,
    spoken: String,
}

impl Story {
    /// `hand_over` is what a rematch begins with.
    pub fn of(table: &Table<'_>, hand_over: Option<&[Payment]>) -> Self {
        let (index, log) = (table.view.index, table.game.log());
        let events = index.last_turn(table.shown);
        let headlines = match hand_over {
            Some(notes) => (notes.iter())
                .map(|it| Headline {
                    at: 0,
                    subject: Subject::Table,
                    words: it.instruction(table.lang),
                })
                .collect(),
            None => table.narrator.headlines(events.clone()),
        };
        let dice = index.throws(table.shown).last().and_then(|&at| match log[at].event {
            Event::Threw { roll, .. } | Event::RolledOff { roll, .. } => Roll::dice(roll),
            _ => None,
        });
        let view = html! {
            div #story {
                @if let Some(dice) = dice { p .dice { (die(dice.0)) (die(dice.1)) } }
                @for Headline { subject, words, .. } in &headlines {
                    p .faint[*subject == Subject::Missed] {
                        @if let &Subject::Player(seat) = subject { (pawn(table.game, seat)) }
                        (words)
                    }
                }
            }
        };
        let spoken: Vec<_> = headlines.into_iter().map(|it| it.words).collect();
        Self { events, view, spoken: spoken.join(" ") }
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
                @if let Some((seat, forfeit)) = self.forfeit(story).filter(|_| self.table.view.card.is_some()) {
                    (self.forfeit_card(seat, forfeit))
                }
                div #controls { (self.controls()) }
                @if let Some((seat, forfeit)) = self.forfeit(story).filter(|_| self.table.view.card.is_none()) {
                    (self.forfeit_card(seat, forfeit))
                }
                (story.view)
            }
        }
    }

    /// For the live region: what happened, and then what is awaited.
    pub fn spoken(&self, story: &Story) -> String {
        let Table { narrator, game, lang, .. } = *self.table;
        let forfeit = self.forfeit(story).map(|(seat, forfeit)| narrator.forfeit(seat, forfeit));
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

    /// The one that holds up play. Beside the board none does, and it is my latest.
    fn forfeit(&self, story: &Story) -> Option<(Seat, Forfeit)> {
        let (view, log) = (self.table.view, self.table.game.log());
        let at = |at: usize| match log[at].event {
            Event::Forfeit { seat, forfeit } => Some((seat, forfeit)),
            _ => None,
        };
        match view.mode {
            Mode::OnScreen => view.card.and_then(at),
            Mode::BesideTheBoard => {
                story.events.clone().rev().filter_map(at).find(|it| Some(it.0) == self.me)
            }
        }
    }

    fn forfeit_card(&self, seat: Seat, forfeit: Forfeit) -> Markup {
        let narrator = self.table.narrator;
        html! {
            div #forfeit {
                (picture(forfeit.key(), "forfeit"))
                p { b { (narrator.forfeit(seat, forfeit)) } }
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
        let answer = |yes, word: String| {
            html! { (word) " " small { (narrator.consequence(game.state(), yes).unwrap_or_default()) } }
        };
        html! {
            @match (self.mine, view.asked()) {
                (Some(Tap::Total(_)), _) => (self.keypad()),
                (Some(yes @ Tap::Answer(_)), _) => {
                    (main(yes, answer(true, t!(lang, "answer-yes"))))
                    (button(Tap::Answer(false), answer(false, t!(lang, "answer-no"))))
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
