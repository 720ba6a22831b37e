//! What a rule file may not exceed. Each limit is far above what a real game needs.

pub use yaml_tree::limits::*;

/// The size of one file in bytes. A library need read only one byte more.
pub const FILE_BYTES: usize = 1 << 20;
/// How many ancestors a game may have through `extends`.
pub const EXTENDS_DEPTH: usize = 16;
/// How many overlays may lie on one game.
pub const OVERLAYS: usize = 64;
/// What the last error says when the search for errors was cut short.
pub const STOPPED: &str = "the check stopped here; there may be more errors once these are mended";
