//! Commands that the user can paste.

use diagnostics::printable;

/// One argument, in quotes if a shell would otherwise read something into it.
pub fn quoted(word: &str) -> String {
    let word = printable(word).replace('\n', " ");
    let is_plain = |sign: char| sign.is_alphanumeric() || "-_./:@=+,".contains(sign);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
