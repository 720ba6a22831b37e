//! Reads rule files, and merges a game with its parents and overlays. Internal to Pravidla.
//!
//! `read` turns the bytes of one file into a document, and `merge` turns documents into a [`Ruleset`].
//! Files come from a [`Library`], so this crate does no I/O.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod document;
mod errors;
mod header;
mod library;
pub mod limits;
mod memory_library;
mod merge;
mod read;
mod recording;
mod schema;
mod shipped_header;
#[cfg(test)]
mod tests;

pub use document::FORMAT;
pub use header::{FileKind, Header, PartialHeader, partial_header, read_header};
pub use library::{Library, RuleFile};
pub use memory_library::MemoryLibrary;
pub use merge::{load, load_recorded};
pub use read::read_yaml;
pub use recording::Recording;
pub use rules_model::*;
pub use schema::schema;
pub use shipped_header::shipped_header;
pub use yaml_tree::{Undecodable, decode};
