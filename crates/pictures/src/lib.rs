//! Boards, pieces and positions as SVG. Internal to Pravidla.
//!
//! A picture is drawn from the equipment alone, at 100 units to a cell. It has no ids, styles or scripts, so
//! any number of them can stand in one page, and each can be a file of its own. A page finds its way by
//! attributes: a cell has `data-cell`, and a piece has `data-piece` and `data-at` (a cell, or `reserve`).

mod board;
mod emblem;
mod notes;
mod picture;
mod pieces;
mod plan;
mod svg;
#[cfg(test)]
mod tests;

pub use notes::Tone;
pub use picture::{Picture, badge, portrait};
pub use plan::{Berth, Plan};
pub use svg::{Point, escape};
