//! Boards as text, their layout, and what players are told. Internal to Pravidla.
//!
//! Everything comes from the equipment and the texts of a rule file, and every string that leaves this
//! crate is safe to print.

mod board;
mod explain;
mod layout;
mod narrate;
mod paint;
mod words;
mod wrap;

pub use board::TextBoard;
pub use explain::Explanation;
pub use layout::{Area, BoardShape, Layout, Spot};
pub use narrate::{Narration, NarrationKind};
pub use paint::Paint;
pub use rules_format::Language;
pub use words::Words;
pub use wrap::{WIDTH, pack_lines, width, wrap};
