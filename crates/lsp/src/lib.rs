//! The language server for rule files. Internal to Pravidla.
//!
//! Problems come from `lint`, names from `rules-check`, and the place of the cursor from `yaml-tree`.

mod address;
mod complete;
mod cursor;
mod describe;
mod keys;
mod keywords;
mod line_index;
mod model;
mod problems;
mod queries;
mod server;
mod watch;
mod workspace;

pub use server::serve;
