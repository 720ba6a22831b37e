//! Cells, grids, tracks, stacks and pieces, with no rules. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bits;
mod board;
mod geometry;
mod heading;

pub use bits::{Bits, WIDE, Wide};
pub use board::{Board, MAX_COLOURS, MAX_KINDS, Register, Whereabouts};
pub use geometry::{Geometry, GridSize, Track};
pub use heading::Heading;

/// The number of a cell, piece, colour, kind or player. The law computes with these as with any number.
pub type Id = i32;

/// No cell, no piece, no player.
pub const NOTHING: Id = -1;
