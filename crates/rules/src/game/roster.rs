//! Who sits where, and under which name.

use super::{Commodore, Match, Name, Pawn, Player, Setup, State};
use crate::ledger::Seat;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Roster(Vec<Sitter>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Sitter {
    /// Under their present name.
    player: Player,
    /// Each name they have had, with the number of the action that gave it.
    names: Vec<(usize, Name)>,
}

impl Roster {
    pub fn of(setup: &Setup) -> Self {
        let sitter = |it: &Player| Sitter { player: it.clone(), names: vec![(0, it.name.clone())] };
        Self(setup.players.iter().map(sitter).collect())
    }

    /// The seat of the player with this name, or else the next one.
    pub fn seat_for(&self, name: &Name) -> Seat {
        let known = self.0.iter().position(|it| it.player.name.key() == name.key());
        Seat(known.unwrap_or(self.0.len()) as u8)
    }

    pub fn join(&mut self, name: Name, action: usize) {
        let free =
            Pawn::ALL.into_iter().find(|&pawn| self.0.iter().all(|it| it.player.pawn != pawn));
        if let Some(pawn) = free.filter(|_| self.seat_for(&name).index() == self.0.len()) {
            let player = Player { name: name.clone(), pawn, computer: false, purse: None };
            self.0.push(Sitter { player, names: vec![(action, name)] });
        }
    }

    pub fn rename(&mut self, seat: Seat, name: Name, action: usize) {
        let sitter = &mut self.0[seat.index()];
        sitter.player.name = name.clone();
        sitter.names.push((action, name));
    }

    pub fn forget_after(&mut self, actions: usize) {
        self.0.retain(|it| it.names[0].0 <= actions);
        for sitter in &mut self.0 {
            let known = sitter.known_after(actions);
            sitter.names.truncate(known);
            sitter.player.name.clone_from(&sitter.names[known - 1].1);
        }
    }
}

impl Sitter {
    /// How many of their names had been given; their first counts from the start.
    fn known_after(&self, actions: usize) -> usize {
        self.names.partition_point(|&(number, _)| number <= actions).max(1)
    }
}

impl Match {
    /// Every seat of the table, also of those who joined or left.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::first(self.roster.0.len())
    }

    /// A player under their present name. Whether the computer plays for them
    /// now is [`State::is_computer`].
    pub fn player(&self, seat: Seat) -> &Player {
        &self.roster.0[seat.index()].player
    }

    /// `None` for a seat that nobody has: a revision in an old file may have dropped their joining.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.roster.0.get(seat.index()).map(|it| &it.player.name)
    }

    /// What a player was called after the first `actions` actions.
    pub fn name_after(&self, seat: Seat, actions: usize) -> &Name {
        let sitter = &self.roster.0[seat.index()];
        &sitter.names[sitter.known_after(actions) - 1].1
    }

    /// Who leads the game in `state`.
    pub fn commodore(&self, state: &State) -> &Name {
        match (state.commodore(), &self.setup().commodore) {
            (Some(seat), _) | (None, &Commodore::Player(seat)) => &self.player(seat).name,
            (None, Commodore::Ashore(name)) => name,
        }
    }

    pub(super) fn names_besides(&self, seat: Option<Seat>) -> impl Iterator<Item = &Name> {
        let ashore = match &self.setup().commodore {
            Commodore::Ashore(name) => Some(name),
            Commodore::Player(_) => None,
        };
        let others = self.seats().filter(move |&other| Some(other) != seat);
        others.map(|other| &self.player(other).name).chain(ashore)
    }
}
