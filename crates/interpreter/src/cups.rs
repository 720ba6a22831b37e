//! Each player's throws to come.

use core_board::{Id, MAX_COLOURS};
use fastrand::Rng;

use crate::equipment::{Dice, Equipment};

const SEATS: usize = MAX_COLOURS.next_power_of_two();

/// A player's throws hang on nothing that is played. So two lines of play with equal cups have equal luck, and
/// what differs between them is the choices.
#[derive(Clone, Debug)]
pub struct Cups([Cup; SEATS]);

#[derive(Clone, Debug)]
struct Cup {
    rng: Rng,
    /// The next outcome and its sum. It is drawn one ahead, so that nothing has to wait for it.
    ahead: (usize, i32),
}

impl Cup {
    #[inline(always)]
    fn throw(&mut self, dice: &Dice) -> (usize, i32) {
        let outcome = dice.throw(&mut self.rng);
        std::mem::replace(&mut self.ahead, (outcome, dice.outcomes[outcome].sum))
    }
}

impl Cups {
    pub fn new(equipment: &Equipment, rng: &mut Rng) -> Cups {
        let mut cups = Cups([const { Cup { rng: Rng::with_seed(0), ahead: (0, 0) } }; SEATS]);
        if let Some(dice) = &equipment.dice {
            for cup in cups.0.iter_mut().take(equipment.players.len()) {
                cup.rng = rng.fork();
                cup.throw(dice);
            }
        }
        cups
    }

    /// An outcome of the dice, and its sum.
    #[inline(always)]
    pub fn throw(&mut self, dice: &Dice, player: Id) -> (usize, i32) {
        self.0[player as usize % SEATS].throw(dice)
    }
}
