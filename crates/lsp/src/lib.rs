//! The language server for rule files. Internal to Pravidla.
//!
//! It is the protocol and the disk. Problems come from `lint`, and all else from `ide`.

mod address;
mod line_index;
mod markdown;
mod problems;
mod queries;
mod server;
mod watch;
mod workspace;

pub use server::serve;
