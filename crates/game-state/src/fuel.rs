use std::cell::Cell;

use rules_ir::ClauseId;

use crate::limits;

/// Counts steps of work, so that no law can run for long. Loops stop early once it is spent, and what they then
/// return is thrown away. A number that overflows spends all of it, so that play stops in the same way.
#[derive(Clone, Debug, Default)]
pub struct Fuel {
    used: Cell<u32>,
    /// Whether a number has overflowed, and in which clause once that is known.
    overflow: Cell<Option<Option<ClauseId>>>,
}

impl Fuel {
    /// Counts some steps, and says whether more may follow.
    #[inline(always)]
    pub fn spend(&self, steps: u32) -> bool {
        self.used.set(self.used.get().saturating_add(steps));
        !self.is_spent()
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.used.get() > limits::WORK
    }

    #[inline(always)]
    pub fn used(&self) -> u32 {
        self.used.get()
    }

    #[inline(always)]
    pub fn refill(&self) {
        self.used.set(0);
        self.overflow.set(None);
    }

    #[inline(always)]
    pub fn copy_from(&self, other: &Fuel) {
        self.used.set(other.used.get());
        self.overflow.set(other.overflow.get());
    }

    /// Notes that a result does not fit, and gives a number to go on with until play stops.
    #[cold]
    pub fn overflow(&self) -> i32 {
        if !self.is_spent() {
            self.overflow.set(Some(None));
            self.spend(limits::WORK + 1);
        }
        0
    }

    /// Says which clause has just been read. The first to be named after an overflow is its cause.
    #[inline]
    pub fn attribute_to(&self, clause: ClauseId) {
        if self.overflow.get() == Some(None) {
            self.overflow.set(Some(Some(clause)));
        }
    }

    pub fn overflowed(&self) -> Option<Option<ClauseId>> {
        self.overflow.get()
    }
}
