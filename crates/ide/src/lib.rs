//! Completion and hover in rule files, for any editor. Internal to Pravidla.
//!
//! Names come from `rules-check`, and the place of the cursor from `yaml-tree`. Files come from a [`Library`], so
//! this crate does no I/O.
//!
//! A `text` is the document as it is now, often broken, and stands in for `path` in the library. Offsets are in its
//! bytes. One that is past the end or inside a character means the nearest place before it.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod complete;
mod cursor;
mod decoded;
mod describe;
mod document;
mod keys;
mod keywords;
mod model;
mod query;
#[cfg(test)]
mod tests;

use rules_format::{Language, Library};

pub use complete::{Completion, CompletionKind, Completions};
pub use decoded::Decoded;
pub use describe::{Description, Hover};
pub use query::{ModelCache, Query};

/// The words that could stand at `offset`, whatever has been typed of one. `None` in a comment.
pub fn complete(library: &dyn Library, path: &str, text: &str, offset: usize) -> Option<Completions> {
    Some(Query::new(library, path, text, offset, Language::English)?.complete(None, Vec::new))
}

/// What the word at `offset` means. `language` chooses among the rule file's own texts.
pub fn hover(
    library: &dyn Library,
    path: &str,
    text: &str,
    offset: usize,
    language: Language,
) -> Option<Hover> {
    let query = Query::new(library, path, text, offset, language)?;
    Some(query.describe(None)?.into_hover(text, query.range()))
}
