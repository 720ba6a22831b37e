//! Clocks and repetitions.

use interpreter::{Cause, Player};
use notation::PositionText;
use solver::{Limits, SolveError, Value};

use super::brute_force::BruteForce;
use super::{at, game, solved};
use crate::support;

const CHASE: &str = "turn=red a1=red.hunter a2=red.hunter d2=blue.prey";

#[test]
fn slow_a_clock_that_is_left_out_changes_no_value() {
    let (red, unlimited) = (Player::new(0), solved(&at(&game("chase", &[]), CHASE)));
    let (mut drawn, mut delayed, mut kept) = (0, 0, 0);
    for (limit, resets) in [("11", "false"), ("7", "true"), ("8", "true"), ("10", "true")] {
        let settings = [("limit", limit), ("resets", resets)];
        let (all, remembered) =
            (BruteForce::new(&at(&game("chase", &settings), CHASE)), game("remembered-chase", &settings));
        for (position, &expected) in
            all.positions.iter().zip(&all.values).filter(|it| it.0.to_act().is_some())
        {
            let solution = solved(&at(&remembered, &position.text()));
            assert_eq!(solution.omitted_counts(), ["quiet", "repetitions"]);
            assert_eq!(solution.value_for(solution.start(), red), Some(expected), "{}", position.text());
            assert_eq!(solution.action_values(solution.start())[0].1, solution.value(solution.start()));
            if let Some(distance) = expected.distance() {
                assert_eq!(solution.best_line().actions().count(), distance as usize);
            }
            let without_clock =
                unlimited.value_for(&at(unlimited.start().game(), &position.text()).playout(), red);
            match expected {
                _ if without_clock == Some(expected) => kept += 1,
                Value::Draw => drawn += 1,
                _ => delayed += 1,
            }
        }
        assert!(
            drawn > 0 && kept > 0 && (delayed > 0) == (resets == "true"),
            "{drawn}, {delayed} and {kept}"
        );
    }
}

#[test]
fn a_game_that_is_too_large_with_its_clock_is_solved_without_it() {
    let all = BruteForce::new(&at(&game("chase", &[("limit", "30"), ("resets", "true")]), CHASE));
    let limits = Limits { positions: all.positions.len() / 4, ..Limits::default() };
    let solution = solver::solve(&all.positions[0].playout(), limits, &mut |_| {}).unwrap();
    assert_eq!(solution.omitted_counts(), ["quiet"]);
    assert!((1..all.positions.len() / 2).contains(&all.check(&solution)));
}

#[test]
fn a_small_game_is_counted_with_its_clock() {
    let start = at(&game("chase", &[("limit", "4")]), CHASE);
    let (solution, expected) = (solved(&start), BruteForce::new(&start));
    assert_eq!((solution.positions(), expected.check(&solution)), (expected.positions.len(), 0));
}

#[test]
fn a_repetition_takes_away_a_win_that_needs_an_earlier_position() {
    let game = game("corridor", &[]);
    let (start, mut values) = (game.start().unwrap(), Vec::new());
    let all = BruteForce::new(&start);
    all.check(&solved(&start));
    for (position, &expected) in all.positions.iter().zip(&all.values) {
        let solution = solved(position);
        assert_eq!(solution.value_for(solution.start(), Player::new(0)), Some(expected));
        values.extend(position.to_act().map(|_| expected));
    }
    // Without the history, red wins from everywhere.
    assert!(values[0].distance().is_some() && values.contains(&Value::Draw));
}

#[test]
fn slow_mate_comes_before_the_clock_of_chess_or_not_at_all() {
    let game = game("small-chess", &[]);
    let value = |clock: u32| {
        let position = format!("turn=white c2=white.king d1=white.rook a4=black.king clock={clock}");
        let solution = solved(&at(&game, &position));
        solution.value(solution.start())
    };
    // After Kc3 the king must go to a3, and Ra1 mates. A mate on the 150th quiet turn counts.
    assert_eq!([147, 148].map(value), [Some(Value::Win(3)), Some(Value::Draw)]);
}

#[test]
#[ignore = "takes over a minute in a debug build"]
fn the_longest_mates_with_a_queen_and_a_rook_take_10_and_16_moves() {
    for (fen, moves, positions) in
        [("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", 10, 144_508), ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", 16, 175_168)]
    {
        let [white, _] = solved(&at(&support::game("chess"), fen)).summary().unwrap();
        assert_eq!((white.longest_win.unwrap().distance, white.won), (2 * moves - 1, positions));
    }
}

/// The hunters need three turns of their own to reach the hole.
#[test]
fn a_hole_that_the_clock_hides_is_no_error() {
    let solve = |limit| {
        let start = game("hidden-hole", &[("limit", limit)]).start().unwrap();
        solver::solve(&start.playout(), Limits::default(), &mut |_| {})
    };
    let solution = solve("4").unwrap();
    assert_eq!(solution.value(solution.start()), Some(Value::Draw));
    assert!(
        matches!(solve("40"), Err(SolveError::Rules(error)) if matches!(error.cause, Cause::BrokenAlways(_)))
    );
}
