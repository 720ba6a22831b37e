//! Chances, against values that can be worked out by hand.

use notation::Notation;
use solver::{LineEnd, Outcome, Solution, Value};

use super::{game, solved};

#[track_caller]
fn assert_chances(solution: &Solution, expected: [f64; 3]) {
    let Some(Value::Chances(it)) = solution.value(solution.start()) else { panic!("no chances") };
    let found = [it.win, it.loss, it.draw()];
    assert!(found.iter().zip(expected).all(|(one, other)| (one - other).abs() < 1e-9), "{found:?}");
}

/// The first to throw wins with p / (1 - (1 - p)²), which is 1 / (2 - p). Two dice show 7 with p = 1/6, and 12 with 1/36.
#[test]
fn the_first_to_throw_a_number_has_the_chance_of_a_geometric_series() {
    for (goal, chance) in [("7", 6.0 / 11.0), ("12", 36.0 / 71.0)] {
        let solution = solved(&game("first-to-throw", &[("goal", goal)]).start().unwrap());
        assert_chances(&solution, [chance, 1.0 - chance, 0.0]);
        assert_eq!(solution.value(solution.start()).unwrap().outcome(), Outcome::Win);
    }
}

#[test]
fn a_good_gamble_is_taken_although_waiting_keeps_the_same_chance() {
    let game = game("gamble", &[("wins_from", "4")]);
    let solution = solved(&game.start().unwrap());
    assert_chances(&solution, [3.0 / 6.0, 2.0 / 6.0, 1.0 / 6.0]);
    let line = solution.best_line();
    assert_eq!(
        (game.show_action(line.actions().next().unwrap()).as_str(), line.end),
        ("choose:gamble", LineEnd::Throw)
    );
}

#[test]
fn a_bad_gamble_is_put_off_for_ever() {
    let solution = solved(&game("gamble", &[("wins_from", "6")]).start().unwrap());
    assert_chances(&solution, [0.0, 0.0, 1.0]);
    assert_eq!(solution.value(solution.start()).unwrap().outcome(), Outcome::Draw);
    assert_eq!(solution.best_line().end, LineEnd::Repeats);
}
