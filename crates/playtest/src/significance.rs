//! How likely a difference is to be chance.

use statrs::distribution::ContinuousCDF;
use statrs::function::erf::erfc;

use crate::estimate::student;

/// The chance that a report calls anything real that is not.
const FALSE_ALARM: f64 = 0.05;
/// With fewer games than this, no mean is trusted.
const FEWEST_GAMES: u64 = 10;

/// The chance of a gap of so many standard deviations, either way.
fn normal_tails(deviations: f64) -> f64 {
    if deviations > 0.0 { erfc(deviations / std::f64::consts::SQRT_2) } else { 1.0 }
}

/// Welch's test of a gap between two means, each given by its standard error and its games.
pub(crate) fn of_means(gap: f64, sides: [(f64, u64); 2]) -> f64 {
    if gap == 0.0 || sides.iter().any(|side| side.1 < FEWEST_GAMES) {
        return 1.0;
    }
    let variance: f64 = sides.iter().map(|side| side.0.powi(2)).sum();
    let doubt: f64 = sides.iter().map(|&(error, games)| error.powi(4) / (games - 1) as f64).sum();
    // With no spread on either side there are no degrees of freedom, and any gap is real.
    student(variance.powi(2) / doubt).map_or(0.0, |t| 2.0 * t.sf(gap.abs() / variance.sqrt()))
}

/// The test of two shares, each given as hits and games, with Yates's correction for small counts.
pub(crate) fn of_shares(sides: [(u64, u64); 2]) -> f64 {
    let [(hits, games), (other_hits, other_games)] = sides.map(|(hits, games)| (hits as f64, games as f64));
    let (pooled, scale) = ((hits + other_hits) / (games + other_games), 1.0 / games + 1.0 / other_games);
    let gap = (hits / games - other_hits / other_games).abs() - scale / 2.0;
    normal_tails(gap / (pooled * (1.0 - pooled) * scale).sqrt())
}

/// The sign test of two sides' wins in the same games.
pub(crate) fn of_wins(more: u64, fewer: u64) -> f64 {
    normal_tails((more as f64 - fewer as f64 - 1.0) / ((more + fewer) as f64).sqrt())
}

/// Which of many tests to believe, by Holm's method: the more there are, the more each must show.
pub(crate) fn believe(chances: &[f64]) -> Vec<bool> {
    let mut order: Vec<usize> = (0..chances.len()).collect();
    order.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
    let mut believed = vec![false; chances.len()];
    for (rank, &test) in order.iter().enumerate() {
        if chances[test] * (chances.len() - rank) as f64 > FALSE_ALARM {
            break;
        }
        believed[test] = true;
    }
    believed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_of_the_tables() {
        // t = 2.101 with 18 degrees of freedom, and z = 1.96, are each the edge of 5%.
        assert!((of_means(2.101 * 2f64.sqrt(), [(1.0, 10); 2]) - 0.05).abs() < 1e-3);
        assert!((of_means(1.96 * 2f64.sqrt(), [(1.0, 100_000); 2]) - 0.05).abs() < 1e-3);
        // Yates's chi-squared is 7.22 here.
        assert!((of_shares([(60, 100), (40, 100)]) - 0.0072).abs() < 1e-4);
        assert!((of_wins(60, 40) - 0.0574).abs() < 1e-4);
    }

    #[test]
    fn no_evidence_is_no_finding() {
        assert_eq!(of_shares([(0, 50), (0, 70)]), 1.0);
        assert_eq!(of_wins(0, 0), 1.0);
        assert_eq!(of_means(5.0, [(0.0, 2); 2]), 1.0);
        assert_eq!(of_means(5.0, [(0.0, 20); 2]), 0.0);
    }

    #[test]
    fn more_tests_ask_more_of_each() {
        assert_eq!(believe(&[0.03]), [true]);
        assert_eq!(believe(&[0.03, 0.5, 0.001]), [false, false, true]);
        assert_eq!(believe(&[0.04, 0.02]), [true, true]);
    }
}
