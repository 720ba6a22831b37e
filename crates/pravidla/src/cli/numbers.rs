//! Numbers as a language writes them.

use i18n::{Language, tr};

/// A number that Rust has formatted, with the language's own mark in place of the point.
pub fn with_decimal_mark(number: &str, language: Language) -> String {
    number.replace('.', &tr!(language, "number-decimal-mark"))
}
