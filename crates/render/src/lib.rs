//! Boards as text, and what players are told. Internal to Pravidla.
//!
//! Everything comes from the equipment and the texts of a rule file, and every string that leaves this
//! crate is safe to print.

mod actions;
mod advice;
mod board;
mod cells;
mod dice;
mod explain;
mod legend;
mod narrate;
mod off_board;
mod paint;
mod scores;
mod status;
mod texts;
mod unasked;
mod words;
mod wrap;

pub use board::TextBoard;
pub use dice::{Die, NamedFace, dice, faces};
pub use explain::Explanation;
pub use narrate::{Narration, NarrationKind};
pub use off_board::{PieceCounts, Store, has_no_board, stores};
pub use rules_format::Language;
pub use scores::Score;
pub use texts::ParagraphText;
pub use words::{Words, capital};
pub use wrap::{WIDTH, pack_lines, width, wrap};
