//! The tools for an author: `new`, `diff` and `rules`.

mod diagrams;
mod diff;
mod new;
mod rules;

use diagnostics::Sources;
use rules_format::Kind;
use shelf::{SHIPPED, Shipped};

fn shipped_games() -> Vec<&'static str> {
    let is_game =
        |name: &&str| rules_format::peek(&Shipped, name, &mut Sources::default()).unwrap().kind == Kind::Game;
    SHIPPED.iter().map(|&(name, _)| name).filter(is_game).collect()
}
