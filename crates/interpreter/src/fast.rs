//! The law rewritten for speed. Nothing here decides anything that the plain reading would not:
//! a phrase with no faster form is left to the [`crate::judge::Judge`], and so is a whole choice
//! that the tables cannot make.

mod build;
mod drum;
mod generate;
mod hops;
mod lane;
mod lottery;
mod lower;
mod mask;
mod nodes;
mod plan;
mod program;
mod quick;
mod range;
mod shared;
mod sifter;
mod threat;

pub(crate) use drum::Drum;
pub(crate) use plan::Plan;
pub(crate) use program::{Program, Reaction, Step, reacts_to};
pub(crate) use quick::Notes;
pub(crate) use shared::Shared;
