//! What each action does to the state.

use super::name::breaks_a_line;
use super::{Action, Event, Match, Observer, Refusal, Roll, SquareRule, State};
use crate::ledger::{Reason, Transfer};

impl Match {
    /// After a refusal, `state` is of no more use.
    pub(super) fn perform(
        &self,
        action: &Action,
        state: &mut State,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Throw(dice) => state.throw(dice, on),
            Action::AppThrow(dice) => state.play(Roll::ByApp(dice), dice, on),
            Action::Total(total) => state.throw_total(total, on),
            Action::Land { player, square } => state.throw_by(player, Roll::Landing(square), on),
            Action::ThrowBy { player, roll } => state.throw_by(player, roll, on),
            Action::Answer(yes) => state.answer(yes, on),
            Action::Fine(seat) => state.fine(seat, on),
            Action::Transfer { from, to, amount, ref note } => {
                if note.chars().count() > Action::NOTE_LIMIT || note.chars().any(breaks_a_line) {
                    return Err(Refusal::Note);
                }
                state.transfer(Transfer { from, to, amount, reason: Reason::Manual }, on)
            }
            Action::TakeBack(id) => state.take_back(self.reversal_of(id)?, on),
            Action::Seen(ref seen) => state.see(seen, self.books_counted(seen)?, on),
            Action::Amend(amend) if self.revision(self.statuses.len() + 1).is_none() => {
                self.pay_difference(amend, state, on)
            }
            // The actions before it have been played again already.
            Action::Amend(_) | Action::Revise(_) => {
                state.tell(Event::Revised, on);
                Ok(())
            }
            Action::Square { number, pay, receive, ref forfeit } => {
                state.change(number, &SquareRule { pay, receive, forfeit: forfeit.clone() }, on)
            }
            Action::Join { ref name } => {
                let seat = self.roster.seat_for(name);
                let returning = Some(seat).filter(|it| !state.seats().contains(it));
                name.check_among(self.names_besides(returning)).map_err(Refusal::Name)?;
                state.join(seat, on)
            }
            Action::Rename { player, ref name } => {
                state.has_sat_down(player)?;
                name.check_among(self.names_besides(Some(player))).map_err(Refusal::Name)?;
                state.tell(Event::Renamed { seat: player }, on);
                Ok(())
            }
            Action::Leave(seat) => state.leave(seat, on),
            Action::Computer { player, plays } => state.hand_over(player, plays, on),
            Action::Stop {} => state.stop(on),
            Action::Close {} => state.prompt().map_or(Ok(()), |_| Err(Refusal::NotOver)),

            Action::CashCheck(ref it) => it.perform(state, on),
            Action::Count(ref it) => it.perform(state, on),
            Action::CatchUp(ref it) => it.perform(state, on),
            Action::Place(ref it) => it.perform(state, on),
            Action::Turn(ref it) => state.give_turn(it.0, on),
            Action::Reverse(ref it) => it.perform(self, state, on),
        }
    }
}
