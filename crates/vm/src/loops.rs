//! Loops of effects. Their bodies may run other routines, so they keep their state on a stack and not in registers.
//!
//! Each open loop has a mark, and above it the members that are left, with the present one on top. One that only
//! counts has the number of rounds that are left. A loop that is broken off leaves its entries, which no later one
//! reads.

use bytecode::{LoopKind, look_up};
use core_board::{Bits, Cell, Id, Value};

use crate::{Machine, Program};

const MARK: Value = Value::MIN;

impl<const W: usize> Machine<W> {
    #[inline(never)]
    pub(crate) fn begin_loop(&mut self, kind: LoopKind, set: Bits<W>, [value, level]: [Value; 2]) {
        if kind == LoopKind::While {
            return;
        } else if level == 0 && self.play.chain_depth == 0 {
            self.loops.clear();
        }
        self.loops.push(MARK);
        let (start, board) = (self.loops.len(), &self.play.state.board);
        match kind {
            LoopKind::Times => return self.loops.push(value.max(0)),
            LoopKind::Stack => {
                let stack = Cell::decode(value).into_iter().flat_map(|cell| board.stack(cell));
                stack
                    .map(Id::value)
                    .filter(|&piece| set.contains(piece))
                    .for_each(|piece| self.loops.push(piece));
                return self.loops.push(0);
            }
            LoopKind::Players => self.loops.extend(Bits::<1>::from_words([value as u64])),
            LoopKind::Cells | LoopKind::Pieces | LoopKind::While => self.loops.extend(set),
        }
        if kind == LoopKind::Pieces {
            self.loops[start..].sort_by_key(|&piece| board.sort_key(Id::from_value(piece)));
        }
        self.loops[start..].reverse();
        // The first round takes this off, as each later one takes off the member before.
        self.loops.push(0);
    }

    /// Whether the innermost loop has another round. If not, it is closed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn next_round(&mut self, only_counts: bool) -> bool {
        let length = self.loops.len();
        let (kept, goes_on) = match &mut self.loops[..] {
            [.., left] if only_counts && *left > 0 => {
                *left -= 1;
                (length, true)
            }
            [.., MARK, _] => (length - 2, false),
            _ => (length.saturating_sub(1), true),
        };
        self.loops.truncate(kept);
        goes_on && self.play.fuel.spend(4)
    }

    /// Plays every round that is left, and leaves the last member for `next_round` to close the loop.
    #[inline(never)]
    pub(crate) fn sow(&mut self, program: &Program<W>, variable: usize, next: &[Value]) {
        let mut cell = self.play.state.variables[variable];
        while let [.., later, piece] = self.loops[..] {
            cell = look_up(next, cell);
            self.send(program, piece, cell);
            if later == MARK {
                break;
            }
            self.loops.pop();
            self.play.fuel.spend(4);
        }
        self.play.state.variables[variable] = cell;
    }

    /// The present member of the loop that has so many others inside it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn current(&self, inner: u8) -> Value {
        let own = if inner == 0 {
            Some(&self.loops[..])
        } else {
            self.loops.rsplit(|&it| it == MARK).nth(inner.into())
        };
        own.and_then(<[Value]>::last).copied().unwrap_or(0)
    }
}
