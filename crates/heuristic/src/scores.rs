//! What a game is worth to each player.

use interpreter::{Player, Playout};

/// By player: half for coming first, and half for the share of the other teams' players that it beat. A tie counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores([f32; Player::LIMIT]);

impl Scores {
    pub const EVEN: Scores = Scores([0.5; Player::LIMIT]);
    pub const BEST: f32 = 1.0;

    /// Those who are still playing tie for the best place that is free.
    pub fn of(state: &Playout) -> Scores {
        let (players, places) = (&state.game().equipment().players, state.places());
        let free = (1..).find(|place| !places.contains(place)).unwrap_or(1);
        let place = |player: usize| if places[player] == 0 { free } else { places[player] };
        let mut scores = Scores::EVEN;
        for (player, score) in scores.0.iter_mut().enumerate().take(players.len()) {
            let rivals = (0..players.len()).filter(|&other| players[other].team != players[player].team);
            let against = rivals.map(|rival| (1 + place(rival).cmp(&place(player)) as i32) as f32 / 2.0);
            *score = match (against.clone().reduce(f32::min), places[player]) {
                (Some(worst), _) => (worst + against.clone().sum::<f32>() / against.count() as f32) / 2.0,
                (None, 0) => 0.5,
                // With no rival, one either wins or loses.
                (None, place) => f32::from(place == 1),
            };
        }
        scores
    }

    /// What [`Self::of`] is expected to be at the end, if each team that still plays has these chances to be next.
    pub(crate) fn expected(state: &Playout, chances: &[f32; Player::LIMIT]) -> Scores {
        let (players, places) = (&state.game().equipment().players, state.places());
        let is_open = !places.contains(&1);
        let mut scores =
            if places.iter().any(|&place| place != 0) { Scores::of(state) } else { Scores::EVEN };
        let chance = |player: usize| chances[players[player].team];
        for player in (0..players.len()).filter(|&player| places[player] == 0) {
            let rivals = (0..players.len()).filter(|&other| players[other].team != players[player].team);
            let count = rivals.clone().count() as f32;
            let beaten = rivals.map(|rival| match places[rival] {
                0 => chance(player) / (chance(player) + chance(rival)).max(f32::MIN_POSITIVE),
                place => f32::from((1..place).any(|better| !places.contains(&better))),
            });
            let first = if is_open { chance(player) } else { 0.0 };
            scores.0[player] = if count == 0.0 { first } else { (first + beaten.sum::<f32>() / count) / 2.0 };
        }
        scores
    }

    pub fn get(&self, player: Player) -> f32 {
        self.0[player.index()]
    }
}
