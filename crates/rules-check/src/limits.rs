//! Bounds on a rulebook, well above what real games need.

pub use rules_ir::limits::*;

pub const COLOURS: usize = core_board::Colour::LIMIT;
pub const KINDS: usize = core_board::Kind::LIMIT;
/// Bytes in all the laws and all the phrases of the equipment together.
pub const LAW_BYTES: usize = 128 << 10;
/// Phrases inside each other, once every `define` is written out.
pub const PHRASE_DEPTH: usize = 64;
/// Phrases in the whole law, once every `define` is written out.
pub const PHRASES: usize = 200_000;
/// Legs in one way to move.
pub const LEGS: usize = 6;
/// Zones and options, each.
pub const DECLARATIONS: usize = 500;
pub const RESERVES: usize = 8;
/// Named choices, named faces and numbers on kinds, each.
pub const NAMES: usize = 100;
/// Lines on a board.
pub const LINES: usize = 1_000;
/// In a `layout`: each coordinate, a cell's width and height, the cells of a row, and all `places` together.
pub const COORDINATES: std::ops::RangeInclusive<f32> = -100.0..=100.0;
pub const SIZES: std::ops::RangeInclusive<f32> = 0.5..=10.0;
pub const WIDTHS: std::ops::RangeInclusive<usize> = 1..=100;
pub const POINTS: usize = 2_048;
