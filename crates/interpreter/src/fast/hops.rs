//! The lanes of a race, in which a piece has one target, in a form that is small enough to stay in the cache.

use core_board::{Bits, Board, Id, NOTHING, Register};

use super::drum::Entrant;
use super::lane::{Lane, Way};
use super::mask::Product;
use super::quick::Within;
use crate::action::Form;
use crate::state::State;

/// Pieces that are tried whether or not they are there. The end of a loop would be guessed wrong.
const UNROLLED: usize = 3;

#[repr(C)]
pub(crate) struct Hops<const W: usize> {
    origins: Bits<W>,
    open: Product<W>,
    colour: Register,
    pub lane: u8,
    targets: [[u16; 64]; W],
}

impl<const W: usize> Hops<W> {
    /// The caller knows that there is one kind of piece, with one target at most.
    pub fn of(number: u8, lane: &Lane<W>) -> Option<Self> {
        let mut targets = [[0; 64]; W];
        for (target, reached) in targets.as_flattened_mut().iter_mut().zip(&lane.table) {
            *target = reached.lowest().max(0) as u16;
        }
        let open = lane.quick_open.filter(|_| matches!(lane.way, Way::Clear))?;
        Some(Hops { origins: lane.origins, open, colour: lane.registers[0], lane: number, targets })
    }

    /// The cells from which a piece can move, in the first so many places of `cells`. `None` if there are more.
    #[inline(always)]
    pub fn movable(&self, board: &Board<W>, cells: &mut [i16; 2 * UNROLLED]) -> Option<u32> {
        let (open, mut origins, mut count) =
            (self.open.members(board), self.origins & board.get(self.colour), 0);
        for _ in 0..2 {
            for _ in 0..UNROLLED {
                let (is_there, origin) = (!origins.is_empty(), origins.take_lowest_or_any());
                cells[count] = origin as i16;
                count += usize::from(is_there & open.contains(self.target(origin)));
            }
            if origins.is_empty() {
                return Some(count as u32);
            }
        }
        None
    }

    #[inline(always)]
    pub fn target(&self, origin: Id) -> Id {
        self.targets.as_flattened()[origin as usize % (64 * W)].into()
    }

    /// Shows what each piece can do, even if that is nothing.
    #[inline(always)]
    pub fn each_entrant(&self, board: &Board<W>, mut visit: impl FnMut(Entrant<W>)) {
        let (open, mut origins) = (self.open.members(board), self.origins & board.get(self.colour));
        loop {
            for _ in 0..UNROLLED {
                let (open, origin) = (open & Bits::all_if(!origins.is_empty()), origins.take_lowest_or_any());
                let mut targets = Bits::EMPTY;
                targets.toggle(self.target(origin));
                visit(Entrant { targets: targets & open, origin: origin as i16, lane: self.lane });
            }
            if origins.is_empty() {
                return;
            }
        }
    }
}

/// A lane that places a piece on one cell.
pub(super) struct Entry<const W: usize> {
    targets: Product<W>,
    gate: Within,
    piece: [u8; 2],
    pub lane: u8,
}

impl<const W: usize> Entry<W> {
    pub fn of(number: u8, lane: &Lane<W>) -> Option<Self> {
        let is_bare = lane.form == Form::Place && lane.sieve.is_none() && matches!(lane.way, Way::Clear);
        let (open, gate) = lane.open.as_gated_product().filter(|_| is_bare)?;
        let piece = [lane.colour as u8, lane.kind as u8];
        Some(Entry { targets: open.among(lane.table[0]), gate, piece, lane: number })
    }

    #[inline(always)]
    pub fn entrant(&self, state: &State<W>) -> Entrant<W> {
        let (board, [colour, kind]) = (&state.board, self.piece.map(Id::from));
        let may = self.gate.holds(state) & board.alike(colour, kind).meets(board.get(Register::WAITING));
        Entrant {
            targets: self.targets.members(board) & Bits::all_if(may),
            origin: NOTHING as i16,
            lane: self.lane,
        }
    }
}
