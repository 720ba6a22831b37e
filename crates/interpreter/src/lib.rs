//! Plays a rulebook: legal actions, their effects, and why. Internal to Pravidla.
//!
//! There are two ways to every answer. A [`Position`] walks the checked clauses one action at a
//! time, and can tell which clause did what. A [`Playout`] runs the same clauses after they have
//! been rewritten into tables and masks. Both go through one flow of turns and effects.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod action;
mod cups;
mod equipment;
mod fast;
mod fault;
mod fit;
mod flow;
mod fold;
mod game;
mod imagine;
mod judge;
pub mod limits;
mod needs;
mod notation;
mod playout;
mod position;
mod rules;
mod state;
mod told;
mod why;
mod width;

pub use action::Action;
pub use core_board::Id;
pub use cups::Cups;
pub use equipment::{Dice, Equipment, Outcome, Player};
pub use fastrand::Rng;
pub use fault::Fault;
pub use fit::Fitting;
pub use game::{Game, Setting};
pub use imagine::Imagined;
pub use notation::{NotationError, PositionWord};
pub use playout::{Playout, Tally};
pub use position::{PlayError, Position};
pub use state::Stage;
pub use told::{Happening, Piece, Told};
pub use why::{Refusal, Unproposed, Verdict};
