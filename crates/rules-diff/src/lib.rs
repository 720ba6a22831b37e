//! How two games differ, on paper and in play. Internal to Pravidla.
//!
//! The two games may number their cells and pieces differently, so everything is compared by name.

mod equipment;
mod lockstep;
mod paper;
mod search;
mod view;

use interpreter::Game;
use shelf::Loaded;

pub use paper::{Entry, ParagraphChange, Written};
pub use search::{Effort, Parting, Search, search};
pub use view::{Difference, View};

/// A game with its options set, and the files that it came from.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub loaded: &'a Loaded,
    pub game: &'a Game,
}
