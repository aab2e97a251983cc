//! Beside the board: whose throw is being entered, and when it is booked.

use std::time::{Duration, Instant};

use deruijter_core::host::Intent;
use deruijter_core::i18n::t;
use deruijter_rules::game::{Action, Prompt, Square, Wait};
use deruijter_rules::ledger::Seat;

use super::entry::{Entry, Input, Progress};
use super::{Outcome, TableScreen};
use crate::ui::context::Context;
use crate::ui::notice::Notice;
use crate::ui::widget::ViewId;

/// No two real throws follow each other this closely.
const ONE_NUMBER: Duration = Duration::from_millis(900);

/// Nothing of this is booked until the throw is complete.
#[derive(Debug, Clone, Copy, Default)]
pub struct Throwing {
    pub entry: Entry,
    /// Somebody else than the one whose throw is awaited.
    pub chosen: Option<Seat>,
    /// The digit that has just been booked as a total, whose it was, and when.
    typed: Option<(u8, Seat, Instant)>,
}

impl Throwing {
    pub fn is_begun(self) -> bool {
        self.entry != Entry::Empty || self.chosen.is_some()
    }

    /// Half-typed digits stay when a phone was first, or their other half would count as the
    /// next throw.
    pub fn overtaken(self) -> Self {
        let is_typed = matches!(self.entry, Entry::One | Entry::Dice(..));
        Self { entry: if is_typed { self.entry } else { Entry::Empty }, ..Self::default() }
    }

    /// Whose two digits are being asked about.
    pub fn typist(self) -> Option<Seat> {
        self.typed.map(|it| it.1).filter(|_| matches!(self.entry, Entry::Digits(_)))
    }
}

impl TableScreen {
    pub(super) fn enter(&mut self, input: Input, cx: &Context) -> Outcome {
        let (view, Throwing { entry, chosen, typed }) = (self.host.view(), self.throwing);
        let (prompt_id, state) = (view.prompt_id, view.game.state());
        self.view_id = ViewId::fresh();
        match (entry, input, typed) {
            (_, Input::Become(Entry::Empty), _) => {
                (self.throwing, self.pointed) = (Throwing::default(), None);
                return Outcome::None;
            }
            (Entry::Digits(square), Input::Confirm, Some((_, player, _))) => {
                let instead = Intent::Instead(Action::Land { player, square });
                return self.submit(prompt_id, instead, cx);
            }
            (Entry::Empty, Input::Digit(second), Some((first, _, when)))
                if cx.now < when + ONE_NUMBER
                    && let Ok(square) = Square::try_from(10 * first + second) =>
            {
                self.throwing.entry = Entry::Digits(square);
                return Outcome::None;
            }
            _ => {}
        }
        let Some(prompt) = view.asked() else { return Outcome::None };
        let seat = match input {
            Input::Choose(seat) | Input::Land(seat, _) => seat,
            _ => chosen.unwrap_or(prompt.seat()),
        };
        let is_own = matches!(prompt, Prompt::Throw(..)) && seat == prompt.seat();
        let names_starter =
            state.is_rolling_off() && (chosen.is_some() || input == Input::Choose(seat));
        let is_other = !is_own || names_starter;
        if is_other && chosen.is_none() && !matches!(input, Input::Choose(_) | Input::Land(..)) {
            return Outcome::tell(Notice::warning(|lang| t!(lang, "advice-answer")));
        }
        let is_waiting = state.wait(seat) != Wait::Free && is_other && chosen != Some(seat);
        let has_turn = is_other || matches!(input, Input::Land(..) | Input::Confirm);
        let table = if has_turn { state.with_turn(seat).unwrap_or(*state) } else { *state };
        self.throwing = Throwing { chosen: is_other.then_some(seat), ..Throwing::default() };
        let progress = match input {
            Input::Choose(_) if is_waiting => Progress::Waits(Entry::Free),
            Input::Land(_, square) if is_waiting => Progress::Waits(Entry::Square(square)),
            _ => entry.take(input, &table),
        };
        match progress {
            Progress::Waits(entry) => {
                self.pointed = if let Entry::Square(square) = entry { Some(square) } else { None };
                self.throwing.entry = entry;
                Outcome::None
            }
            Progress::Complete(action) => {
                let out_of_turn = action.roll().filter(|_| is_other);
                let action =
                    out_of_turn.map_or(action, |roll| Action::ThrowBy { player: seat, roll });
                let outcome = self.submit(prompt_id, Intent::Act(action), cx);
                if let (Entry::Empty, Input::Digit(digit), Outcome::None) = (entry, input, &outcome)
                    && !table.is_rolling_off()
                {
                    self.throwing.typed = Some((digit, seat, cx.now));
                }
                outcome
            }
            Progress::Wrong(notice) => {
                if let Entry::Dice(total, _) = entry {
                    self.throwing.entry = Entry::Dice(total, None);
                }
                Outcome::tell(notice)
            }
        }
    }
}
