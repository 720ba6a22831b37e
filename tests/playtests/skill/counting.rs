use playtest::{MatchResults, PlaytestRun, RunControl, SkillPlan, Statistic};

use super::{CLAIMS, Claims, play, tests};

const ROUNDS: u64 = 2_000;

fn matches(plan: SkillPlan) -> MatchResults {
    play(&[plan]).matches.remove(0)
}

/// Twice the interval, so that a change of the dice does not fail one figure in 20.
#[track_caller]
fn assert_near(figure: Statistic, truth: f64) {
    let (low, high) = figure.interval.unwrap();
    assert!((figure.value - truth).abs() < high - low && high - low < 0.1, "{figure:?} is not {truth}");
}

#[test]
fn the_better_player_takes_each_seat_in_turn() {
    let game = Claims { players: 3, ..CLAIMS };
    let all = play(&[game.plan(ROUNDS)]);
    let results = &all.matches[0];
    for (seat, &wins) in results.wins_by_side.iter().enumerate() {
        assert_near(Statistic::share(wins, ROUNDS), game.chance_in(seat));
    }
    assert_near(results.share(results.wins()), game.chance());
    assert_near(results.reward().unwrap(), game.reward());
    assert_eq!((results.wins() + results.losses, results.luck().value), (3 * ROUNDS, 1.0 / 3.0));

    // With everyone claiming, a turn wins 8 times in 20.
    let skilled = &all.skilled_play.variants[0];
    assert!((skilled.turns.mean().value - 2.5).abs() < 0.15, "{:?}", skilled.turns.mean());
    assert_eq!((all.games(), skilled.paragraph_stats.games), (4 * ROUNDS, 0));
    assert!(tests(&all).skilled_play.advantages[0].is_significant);
}

#[test]
fn the_advantage_of_a_seat_cancels() {
    let all = play(&[Claims { lucky: 20, ..CLAIMS }.plan(100)]);
    assert_eq!(all.matches[0].wins_by_side, [100, 0]);
    assert_eq!(all.matches[0].reward().unwrap().value, 0.0);
    assert_eq!(tests(&all).rewards[0].as_ref().unwrap().p_value, 1.0);
}

#[test]
fn partners_are_one_side() {
    let teams = Claims { players: 4, equipment: "teams: [[red, green], [blue, yellow]]", ..CLAIMS };
    let results = matches(teams.plan(ROUNDS));
    assert_eq!((results.games(), results.luck().value), (2 * ROUNDS, 0.5));
    // The teams take turns as two players do.
    assert_near(results.share(results.wins()), CLAIMS.chance());
}

#[test]
fn draws_and_capped_games_are_neither_wins_nor_losses() {
    let idle = Claims { players: 3, lucky: 0, claimed: 0, ..CLAIMS };
    let drawn = matches(Claims { clause: "after throw do draw", ..idle }.plan(10));
    let capped = matches(SkillPlan { cap: 9, ..idle.plan(10) });
    for (results, counts) in [(drawn, [0, 0, 30, 0]), (capped, [0, 0, 0, 30])] {
        assert_eq!([results.wins(), results.losses, results.draws, results.capped], counts);
        assert_eq!((results.reward().unwrap().value, results.decided_share()), (0.0, None));
    }
}

#[test]
fn a_capped_game_whose_first_place_is_taken_is_decided() {
    let game = Claims { players: 3, lucky: 0, claimed: 0, clause: "after choose do finish", ..CLAIMS };
    let results = matches(SkillPlan { cap: 20, ..game.plan(10) });
    assert_eq!((results.wins(), results.capped), (30, 0));
    // Thirty wins do not prove that it never loses.
    let (low, high) = results.reward().unwrap().interval.unwrap();
    assert!((0.7..0.9).contains(&low) && high == 1.0, "{low} to {high}");
}

#[test]
fn alone_the_better_player_is_set_beside_the_weaker_one() {
    let solo = Claims { players: 1, clause: "after throw when throw > 16 do lose", ..CLAIMS };
    let results = matches(solo.plan(ROUNDS));
    assert_near(results.share(results.wins()), 8.0 / 12.0);
    assert_near(results.luck(), 4.0 / 8.0);
    assert_near(results.reward().unwrap(), 1.0 / 3.0);
    assert_eq!(matches(Claims { clause: "", ..solo }.plan(50)).reward(), None);
}

#[test]
fn a_runtime_error_names_its_variant_and_its_seats() {
    // Only a player who passes can overflow, so the games of skilled play go well.
    let clause = "remember n as number\n      after pass do set n to 30000 * 30000 * 30000 * throw";
    let run =
        PlaytestRun::of_skill(&[CLAIMS.plan(9), Claims { lucky: 0, claimed: 0, clause, ..CLAIMS }.plan(9)]);
    run.play(&RunControl::default());
    let failure = run.results().err().unwrap();
    assert_eq!((failure.variant, failure.seats), (1, vec!["claims".into(), "passes".into()]));
}
