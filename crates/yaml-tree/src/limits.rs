//! What a YAML file may not exceed. Each limit is far above what a real game needs.

/// How deep lists and maps may be nested.
pub const NESTING: usize = 32;
/// How many aliases (`*name`) one file may use.
pub const ALIASES: usize = 1000;
/// The keys, scalars, lists and maps of one file, with its aliases expanded.
pub const VALUES: usize = 200_000;
/// The bytes in the scalars of a file that has aliases, once they are expanded. With none, its size bounds them.
pub const EXPANDED_BYTES: usize = 4 << 20;
/// How many errors are reported.
pub use diagnostics::MOST_ERRORS as ERRORS;
