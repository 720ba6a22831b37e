//! The language server for rule files. Internal to Pravidla.
//!
//! Problems come from `lint`, and names from `rules-check`. Only the question of where the cursor stands is
//! answered here, by [`outline`], because no real parser reads a line that is half typed.

mod complete;
mod cursor;
mod describe;
mod keys;
mod keywords;
mod lines;
mod model;
mod outline;
mod problems;
mod server;
mod workspace;

pub use server::serve;
