//! Reads rule files, and lays variants and overlays on a game. Internal to Pravidla.
//!
//! `read` turns the bytes of one file into a document, and `lay` turns documents into a [`Ruleset`].
//! Files come from a [`Library`], so this crate does no I/O.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bundle;
mod document;
mod header;
mod lay;
mod library;
pub mod limits;
mod problems;
mod read;
mod schema;
#[cfg(test)]
mod tests;

pub use bundle::{Bundle, Recording};
pub use document::FORMAT;
pub use header::{Header, Kind, peek};
pub use lay::{load, load_recorded};
pub use library::{File, Library};
pub use read::{Undecodable, decode, read_yaml};
pub use rules_model::*;
pub use schema::schema;
