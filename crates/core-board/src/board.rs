use crate::{Bits, Id, NOTHING};

pub const MAX_COLOURS: usize = 12;
pub const MAX_KINDS: usize = 36;
const REGISTERS: usize = 128;

const WAITING: i16 = -1;
const OUT: i16 = -2;

/// One of the sets that a [`Board`] keeps current on every lift and put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register(u8);

impl Register {
    /// Always full, so that intersecting with it changes nothing.
    pub const FULL: Register = Register(0);
    /// The cells with a piece on them.
    pub const OCCUPIED: Register = Register(1);
    /// The pieces on the board.
    pub const STANDING: Register = Register(2);
    /// The pieces in the reserve.
    pub const WAITING: Register = Register(3);
    /// The pieces on the board or in the reserve.
    pub const IN_GAME: Register = Register(4);
    /// The pieces with another on top of them.
    pub const COVERED: Register = Register(5);
    /// Always empty, so that taking it away changes nothing.
    pub const EMPTY: Register = Register(6);

    const BY_COLOUR: usize = 7;
    const BY_KIND: usize = Self::BY_COLOUR + 2 * MAX_COLOURS;
    const SPARE: usize = Self::BY_KIND + 2 * MAX_KINDS;
    /// How many registers the board leaves to its user.
    pub const SPARES: usize = REGISTERS - Self::SPARE;

    #[inline(always)]
    pub fn pieces_of_colour(colour: Id) -> Register {
        Register((Self::BY_COLOUR as Id + 2 * colour) as u8)
    }

    #[inline(always)]
    pub fn pieces_of_kind(kind: Id) -> Register {
        Register((Self::BY_KIND as Id + 2 * kind) as u8)
    }

    /// For the pieces of a colour or kind, the cells on which one of them is on top.
    #[inline(always)]
    pub fn tops(self) -> Register {
        Register(self.0 + 1)
    }

    pub fn is_spare(self) -> bool {
        usize::from(self.0) >= Self::SPARE
    }

    #[inline(always)]
    pub fn spare(index: usize) -> Register {
        Register((Self::SPARE + index) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    On(Id),
    Waiting,
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Piece {
    cell: i16,
    below: i16,
    colour: u8,
    kind: u8,
    /// How many pieces are under it.
    level: u16,
}

/// Where every piece is. Pieces keep their numbers wherever they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const W: usize> {
    registers: [Bits<W>; REGISTERS],
    tops: [[i16; 64]; W],
    pieces: [[Piece; 64]; W],
    count: usize,
}

impl<const W: usize> Default for Board<W> {
    fn default() -> Self {
        let mut registers = [Bits::EMPTY; REGISTERS];
        registers[0] = Bits::FULL;
        let piece = Piece { cell: OUT, below: -1, colour: 0, kind: 0, level: 0 };
        Board { registers, tops: [[-1; 64]; W], pieces: [[piece; 64]; W], count: 0 }
    }
}

impl<const W: usize> Board<W> {
    #[inline(always)]
    pub fn get(&self, register: Register) -> Bits<W> {
        self.registers[usize::from(register.0) % REGISTERS]
    }

    #[inline(always)]
    fn register(&mut self, register: Register) -> &mut Bits<W> {
        &mut self.registers[usize::from(register.0) % REGISTERS]
    }

    #[inline(always)]
    pub fn set_spare(&mut self, index: usize, members: Bits<W>) {
        *self.register(Register::spare(index)) = members;
    }

    #[inline(always)]
    fn piece(&self, piece: Id) -> &Piece {
        &self.pieces.as_flattened()[piece as usize % (64 * W)]
    }

    #[inline(always)]
    fn piece_mut(&mut self, piece: Id) -> &mut Piece {
        &mut self.pieces.as_flattened_mut()[piece as usize % (64 * W)]
    }

    /// How many pieces there are, wherever they are.
    pub fn piece_count(&self) -> usize {
        self.count
    }

    /// Makes a new piece, out of the game. The caller keeps within [`Bits::CAPACITY`].
    pub fn create(&mut self, colour: Id, kind: Id) -> Id {
        let piece = self.count as Id;
        self.count += 1;
        (self.piece_mut(piece).colour, self.piece_mut(piece).kind) = (colour as u8, kind as u8);
        self.toggle_identity(piece);
        piece
    }

    /// The top piece of a cell. Like the other look-ups, it gives [`NOTHING`] for [`NOTHING`].
    #[inline(always)]
    pub fn top(&self, cell: Id) -> Id {
        Id::from(self.tops.as_flattened()[cell as usize % (64 * W)]) | cell >> 31
    }

    #[inline(always)]
    pub fn cell(&self, piece: Id) -> Id {
        Id::from(self.piece(piece).cell).max(NOTHING) | piece >> 31
    }

    #[inline(always)]
    pub fn below(&self, piece: Id) -> Id {
        Id::from(self.piece(piece).below) | piece >> 31
    }

    pub fn above(&self, piece: Id) -> Id {
        self.stack(self.cell(piece)).find(|&other| self.below(other) == piece).unwrap_or(NOTHING)
    }

    #[inline(always)]
    pub fn colour(&self, piece: Id) -> Id {
        Id::from(self.piece(piece).colour) | piece >> 31
    }

    #[inline(always)]
    pub fn kind(&self, piece: Id) -> Id {
        Id::from(self.piece(piece).kind) | piece >> 31
    }

    /// The kind of the top piece of a cell that is not empty.
    #[inline(always)]
    pub fn top_kind(&self, cell: Id) -> usize {
        self.piece(self.tops.as_flattened()[cell as usize % (64 * W)].into()).kind.into()
    }

    #[inline(always)]
    pub fn height(&self, cell: Id) -> i32 {
        let top = self.top(cell);
        (i32::from(self.piece(top).level) + 1) & !(top >> 31)
    }

    /// How many pieces are under a piece.
    pub fn level(&self, piece: Id) -> i32 {
        if self.cell(piece) == NOTHING { 0 } else { self.piece(piece).level.into() }
    }

    #[inline]
    pub fn whereabouts(&self, piece: Id) -> Whereabouts {
        match self.piece(piece).cell {
            WAITING => Whereabouts::Waiting,
            OUT => Whereabouts::Out,
            cell => Whereabouts::On(cell.into()),
        }
    }

    /// The pieces of a cell from the top down.
    #[inline]
    pub fn stack(&self, cell: Id) -> impl Iterator<Item = Id> + '_ {
        let some = |piece: Id| (piece != NOTHING).then_some(piece);
        std::iter::successors(some(self.top(cell)), move |&piece| some(self.below(piece)))
    }

    /// The pieces of one colour and kind, wherever they are.
    #[inline(always)]
    pub fn alike(&self, colour: Id, kind: Id) -> Bits<W> {
        self.get(Register::pieces_of_colour(colour)) & self.get(Register::pieces_of_kind(kind))
    }

    /// Takes a piece from wherever it is, even from under others. On a cell it goes on top.
    #[inline]
    pub fn send(&mut self, piece: Id, to: Whereabouts) {
        let from = self.piece(piece).cell;
        if from >= 0 {
            self.lift(piece, from.into());
        }
        let cell = match to {
            Whereabouts::On(cell) => {
                self.put(piece, cell);
                cell as i16
            }
            Whereabouts::Waiting => WAITING,
            Whereabouts::Out => OUT,
        };
        self.piece_mut(piece).cell = cell;
        if (from | cell) < 0 {
            self.account(piece, from);
            self.account(piece, cell);
        }
    }

    /// Does what [`Self::send`] does, if the piece stands alone and the cell is empty.
    #[inline(always)]
    pub fn shift(&mut self, piece: Id, to: Id) -> bool {
        let Piece { cell, below, colour, kind, .. } = *self.piece(piece);
        let (from, tops) = (cell as usize % (64 * W), self.tops.as_flattened_mut());
        if below >= 0 || tops[to as usize % (64 * W)] >= 0 || tops[from] != piece as i16 {
            return false;
        }
        (tops[from], tops[to as usize % (64 * W)]) = (-1, piece as i16);
        self.piece_mut(piece).cell = to as i16;
        let (colour, kind) =
            (Register::pieces_of_colour(colour.into()), Register::pieces_of_kind(kind.into()));
        for register in [Register::OCCUPIED, colour.tops(), kind.tops()] {
            self.register(register).toggle(cell.into());
            self.register(register).toggle(to);
        }
        true
    }

    #[inline(always)]
    fn account(&mut self, piece: Id, cell: i16) {
        if cell != OUT {
            self.register(if cell == WAITING { Register::WAITING } else { Register::STANDING }).toggle(piece);
            self.register(Register::IN_GAME).toggle(piece);
        }
    }

    #[inline(always)]
    fn lift(&mut self, piece: Id, cell: Id) {
        let below = Id::from(self.piece(piece).below);
        if self.top(cell) == piece {
            self.toggle_top(piece, cell);
            self.tops.as_flattened_mut()[cell as usize % (64 * W)] = below as i16;
            self.toggle_covering(below, cell);
        } else {
            self.pull_out(piece, cell);
        }
        self.piece_mut(piece).below = -1;
    }

    fn pull_out(&mut self, piece: Id, cell: Id) {
        let mut above = self.top(cell);
        loop {
            self.piece_mut(above).level -= 1;
            if self.below(above) == piece {
                break;
            }
            above = self.below(above);
        }
        self.piece_mut(above).below = self.piece(piece).below;
        self.register(Register::COVERED).toggle(piece);
    }

    #[inline(always)]
    fn put(&mut self, piece: Id, cell: Id) {
        let (below, level) = (self.top(cell), self.height(cell));
        self.toggle_covering(below, cell);
        (self.piece_mut(piece).below, self.piece_mut(piece).level) = (below as i16, level as u16);
        self.tops.as_flattened_mut()[cell as usize % (64 * W)] = piece as i16;
        self.toggle_top(piece, cell);
    }

    /// Accounts for `below`, or the bare cell, being covered or uncovered.
    #[inline(always)]
    fn toggle_covering(&mut self, below: Id, cell: Id) {
        if below == NOTHING {
            self.register(Register::OCCUPIED).toggle(cell);
        } else {
            self.toggle_top(below, cell);
            self.register(Register::COVERED).toggle(below);
        }
    }

    #[inline(always)]
    fn toggle_top(&mut self, piece: Id, cell: Id) {
        let Piece { colour, kind, .. } = *self.piece(piece);
        self.register(Register::pieces_of_colour(colour.into()).tops()).toggle(cell);
        self.register(Register::pieces_of_kind(kind.into()).tops()).toggle(cell);
    }

    fn toggle_identity(&mut self, piece: Id) {
        self.register(Register::pieces_of_colour(self.colour(piece))).toggle(piece);
        self.register(Register::pieces_of_kind(self.kind(piece))).toggle(piece);
        if self.top(self.cell(piece)) == piece {
            self.toggle_top(piece, self.cell(piece));
        }
    }

    /// Gives a piece another colour or kind where it is.
    pub fn change(&mut self, piece: Id, colour: Id, kind: Id) {
        self.toggle_identity(piece);
        (self.piece_mut(piece).colour, self.piece_mut(piece).kind) = (colour as u8, kind as u8);
        self.toggle_identity(piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_pulled_from_under_others_leaves_the_stack_whole() {
        let mut board = Board::<1>::default();
        for colour in 0..3 {
            let piece = board.create(colour, 0);
            board.send(piece, Whereabouts::On(5));
        }
        board.send(1, Whereabouts::Waiting);
        assert_eq!(board.stack(5).collect::<Vec<_>>(), [2, 0]);
        assert_eq!((board.height(5), board.above(0), board.cell(1)), (2, 2, NOTHING));
        assert_eq!(board.get(Register::COVERED), Bits::only(0));
        board.send(2, Whereabouts::Out);
        assert_eq!(board.get(Register::pieces_of_colour(0).tops()), Bits::only(5));
        assert_eq!(board.get(Register::IN_GAME), Bits::first_n(2));
    }
}
