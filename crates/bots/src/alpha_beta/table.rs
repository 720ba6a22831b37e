//! The transposition table: what is known of the positions that a search has met.

use super::{DECISIVE, Score};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    pub score: Score,
    /// The [code](super::ordering::code) of the best action.
    pub best: u16,
    pub depth: u8,
    pub bound: Bound,
}

pub(super) struct Table(Vec<Entry>);

/// A win is scored by its distance from the root, but kept by its distance from its own position.
fn shift(score: Score, by: Score) -> Score {
    if score.abs() >= DECISIVE { score + score.signum() * by } else { score }
}

impl Table {
    pub fn new(entries: usize) -> Table {
        Table(vec![Entry::default(); entries.next_power_of_two()])
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.0[key as usize & (self.0.len() - 1)];
        (entry.key == key).then(|| Entry { score: shift(entry.score, -(ply as Score)), ..entry })
    }

    /// The result of a much deeper search is not replaced.
    pub fn put(&mut self, entry: Entry, ply: usize) {
        let index = entry.key as usize & (self.0.len() - 1);
        if self.0[index].key == entry.key || self.0[index].depth <= entry.depth.saturating_add(3) {
            self.0[index] = Entry { score: shift(entry.score, ply as Score), ..entry };
        }
    }
}
