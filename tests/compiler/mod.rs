//! The compiled program: what it looks like, that nothing is left out of it, and that it means what the law does.

mod passes;
mod profile;
mod wordings;

use crate::support::{run, shipped_games};

/// The exceptions say `repeated over`, `by most` and `from below`, which the manual lists as not compiled.
#[test]
fn slow_no_clause_of_a_shipped_game_falls_back_but_those_listed() {
    for (name, game) in shipped_games() {
        let book = game.rulebook();
        let fallbacks = game.fallbacks();
        let paragraphs =
            fallbacks.iter().map(|it| &book.ruleset.paragraphs[book.clauses[it.clause].paragraph]);
        let listed: &[&str] = match name.as_str() {
            "draughts" => &["capturing", "capturing", "most"],
            "clovece wriggle-free" => &["wriggle-free"],
            _ => &[],
        };
        assert_eq!(paragraphs.map(|it| it.name.value.as_str()).collect::<Vec<_>>(), listed, "{name}");
    }
}

/// A lost optimisation shows as a longer program.
#[test]
fn the_programs_of_three_games() {
    for game in ["clovece", "animal-chess", "chess"] {
        insta::assert_snapshot!(game, run(&["profile", game, "--program"]).ok());
    }
}
