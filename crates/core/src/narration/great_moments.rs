//! The moments that the whole table should look up for.

use deruijter_rules::game::{Event, Move, Record, Square, Wait};
use deruijter_rules::ledger::{Seat, Seats};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GreatMoment {
    FlyingStart,
    Whirlpool,
    Storm,
    SeaSerpent,
    Broadside,
    Overboard,
    Rescue,
    Reconciliation,
    Meeting,
    Victory,
}

impl GreatMoment {
    pub const ALL: [Self; 10] = [
        Self::FlyingStart,
        Self::Whirlpool,
        Self::Storm,
        Self::SeaSerpent,
        Self::Broadside,
        Self::Overboard,
        Self::Rescue,
        Self::Reconciliation,
        Self::Meeting,
        Self::Victory,
    ];

    /// The one that this event is, and who are in it: first whoever brought it about.
    pub fn of(record: &Record) -> Option<(Self, Seats)> {
        let with = |moment, cast: &[Seat]| Some((moment, cast.iter().copied().collect()));
        match record.event {
            Event::Moved { seat, how: Move::Opening, .. } => with(Self::FlyingStart, &[seat]),
            Event::Moved { seat, from, how: Move::Sent, .. } => match from.number() {
                54 => with(Self::Whirlpool, &[seat]),
                55 => with(Self::Storm, &[seat]),
                57 => with(Self::SeaSerpent, &[seat]),
                _ => None,
            },
            Event::Broadside { seat, .. } => with(Self::Broadside, &[seat]),
            Event::MustWait { seat, wait: Wait::Held }
                if Square::SEA.contains(&record.state.square(seat)) =>
            {
                with(Self::Overboard, &[seat])
            }
            Event::Rescued { swimmer, rescuer } => with(Self::Rescue, &[rescuer, swimmer]),
            Event::Reconciled { tromp, seat } => with(Self::Reconciliation, &[seat, tromp]),
            Event::Met { jan, seat } => with(Self::Meeting, &[seat, jan]),
            // In the race for the chest, coming first wins nothing.
            Event::RaceWon { seat }
                if record.state.rules().pots.pot_is_won_in(record.state.round()) =>
            {
                with(Self::Victory, &[seat])
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use deruijter_rules::testing::{ANNA, BRAM, TestMatch};

    use super::*;
    use crate::host::LogIndex;
    use crate::host::timing::Pace;
    use crate::storage::Speed;

    #[test]
    fn each_great_moment_has_its_picture_and_is_brisker_the_second_time() {
        let table = TestMatch::of(2).throw(6, 3).answer(false).is_on(ANNA, 54).is_on(ANNA, 55);
        let table = table.is_on(ANNA, 57).is_on(BRAM, 37).at(ANNA, 22).is_on(BRAM, 23);
        let game = table.at(ANNA, 31).is_on(BRAM, 32).is_on(ANNA, 63).is_on(ANNA, 55).game;
        let staged =
            (0..).zip(game.log()).filter_map(|(at, it)| Some((GreatMoment::of(it)?.0, at)));
        let (staged, index) = (staged.collect::<Vec<_>>(), LogIndex::of(&game));
        assert!(
            staged
                .iter()
                .map(|it| it.0)
                .eq(GreatMoment::ALL.into_iter().chain([GreatMoment::Storm]))
        );
        let time = |at, speed| Pace { speed, is_real_throw: false }.duration(&game, &index, at);
        let [first, again] = [staged[2].1, staged[staged.len() - 1].1];
        assert!(time(first, Speed::Normal) >= Duration::from_secs(2));
        assert!(time(again, Speed::Normal) < time(first, Speed::Normal) * 2 / 3);
        assert!(time(first, Speed::Relaxed) <= Duration::from_secs(4));
        assert_eq!(time(first, Speed::None), Duration::ZERO);
    }
}
