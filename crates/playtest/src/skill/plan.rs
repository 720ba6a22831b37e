use std::sync::Arc;

use bots::Chooser;
use interpreter::Game;

use super::{MatchResults, SkillComparison};
use crate::{Comparison, PlaytestPlan, PlaytestRun, limits};

/// Large and odd, so that the seed of one seating is not that of another in a run with a nearby seed.
const SEED_STEP: u64 = 0xd1b5_4a32_d192_ed03;

/// The skill test of one variant.
#[derive(Clone)]
pub struct SkillPlan {
    pub game: Game,
    pub skilled: Arc<dyn Chooser>,
    pub weaker: Arc<dyn Chooser>,
    /// Games in each seating.
    pub rounds: u64,
    pub seed: u64,
    /// Left out, one for each core.
    pub threads: Option<usize>,
    /// Actions after which a game is stopped, and counted as capped.
    pub cap: u32,
}

impl SkillPlan {
    pub fn new(game: &Game, skilled: Arc<dyn Chooser>, weaker: Arc<dyn Chooser>) -> SkillPlan {
        let (rounds, cap) = (limits::SKILL_GAMES, limits::SKILL_CAP);
        SkillPlan { game: game.clone(), skilled, weaker, rounds, seed: 1, threads: None, cap }
    }

    pub fn sides(&self) -> usize {
        self.game.equipment().teams
    }

    /// With one side there is no opponent, so the skilled and the weaker player each play alone.
    pub fn is_solo(&self) -> bool {
        self.sides() == 1
    }

    /// How many games of a round set the two players against each other.
    pub(super) fn seatings(&self) -> usize {
        self.sides().max(2)
    }

    fn seated(&self, is_skilled: impl Fn(usize) -> bool, seed: u64) -> PlaytestPlan {
        let seat = |team| if is_skilled(team) { &self.skilled } else { &self.weaker }.clone();
        PlaytestPlan {
            seats: self.game.equipment().players.iter().map(|player| seat(player.team)).collect(),
            seed,
            threads: self.threads,
            cap: self.cap,
            sample: Some(0),
            ..PlaytestPlan::new(&self.game, self.rounds)
        }
    }

    /// The skilled player on each side in turn. A solo game's second seating has only the weaker player.
    fn matches(&self) -> impl Iterator<Item = PlaytestPlan> {
        (0..self.seatings()).map(|side| {
            // Wilson's interval needs independent games, so each side has its own seed. Solo games are paired.
            let step = if self.is_solo() { 1 } else { side as u64 + 1 };
            self.seated(|team| team == side, self.seed.wrapping_add(SEED_STEP.wrapping_mul(step)))
        })
    }
}

impl PlaytestRun<SkillComparison> {
    /// It plays as many rounds as the shortest plan asks for, on the threads of the first.
    pub fn of_skill(variants: &[SkillPlan]) -> Self {
        let mut plans: Vec<_> = variants.iter().map(|plan| plan.seated(|_| true, plan.seed)).collect();
        let matches = variants.iter().map(MatchResults::new).collect();
        let empty = SkillComparison { skilled_play: Comparison::new(&plans), matches };
        plans.extend(variants.iter().flat_map(SkillPlan::matches));
        PlaytestRun::counting(empty, plans)
    }
}
