//! Reads rule files, and lays variants and overlays on a game. Internal to Pravidla.

mod equipment;
mod paragraph;
mod ruleset;
mod values;

pub use equipment::{Dice, Equipment, Fen, Grid, Mark, PieceSpec, Seating, Track};
pub use paragraph::{Example, Paragraph};
pub use ruleset::{Layer, OptionSpec, Requirement, Ruleset};
pub use values::{Language, Localised, Map, PerColour};
