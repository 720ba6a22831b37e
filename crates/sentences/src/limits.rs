//! The largest recipe that is written. Recipes come from links too.

pub const NAME_CHARS: usize = 64;
pub const TITLE_CHARS: usize = 200;
pub const EXAMPLES: usize = 20;
/// All the texts of one example together.
pub const EXAMPLE_BYTES: usize = 8_000;
