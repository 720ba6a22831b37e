//! Sets a rulebook's options: lays out the equipment, and folds the options into the law. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod equipment;
mod fit;
mod fold;
mod for_players;
mod rules;
mod settings;
mod texts;

pub use fit::FitCheck;
pub use rules::{activate, constant, fold, folded};
pub use settings::{Setting, is_gap, normalise_name, option_values};
pub use texts::{TextValues, text_values};
