//! The solver, against published values and against a plain search on the evaluator.

mod brute_force;
mod command;
mod dice;
mod draws_by_count;
mod packing;
mod values;

use interpreter::{Game, Position, Setting};
use loader::{Disk, Loaded};
use notation::Notation;
use solver::{Limits, Solution};

use crate::support::repository;

fn path(name: &str) -> String {
    repository().join(format!("tests/solving/{name}.yaml")).to_str().unwrap().to_owned()
}

/// A rule file of this folder.
fn game(name: &str, settings: &[(&str, &str)]) -> Game {
    let settings = Vec::from_iter(settings.iter().map(|(name, value)| Setting::new(*name, *value)));
    Loaded::new(&Disk, &path(name), &[]).unwrap().game(&settings).unwrap()
}

fn at(game: &Game, position: &str) -> Position {
    game.read_position(position).unwrap()
}

fn solved(start: &Position) -> Solution {
    solver::solve(&start.playout(), Limits::default(), &mut |_| {}).unwrap()
}
