//! What the end of a game is worth to each player.

use interpreter::{Player, Playout};

/// By player: half for coming first, and half for the share of the other teams' players that it beat. A tie counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scores([f32; Player::LIMIT]);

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

    pub fn get(&self, player: Player) -> f32 {
        self.0[player.index()]
    }
}
