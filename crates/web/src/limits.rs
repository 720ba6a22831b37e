//! What one request may ask of the server.

use std::time::Duration;

/// The body of a request. The largest saved game fits, in Base64.
pub const REQUEST_BYTES: usize = 12 << 20;
/// After this, a playtest reports the games that it has finished.
pub const PLAYTEST_TIME: Duration = Duration::from_secs(15);
/// After this, a bot plays the best action that it has found.
pub const BOT_TIME: Duration = Duration::from_secs(3);
/// Any other request is given up after this, and so is one that has waited this long for its turn.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
