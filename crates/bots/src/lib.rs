//! Bots that play any rule file. Internal to Pravidla.
//!
//! A bot is bounded by work and never by the clock, so a seed always gives the same action.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bot;
mod chooser;
mod mcts;
mod score;
mod seat;

pub use bot::{BuiltInBot, UnknownBot};
pub use chooser::{Chooser, Decision, next_action};
pub use seat::{Seat, UnknownPlayer, assign_seats};
