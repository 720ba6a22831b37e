//! Solves a game with no dice in the plainest way: on the evaluator, with the text of a position as its key.

use std::collections::HashMap;

use interpreter::{Player, Position};
use notation::PositionText;
use solver::{LineEnd, Solution, Value};

pub struct BruteForce {
    pub positions: Vec<Position>,
    /// For the first player.
    pub values: Vec<Value>,
}

impl BruteForce {
    pub fn new(start: &Position) -> BruteForce {
        let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(start.text(), 0)]));
        let mut children = Vec::new();
        while let Some(parent) = positions.get(children.len()).cloned() {
            let number = |action| {
                let child = parent.after(action).unwrap();
                *numbers.entry(child.text()).or_insert_with(|| (positions.push(child), positions.len() - 1).1)
            };
            children.push(Vec::from_iter(parent.legal().into_iter().map(number)));
        }
        let equipment = start.game().equipment();
        let is_first = |player| equipment.side(player).team == equipment.side(Player::new(0)).team;
        let result = |position: &Position| match position.result() {
            Some(places) if places[0] > 1 => Value::Loss(0),
            Some(places) if equipment.teams == 1 || places.contains(&2) => Value::Win(0),
            _ => Value::Draw,
        };
        // Round `n` finds the games that are decided in `n` actions.
        let mut values = Vec::from_iter(positions.iter().map(result));
        for round in 1.. {
            let decide = |(number, position): (usize, &Position)| {
                let (Value::Draw, Some(player)) = (values[number], position.to_act()) else {
                    return values[number];
                };
                let own = |value: Value| if is_first(player) { value } else { value.opposite() };
                let after = || children[number].iter().map(|&child| own(values[child]));
                if after().any(|value| matches!(value, Value::Win(_))) {
                    own(Value::Win(round))
                } else if after().all(|value| matches!(value, Value::Loss(_))) {
                    own(Value::Loss(round))
                } else {
                    Value::Draw
                }
            };
            let next = Vec::from_iter(positions.iter().enumerate().map(decide));
            if std::mem::replace(&mut values, next) == values {
                break;
            }
        }
        BruteForce { positions, values }
    }

    /// Checks every value that the solution gives, and its best line. Returns how many positions it has no value for.
    #[track_caller]
    pub fn check(&self, solution: &Solution) -> usize {
        let mut unknown = 0;
        for (number, (position, &expected)) in self.positions.iter().zip(&self.values).enumerate() {
            match solution.value_for(&position.playout(), Player::new(0)) {
                None if number > 0 => unknown += 1,
                value => assert_eq!(value, Some(expected), "{}", position.text()),
            }
        }
        if let Some(distance) = self.values[0].distance() {
            let line = solution.best_line();
            let end = line.actions().fold(self.positions[0].clone(), |it, action| it.after(action).unwrap());
            assert_eq!((line.end, line.actions().count()), (LineEnd::GameOver, distance as usize));
            assert_eq!(BruteForce::new(&end).values[0].outcome(), self.values[0].outcome());
        }
        unknown
    }
}
