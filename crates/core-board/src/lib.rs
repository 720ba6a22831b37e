//! Typed ids, sets of them, the shape of a board and the stacks on it. No rules. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bits;
mod board;
mod geometry;
mod heading;
mod id;
mod register;

pub use bits::{Bits, CellSet, PieceSet, WIDE, Wide};
pub use board::{Board, Location, Piece};
pub use geometry::{Geometry, GridSize, LineError, Track};
pub use heading::Heading;
pub use id::{Cell, Colour, Id, Kind, NOTHING, PieceId, Player, Value, encode};
pub use register::Register;
