//! Sums over pairs of games. The games with one number have one seed in every variant, so they are not
//! independent, and it is their differences that are tested.

use interpreter::{Game, Playout};

use crate::{Metric, Results};

/// The differences in one metric: the later variant's game less the first variant's.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Differences {
    /// Pairs with a difference above zero.
    pub higher: u64,
    /// Pairs with a difference below zero.
    pub lower: u64,
    sum: i128,
    squares: u128,
    cubes: i128,
}

impl Differences {
    fn add(&mut self, difference: i64) {
        self.higher += u64::from(difference > 0);
        self.lower += u64::from(difference < 0);
        self.sum += i128::from(difference);
        self.squares += u128::from(difference.unsigned_abs()).pow(2);
        self.cubes += i128::from(difference).pow(3);
    }

    fn merge(&mut self, other: &Differences) {
        self.higher += other.higher;
        self.lower += other.lower;
        self.sum += other.sum;
        self.squares += other.squares;
        self.cubes += other.cubes;
    }

    /// Of the mean difference.
    pub fn standard_error(&self, pairs: u64) -> f64 {
        let spread = u128::from(pairs) * self.squares - self.sum.unsigned_abs().pow(2);
        let pairs = pairs.max(2) as f64;
        (spread as f64 / (pairs - 1.0)).sqrt() / pairs
    }

    /// Of the mean difference, and so from −1 to 1. It is far from 0 if a few pairs differ a lot, all one way.
    pub fn skewness(&self, pairs: u64) -> f64 {
        let (sum, squares, mean) = (self.sum as f64, self.squares as f64, self.sum as f64 / pairs as f64);
        let (second, third) =
            (squares - mean * sum, self.cubes as f64 - 3.0 * mean * squares + 2.0 * mean * mean * sum);
        if second > 0.0 { (third / second.powf(1.5)).clamp(-1.0, 1.0) } else { 0.0 }
    }
}

/// A later variant against the first.
#[derive(Clone, Debug)]
pub(crate) struct PairSums {
    /// Each metric as the two variants number it.
    pub metrics: Vec<([Metric; 2], Differences)>,
    /// Pairs that differ in their choices or their real choices.
    pub unlike_in_choices: u64,
    /// The first variant's real choices and choices, each times those of the later variant.
    choice_products: [[u128; 2]; 2],
}

impl PairSums {
    pub fn new(first: &Game, other: &Game) -> PairSums {
        let metrics = Metric::common(first, other).into_iter().map(|both| (both, Differences::default()));
        PairSums { metrics: metrics.collect(), unlike_in_choices: 0, choice_products: [[0; 2]; 2] }
    }

    pub fn count(&mut self, first: &Playout, other: &Playout) {
        for ([ours, theirs], differences) in &mut self.metrics {
            differences.add(i64::from(theirs.of_game(other)) - i64::from(ours.of_game(first)));
        }
        let [ours, theirs] = [first, other].map(|end| [end.tally().real_choices, end.tally().choices]);
        self.unlike_in_choices += u64::from(ours != theirs);
        for (products, ours) in self.choice_products.iter_mut().zip(ours) {
            for (product, theirs) in products.iter_mut().zip(theirs) {
                *product += u128::from(ours) * u128::from(theirs);
            }
        }
    }

    pub fn merge(&mut self, other: &PairSums) {
        self.metrics.iter_mut().zip(&other.metrics).for_each(|(ours, theirs)| ours.1.merge(&theirs.1));
        self.unlike_in_choices += other.unlike_in_choices;
        let products = self.choice_products.iter_mut().flatten().zip(other.choice_products.iter().flatten());
        products.for_each(|(ours, theirs)| *ours += theirs);
    }

    /// The standard error of the gap between the two shares of real choices. Each share is a ratio of two
    /// totals, so this is the delta method: var(a) + var(b) − 2 cov(a, b).
    pub fn real_choice_error(&self, [first, other]: [&Results; 2]) -> Option<f64> {
        let ((share, error), (other_share, other_error)) =
            (first.real_choice_ratio()?, other.real_choice_ratio()?);
        // The formula would leave a rounding error in place of this zero.
        if self.unlike_in_choices == 0 {
            return Some(0.0);
        }
        let residual = |[real, all]: [u128; 2]| real as f64 - other_share * all as f64;
        let residuals = residual(self.choice_products[0]) - share * residual(self.choice_products[1]);
        let (pairs, totals) =
            (first.games().max(2) as f64, first.choices.total() as f64 * other.choices.total() as f64);
        let covariance = residuals * pairs / (pairs - 1.0) / totals;
        Some((error.powi(2) + other_error.powi(2) - 2.0 * covariance).max(0.0).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_that_of_students_sleep_data() {
        // In tenths of an hour. The textbook's t is 4.0621.
        let mut differences = Differences::default();
        [12, 24, 13, 13, 0, 10, 18, 8, 46, 14].into_iter().for_each(|tenths| differences.add(-tenths));
        assert!((15.8 / differences.standard_error(10) - 4.0621).abs() < 1e-4);
        assert_eq!((differences.higher, differences.lower), (0, 9));
    }

    #[test]
    fn the_skewness_is_that_of_a_binomial_count() {
        let mut differences = Differences::default();
        (0..100).for_each(|pair| differences.add(if pair < 10 { -7 } else { 0 }));
        // (1 − 2p) / √(np(1 − p)), with the sign of the tail.
        assert!((differences.skewness(100) + 0.8 / 3.0).abs() < 1e-9);
    }
}
