//! The table in the browser, and its server. Internal to Pravidla.
//!
//! The server keeps no game. The page sends the texts of the rule files and a position with each request, so
//! nothing that it sends can lead to the disk: only [`Given`] reads files, and only those it began with.

mod api;
mod assets;
mod given;
mod guard;
pub mod limits;
mod refusal;
mod rules;
mod server;
mod work;

pub use given::Given;
pub use server::Server;
