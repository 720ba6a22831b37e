//! What the page asks, as typed requests and answers. Internal to Pravidla.
//!
//! The same calls run behind the server and as WebAssembly. They keep no game and reach no disk: the page sends
//! the texts of the rule files and a position with each request.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod calls;
mod error;
pub mod limits;
mod rules;
mod startup;
mod typescript;
mod view;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bots::Models;
use serde::Serialize;
use ts_rs::TS;

pub use calls::{Queue, queue_of};
pub use error::{ApiError, Objection};
pub use startup::{DiskFile, Given};
pub use typescript::typescript;

/// What is kept from one call to the next, only to save time.
#[derive(Default)]
pub struct Api {
    games: rules::GameCache,
    models: Models,
}

/// How the caller follows a long call, and ends it early.
pub struct Control<'a> {
    /// Once this is set, a bot or a playtest answers with what it has, and any other call gives up.
    pub stop: Arc<AtomicBool>,
    pub report: &'a dyn Fn(Progress),
}

#[derive(Clone, Copy, Default, Serialize, TS)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}
