use core_board::Player;
use fastrand::Rng;

use crate::{Dice, Equipment};

/// Each player's throws to come. They do not depend on what is played, so two lines of play with equal streams
/// have equal luck and differ only by their choices.
#[derive(Clone, Debug)]
pub struct DiceStreams([(Rng, usize); Player::LIMIT]);

impl DiceStreams {
    pub fn new(equipment: &Equipment, rng: &mut Rng) -> DiceStreams {
        let mut streams = DiceStreams([const { (Rng::with_seed(0), 0) }; Player::LIMIT]);
        if let Some(dice) = &equipment.dice {
            for player in equipment.each_player() {
                streams.0[player.index()].0 = rng.fork();
                streams.throw(dice, player);
            }
        }
        streams
    }

    /// The index of a player's next outcome. Each is drawn one ahead, to hide the generator's latency.
    #[inline(always)]
    pub fn throw(&mut self, dice: &Dice, player: Player) -> usize {
        let (rng, ahead) = &mut self.0[player.index()];
        std::mem::replace(ahead, dice.throw(rng))
    }
}
