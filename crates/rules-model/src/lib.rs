//! What rule files say, as plain data: texts, examples, and the law still as text. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod equipment;
mod paragraph;
mod ruleset;
mod values;

pub use equipment::{Dice, Equipment, Fen, Grid, Mark, PieceSpec, Seating, Track};
pub use paragraph::{Example, Paragraph};
pub use ruleset::{Layer, OptionSpec, Requirement, Ruleset};
pub use values::{Language, Localised, Map, PerColour};
