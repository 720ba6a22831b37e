//! Guesses which actions are best, since alpha-beta is quickest when it tries those first.

use std::hash::{Hash, Hasher};

use interpreter::Action;
use rustc_hash::FxHasher;

use super::MAX_PLY;

/// The priorities of the table's action, a tactical one and a killer. A quiet one has less.
pub(super) const FROM_TABLE: i32 = 1 << 30;
pub(super) const TACTICAL: i32 = 1 << 24;
pub(super) const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 1 << 14;
const HISTORY_SIZE: usize = 1 << 14;

/// A short hash of an action, and never 0. Two that share one are only tried in a worse order.
#[inline]
pub(super) fn code(action: Action) -> u16 {
    let mut hasher = FxHasher::default();
    match action {
        Action::Move { from, to, promotion, .. } => (from, to, promotion).hash(&mut hasher),
        other => other.hash(&mut hasher),
    }
    (hasher.finish() as u16).max(1)
}

pub(super) struct Ordering {
    /// By ply: the last two quiet actions that were too good for the other side to allow.
    killers: [[u16; 2]; MAX_PLY],
    /// By side and action: how often it was that good.
    history: Vec<i32>,
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering { killers: [[0; 2]; MAX_PLY], history: vec![0; 2 * HISTORY_SIZE] }
    }

    fn index(is_own: bool, code: u16) -> usize {
        usize::from(is_own) * HISTORY_SIZE + usize::from(code) % HISTORY_SIZE
    }

    #[inline]
    pub fn priority_of_quiet(&self, ply: usize, is_own: bool, code: u16) -> i32 {
        match self.killers[ply].iter().position(|&killer| killer == code) {
            Some(age) => KILLER + 1 - age as i32,
            None => self.history[Self::index(is_own, code)],
        }
    }

    pub fn note_killer(&mut self, ply: usize, code: u16) {
        if self.killers[ply][0] != code {
            self.killers[ply] = [code, self.killers[ply][0]];
        }
    }

    /// Moves an action's history towards the limit, or with a bonus below 0, away from it.
    pub fn reward(&mut self, is_own: bool, code: u16, bonus: i32) {
        let history = &mut self.history[Self::index(is_own, code)];
        *history += bonus - *history * bonus.abs() / HISTORY_LIMIT;
    }
}
