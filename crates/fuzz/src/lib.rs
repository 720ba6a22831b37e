//! Feeds damaged and random input to our own parsers. Internal to Pravidla.
//!
//! A [`Target`] and a seed decide a case wholly, so a finding is repeated from those two.

mod damage;
mod games;
mod laws;
mod play;
mod target;
mod trial;

pub use damage::{Damage, corrupt};
pub use games::load_in_place_of;
pub use target::{Input, Target};
pub use trial::{Finding, guarded};

/// What is wrong, in a first line that is the same for the same fault, and then any details.
type Complaint = String;

fn pick<'a, T>(rng: &mut fastrand::Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}
