use std::sync::LazyLock;

use rules_format::{Header, shipped_header};

use crate::SHIPPED;

/// What each shipped file says about itself, in the order of [`SHIPPED`].
pub static SHIPPED_HEADERS: LazyLock<Vec<Header>> = LazyLock::new(|| {
    SHIPPED.iter().map(|(name, text)| shipped_header(name, text).expect("a shipped file is valid")).collect()
});
