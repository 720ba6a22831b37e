//! Significance tests. Each gives a two-sided p-value.

use statrs::distribution::{ContinuousCDF, StudentsT};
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

/// Student's test of the mean `gap` within `pairs` of games, of which `unlike` differ at all.
pub(crate) fn paired_t_test(gap: f64, error: f64, pairs: u64, unlike: u64) -> f64 {
    if gap == 0.0 || pairs < MIN_GAMES {
        return 1.0;
    }
    let tails = |t: StudentsT| if error > 0.0 { 2.0 * t.sf(gap.abs() / error) } else { 0.0 };
    // Student's test is too bold where few pairs differ. Luck sends them all one way at least this often.
    let all_one_way = (1.0 - unlike as f64).exp2();
    student(pairs as f64 - 1.0).map_or(1.0, tails).max(all_one_way).min(1.0)
}

/// The sign test of two counts that luck would make equal, with a continuity correction. On the pairs of games
/// that ended differently, it is McNemar's test.
pub(crate) fn sign_test(one: u64, other: u64) -> f64 {
    normal_tails((one.abs_diff(other) as f64 - 1.0) / ((one + other) as f64).sqrt())
}

/// Which of many tests are significant after Holm's correction for multiple comparisons.
fn holm(p_values: &[f64]) -> Vec<bool> {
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

/// Sets the flag beside each p-value to whether it is significant by [`holm`].
pub(crate) fn judge_together<'a>(tests: impl Iterator<Item = (f64, &'a mut bool)>) {
    let (p_values, flags): (Vec<_>, Vec<_>) = tests.unzip();
    flags.into_iter().zip(holm(&p_values)).for_each(|(flag, is_significant)| *flag = is_significant);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_p_values_are_those_of_the_tables() {
        // t = 2.101 with 18 degrees of freedom, and z = 1.96, are each the edge of 5%.
        assert!((paired_t_test(2.101, 1.0, 19, 19) - 0.05).abs() < 1e-3);
        assert!((paired_t_test(-1.96, 1.0, 100_000, 5_000) - 0.05).abs() < 1e-3);
        assert!((sign_test(60, 40) - 0.0574).abs() < 1e-4);
        assert_eq!(sign_test(40, 60), sign_test(60, 40));
    }

    #[test]
    fn no_evidence_is_no_finding() {
        assert_eq!(sign_test(0, 0), 1.0);
        assert_eq!(paired_t_test(5.0, 0.0, 2, 2), 1.0);
        assert!(paired_t_test(5.0, 0.0, 20, 20) < 1e-5);
        // Four pairs of 1,000 differ, each by 1, so t is 2.
        assert_eq!(paired_t_test(0.004, 0.002, 1_000, 4), 0.125);
    }

    #[test]
    fn more_tests_ask_more_of_each() {
        assert_eq!(holm(&[0.03]), [true]);
        assert_eq!(holm(&[0.03, 0.5, 0.001]), [false, false, true]);
        assert_eq!(holm(&[0.04, 0.02]), [true, true]);
    }
}
