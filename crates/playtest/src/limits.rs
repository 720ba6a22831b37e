//! The defaults and bounds of a playtest.

/// Games in one run.
pub const GAMES: u64 = 1_000_000_000;
pub const THREADS: usize = 256;
/// Actions after which a game is stopped, unless the playtest says otherwise.
pub const DEFAULT_CAP: u32 = 20_000;
/// The highest cap. A game this long fits a saved game, unless its names are very long.
pub const CAP: u32 = 400_000;
/// Variants in one comparison: a letter for each.
pub const VARIANTS: usize = 26;
/// Among random games, one in so many is replayed to count paragraphs, which is far slower than playing it.
pub const SAMPLE_ONE_IN: u64 = 2_500;
/// A replay is cheap compared with a bot's search, so this many of a bot's games are replayed.
pub const SAMPLE_WITH_BOTS: u64 = 1_000;
/// Games in each seating of a skill test. With [`SKILL_CAP`], a bot that takes 20 µs an action needs at most
/// 80 s of one core for its games against itself, and as much again for those against the weaker player.
pub const SKILL_GAMES: u64 = 1_000;
/// Lower than [`DEFAULT_CAP`], because games between skilled players may never end.
pub const SKILL_CAP: u32 = 4_000;
