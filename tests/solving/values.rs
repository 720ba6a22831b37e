//! Games with no dice and no draw by count.

use interpreter::{Playout, Position};
use notation::{Notation, PositionText};
use solver::{Outcome, Value};

use super::brute_force::BruteForce;
use super::{at, game, solved};
use crate::support;

/// Also holds that the game has wins and losses, so that the comparison means something.
#[track_caller]
fn agrees_with_brute_force(start: &Position) {
    let (solution, expected) = (solved(start), BruteForce::new(start));
    assert_eq!((solution.positions(), expected.check(&solution)), (expected.positions.len(), 0));
    assert!(expected.values.iter().any(|value| matches!(value, Value::Win(1..))));
    assert!(expected.values.iter().any(|value| value.outcome() == Outcome::Loss));
}

#[test]
fn three_in_a_row_has_5478_positions_of_which_958_are_ends_and_is_a_draw() {
    let solution = solved(&game("three", &[]).start().unwrap());
    assert_eq!((solution.positions(), solution.value(solution.start())), (5478, Some(Value::Draw)));
    let open: usize = solution.summary().unwrap().iter().map(|side| side.won + side.drawn + side.lost).sum();
    assert_eq!(5478 - open, 958);
}

#[test]
fn only_the_centre_answers_a_corner_in_three_in_a_row() {
    let game = game("three", &[]);
    let solution = solved(&game.start().unwrap());
    let after_corner = solution.position(1).unwrap();
    let (centre, values) = ("stone@b2", solution.action_values(&after_corner));
    let shown = |action| game.show_action(action);
    assert_eq!(Vec::from_iter(solution.line_to(1).unwrap().into_iter().map(shown)), ["stone@a1"]);
    assert_eq!((shown(values[0].0).as_str(), values[0].1), (centre, Some(Value::Draw)));
    assert_eq!(Vec::from_iter(values[1..].iter().map(|it| it.1)), [Some(Value::Loss(6)); 7]);
}

#[test]
fn the_line_to_a_position_leads_to_its_value() {
    let solution = solved(&game("three", &[]).start().unwrap());
    for number in (0..solution.positions()).step_by(37) {
        let mut playout = solution.start().clone();
        solution.line_to(number).unwrap().into_iter().for_each(|action| playout.play(action).unwrap());
        let text = |playout: &Playout| playout.position().unwrap().text();
        assert_eq!(text(&playout), text(&solution.position(number).unwrap()));
        assert!(solution.value(&playout).is_some());
    }
    assert!(solution.position(5478).is_none() && solution.line_to(5478).is_none());
}

#[test]
fn second_actions_questions_and_remembered_pieces_are_solved_exactly() {
    agrees_with_brute_force(&game("questions", &[]).start().unwrap());
}

#[test]
fn teams_are_solved_exactly() {
    agrees_with_brute_force(&game("teams", &[]).start().unwrap());
}

#[test]
fn a_puzzle_is_solved_exactly() {
    agrees_with_brute_force(&game("pegs", &[]).start().unwrap());
}

#[test]
fn slow_an_ending_of_the_animal_chess_is_solved_exactly() {
    let game = support::game("animal-chess size=6");
    agrees_with_brute_force(&at(&game, "turn=red c1=red.man d6=blue.man"));
}

#[test]
fn a_move_number_makes_no_new_positions() {
    let plain = solved(&game("chase", &[]).start().unwrap());
    let counted = solved(&game("chase", &[("counts_moves", "true")]).start().unwrap());
    assert_eq!(counted.positions(), plain.positions());
}
