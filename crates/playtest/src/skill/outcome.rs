//! What one game is worth to one side. The sides share one point, so equal players get 1/n of it on average.

use interpreter::{Player, Playout, Stage};

/// One point, in units that any number of sides can share with no remainder.
pub(super) const POINT: i64 = 720_720;
const _: () = assert!(Player::LIMIT <= 16, "`POINT` must be a multiple of every number of sides");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Win,
    Loss,
    /// First, with so many sides in all.
    Draw(usize),
    /// Stopped at the cap, as one of so many sides that could still come first.
    Capped(usize),
}

impl Outcome {
    /// For each side.
    pub fn of_sides(end: &Playout) -> Vec<Outcome> {
        let equipment = end.game().equipment();
        let mut places = vec![0; equipment.teams];
        equipment.players.iter().zip(end.places()).for_each(|(player, &place)| places[player.team] = place);
        let sides_at = |place| places.iter().filter(|&&its| its == place).count();
        let outcome = |&place: &u8| match (place, sides_at(1)) {
            (1, 1) => Outcome::Win,
            (1, firsts) => Outcome::Draw(firsts),
            (0, 0) if end.stage() != Stage::Over => Outcome::Capped(sides_at(0)),
            _ => Outcome::Loss,
        };
        places.iter().map(outcome).collect()
    }

    /// As it is counted, and then the least and the most that it could have come to with no cap.
    pub fn points(self) -> [i64; 3] {
        match self {
            Outcome::Win => [POINT; 3],
            Outcome::Loss => [0; 3],
            Outcome::Draw(sides) => [POINT / sides as i64; 3],
            // One who plays alone has not won.
            Outcome::Capped(1) => [0, 0, POINT],
            Outcome::Capped(sides) => [POINT / sides as i64, 0, POINT],
        }
    }
}
