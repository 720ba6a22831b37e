//! What one request may ask of the server.

use std::time::Duration;

/// The body of a request. The largest saved game fits.
pub const REQUEST_BYTES: usize = 10 << 20;
/// The actions of one game.
pub const ACTIONS: usize = 20_000;
/// The examples that are drawn. Those that fail come first.
pub const EXAMPLE_PICTURES: usize = 200;
/// The games of a playtest, for the original and for the edit each.
pub const PLAYTEST_GAMES: u64 = 2_000;
/// After this, a playtest reports the games that it has finished.
pub const PLAYTEST_TIME: Duration = Duration::from_secs(15);
/// After this, a bot plays the best action that it has found.
pub const BOT_TIME: Duration = Duration::from_secs(3);
/// Any other request is given up after this, and so is one that has waited this long for its turn.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
