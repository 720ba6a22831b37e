//! Whether skill pays, and whether it pays more in one variant than in another.

use super::{MatchResults, SkillComparison};
use crate::significance::{judge_together, paired_t_test};
use crate::{Comparison, Metric, MetricDifference, SignificanceTests, Statistic};

/// With a larger share of games stopped at the cap, the cap is named as the reason why a test cannot tell.
const MANY_CAPPED: f64 = 0.05;

/// Whether one variant's reward of skill differs from 0.
#[derive(Clone, Debug)]
pub struct RewardTest {
    pub p_value: f64,
    pub is_significant: bool,
}

/// What a later variant does to the reward of skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillVerdict {
    MoreThought,
    MoreLuck,
    /// The reward is higher, mostly because fewer games are drawn.
    FewerDraws,
    /// The reward is lower, mostly because more games are drawn.
    MoreDraws,
    /// The gap could be noise.
    Noise,
    /// The skilled player wins nearly all games in both.
    OpponentTooWeak,
    /// The games that were stopped at the cap could close the gap.
    TooManyCapped,
    /// The gap is real, but the skilled player beats luck in neither.
    NoBetterPlayer,
}

/// A later variant's reward of skill against the first's.
#[derive(Clone, Debug)]
pub struct RewardDifference {
    pub variant: usize,
    /// The first variant's reward, and then this one's.
    pub values: [f64; 2],
    /// The second less the first.
    pub gap: Statistic,
    pub p_value: f64,
    pub is_significant: bool,
    pub verdict: SkillVerdict,
}

/// The tests that a skill test adds to a report.
#[derive(Clone, Debug)]
pub struct SkillTests {
    /// For each variant, if it has a reward.
    pub rewards: Vec<Option<RewardTest>>,
    pub differences: Vec<RewardDifference>,
    /// Turns, draws, capped games and the leads of seats, with the skilled player in every seat.
    pub skilled_play: SignificanceTests,
    /// The variants whose length under skilled play cannot be compared with the first's, because of the cap.
    pub capped_lengths: Vec<usize>,
}

impl SkillTests {
    /// The tests of the plain games and those of skill, corrected together for multiple comparisons.
    pub fn with_plain(plain: &Comparison, skill: &SkillComparison) -> (SignificanceTests, SkillTests) {
        let SkillComparison { skilled_play: skilled_games, matches } = skill;
        let (mut plain, mut skilled_play) =
            (SignificanceTests::unjudged(plain), SignificanceTests::unjudged(skilled_games));
        skilled_play
            .differences
            .retain(|it| matches!(it.metric, Metric::Turns | Metric::Draws | Metric::Capped));
        let mut rewards: Vec<_> = matches.iter().map(reward_test).collect();
        let mut differences: Vec<_> = (1..matches.len()).filter_map(|it| difference(matches, it)).collect();
        judge_together(
            (plain.each_mut().chain(skilled_play.each_mut()))
                .chain(rewards.iter_mut().flatten().map(|each| (each.p_value, &mut each.is_significant)))
                .chain(differences.iter_mut().map(|each| (each.p_value, &mut each.is_significant))),
        );
        for each in &mut differences {
            each.verdict = verdict(each, [&matches[0], &matches[each.variant]]);
        }
        let mut capped_lengths = Vec::new();
        for each in skilled_play.differences.iter_mut().filter(|it| is_capped_length(it, skilled_games)) {
            each.is_significant = false;
            capped_lengths.push(each.variant);
        }
        (plain, SkillTests { rewards, differences, skilled_play, capped_lengths })
    }
}

fn reward_test(results: &MatchResults) -> Option<RewardTest> {
    let (reward, error) = results.ratios.own()?;
    let p_value = paired_t_test(reward, error, results.rounds(), results.ratios.unlike_luck);
    Some(RewardTest { p_value, is_significant: false })
}

fn difference(matches: &[MatchResults], variant: usize) -> Option<RewardDifference> {
    let ratios = &matches[variant].ratios;
    let (gap, error) = ratios.gap()?;
    Some(RewardDifference {
        variant,
        values: [matches[0].ratios.own()?.0, ratios.own()?.0],
        gap: Statistic::around(gap, error, ratios.rounds),
        p_value: paired_t_test(gap, error, ratios.rounds, ratios.unlike_first),
        is_significant: false,
        verdict: SkillVerdict::Noise,
    })
}

fn verdict(difference: &RewardDifference, sides: [&MatchResults; 2]) -> SkillVerdict {
    if sides.iter().all(|side| side.wins_nearly_all()) {
        return SkillVerdict::OpponentTooWeak;
    }
    let [first, other] = sides.map(MatchResults::reward_without_cap);
    let could_meet = first.0 <= other.1 && other.0 <= first.1;
    let has_many_capped =
        sides.iter().any(|it| it.share(it.capped.max(it.weaker_capped)).value > MANY_CAPPED);
    if could_meet && (difference.is_significant || has_many_capped) {
        return SkillVerdict::TooManyCapped;
    }
    if !difference.is_significant {
        return SkillVerdict::Noise;
    }
    if difference.values.iter().all(|&reward| reward <= 0.0) {
        return SkillVerdict::NoBetterPlayer;
    }
    // A draw is not luck, so draws are named if less than half of the gap is left without them.
    let gap = difference.gap.value;
    let [first, other] = sides.map(MatchResults::reward_without_draws);
    let is_from_draws = sides.iter().any(|side| side.draws > 0)
        && first.zip(other).is_none_or(|(first, other)| (other - first) / gap < 0.5);
    match (gap > 0.0, is_from_draws) {
        (true, false) => SkillVerdict::MoreThought,
        (false, false) => SkillVerdict::MoreLuck,
        (true, true) => SkillVerdict::FewerDraws,
        (false, true) => SkillVerdict::MoreDraws,
    }
}

/// A capped game is longer than it was counted, so a variant with many cannot be called the shorter one.
fn is_capped_length(difference: &MetricDifference, games: &Comparison) -> bool {
    let shorter = &games.variants[if difference.gap.value < 0.0 { difference.variant } else { 0 }];
    difference.metric == Metric::Turns && shorter.share(shorter.capped).value > MANY_CAPPED
}
