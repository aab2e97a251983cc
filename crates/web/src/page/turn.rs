//! Whose turn it is, the button that goes with that, and what has just happened.

use deruijter_core::host::{Absences, Actor, Awaited, Intent, TableView, Token};
use deruijter_core::i18n::t;
use deruijter_core::storage::Mode;
use deruijter_core::to_do::Cause;
use deruijter_rules::game::{Action, Forfeit, Prompt, Question, Record, Roll, Throw, Total};
use deruijter_rules::ledger::Seat;
use maud::{Markup, html};

use super::parts::{button, die, pawn, picture};
use super::{Table, results};
use crate::tap::Tap;

/// Beside the board what there is to do, and on screen the beats of the last turn.
pub struct Story {
    view: Markup,
    spoken: String,
}

impl Story {
    pub fn of(table: &Table<'_>) -> Self {
        let (TableView { index, to_do, mode, .. }, log) = (table.view, table.game.log());
        let undone = table.narrator.taken_back().filter(|_| to_do.cause == Cause::Undo);
        let has_dice = mode == Mode::OnScreen && undone.is_none();
        let (title, lines): (_, Vec<_>) = if mode == Mode::BesideTheBoard {
            let errands = table.narrator.errands(to_do).into_iter();
            (undone.or_else(|| table.narrator.title(to_do)), errands.map(|it| (None, it)).collect())
        } else if undone.is_some() {
            (undone, Vec::new())
        } else {
            let beat = |it: &Record| table.narrator.aloud(&it.state).beat(it);
            let beats = log[index.last_turn(table.shown)].iter().filter_map(beat);
            (None, beats.map(|it| (it.seat, it.words())).collect())
        };
        let dice = table.state.last_roll().and_then(Roll::dice).filter(|_| has_dice);
        let view = html! {
            div #story {
                @if let Some(dice) = dice { p .dice { (die(dice.0)) (die(dice.1)) } }
                @if let Some(title) = &title { p { b { (title) } } }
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
    /// The same, for players who have gone.
    theirs: Option<Tap>,
}

impl<'a> Turn<'a> {
    pub fn of(table: &'a Table<'a>, phone: Option<Token>) -> Self {
        let actor = phone.map_or(Actor::Watcher, |it| table.view.actor(it));
        let next_move = |view| {
            let may = |tap: &Tap| {
                let intent = phone.and_then(|it| tap.intent(it, actor.seat()));
                table.awaited.is_some() && intent.is_some_and(|it| actor.may(&it, view))
            };
            let totals = Total::all().take(1).map(Tap::Total);
            totals.chain([Tap::Throw, Tap::Answer(true), Tap::CarryOn]).find(may)
        };
        let mine = next_move(TableView { absences: Absences::default(), ..table.view });
        let theirs = next_move(table.view).filter(|_| mine.is_none());
        Self { table, actor, me: actor.seat(), mine, theirs }
    }

    pub fn view(&self, story: &Story) -> Markup {
        let Table { view, lang, awaited, .. } = *self.table;
        let (card, forfeit, has_ended) = (view.card, self.forfeit(), awaited == Some(Awaited::End));
        // The app's own dice would fall the same again.
        let is_by_app = view.mode == Mode::OnScreen
            && matches!(view.game.actions().last(), Some(Action::Throw(_)));
        let is_last =
            self.me.is_some() && view.last_by == self.me && awaited.is_some() && !is_by_app;
        html! {
            section #turn .card .mine[self.mine.is_some()] {
                h2 #call tabindex="-1" { (self.heading()) }
                @if let Some((seat, forfeit)) = forfeit.filter(|_| card.is_some()) {
                    (self.forfeit_card(seat, forfeit))
                }
                div #controls { (self.mine.map_or_else(|| self.meanwhile(), |it| self.controls(it))) }
                @if let Some((seat, forfeit)) = forfeit.filter(|_| card.is_none()) {
                    (self.forfeit_card(seat, forfeit))
                }
                @if !has_ended || view.mode == Mode::BesideTheBoard { (story.view) }
                @if let Some(me) = self.me.filter(|_| has_ended) { (results::mine(self.table, me)) }
                @if is_last { button #oops type="button" value=(Tap::Undo) { (t!(lang, "phone-undo")) } }
                // It ends every phone's standings, so one stray tap cannot start it.
                @if has_ended && self.actor.may(&Intent::Rematch(None), view) {
                    details #again {
                        summary { (t!(lang, "phone-again")) }
                        div .choices { (button(Tap::Rematch, t!(lang, "rematch"))) }
                    }
                }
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
        match self.table.awaited {
            None => t!(self.table.lang, "phone-look"),
            Some(Awaited::Person(Prompt::Throw(seat, Throw::Turn))) if self.me == Some(seat) => {
                t!(self.table.lang, "phone-your-turn")
            }
            Some(awaited) => awaited.call(self.table.narrator),
        }
    }

    /// The one that holds up play. Beside the board none does, and it is mine.
    fn forfeit(&self) -> Option<(Seat, Forfeit)> {
        match (self.table.awaited?, self.table.view.mode) {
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
    fn controls(&self, tap: Tap) -> Markup {
        let Table { game, narrator, lang, .. } = *self.table;
        let main = |deed: Tap, label: Markup| {
            html! { button #main .main type="button" value=(deed) { (label) } }
        };
        let answer = |yes| {
            let word = if yes { t!(lang, "answer-yes") } else { t!(lang, "answer-no") };
            html! { (word) " " small { (narrator.outcome(game.state(), yes).map(|it| it.words).unwrap_or_default()) } }
        };
        match tap {
            Tap::Total(_) => self.keypad(),
            Tap::Answer(_) => {
                let is_safe = narrator.outcome(game.state(), true).is_none_or(|it| !it.is_harmful);
                html! { (main(Tap::Answer(is_safe), answer(is_safe))) (button(Tap::Answer(!is_safe), answer(!is_safe))) }
            }
            Tap::Throw => main(tap, html! { (t!(lang, "throw")) }),
            _ => main(tap, html! { (t!(lang, "carry-on")) }),
        }
    }

    /// In the place of the controls, while it is not up to this phone.
    fn meanwhile(&self) -> Markup {
        let Table { view, game, narrator, lang, awaited, .. } = *self.table;
        let Some(me) = self.me else { return html! {} };
        let missed = view.awaited_people();
        let is_missed =
            !missed.is_empty() && missed.iter().all(|it| view.absences.away.contains(it));
        html! {
            @match (self.theirs, awaited) {
                (Some(tap), _) => details id={ "without-" (missed.first().map_or(0, |it| it.0)) } .without {
                    summary { (t!(lang, "phone-without", names = narrator.names(missed))) }
                    div .choices {
                        (self.controls(tap))
                        @for seat in missed {
                            @let name = narrator.name(seat);
                            (button(Tap::ToComputer(seat), t!(lang, "phone-to-computer", name = &name)))
                            @if game.check(&Action::Leave(seat)).is_ok() {
                                (button(Tap::Leave(seat), t!(lang, "phone-leaves", name = &name)))
                            }
                        }
                    }
                },
                (_, Some(Awaited::End)) => {},
                (_, Some(_)) if is_missed => p { (t!(lang, "phone-soon-without", names = narrator.names(missed))) },
                (_, Some(Awaited::Person(Prompt::Answer(seat, Question::KeptStill)))) if me == seat => {
                    p { (t!(lang, "phone-others-judge")) }
                },
                _ if view.mode == Mode::OnScreen => {
                    button #main .main type="button" aria-disabled="true" { (t!(lang, "phone-wait")) }
                },
                _ => {},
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
