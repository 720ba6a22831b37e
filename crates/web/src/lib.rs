//! The page, and its server. Internal to Pravidla.
//!
//! The server keeps no game. The page sends the texts of the rule files and a position with each request, so
//! nothing that it sends can lead to the disk: only [`StartupGame`] reads files, and only those it began with.

mod api;
mod assets;
mod error;
mod guard;
pub mod limits;
mod rules;
mod server;
mod startup;
mod work;

pub use server::Server;
pub use startup::StartupGame;
