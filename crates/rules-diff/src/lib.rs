//! How two games differ, in their rulebooks and in play. Internal to Pravidla.
//!
//! The two games may number their cells and pieces differently, so everything is compared by name.

mod equipment;
mod lockstep;
mod rulebooks;
mod search;
mod visible_state;

use interpreter::Game;
use loader::Loaded;

pub use rulebooks::{EntryDiff, ParagraphChange, RulebookDiff};
pub use search::{Divergence, SearchLimits, SearchResult, search};
pub use visible_state::{Difference, VisibleState};

/// A game with its options set, and the files that it came from.
#[derive(Clone, Copy)]
pub struct DiffSide<'a> {
    pub loaded: &'a Loaded,
    pub game: &'a Game,
}
