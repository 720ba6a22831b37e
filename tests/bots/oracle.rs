//! The bots against the exact values that the solver gives.

use bots::BuiltInBot;
use interpreter::{Playout, Rng};
use solver::{Limits, Value};

use super::{analyse, at, file};
use crate::support::game;

/// Of some positions in which an action would throw a win or a draw away, in how many the bot avoids that. A
/// position in which the game can be won at once is too easy to count.
fn keeps_the_value(start: &Playout, samples: usize) -> usize {
    let solution = solver::solve(start, Limits::default(), &mut |_| {}).unwrap();
    let (mut rng, mut kept, mut tried) = (Rng::with_seed(1), 0, 0);
    while tried < samples {
        let mut state = start.clone();
        solution
            .line_to(rng.usize(..solution.positions()))
            .unwrap()
            .into_iter()
            .for_each(|it| state.play(it).unwrap());
        let values: Vec<_> =
            solution.action_values(&state).into_iter().map(|(action, it)| (action, it.unwrap())).collect();
        let Some(((_, best), (_, worst))) = values.first().zip(values.last()) else { continue };
        if best.outcome() != worst.outcome() && !matches!(best, Value::Win(..=1)) {
            let action = analyse(BuiltInBot::Normal, &state, &[], 1).action();
            kept += values
                .iter()
                .filter(|(it, value)| *it == action && value.outcome() == best.outcome())
                .count();
            tried += 1;
        }
    }
    kept
}

#[test]
fn normal_plays_three_in_a_row_perfectly() {
    assert_eq!(keeps_the_value(&file("solving/three").start().unwrap().playout(), 100), 100);
}

/// `ORACLE_SAMPLES=200 cargo test --release --test suite oracle -- --nocapture` tries more positions and endings.
#[test]
fn slow_normal_keeps_the_value_of_a_solved_ending_of_the_animal_chess() {
    let given = std::env::var("ORACLE_SAMPLES").ok().map(|text| text.parse().unwrap());
    let (samples, endings) = given.map_or((20, 1), |samples| (samples, usize::MAX));
    let men = "turn=red c1=red.man d6=blue.man";
    for animals in ["b5=blue.horse", "b2=red.horse", "b2=red.dog a3=red.dragon"].into_iter().take(endings) {
        let start = at(&game("animal-chess size=6"), &format!("{men} {animals}"), "").playout();
        let kept = keeps_the_value(&start, samples);
        println!("{animals}: {kept} of {samples}");
        assert!(100 * kept >= 95 * samples, "{animals}: {kept} of {samples}");
    }
}
