//! Which differences between variants, and between seats, are significant.

use interpreter::Player;

use crate::pairs::{Differences, PairSums};
use crate::{Comparison, Metric, Results, Statistic, significance};

/// A later variant against the first.
#[derive(Clone, Debug)]
pub struct MetricDifference {
    pub variant: usize,
    pub metric: Metric,
    /// The first variant's figure, and then this one's.
    pub values: [f64; 2],
    /// The second less the first.
    pub gap: Statistic,
    pub p_value: f64,
    pub is_significant: bool,
}

/// Within one variant, the side that won most often against the one that won least.
#[derive(Clone, Debug)]
pub struct SeatAdvantage {
    pub variant: usize,
    pub most: Player,
    pub least: Player,
    pub p_value: f64,
    pub is_significant: bool,
}

/// All the tests of one report. They are corrected together for multiple comparisons.
#[derive(Clone, Debug)]
pub struct SignificanceTests {
    pub differences: Vec<MetricDifference>,
    pub advantages: Vec<SeatAdvantage>,
}

impl SignificanceTests {
    pub fn new(comparison: &Comparison) -> SignificanceTests {
        let mut tests = SignificanceTests::unjudged(comparison);
        significance::judge_together(tests.each_mut());
        tests
    }

    /// The p-values, with nothing called significant yet.
    pub(crate) fn unjudged(Comparison { variants, pairs }: &Comparison) -> SignificanceTests {
        let differences = (1..)
            .zip(pairs)
            .flat_map(|(variant, sums)| {
                VariantPair { variant, sides: [&variants[0], &variants[variant]], sums }.differences()
            })
            .collect();
        let advantages = variants
            .iter()
            .enumerate()
            .filter_map(|(variant, results)| seat_advantage(variant, results))
            .collect();
        SignificanceTests { differences, advantages }
    }

    /// Each test's p-value, and whether it is significant.
    pub(crate) fn each_mut(&mut self) -> impl Iterator<Item = (f64, &mut bool)> {
        let differences = self.differences.iter_mut().map(|each| (each.p_value, &mut each.is_significant));
        differences.chain(self.advantages.iter_mut().map(|each| (each.p_value, &mut each.is_significant)))
    }
}

fn seat_advantage(variant: usize, results: &Results) -> Option<SeatAdvantage> {
    let (equipment, wins) = (results.plan.game.equipment(), |player: &Player| results.wins(*player));
    let team = |player| equipment.side(player).team;
    let most = equipment.each_player().rev().max_by_key(wins).filter(|most| wins(most) > 0)?;
    let least = equipment.each_player().filter(|&player| team(player) != team(most)).min_by_key(wins)?;
    // Bonferroni correction, because this pair was picked from all pairs after the games were played.
    let pairs = (equipment.teams * (equipment.teams - 1) / 2) as f64;
    let p_value = (significance::sign_test(wins(&most), wins(&least)) * pairs).min(1.0);
    Some(SeatAdvantage { variant, most, least, p_value, is_significant: false })
}

struct VariantPair<'a> {
    variant: usize,
    sides: [&'a Results; 2],
    sums: &'a PairSums,
}

impl VariantPair<'_> {
    fn differences(&self) -> Vec<MetricDifference> {
        self.sums.metrics.iter().filter_map(|(metrics, pairs)| self.difference(*metrics, pairs)).collect()
    }

    /// Nothing if there is nothing to compare: no game, or a figure that is zero on both sides.
    fn difference(&self, [metric, same]: [Metric; 2], pairs: &Differences) -> Option<MetricDifference> {
        let (values, games) =
            ([metric.of_run(self.sides[0])?, same.of_run(self.sides[1])?], self.sides[0].games());
        if games == 0 || values == [0.0; 2] {
            return None;
        }
        let gap = values[1] - values[0];
        let by_student = |error, unlike| {
            (Statistic::around(gap, error, games), significance::paired_t_test(gap, error, games, unlike))
        };
        let (gap, p_value) = match metric {
            Metric::Turns | Metric::Throws | Metric::Measure(_) => {
                let error = pairs.standard_error(games);
                let (gap, p_value) = by_student(error, pairs.higher + pairs.lower);
                (gap.widened_for_skew(error, pairs.skewness(games)), p_value)
            }
            Metric::RealChoices => {
                by_student(self.sums.real_choice_error(self.sides)?, self.sums.unlike_in_choices)
            }
            Metric::Draws | Metric::Capped | Metric::Wins(_) => (
                Statistic::paired_share_gap(pairs.higher, pairs.lower, games),
                significance::sign_test(pairs.higher, pairs.lower),
            ),
        };
        let gap = if metric.is_share() { gap.within(-1.0, 1.0) } else { gap };
        Some(MetricDifference { variant: self.variant, metric, values, gap, p_value, is_significant: false })
    }
}
