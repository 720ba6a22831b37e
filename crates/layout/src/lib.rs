//! Where each cell of a board is drawn, and what it looks like. Internal to Pravidla.
//!
//! Text and pictures both start from a [`Layout`]. Its unit is one cell, with `x` to the right and `y` down.
//! A shape places the tracks, `places` moves single cells, and then each cell gets its style and its marks.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod defaults;
mod layout;
mod marks;
mod paint;
mod places;
mod point;
mod shapes;
mod spot;

pub use layout::{BoardShape, Layout, Yard, check};
pub use marks::{DrawnLink, LegendEntry};
pub use paint::{Paint, common_name};
pub use point::{Point, Rect, point};
pub use rules_ir::{CellStyle, LabelStyle, LinkStyle, PileStyle};
pub use spot::Spot;
