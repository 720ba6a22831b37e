//! What one request may ask.

/// The actions of one game.
pub const ACTIONS: usize = 20_000;
/// The examples that are drawn. Those that fail come first.
pub const EXAMPLE_PICTURES: usize = 200;
/// The games of a playtest, for each of its two versions.
pub const PLAYTEST_GAMES: u64 = 2_000;
/// The characters of a link after its `#`.
pub const LINK_CHARACTERS: usize = 60_000;
/// The bytes that a link may unpack to.
pub const LINK_BYTES: usize = 1 << 20;
