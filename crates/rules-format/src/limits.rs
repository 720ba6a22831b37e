//! What a rule file may not exceed. Each limit is far above what a real game needs.

/// The size of one file in bytes. A library need read only one byte more.
pub const FILE_BYTES: usize = 1 << 20;
/// How deep lists and maps may stand in each other.
pub const NESTING: usize = 32;
/// How many aliases (`*name`) one file may use.
pub const ALIASES: usize = 1000;
/// The keys, texts, lists and maps of one file, with its aliases written out.
pub const VALUES: usize = 200_000;
/// The bytes in the texts of one file, with its aliases written out.
pub const EXPANDED_BYTES: usize = 4 * FILE_BYTES;
/// How many ancestors a game may have through `extends`.
pub const EXTENDS_DEPTH: usize = 16;
/// How many overlays may lie on one game.
pub const OVERLAYS: usize = 64;
/// How many errors one load reports.
pub const ERRORS: usize = 100;
/// What the last error says when the search for errors was cut short.
pub const STOPPED: &str = "the check stopped here; there may be more errors once these are mended";
