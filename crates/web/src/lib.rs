//! The page, and its server. Internal to Pravidla.
//!
//! The server keeps no game. Nothing that the page sends can lead to the disk: only
//! [`StartupGame`] reads files, and only those it began with.

mod api;
mod assets;
mod guard;
pub mod limits;
mod response;
mod server;
mod startup;
mod work;

pub use server::Server;
pub use startup::StartupGame;
