//! The two sides of a game. Inside this crate, every stored value is that of the first.

use interpreter::{Player, Playout};

use crate::{SolveError, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    /// Turns a value for the first side into one for this side.
    pub fn view(self, value: Value) -> Value {
        if self == Side::First { value } else { value.opposite() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sides {
    /// The players of each. The second is empty in a game for one.
    pub players: [Vec<Player>; 2],
}

impl Sides {
    /// Of three teams or more, all but two must have their places.
    pub fn new(start: &Playout) -> Result<Sides, SolveError> {
        let equipment = start.game().equipment();
        let members =
            |team| Vec::from_iter(equipment.each_player().filter(|&it| equipment.side(it).team == team));
        let mut teams = Vec::from_iter((0..equipment.teams).map(members));
        if teams.len() > 2 {
            teams.retain(|team| team.iter().any(|player| start.places()[player.index()] == 0));
        }
        if teams.is_empty() || teams.len() > 2 {
            return Err(SolveError::TooManySides(if teams.is_empty() {
                equipment.teams
            } else {
                teams.len()
            }));
        }
        let mut teams = teams.into_iter();
        Ok(Sides { players: std::array::from_fn(|_| teams.next().unwrap_or_default()) })
    }

    pub fn are_two(&self) -> bool {
        !self.players[1].is_empty()
    }

    /// Nothing for a player who had a place at the start.
    pub fn of(&self, player: Player) -> Option<Side> {
        [Side::First, Side::Second].into_iter().find(|&side| self.players[side as usize].contains(&player))
    }

    /// The value of a game that is over. One who plays alone wins by taking the first place.
    pub fn result(&self, playout: &Playout) -> Option<Value> {
        if playout.to_act().is_some() {
            return None;
        }
        let place = |side: usize| self.players[side].first().map(|player| playout.places()[player.index()]);
        Some(match (place(0), place(1)) {
            (Some(1), None) => Value::Win(0),
            (Some(first), Some(second)) if first < second => Value::Win(0),
            (first, second) if first == second => Value::Draw,
            _ => Value::Loss(0),
        })
    }
}
