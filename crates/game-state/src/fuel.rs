use crate::limits;

/// Counts steps of work, so that no law can run for long. Loops stop early once it is spent, and what they then
/// return is thrown away.
#[derive(Clone, Debug, Default)]
pub struct Fuel(std::cell::Cell<u32>);

impl Fuel {
    /// Counts some steps, and says whether more may follow.
    #[inline(always)]
    pub fn spend(&self, steps: u32) -> bool {
        self.0.set(self.0.get().saturating_add(steps));
        !self.is_spent()
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.0.get() > limits::WORK
    }

    #[inline(always)]
    pub fn used(&self) -> u32 {
        self.0.get()
    }

    #[inline(always)]
    pub fn set_used(&self, steps: u32) {
        self.0.set(steps);
    }
}
