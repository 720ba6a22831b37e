//! Bounds on a game in play, well above what real games need.

/// Cells on the board, and pieces in the box, each.
pub const CELLS: usize = core_board::Cell::LIMIT;
/// Files of a grid: one for each letter.
pub const FILES: i32 = 26;
pub const RANKS: i32 = 99;
/// Dice thrown together.
pub const DICE: i32 = 10;
/// Faces of one die.
pub const FACES: usize = 100;
/// Outcomes of one throw that count as different.
pub const OUTCOMES: usize = 1_000;
/// Different sets of dice that can be left to play, where actions spend them.
pub const HANDS: usize = 2_000;
/// Ways to spend the dice on one action.
pub const SPENDS: usize = 64;
/// Pairs of cells that one named link joins.
pub const LINKED_PAIRS: usize = 10_000;
/// Steps of work for one action, with all that follows from it; and for laying out one game.
pub const WORK: u32 = 4_000_000;
/// Captures and arrivals that cause each other, and questions that are open at once.
pub const CHAIN: usize = 64;
/// Turns in a row that pass with nobody throwing or choosing.
pub const IDLE_TURNS: u32 = 1_000;
/// Actions deep that `perft` counts.
pub const PERFT_DEPTH: usize = 64;

/// The help of an error about a number that overflows.
pub const NUMBER_RANGE: &str =
    "numbers run from -2,147,483,648 to 2,147,483,647, at each step of a calculation too";
