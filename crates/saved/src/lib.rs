//! Saved games, as text with the rules inside. Internal to Pravidla.
//!
//! A saved game needs no other file, so it opens after its rule files have been edited or lost.

mod frame;
mod read;
mod sitter;
mod write;

use interpreter::{Action, Position};
use shelf::Loaded;

pub use sitter::Sitter;

/// The format that is written, and the latest that is read.
pub const FORMAT: u32 = 1;
/// The size of a saved game in bytes. A caller need read only one byte more.
pub const FILE_BYTES: usize = 8 << 20;
/// How the name of a saved game ends, after a dot.
pub const EXTENSION: &str = "saved";

/// A game so far, and how it is being played.
#[derive(Clone)]
pub struct SavedGame {
    pub loaded: Loaded,
    pub start: Position,
    /// Each is legal after those before it.
    pub actions: Vec<Action>,
    /// By player, or empty if the file does not say.
    pub seats: Vec<Sitter>,
    /// What the dice and the bots' choices follow from.
    pub seed: Option<u64>,
    /// Whether people type in what they throw with real dice.
    pub typed_dice: bool,
}

impl SavedGame {
    /// `start` is a position of a game made from `loaded`.
    pub fn new(loaded: Loaded, start: Position) -> SavedGame {
        SavedGame { loaded, start, actions: Vec::new(), seats: Vec::new(), seed: None, typed_dice: false }
    }

    /// The start, and then the position after each action.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut actions = self.actions.iter();
        std::iter::successors(Some(self.start.clone()), move |position| position.after(*actions.next()?).ok())
    }

    /// Where the game stands now.
    pub fn position(&self) -> Position {
        self.positions().last().unwrap_or_else(|| self.start.clone())
    }
}
