//! Which differences between variants, and between seats, are significant.

use interpreter::Player;
use notation::Notation;

use crate::{Distribution, Results, Statistic, significance};

/// Something in which two variants can differ. Players and measures are those of the first variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    Turns,
    Throws,
    RealChoices,
    Draws,
    Capped,
    Wins(Player),
    Measure(usize),
}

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

impl Metric {
    /// Whether it is a part of a whole, and not a mean.
    pub fn is_share(self) -> bool {
        !matches!(self, Metric::Turns | Metric::Throws | Metric::Measure(_))
    }
}

impl SignificanceTests {
    pub fn new(variants: &[Results]) -> SignificanceTests {
        let mut differences: Vec<_> = (1..variants.len())
            .flat_map(|variant| {
                VariantPair { variant, sides: [&variants[0], &variants[variant]] }.differences()
            })
            .collect();
        let mut advantages: Vec<_> = variants
            .iter()
            .enumerate()
            .filter_map(|(variant, results)| seat_advantage(variant, results))
            .collect();
        let tests = differences.iter_mut().map(|each| (each.p_value, &mut each.is_significant));
        let (p_values, verdicts): (Vec<_>, Vec<_>) =
            tests.chain(advantages.iter_mut().map(|each| (each.p_value, &mut each.is_significant))).unzip();
        verdicts.into_iter().zip(significance::holm(&p_values)).for_each(|(verdict, real)| *verdict = real);
        SignificanceTests { differences, advantages }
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
}

impl VariantPair<'_> {
    fn differences(&self) -> Vec<MetricDifference> {
        let [first, other] = self.sides;
        let (game, other_game) = (&first.plan.game, &other.plan.game);
        let mut all = vec![self.of_means(Metric::Turns, [&first.turns, &other.turns])];
        if game.equipment().dice.is_some() && other_game.equipment().dice.is_some() {
            all.push(self.of_means(Metric::Throws, [&first.throws, &other.throws]));
        }
        all.extend(self.of_real_choices());
        all.push(self.of_shares(Metric::Draws, [first.draws, other.draws]));
        all.push(self.of_shares(Metric::Capped, [first.capped, other.capped]));
        // With more or fewer rivals, a change in wins says nothing.
        if game.equipment().teams == other_game.equipment().teams {
            all.extend(game.equipment().each_player().filter_map(|player| {
                let name = game.player_name(player);
                let same =
                    other_game.equipment().each_player().find(|&its| other_game.player_name(its) == name)?;
                Some(self.of_shares(Metric::Wins(player), [first.wins(player), other.wins(same)]))
            }));
        }
        all.extend(game.rulebook().measures.iter().enumerate().filter_map(|(measure, name)| {
            let same = other_game.rulebook().measures.iter().position(|its| its == name)?;
            Some(self.of_means(Metric::Measure(measure), [&first.measures[measure], &other.measures[same]]))
        }));
        all.retain(|difference| difference.values != [0.0; 2] && first.games().min(other.games()) > 0);
        all
    }

    fn of_means(&self, metric: Metric, sides: [&Distribution; 2]) -> MetricDifference {
        self.of_errors(metric, sides.map(|side| side.mean().value), sides.map(Distribution::standard_error))
    }

    fn of_real_choices(&self) -> Option<MetricDifference> {
        let [first, other] = self.sides;
        let shares = [first.real_choice_share()?.value, other.real_choice_share()?.value];
        let errors = [first.real_choice_error()?, other.real_choice_error()?];
        Some(self.of_errors(Metric::RealChoices, shares, errors))
    }

    fn of_errors(&self, metric: Metric, values: [f64; 2], errors: [f64; 2]) -> MetricDifference {
        let (games, gap) = (self.sides.map(Results::games), values[1] - values[0]);
        let p_value = significance::welch_test(gap, [(errors[0], games[0]), (errors[1], games[1])]);
        let gap = Statistic::around(gap, errors[0].hypot(errors[1]), games[0].min(games[1]));
        MetricDifference { variant: self.variant, metric, values, gap, p_value, is_significant: false }
    }

    fn of_shares(&self, metric: Metric, hits: [u64; 2]) -> MetricDifference {
        let sides = [0, 1].map(|side| (hits[side], self.sides[side].games()));
        let [first, other] = sides.map(|(hits, games)| Statistic::share(hits, games));
        let value = other.value - first.value;
        // Newcombe's interval, from the two shares' own.
        let interval = first.interval.zip(other.interval).map(|(old, new)| {
            let below = (other.value - new.0).hypot(old.1 - first.value);
            (value - below, value + (new.1 - other.value).hypot(first.value - old.0))
        });
        let (values, p_value) = ([first.value, other.value], significance::two_proportion_test(sides));
        let gap = Statistic { value, interval };
        MetricDifference { variant: self.variant, metric, values, gap, p_value, is_significant: false }
    }
}
