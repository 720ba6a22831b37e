//! What the evaluator and the compiled program both work on: the rules in force, and the state of a game.
//! Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod action;
mod bindings;
mod clocks;
mod dice;
mod dice_streams;
mod equipment;
mod fuel;
mod history;
pub mod limits;
mod places;
mod play;
mod route;
mod rules;
mod state;
mod trace;

pub use action::{Action, ActionKind, Detail};
pub use bindings::Bindings;
pub use dice::{Dice, Hand, Outcome, Spend, random_below};
pub use dice_streams::DiceStreams;
pub use equipment::{ColourSet, Equipment, Side};
pub use fuel::Fuel;
pub use history::PositionHash;
pub use play::{Cause, Flow, Frame, Halt, Play, Site, Tally};
pub use route::Link;
pub use rules::{ActiveRules, Allow, EVENTS, Promotion, Restriction, Variables, event_index};
pub use state::{Stage, State};
pub use trace::{Obstacle, TraceEntry, TraceEvent};
