//! Plays many games, and counts what happens. Internal to Pravidla.
//!
//! Each game has a seed of its own, and all counts are whole numbers. So the order in which threads finish
//! their games cannot change a result, and any one game can be played again from its number.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod compare;
mod distribution;
mod effects;
mod error;
mod estimate;
pub mod limits;
mod line;
mod plan;
mod results;
mod run;
mod significance;
mod sweep;
mod wanted;

pub use compare::{Difference, Findings, Lead, Quantity};
pub use distribution::Distribution;
pub use effects::Effects;
pub use error::{Error, Mishap};
pub use estimate::Estimate;
pub use plan::Playtest;
pub use results::Results;
pub use run::Watch;
pub use sweep::Sweep;
pub use wanted::Wanted;
