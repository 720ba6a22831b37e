//! The compiled program: what it looks like, that nothing is left out of it, and that it means what the law does.

mod passes;
mod profile;
mod wordings;

use crate::support::{run, shipped_games};

#[test]
fn no_clause_of_a_shipped_game_falls_back() {
    for (name, game) in shipped_games() {
        assert_eq!(game.fallbacks(), [].into(), "{name}");
    }
}

/// A lost optimisation shows as a longer program.
#[test]
fn the_programs_of_three_games() {
    for game in ["clovece", "animal-chess", "chess"] {
        insta::assert_snapshot!(game, run(&["profile", game, "--program"]).ok());
    }
}
