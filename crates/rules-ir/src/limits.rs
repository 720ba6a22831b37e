//! Bounds that the checker enforces and the engine relies on.

/// Errors in one run.
pub use diagnostics::MOST_ERRORS as ERRORS;
/// Remembered single values. One that is kept per player counts once for each colour.
pub const VARIABLES: usize = 64;
/// Remembered sets of cells or pieces.
pub const SET_VARIABLES: usize = core_board::Register::SPARES;
/// `any`, `every`, `where`, loops and parameters inside each other.
pub const BINDERS: usize = 10;
/// Named links and forks together.
pub const LINKS: usize = 16;
/// A number that is remembered per piece takes one set for each of its bits.
pub const PIECE_NUMBER_BITS: usize = 8;
