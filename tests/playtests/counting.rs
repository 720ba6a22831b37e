use players::Bot;
use playtest::{Distribution, Error, Estimate, Findings, Playtest, Quantity, Results, Wanted, Watch};
use render::Language;
use report::Report;

use super::{THREE, endless, play, with_a_hole, written};
use crate::support::game;

#[track_caller]
fn assert_near(estimate: Estimate, [value, low, high]: [f64; 3]) {
    let (its_low, its_high) = estimate.interval.unwrap();
    let gaps = [estimate.value - value, its_low - low, its_high - high];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-3), "{estimate:?}");
}

#[test]
fn intervals_are_those_of_the_textbooks() {
    assert_near(Estimate::share(81, 263), [0.308, 0.2553, 0.3662]);
    assert_near(Estimate::share(0, 20), [0.0, 0.0, 0.1611]);
    assert_near(Distribution::from_iter([2, 4, 4, 4, 5, 5, 7, 9]).mean(), [5.0, 3.2125, 6.7875]);
    assert_near(Distribution::from_iter(1..=100).quantile(0.5), [50.0, 40.0, 61.0]);
    assert_eq!(Distribution::from_iter([7]).mean(), Estimate::exact(7.0));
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
    let results = play(Playtest { sample: Some(200), ..Playtest::new(&written(THREE), 20_000) });
    for (games, odds) in [(results.wins(0), 737.0), (results.wins(1), 363.0), (results.draws, 160.0)] {
        assert!((results.share(games).value - odds / 1_260.0).abs() < 0.012, "{games}");
    }
    assert_eq!(results.wins(0) + results.wins(1) + results.draws, 20_000);
    assert!((results.measures[0].mean().value - 7.626).abs() < 0.03);
    // Only the ninth stone is forced.
    assert_eq!(results.choices.total() - results.real_choices.total(), results.measures[0].reaching(9));

    let sample = play(Playtest::new(&written(THREE), 200));
    let moments = [0, 1, 2].map(|paragraph| results.effects.of(paragraph).unwrap().total());
    assert_eq!(moments, [sample.choices.total(), sample.draws, 200 - sample.draws]);
}

#[test]
fn any_number_of_threads_gives_the_same_results() {
    let random = Playtest { sample: Some(2), ..Playtest::new(&game("clovece"), 70) };
    for plan in [random, Playtest::new(&written(THREE), 6).with_bots(&[Bot::Random, Bot::Easy])] {
        let run = |threads, seed| {
            let results = [play(Playtest { threads, seed, wanted: vec![Wanted::Longest], ..plan.clone() })];
            let counted = Report::new(&results, Language::English).json(0.0)["variants"][0].take();
            (counted["length"].clone(), results[0].found(), counted)
        };
        assert_eq!(run(Some(1), 1), run(Some(3), 1));
        assert_ne!(run(Some(1), 1).0, run(Some(1), 2).0);
    }
}

#[test]
fn a_capped_game_is_no_draw_and_is_not_left_out() {
    let results = play(Playtest { cap: 1_500, ..Playtest::new(&written(&endless()), 5) });
    assert_eq!((results.games(), results.capped, results.draws, results.wins(0)), (5, 5, 0, 0));
    assert_eq!(results.actions.total(), 7_500);
}

#[test]
fn a_wanted_game_is_the_first_that_fits() {
    let wanted = ["stones=9", "shortest", "stones=10", "7"].map(|which| which.parse().unwrap()).into();
    let plan = Playtest { wanted, ..Playtest::new(&written(THREE), 40) };
    let first_with = |stones| (1..=40).find(|&number| plan.line(number).unwrap().len() == stones);
    assert!(first_with(9).and(first_with(5)).is_some());
    assert_eq!(play(plan.clone()).found(), [first_with(9), first_with(5), None, Some(7)]);
}

#[test]
fn the_first_fault_is_reported_on_any_number_of_threads() {
    let sound = Playtest { wanted: vec![Wanted::Drawn], ..Playtest::new(&written(THREE), 500) };
    for threads in [1, 4] {
        let plan = Playtest { threads: Some(threads), ..Playtest::new(&written(&with_a_hole()), 500) };
        let Err(Error::Rules(mishap)) = plan.run(&Watch::default()) else { panic!("no fault") };
        assert_eq!([Some(mishap.game)], *play(sound.clone()).found());
        assert_eq!(
            [mishap.line, mishap.action.into_iter().collect()].concat(),
            sound.line(mishap.game).unwrap()
        );
    }
}

#[test]
fn a_cancelled_run_returns_what_was_finished() {
    let (watch, plan) = (Watch::default(), Playtest::new(&written(THREE), playtest::limits::GAMES));
    let results = std::thread::scope(|scope| {
        let run = scope.spawn(|| plan.run(&watch).unwrap());
        while watch.finished() < 50 {
            std::thread::yield_now();
        }
        watch.cancel();
        run.join().unwrap()
    });
    assert!(results.was_interrupted());
    assert_eq!(results.games(), watch.finished());
    assert_eq!(results.wins(0) + results.wins(1) + results.draws, results.games());
}

#[test]
fn luck_is_seldom_called_real_and_a_change_is() {
    let (three, two) = (written(THREE), written(&THREE.replace("default: 3", "default: 2")));
    let run = |game, seed| play(Playtest { seed, threads: Some(1), ..Playtest::new(game, 200) });
    let real = |results: [Results; 2]| -> Vec<Quantity> {
        Findings::new(&results).differences.iter().filter(|it| it.is_real).map(|it| it.quantity).collect()
    };
    let alarms = (0..60).filter(|seed| !real([run(&three, *seed), run(&three, seed + 100)]).is_empty());
    assert!(alarms.count() <= 6);
    let changed = real([run(&three, 1), run(&two, 2)]);
    assert!(changed.contains(&Quantity::Turns) && changed.contains(&Quantity::Draws), "{changed:?}");
}
