//! Significance tests. Each gives a two-sided p-value.

use statrs::distribution::ContinuousCDF;
use statrs::function::erf::erfc;

use crate::statistic::student;

/// The family-wise error rate of one report.
const ALPHA: f64 = 0.05;
/// With fewer games than this, no mean is trusted.
const MIN_GAMES: u64 = 10;

/// The chance of a gap of so many standard deviations, either way.
fn normal_tails(deviations: f64) -> f64 {
    if deviations > 0.0 { erfc(deviations / std::f64::consts::SQRT_2) } else { 1.0 }
}

/// Welch's test of a gap between two means, each given by its standard error and its games.
pub(crate) fn welch_test(gap: f64, sides: [(f64, u64); 2]) -> f64 {
    if gap == 0.0 || sides.iter().any(|side| side.1 < MIN_GAMES) {
        return 1.0;
    }
    let variance: f64 = sides.iter().map(|side| side.0.powi(2)).sum();
    let denominator: f64 = sides.iter().map(|&(error, games)| error.powi(4) / (games - 1) as f64).sum();
    // With no spread on either side there are no degrees of freedom, and any gap is real.
    student(variance.powi(2) / denominator).map_or(0.0, |t| 2.0 * t.sf(gap.abs() / variance.sqrt()))
}

/// The test of two shares, each given as hits and games, with Yates's correction for small counts.
pub(crate) fn two_proportion_test(sides: [(u64, u64); 2]) -> f64 {
    let [(hits, games), (other_hits, other_games)] = sides.map(|(hits, games)| (hits as f64, games as f64));
    let (pooled, scale) = ((hits + other_hits) / (games + other_games), 1.0 / games + 1.0 / other_games);
    let gap = (hits / games - other_hits / other_games).abs() - scale / 2.0;
    normal_tails(gap / (pooled * (1.0 - pooled) * scale).sqrt())
}

/// The sign test of two sides' wins in the same games.
pub(crate) fn sign_test(more: u64, fewer: u64) -> f64 {
    normal_tails((more as f64 - fewer as f64 - 1.0) / ((more + fewer) as f64).sqrt())
}

/// Which of many tests are significant after Holm's correction for multiple comparisons.
pub(crate) fn holm(p_values: &[f64]) -> Vec<bool> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut significant = vec![false; p_values.len()];
    for (rank, &test) in order.iter().enumerate() {
        if p_values[test] * (p_values.len() - rank) as f64 > ALPHA {
            break;
        }
        significant[test] = true;
    }
    significant
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_p_values_are_those_of_the_tables() {
        // t = 2.101 with 18 degrees of freedom, and z = 1.96, are each the edge of 5%.
        assert!((welch_test(2.101 * 2f64.sqrt(), [(1.0, 10); 2]) - 0.05).abs() < 1e-3);
        assert!((welch_test(1.96 * 2f64.sqrt(), [(1.0, 100_000); 2]) - 0.05).abs() < 1e-3);
        // Yates's chi-squared is 7.22 here.
        assert!((two_proportion_test([(60, 100), (40, 100)]) - 0.0072).abs() < 1e-4);
        assert!((sign_test(60, 40) - 0.0574).abs() < 1e-4);
    }

    #[test]
    fn no_evidence_is_no_finding() {
        assert_eq!(two_proportion_test([(0, 50), (0, 70)]), 1.0);
        assert_eq!(sign_test(0, 0), 1.0);
        assert_eq!(welch_test(5.0, [(0.0, 2); 2]), 1.0);
        assert_eq!(welch_test(5.0, [(0.0, 20); 2]), 0.0);
    }

    #[test]
    fn more_tests_ask_more_of_each() {
        assert_eq!(holm(&[0.03]), [true]);
        assert_eq!(holm(&[0.03, 0.5, 0.001]), [false, false, true]);
        assert_eq!(holm(&[0.04, 0.02]), [true, true]);
    }
}
