//! What skill does: a skilled player against a weaker one, and against itself.
//!
//! A *side* is a team, or a player who has no partner. A *seating* says who plays each side. A *round* is the
//! game with one number in each seating.

mod matches;
mod outcome;
mod plan;
mod ratios;
mod verdicts;

use crate::Comparison;
use crate::run::{FinishedGames, Totals};

pub use matches::MatchResults;
pub use plan::SkillPlan;
pub use verdicts::{RewardDifference, RewardTest, SkillTests, SkillVerdict};

/// The results of a skill test of one variant or more. A round counts only once every variant has finished it.
#[derive(Clone)]
pub struct SkillComparison {
    /// The skilled player in every seat. These are the first plans of the run.
    pub skilled_play: Comparison,
    /// For each variant, the skilled player against the weaker one. Their plans follow, in this order.
    pub matches: Vec<MatchResults>,
}

impl SkillComparison {
    pub fn games(&self) -> u64 {
        self.matches.iter().map(|it| it.rounds() * (it.plan.seatings() as u64 + 1)).sum()
    }

    pub fn actions(&self) -> u64 {
        let skilled = self.skilled_play.variants.iter().map(|results| results.actions.total());
        skilled.chain(self.matches.iter().map(|it| it.actions)).sum()
    }
}

impl Totals for SkillComparison {
    fn count(&mut self, games: FinishedGames) {
        let (runners, mut rest) = games.runners.split_at(self.matches.len());
        self.skilled_play.count(FinishedGames { runners, ..games });
        let mut first = None;
        for results in &mut self.matches {
            let (its, later) = rest.split_at(results.plan.seatings());
            let round = results.count(its);
            results.ratios.add(*first.get_or_insert(round), round);
            rest = later;
        }
    }

    fn merge(&mut self, other: &SkillComparison) {
        self.skilled_play.merge(&other.skilled_play);
        self.matches.iter_mut().zip(&other.matches).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    fn variant_of(&self, plan: usize) -> usize {
        let variants = 0..self.matches.len();
        let seatings = |variant: usize| std::iter::repeat_n(variant, self.matches[variant].plan.seatings());
        variants.clone().chain(variants.flat_map(seatings)).nth(plan).unwrap_or(0)
    }
}
