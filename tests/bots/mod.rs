//! The built-in bots: what they learn, how they search, and the commands that show it.

mod cache;
mod commands;
mod learning;
mod oracle;
mod reasons;
mod searching;

use std::sync::atomic::AtomicBool;

use bots::{Analysis, BuiltInBot};
use interpreter::{Game, Playout, Position, Rng};
use loader::{Disk, Loaded};
use notation::Notation;

use crate::support::{bot, repository};

/// The path of a rule file under `tests/`, without its ending.
fn path(name: &str) -> String {
    repository().join(format!("tests/{name}.yaml")).to_str().unwrap().to_owned()
}

fn file(name: &str) -> Game {
    Loaded::new(&Disk, &path(name), &[]).unwrap().game(&[]).unwrap()
}

fn analyse(level: BuiltInBot, state: &Playout, past: &[u64], seed: u64) -> Analysis {
    bot(level, state.game()).analyse(state, past, &mut Rng::with_seed(seed), &AtomicBool::new(false)).unwrap()
}

/// A position, after some actions.
fn at(game: &Game, position: &str, actions: &str) -> Position {
    let play = |position: Position, text| position.after(game.read_action(text).unwrap()).unwrap();
    actions.split_whitespace().fold(game.read_position(position).unwrap(), play)
}

fn answer(level: BuiltInBot, position: &Position) -> String {
    position.game().show_action(analyse(level, &position.playout(), &[], 1).action())
}
