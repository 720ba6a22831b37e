//! The compiled program: what it looks like, that nothing is left out of it, and that it means what the law does.

mod passes;
mod profile;
mod wordings;

use crate::support::{run, shipped_games};

/// The evaluator finds the paths of `repeated over`, and compares them for `by most`.
#[test]
fn no_clause_of_a_shipped_game_falls_back_but_the_captures_of_draughts() {
    for (name, game) in shipped_games() {
        let book = game.rulebook();
        let paragraph = |it: &interpreter::Fallback| book.clauses[it.clause].paragraph;
        let found: Vec<_> = game.fallbacks().iter().map(paragraph).collect();
        assert_eq!(found, if name == "draughts" { vec![3, 3, 4] } else { vec![] }, "{name}");
    }
}

/// A lost optimisation shows as a longer program.
#[test]
fn the_programs_of_three_games() {
    for game in ["clovece", "animal-chess", "chess"] {
        insta::assert_snapshot!(game, run(&["profile", game, "--program"]).ok());
    }
}
