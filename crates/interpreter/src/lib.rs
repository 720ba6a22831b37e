//! The turn, written once over the evaluator and the compiled program. Internal to Pravidla.
//!
//! A [`Position`] runs on the evaluator, and can say which clause did what. A [`Playout`] runs on the compiled
//! program, and is fast. Both follow `turn.rs` from one throw or choice to the next.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod after;
mod backend;
mod error;
mod fingerprint;
mod game;
mod imagine;
mod observed;
mod packing;
mod playout;
mod position;
mod search;
mod setup;
mod turn;
mod why;
mod width;

pub use core_board::{Cell, Colour, Kind, Location, Piece, Player};
pub use error::{PlayError, RuntimeError};
pub use evaluator::{Moment, Observer, Proposed, Status};
pub use fastrand::Rng;
pub use game::Game;
pub use game_setup::{FitCheck, Setting, fold};
pub use game_state::{
    Action, ActionKind, Cause, Detail, Dice, DiceStreams, Equipment, Link, Obstacle, Outcome, Side, Site,
    Stage, Tally, TraceEntry, TraceEvent, limits,
};
pub use imagine::Imagined;
pub use packing::{Omitted, Packer};
pub use playout::Playout;
pub use position::Position;
pub use rules_ir::Chosen;
pub use search::Inspector;
pub use setup::{Setup, SetupError};
pub use vm::{CompileOptions, CompiledUnit, Fallback, Pass, Task};
pub use why::{Refusal, Unproposed, Verdict};
