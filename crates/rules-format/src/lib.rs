//! Reads rule files, and lays variants and overlays on a game. Internal to Pravidla.
//!
//! `read` turns the bytes of one file into a document, and `lay` turns documents into a [`Ruleset`].
//! Files come from a [`Library`], so this crate does no I/O.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bundle;
mod document;
mod equipment;
mod header;
mod lay;
mod library;
pub mod limits;
mod paragraph;
mod problems;
mod read;
mod ruleset;
mod schema;
#[cfg(test)]
mod tests;
mod values;

pub use bundle::{Bundle, Recording};
pub use document::FORMAT;
pub use equipment::{Dice, Equipment, Fen, Grid, Mark, PieceSpec, Seating, Track};
pub use header::{Header, Kind, peek};
pub use lay::{load, load_recorded};
pub use library::{File, Library};
pub use paragraph::{Example, Paragraph};
pub use read::{Undecodable, decode, read_yaml};
pub use ruleset::{Layer, OptionSpec, Requirement, Ruleset};
pub use schema::schema;
pub use values::{Language, Localised, Map, PerColour};
