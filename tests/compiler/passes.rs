//! Each pass against the evaluator, on seeded random laws and on the shipped games.

use fuzz::{FuzzTarget, compare_backends, load_in_place_of};
use interpreter::{CompileOptions, Game, Pass, Rng};

use crate::support::game;

const LAWS: u64 = 24;

/// Each pass gets laws of its own, and runs alone and with all the others. With none, only normalising and hoisting run.
fn agrees_with_the_evaluator(pass: Option<Pass>) {
    let first = 1_000 * pass.map_or(9, |pass| pass as u64 + 1);
    let random = |seed| -> Option<(String, Game)> {
        let input = FuzzTarget::Law.input(seed).unwrap();
        let game = load_in_place_of(&input.game, &input.text).ok()?.game(&[]).ok()?;
        Some((input.text, game))
    };
    let shipped = ["clovece", "animal-chess-check", "los-alamos"].map(|name| (name.to_owned(), game(name)));
    let games: Vec<_> = (first..first + LAWS).filter_map(random).chain(shipped).collect();
    assert!(games.len() as u64 > LAWS / 2);
    for (index, (name, game)) in crate::support::cases((0..).zip(games)) {
        for passes in [pass.into_iter().collect(), Pass::ALL.into()] {
            let options = CompileOptions { passes, is_profiled: false };
            let Ok(start) = game.recompiled(&options).start() else { continue };
            compare_backends(start, 20, &mut Rng::with_seed(index))
                .unwrap_or_else(|failure| panic!("{failure}\nwith {options:?} in\n{name}"));
        }
    }
}

#[test]
fn normalise_and_hoist() {
    agrees_with_the_evaluator(None);
}

#[test]
fn stacks() {
    agrees_with_the_evaluator(Some(Pass::Stacks));
}

#[test]
fn tabulate() {
    agrees_with_the_evaluator(Some(Pass::Tabulate));
}

#[test]
fn vectorise() {
    agrees_with_the_evaluator(Some(Pass::Vectorise));
}

#[test]
fn lookahead() {
    agrees_with_the_evaluator(Some(Pass::Lookahead));
}

#[test]
fn share() {
    agrees_with_the_evaluator(Some(Pass::Share));
}
