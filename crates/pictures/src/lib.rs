//! Boards, pieces and positions as SVG. Internal to Pravidla.
//!
//! A picture is drawn from the equipment alone, at 100 units to a cell. It has no ids, styles or scripts, so
//! any number of them can stand in one page, and each can be a file of its own. A script finds things by
//! attributes: a cell has `data-cell`, and a piece has `data-piece` and `data-at` (a cell, `reserve` or `out`).

mod annotations;
mod board;
mod counts;
mod dice;
mod emblem;
mod legend;
mod picture;
mod pieces;
mod piles;
mod placement;
mod scoreboard;
mod svg;
#[cfg(test)]
mod tests;
mod tokens;

pub use annotations::AnnotationStyle;
pub use dice::die_svg;
pub use layout::{Point, Rect};
pub use legend::{LegendItem, legend};
pub use picture::{Picture, colour_svg, piece_svg};
pub use placement::{PictureLayout, ReserveSlot};
pub use tokens::Tokens;
