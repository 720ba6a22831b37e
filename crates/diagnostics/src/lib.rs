//! Sources, spans and errors as data, and their rendering. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod code;
mod diagnostic;
mod json;
mod player_message;
mod printable;
mod render;
mod source;
mod suggest;
mod text;

pub use code::Code;
pub use diagnostic::{Diagnostic, Label, Severity};
pub use json::{JsonDiagnostic, JsonLabel, Place};
pub use player_message::{Argument, PlayerMessage};
pub use printable::printable;
pub use source::{FileId, SourceFile, Sources, Span};
pub use suggest::{is_one_slip, nearest};
pub use text::Text;

/// Errors that one run reports before it stops.
pub const MOST_ERRORS: usize = 100;
