//! Whether the intervals and the verdict of a skill test are as reliable as they claim. `CALIBRATION_RUNS` asks
//! for more runs, and `--nocapture` prints the rates.

use playtest::{SkillPlan, SkillVerdict};

use super::super::calibration::covers;
use super::{CLAIMS, Claims, play, tests};

const RUNS: u64 = 400;
const ROUNDS: u64 = 100;
/// Three standard errors of a rate of 5% in so many runs.
const TOLERANCE: f64 = 0.033;

/// Shares of the runs.
#[derive(Debug)]
struct Rates {
    /// The intervals of the second variant's wins and reward, and of the gap, held the true value.
    covered: [f64; 3],
    p_below_5_percent: f64,
    more_thought: f64,
    more_luck: f64,
}

fn rates(name: &str, other: Claims) -> Rates {
    let runs = std::env::var("CALIBRATION_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let (plans, mut counts) = ([CLAIMS.plan(ROUNDS), other.plan(ROUNDS)], [0; 6]);
    for seed in 1..=runs {
        let all = play(&plans.clone().map(|plan| SkillPlan { seed, ..plan }));
        let (results, difference) = (&all.matches[1], tests(&all).differences.remove(0));
        let held = [
            covers(results.share(results.wins()), other.chance()),
            covers(results.reward().unwrap(), other.reward()),
            covers(difference.gap, other.reward() - CLAIMS.reward()),
            difference.p_value < 0.05,
            difference.verdict == SkillVerdict::MoreThought,
            difference.verdict == SkillVerdict::MoreLuck,
        ];
        counts.iter_mut().zip(held).for_each(|(count, held)| *count += u32::from(held));
    }
    let [wins, reward, gap, p_below_5_percent, more_thought, more_luck] =
        counts.map(|count| f64::from(count) / runs as f64);
    let rates = Rates { covered: [wins, reward, gap], p_below_5_percent, more_thought, more_luck };
    println!("{name}, {:.3} against {:.3}: {rates:?}", other.reward(), CLAIMS.reward());
    assert!(rates.covered.iter().all(|rate| (rate - 0.95).abs() <= TOLERANCE), "{rates:?}");
    rates
}

#[test]
fn slow_other_faces_with_the_same_odds_raise_an_alarm_once_in_twenty() {
    let rates = rates("same odds", Claims { from: 13, ..CLAIMS });
    assert!((rates.p_below_5_percent - 0.05).abs() <= TOLERANCE, "{rates:?}");
    assert!(rates.more_thought + rates.more_luck <= 0.05 + TOLERANCE, "{rates:?}");
}

#[test]
fn slow_a_higher_reward_is_found_among_more_players() {
    let rates = rates("three players", Claims { players: 3, lucky: 2, claimed: 12, ..CLAIMS });
    assert!(rates.more_thought > 0.9 && rates.more_luck == 0.0, "{rates:?}");
}
