//! The tools for an author: `new`, `diff`, `rules`, and texts that follow the rules in force.

mod amendments;
mod diagrams;
mod diff;
mod languages;
mod new;
mod placeholders;
mod rules;

use loader::SHIPPED_HEADERS;
use rules_format::FileKind;

fn shipped_games() -> Vec<&'static str> {
    SHIPPED_HEADERS
        .iter()
        .filter(|header| header.kind == FileKind::Game)
        .map(|header| &*header.name)
        .collect()
}
