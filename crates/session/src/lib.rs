//! A game in progress: seats, history, undo and saving. Internal to Pravidla.
//!
//! The command line and the page both play through a [`Session`]. It does no I/O and has no randomness of its own:
//! the caller stores its text, and chooses its seed.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod controller;
mod history;
pub mod saved;
mod seats;
mod seeding;
mod session;
#[cfg(test)]
mod testing;

pub use controller::Controller;
pub use history::Step;
pub use session::{ActionError, Session};
