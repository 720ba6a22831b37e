//! Bounds that the checker enforces and the engine relies on.

/// Errors in one run.
pub use diagnostics::MOST_ERRORS as ERRORS;
/// Remembered single values. One that is kept per player counts once for each colour.
pub const VARIABLES: usize = 64;
/// Remembered sets of cells or pieces.
pub const SET_VARIABLES: usize = core_board::Register::SPARES;
/// `any`, `every` and `where` inside each other.
pub const BINDERS: usize = 7;
