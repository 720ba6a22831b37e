//! The tools for an author: `new`, `diff` and `rules`.

mod diagrams;
mod diff;
mod new;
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
