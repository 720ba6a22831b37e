//! Judges the positions of any game. Internal to Pravidla.
//!
//! Random games show how each piece moves and what ends the game. That and the law give the features of a
//! position, and self-play gives their weights. All of it is bounded by work and seeded, so the same rules always
//! give the same [`Model`].
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod board_map;
mod budget;
mod cholesky;
mod endings;
mod extract;
mod feature;
mod feature_set;
mod findings;
mod fit;
mod goals;
mod greedy;
mod influence;
mod model;
mod policy;
mod pressure;
mod samples;
mod scores;
mod self_play;
mod survey;
mod tactics;
mod view;

pub use budget::Budget;
pub use extract::Context;
pub use findings::Findings;
pub use greedy::Greedy;
pub use influence::Influence;
pub use model::{Learnt, Model};
pub use scores::Scores;
pub use self_play::{Training, learn};
pub use view::top;
