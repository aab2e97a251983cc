//! Changing a throw that is settled. The pawns stay, and so do prizes and top-ups: what that one
//! turn would have paid instead is made up for now.

use super::{Amend, Event, Match, Observer, Prompt, Question, Record, Refusal, Roll, State, Throw};
use crate::ledger::{Account, Balances, Payment, Reason, Seat, Seats, Transfer, even_out};

/// More events than lie between any real throw and the end of its turn.
const LONGEST_TURN: usize = 1000;

impl Match {
    /// What the throw with this number is now known to have been, if it has not been removed.
    pub fn known_roll(&self, number: usize) -> Option<Roll> {
        match self.last_amendment(number) {
            Some(amend) => amend.to,
            None => self.action(number)?.roll(),
        }
    }

    pub(super) fn last_amendment(&self, number: usize) -> Option<Amend> {
        self.amended.range((number, 0)..=(number, usize::MAX)).next_back().map(|(_, &it)| it)
    }

    pub(super) fn pay_difference(
        &self,
        Amend { action: number, to: is, .. }: Amend,
        state: &mut State,
        on: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let (seat, entered) = self.throw_at(number)?;
        let (turn, was) = (self.turn_of(number), self.known_roll(number));
        let (mut had, wanted) = (pays(turn, seat, was)?, pays(turn, seat, is)?);
        if self.last_amendment(number).is_none() {
            let entries = turn.iter().filter_map(|record| self.entry(record));
            for it in entries.filter(|it| it.reversed && is_earned(it.transfer.reason)) {
                had.book(it.transfer.reversed());
            }
        }
        if let Some(takers) = self.chest_takers(number) {
            // What the chest gained or lost by the mistake, those who won it have.
            let off = had[Account::Chest] - wanted[Account::Chest];
            for (taker, amount) in takers.into_iter().zip(off.abs().split(takers.len())) {
                let (from, to) = (Account::Chest, Account::Purse(taker));
                let share = Transfer { from, to, amount, reason: Reason::Difference };
                had.book(if off.is_debt() { share.reversed() } else { share });
            }
        }
        state.tell(Event::Amended { seat, was: was.unwrap_or(entered), is }, on);
        let leaders = state.leaders();
        let changes = Account::all(Seat::MAX).map(|it| (it, wanted[it] - had[it]));
        for Payment { from, to, amount } in even_out(changes) {
            state.make_good(Transfer { from, to, amount, reason: Reason::Difference }, on)?;
        }
        state.proclaim_if_changed(leaders, on);
        Ok(())
    }

    /// From the throw with this number up to the next throw, turn or prize. Empty in the roll-off.
    fn turn_of(&self, number: usize) -> &[Record] {
        let is_throw = |it: &Record| matches!(it.event, Event::Threw { .. });
        let Some(nth) = self.events_of(number).iter().position(is_throw) else { return &[] };
        let rest = &self.log[self.events_until(number - 1) + nth..];
        let follows = rest[1..].iter().take_while(|it| !is_throw(it) && !ends_turn(it.event));
        &rest[..=follows.take(LONGEST_TURN).count()]
    }

    /// Who got the chest, if it has been won or shared out since the action with this number.
    fn chest_takers(&self, number: usize) -> Option<Seats> {
        let state = &self.states[number - 1];
        (state.round..=state.rules.pots.rounds()).find_map(|round| {
            let end = self.states.partition_point(|it| it.round <= round && it.prompt.is_some());
            self.events_of(end).iter().find_map(|record| match record.event {
                Event::ChestWon { seats, .. } => Some(seats),
                Event::Stopped => Some(record.state.order),
                _ => None,
            })
        })
    }
}

/// Books that hold only what this turn pays with that roll. An offer is taken if the player
/// took one of its kind in the real turn.
fn pays(turn: &[Record], seat: Seat, roll: Option<Roll>) -> Result<Balances, Refusal> {
    let mut books = Balances::OPENING;
    let Some((throw, roll)) = turn.first().zip(roll) else { return Ok(books) };
    let moves_on = |question| matches!(question, Question::MoveOn(_));
    let mut answers = turn.iter().filter_map(|it| match it.event {
        Event::Answered { question, yes, .. } => Some((moves_on(question), yes)),
        _ => None,
    });
    let mut state = State { prompt: Some(Prompt::Throw(seat, Throw::Turn)), ..throw.state };
    let mut events = Vec::new();
    state.throw_by(seat, roll, &mut |event, _: &State| events.push(event))?;
    while let Some(Prompt::Answer(_, question)) = state.prompt
        && !events.iter().copied().any(ends_turn)
    {
        let yes = answers.clone().next() == Some((moves_on(question), true));
        if yes {
            answers.next();
        }
        state.answer(yes, &mut |event, _: &State| events.push(event))?;
    }
    for event in events.into_iter().take_while(|&it| !ends_turn(it)) {
        if let Event::Paid { transfer, .. } = event
            && is_earned(transfer.reason)
        {
            books.book(transfer);
        }
    }
    Ok(books)
}

fn ends_turn(event: Event) -> bool {
    matches!(event, Event::TurnBegan { .. } | Event::RaceWon { .. })
}

/// Whether a throw itself brings this payment about.
fn is_earned(reason: Reason) -> bool {
    use Reason::{Broadside, Gunner, Opening, Overshoot, Rescue, Square};
    matches!(reason, Square | Opening | Broadside | Gunner | Rescue | Overshoot)
}
