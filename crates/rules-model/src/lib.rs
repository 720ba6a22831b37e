//! What rule files say, as plain data: texts, examples, and the law still as text. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod changes;
mod equipment;
mod language;
mod layout;
mod paragraph;
mod ruleset;
mod values;

pub use changes::{SettingChange, SupersededLaw};
pub use equipment::{
    DiceSpec, EquipmentSpec, FaceSpec, FenSpec, GridSpec, ImpossibleSpec, MarkSpec, PieceSpec, SeatingSpec,
    TrackSpec,
};
pub use language::{Language, LanguageCode};
pub use layout::{LayoutSpec, ZoneStyleSpec};
pub use paragraph::{Example, ParagraphSpec};
pub use ruleset::{Layer, OptionSpec, Requirement, Ruleset};
pub use values::{CountSpec, Localised, OrderedMap, PerColourSpec};
