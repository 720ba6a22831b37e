//! Bots that play any rule file. Internal to Pravidla.
//!
//! A bot is bounded by work and never by the clock, so a seed always gives the same action.

mod bot;
mod chooser;
mod score;
mod search;
mod seat;

pub use bot::{Bot, UnknownBot};
pub use chooser::{Chooser, Decision, next_action};
pub use seat::{Seat, UnknownPlayer, seat};
