use crate::pairs::PairSums;
use crate::run::{FinishedGames, Totals};
use crate::{PlaytestPlan, Results};

/// The results of one variant or more. A game counts only once every variant has finished it.
#[derive(Clone)]
pub struct Comparison {
    pub variants: Vec<Results>,
    /// One for each variant after the first.
    pub(crate) pairs: Vec<PairSums>,
}

impl Comparison {
    pub(crate) fn new(plans: &[PlaytestPlan]) -> Comparison {
        Comparison {
            variants: plans.iter().map(Results::new).collect(),
            pairs: plans.iter().skip(1).map(|plan| PairSums::new(&plans[0].game, &plan.game)).collect(),
        }
    }
}

impl Totals for Comparison {
    fn count(&mut self, FinishedGames { number, runners }: FinishedGames) {
        self.variants.iter_mut().zip(runners).for_each(|(results, runner)| results.count(number, runner));
        for (pairs, runner) in self.pairs.iter_mut().zip(runners.iter().skip(1)) {
            pairs.count(&runners[0].state, &runner.state);
        }
    }

    fn merge(&mut self, other: &Comparison) {
        self.variants.iter_mut().zip(&other.variants).for_each(|(ours, theirs)| ours.merge(theirs));
        self.pairs.iter_mut().zip(&other.pairs).for_each(|(ours, theirs)| ours.merge(theirs));
    }
}
