//! Bounds on a rulebook, well above what real games need.

pub use core_board::{MAX_COLOURS as COLOURS, MAX_KINDS as KINDS};
pub use rules_format::limits::ERRORS;

/// Bytes in all the laws and all the phrases of the equipment together.
pub const LAW_BYTES: usize = 128 << 10;
/// Remembered single values. One that is kept per player counts once for each colour.
pub const VARIABLES: usize = 64;
/// Remembered sets of cells or pieces.
pub const SET_VARIABLES: usize = core_board::Register::SPARES;
/// `any`, `every` and `where` inside each other.
pub const BINDERS: usize = 7;
/// Phrases inside each other, once every `define` is written out.
pub const PHRASE_DEPTH: usize = 64;
/// Phrases in the whole law, once every `define` is written out.
pub const PHRASES: usize = 200_000;
/// Legs in one way to move.
pub const LEGS: usize = 6;
/// Zones and options, each.
pub const DECLARATIONS: usize = 500;
