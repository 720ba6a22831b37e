use bots::BuiltInBot;
use interpreter::Player;
use playtest::{
    Distribution, GameSelector, Metric, PlaytestError, PlaytestPlan, PlaytestRun, Results, RunControl,
    SignificanceTests, Statistic,
};
use render::Language;
use report::PlaytestReport;

use super::{THREE, compare, endless, play, with_a_hole, written};
use crate::support::game;

fn found(results: &Results) -> Vec<Option<u64>> {
    results.found.iter().map(|game| game.as_ref().map(|game| game.number)).collect()
}

#[track_caller]
fn assert_near(estimate: Statistic, [value, low, high]: [f64; 3]) {
    let (its_low, its_high) = estimate.interval.unwrap();
    let gaps = [estimate.value - value, its_low - low, its_high - high];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-3), "{estimate:?}");
}

#[test]
fn intervals_are_those_of_the_textbooks() {
    assert_near(Statistic::share(81, 263), [0.308, 0.2553, 0.3662]);
    assert_near(Statistic::share(0, 20), [0.0, 0.0, 0.1611]);
    assert_near(Distribution::from_iter([2, 4, 4, 4, 5, 5, 7, 9]).mean(), [5.0, 3.2125, 6.7875]);
    assert_near(Distribution::from_iter(1..=100).quantile(0.5), [50.0, 40.0, 61.0]);
    assert_eq!(Distribution::from_iter([7]).mean(), Statistic::exact(7.0));
}

#[test]
fn a_large_value_is_rounded_down_by_little() {
    for value in [4_095, 4_096, 4_111, 4_112, 8_191, 8_192, 1_000_003, u32::MAX] {
        let values = Distribution::from_iter([0, value, value]);
        let median = values.quantile(0.5).value / f64::from(value);
        assert!((0.996..=1.0).contains(&median), "{value}");
        assert_eq!((values.max(), values.total()), (value, 2 * u64::from(value)));
    }
}

#[test]
fn random_games_have_the_known_odds() {
    let results = play(PlaytestPlan { sample: Some(200), ..PlaytestPlan::new(&written(THREE), 20_000) });
    for (games, odds) in
        [(results.wins(Player::new(0)), 737.0), (results.wins(Player::new(1)), 363.0), (results.draws, 160.0)]
    {
        assert!((results.share(games).value - odds / 1_260.0).abs() < 0.012, "{games}");
    }
    assert_eq!(results.wins(Player::new(0)) + results.wins(Player::new(1)) + results.draws, 20_000);
    assert!((results.measures[0].mean().value - 7.626).abs() < 0.03);
    // Only the ninth stone is forced.
    assert_eq!(results.choices.total() - results.real_choices.total(), results.measures[0].reaching(9));

    let sample = play(PlaytestPlan::new(&written(THREE), 200));
    let moments = [0, 1, 2].map(|paragraph| results.paragraph_stats.of(paragraph).unwrap().total());
    assert_eq!(moments, [sample.choices.total(), sample.draws, 200 - sample.draws]);
}

#[test]
fn any_number_of_threads_gives_the_same_results() {
    let random = PlaytestPlan { sample: Some(2), ..PlaytestPlan::new(&game("clovece"), 70) };
    for plan in [
        random,
        PlaytestPlan::new(&written(THREE), 6).with_bots(
            [BuiltInBot::Random, BuiltInBot::Easy].map(|it| crate::support::bot(it, &written(THREE))),
        ),
    ] {
        let run = |threads, seed| {
            let first = PlaytestPlan { threads, seed, wanted: vec![GameSelector::Longest], ..plan.clone() };
            let all = compare([first, PlaytestPlan { seed: 9, ..plan.clone() }]);
            let counted = PlaytestReport::new(&all, Language::English).json(0.0);
            (counted["variants"][0]["length"].clone(), all.variants[0].found.clone(), counted)
        };
        assert_eq!(run(Some(1), 1), run(Some(3), 1));
        assert_ne!(run(Some(1), 1).0, run(Some(1), 2).0);
    }
}

#[test]
fn a_capped_game_is_no_draw_and_is_not_left_out() {
    let results = play(PlaytestPlan { cap: 1_500, ..PlaytestPlan::new(&written(&endless()), 5) });
    assert_eq!((results.games(), results.capped, results.draws, results.wins(Player::new(0))), (5, 5, 0, 0));
    assert_eq!(results.actions.total(), 7_500);
}

#[test]
fn a_wanted_game_is_the_first_that_fits() {
    let wanted = ["stones=9", "shortest", "stones=10", "7"].map(|which| which.parse().unwrap()).into();
    let plan = PlaytestPlan { wanted, ..PlaytestPlan::new(&written(THREE), 40) };
    let first_with = |stones| (1..=40).find(|&number| plan.line(number).unwrap().len() == stones);
    assert!(first_with(9).and(first_with(5)).is_some());
    assert_eq!(found(&play(plan.clone())), [first_with(9), first_with(5), None, Some(7)]);
}

#[test]
fn the_first_runtime_error_is_reported_on_any_number_of_threads() {
    let sound = PlaytestPlan { wanted: vec![GameSelector::Drawn], ..PlaytestPlan::new(&written(THREE), 500) };
    for threads in [1, 4] {
        let plan =
            PlaytestPlan { threads: Some(threads), ..PlaytestPlan::new(&written(&with_a_hole()), 500) };
        let Err(PlaytestError::Rules(failed)) = plan.run(&RunControl::default()) else {
            panic!("no runtime error")
        };
        assert_eq!([Some(failed.game)], *found(&play(sound.clone())));
        assert_eq!(
            [failed.line, failed.action.into_iter().collect()].concat(),
            sound.line(failed.game).unwrap()
        );
    }
}

#[test]
fn a_cancelled_run_returns_what_was_finished() {
    let (control, plan) =
        (RunControl::default(), PlaytestPlan::new(&written(THREE), playtest::limits::GAMES));
    let results = std::thread::scope(|scope| {
        let run = scope.spawn(|| plan.run(&control).unwrap());
        while control.finished() < 50 {
            std::thread::yield_now();
        }
        control.cancel();
        run.join().unwrap()
    });
    assert!(results.was_interrupted());
    assert_eq!(results.games(), control.finished());
    assert_eq!(results.wins(Player::new(0)) + results.wins(Player::new(1)) + results.draws, results.games());
}

/// Plays the first legal action, but stands at the gate during its third choice.
struct Stalling {
    choices: std::sync::atomic::AtomicU32,
    gate: std::sync::Barrier,
}

impl bots::Chooser for Stalling {
    fn name(&self) -> &str {
        "stalling"
    }

    fn choose(&self, decision: bots::Decision) -> interpreter::Action {
        if self.choices.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 2 {
            self.gate.wait();
            self.gate.wait();
        }
        decision.legal[0]
    }
}

#[test]
fn results_do_not_wait_for_a_game_in_progress() {
    let bot = std::sync::Arc::new(Stalling { choices: 0.into(), gate: std::sync::Barrier::new(2) });
    let plan = PlaytestPlan { threads: Some(1), cap: 1, ..PlaytestPlan::new(&written(THREE), 5) };
    let run = PlaytestRun::new(vec![plan.clone(), PlaytestPlan { seats: vec![bot.clone(); 2], ..plan }]);
    let results = std::thread::scope(|scope| {
        scope.spawn(|| run.play(&RunControl::default()));
        bot.gate.wait();
        let results = run.results();
        bot.gate.wait();
        results.unwrap()
    });
    assert_eq!(results.variants.iter().map(Results::games).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn luck_is_seldom_called_real_and_a_change_is() {
    let (three, two) = (written(THREE), written(&THREE.replace("default: 3", "default: 2")));
    let run = |game, seed| PlaytestPlan { seed, threads: Some(1), ..PlaytestPlan::new(game, 200) };
    let real = |plans: [PlaytestPlan; 2]| -> Vec<Metric> {
        SignificanceTests::new(&compare(plans))
            .differences
            .iter()
            .filter(|it| it.is_significant)
            .map(|it| it.metric)
            .collect()
    };
    let alarms = (0..60).filter(|seed| !real([run(&three, *seed), run(&three, seed + 100)]).is_empty());
    assert!(alarms.count() <= 6);
    let changed = real([run(&three, 1), run(&two, 2)]);
    assert!(changed.contains(&Metric::Turns) && changed.contains(&Metric::Draws), "{changed:?}");
}
