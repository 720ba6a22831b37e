//! Whether intervals and tests are as reliable as they claim, in many runs of a game whose odds are known exactly.
//! `cargo test --test suite calibration -- --nocapture` prints the rates, and `CALIBRATION_RUNS` asks for more runs.

use std::collections::BTreeMap;

use interpreter::{Game, Player};
use playtest::{Metric, PlaytestPlan, SignificanceTests, Statistic};

use super::{compare, written};

const RUNS: u64 = 1_000;
const GAMES: u64 = 200;
/// Three standard errors of a rate of 5% in so many runs.
const TOLERANCE: f64 = 0.021;

/// The faces up to `sure` win, and so does `lucky`. The eight faces above 12 give a real choice.
fn dice_game(sure: u32, lucky: u32) -> Game {
    written(&format!(
        "format: 1
equipment:
  colours: [red, blue]
  dice: {{faces: 1 to 20}}
  grid: {{files: 2, ranks: 2}}
  pieces: {{stone: {{count: 1}}}}
rules:
  - name: throwing
    text: A lucky throw wins.
    law: |
      after throw when throw <= {sure} or throw is {lucky} do win
      allow pass
      allow choose a1 when throw > 12
      measure high after throw when throw > 12
"
    ))
}

/// The exact figure of a game in which so many faces win.
fn truth(metric: Metric, winning_faces: f64) -> f64 {
    let chance = winning_faces / 20.0;
    match metric {
        Metric::Turns | Metric::Throws => 1.0 / chance,
        Metric::RealChoices => 8.0 / (20.0 - winning_faces),
        Metric::Wins(player) if player.index() == 0 => 1.0 / (2.0 - chance),
        Metric::Wins(_) => 1.0 - 1.0 / (2.0 - chance),
        Metric::Measure(_) => 0.4 / chance,
        Metric::Draws | Metric::Capped => 0.0,
    }
}

pub fn covers(figure: Statistic, truth: f64) -> bool {
    figure.interval.is_some_and(|(low, high)| (low..=high).contains(&truth))
}

/// How often each thing held, in runs of a game with four winning faces against `other`.
fn rates(other: &Game, winning_faces: f64) -> BTreeMap<String, f64> {
    let (first, mut counts) = (dice_game(3, 10), BTreeMap::<String, u64>::new());
    let mut count = |what: String, held: bool| *counts.entry(what).or_default() += u64::from(held);
    let runs = std::env::var("CALIBRATION_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    for seed in 1..=runs {
        let plan = |game| PlaytestPlan { seed, threads: Some(1), ..PlaytestPlan::new(game, GAMES) };
        let comparison = compare([plan(&first), plan(other)]);
        let (results, red) = (&comparison.variants[1], Player::new(0));
        for (metric, figure) in [
            (Metric::Throws, results.throws.mean()),
            (Metric::RealChoices, results.real_choice_share().unwrap()),
            (Metric::Wins(red), results.share(results.wins(red))),
        ] {
            count(format!("covered: {metric:?}"), covers(figure, truth(metric, winning_faces)));
        }
        let differences = SignificanceTests::new(&comparison).differences;
        for each in &differences {
            let gap = truth(each.metric, winning_faces) - truth(each.metric, 4.0);
            count(format!("covered: gap in {:?}", each.metric), covers(each.gap, gap));
            count(format!("p below 5%: {:?}", each.metric), each.p_value < 0.05);
        }
        count("something is called real".into(), differences.iter().any(|each| each.is_significant));
    }
    let rates = counts.into_iter().map(|(what, held)| (what, held as f64 / runs as f64)).collect();
    println!("{winning_faces} faces against 4: {rates:#?}");
    rates
}

/// `count` of the rates begin with `prefix`. An interval that is too wide fails as one that is too narrow does.
#[track_caller]
fn assert_near(rates: &BTreeMap<String, f64>, prefix: &str, count: usize, wanted: f64) {
    let near =
        rates.iter().filter(|(what, rate)| what.starts_with(prefix) && (*rate - wanted).abs() <= TOLERANCE);
    assert_eq!(near.count(), count, "{rates:#?}");
}

#[test]
fn slow_a_change_that_leaves_the_odds_alone_raises_an_alarm_once_in_twenty() {
    let rates = rates(&dice_game(3, 11), 4.0);
    assert_near(&rates, "covered", 9, 0.95);
    assert_near(&rates, "p below 5%", 6, 0.05);
    assert!(rates["something is called real"] <= 0.05, "{rates:#?}");
}

#[test]
fn slow_a_change_of_the_odds_is_found_and_its_size_is_covered() {
    let rates = rates(&dice_game(4, 10), 5.0);
    assert_near(&rates, "covered", 9, 0.95);
    assert!(rates["p below 5%: Turns"] > 0.99, "{rates:#?}");
}

#[test]
fn a_game_does_not_differ_from_itself() {
    let plan = PlaytestPlan::new(&dice_game(3, 10), GAMES);
    let differences = SignificanceTests::new(&compare([plan.clone(), plan])).differences;
    assert_eq!(differences.len(), 6);
    for each in differences {
        assert_eq!((each.gap.value, each.p_value), (0.0, 1.0), "{each:?}");
        assert!(matches!(each.metric, Metric::Wins(_)) || each.gap.interval == Some((0.0, 0.0)), "{each:?}");
    }
}
