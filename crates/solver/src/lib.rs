//! Works out small games and endings exactly. Internal to Pravidla.
//!
//! [`solve`] lists every position that can be reached, and then values them from the ends backwards: by retrograde
//! analysis, or by value iteration if dice are thrown.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod chances;
mod counts;
mod draw_bounds;
mod enumerate;
mod error;
mod graph;
pub mod limits;
mod line;
mod positions;
mod retrograde;
mod sampling;
mod sides;
mod solution;
mod solve;
mod summary;
mod table;
mod value;

pub use error::SolveError;
pub use limits::Limits;
pub use line::{Line, LineEnd};
pub use solution::Solution;
pub use solve::{Progress, solve};
pub use summary::{LongestWin, SideSummary};
pub use value::{Chances, Outcome, Value};
