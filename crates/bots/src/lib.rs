//! Bots that play any rule file. Internal to Pravidla.
//!
//! A bot is bounded by work and never by the clock, so a seed always gives the same action.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod alpha_beta;
mod analysis;
mod bot;
mod chooser;
mod expectation;
mod level;
mod mcts;
mod models;
mod one_action;
mod reason;
mod seat;

pub use analysis::{Analysis, Forced, Search};
pub use bot::Bot;
pub use chooser::{Chooser, Decision, RandomChooser, next_action};
pub use heuristic::{Findings, Influence, Model, Training};
pub use level::{BuiltInBot, UnknownBot};
pub use models::{ModelStore, Models};
pub use reason::Reason;
pub use seat::{Seat, UnknownPlayer, assign_seats};
