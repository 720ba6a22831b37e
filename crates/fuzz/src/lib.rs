//! Feeds damaged and random input to our own parsers. Internal to Pravidla.
//!
//! A [`FuzzTarget`] and a seed decide a case wholly, so a finding is repeated from those two.

mod games;
mod laws;
mod mutation;
mod play;
mod runner;
mod target;

pub use games::load_in_place_of;
pub use mutation::{Corruption, corrupt};
pub use play::compare_backends;
pub use runner::{Finding, guarded};
pub use target::{FuzzTarget, Input};

/// What is wrong, in a first line that is the same for the same bug, and then any details.
type FailureMessage = String;

fn pick<'a, T>(rng: &mut fastrand::Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}
