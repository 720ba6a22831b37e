//! The defaults and bounds of the solver.

/// Enough for three pieces on 64 cells, and for four on 36.
pub const DEFAULT_POSITIONS: usize = 4_000_000;
/// The highest limit on positions, which are numbered with 32 bits.
pub const POSITIONS: usize = 1_000_000_000;
pub const DEFAULT_MEMORY: usize = 1 << 30;
/// A game of up to this many positions is solved with its clocks as a part of each position.
pub const POSITIONS_WITH_CLOCKS: usize = 200_000;
/// Passes over all the positions, and actions looked at in those passes, before value iteration gives up.
pub const SWEEPS: u64 = 1_000_000;
pub const SWEPT_ACTIONS: u64 = 20_000_000_000;
/// Actions in a line that wins for neither side.
pub const DRAWN_LINE: usize = 40;

/// How large a game may be.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub positions: usize,
    /// In bytes, for the positions, the actions between them and their values.
    pub memory: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { positions: DEFAULT_POSITIONS, memory: DEFAULT_MEMORY }
    }
}
