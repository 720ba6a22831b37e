//! Sources, spans and errors as data, and their rendering. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod code;
mod diagnostic;
mod printable;
mod render;
mod report;
mod source;
mod suggest;
mod text;

pub use code::Code;
pub use diagnostic::{Diagnostic, Label, Severity};
pub use printable::printable;
pub use report::{Place, Report, ReportLabel};
pub use source::{FileId, Source, Sources, Span};
pub use suggest::{is_one_slip, nearest};
pub use text::Text;
