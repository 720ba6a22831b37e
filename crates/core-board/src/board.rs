use crate::{Bits, Cell, CellSet, Colour, Id, Kind, PieceId, PieceSet, Register};

/// A piece as a player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    pub colour: Colour,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    On(Cell),
    Waiting,
    Out,
}

// How `Record` and `Board::tops` store what is not an id.
const NONE: i16 = -1;
const WAITING: i16 = -1;
const OUT: i16 = -2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Record {
    cell: i16,
    below: i16,
    colour: u8,
    kind: u8,
    /// How many pieces are under it.
    level: u16,
}

/// Where every piece is. It has room for `64 * W` cells and as many pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const W: usize> {
    registers: [Bits<W>; Register::COUNT],
    tops: [[i16; 64]; W],
    records: [[Record; 64]; W],
    count: usize,
}

impl<const W: usize> Default for Board<W> {
    fn default() -> Self {
        let mut registers = [Bits::EMPTY; Register::COUNT];
        registers[Register::FULL.index()] = Bits::FULL;
        let record = Record { cell: OUT, below: NONE, colour: 0, kind: 0, level: 0 };
        Board { registers, tops: [[NONE; 64]; W], records: [[record; 64]; W], count: 0 }
    }
}

impl<const W: usize> Board<W> {
    #[inline(always)]
    pub fn get(&self, register: Register) -> Bits<W> {
        self.registers[register.index()]
    }

    /// A register that holds cells.
    #[inline(always)]
    pub fn cells(&self, register: Register) -> CellSet<W> {
        self.get(register).cast()
    }

    /// A register that holds pieces.
    #[inline(always)]
    pub fn pieces(&self, register: Register) -> PieceSet<W> {
        self.get(register).cast()
    }

    #[inline(always)]
    pub fn set_spare(&mut self, index: usize, members: Bits<W>) {
        self.registers[Register::spare(index).index()] = members;
    }

    #[inline(always)]
    fn toggle(&mut self, register: Register, member: impl Id) {
        self.registers[register.index()].toggle(member.value());
    }

    #[inline(always)]
    fn record(&self, piece: PieceId) -> &Record {
        &self.records.as_flattened()[piece.index()]
    }

    #[inline(always)]
    fn record_mut(&mut self, piece: PieceId) -> &mut Record {
        &mut self.records.as_flattened_mut()[piece.index()]
    }

    #[inline(always)]
    fn set_top(&mut self, cell: Cell, top: i16) {
        self.tops.as_flattened_mut()[cell.index()] = top;
    }

    /// The same board in another width, which must hold its cells and pieces.
    pub fn resize<const V: usize>(&self) -> Board<V> {
        let mut board = Board { count: self.count, ..Board::default() };
        board.registers = self.registers.map(|members| members.resize());
        board.registers[Register::FULL.index()] = Bits::FULL;
        board.tops[..V.min(W)].copy_from_slice(&self.tops[..V.min(W)]);
        board.records[..V.min(W)].copy_from_slice(&self.records[..V.min(W)]);
        board
    }

    /// Every piece, wherever it is.
    pub fn all_pieces(&self) -> impl Iterator<Item = PieceId> + use<W> {
        PieceId::first_n(self.count)
    }

    /// Makes a new piece. The caller keeps within [`Bits::CAPACITY`].
    pub fn create(&mut self, looks: Piece, at: Location) -> PieceId {
        let piece = PieceId::new(self.count);
        self.count += 1;
        self.set_looks(piece, looks);
        self.send(piece, at);
        piece
    }

    #[inline(always)]
    pub fn top(&self, cell: Cell) -> Option<PieceId> {
        PieceId::decode(self.tops.as_flattened()[cell.index()].into())
    }

    #[inline(always)]
    pub fn cell(&self, piece: PieceId) -> Option<Cell> {
        Cell::decode(self.record(piece).cell.into())
    }

    #[inline(always)]
    pub fn below(&self, piece: PieceId) -> Option<PieceId> {
        PieceId::decode(self.record(piece).below.into())
    }

    pub fn above(&self, piece: PieceId) -> Option<PieceId> {
        self.stack(self.cell(piece)?).find(|&other| self.below(other) == Some(piece))
    }

    #[inline(always)]
    pub fn piece(&self, piece: PieceId) -> Piece {
        let Record { colour, kind, .. } = *self.record(piece);
        Piece { colour: Colour::new(colour.into()), kind: Kind::new(kind.into()) }
    }

    /// The kind on top of a cell that is not empty.
    #[inline(always)]
    pub fn top_kind(&self, cell: Cell) -> Kind {
        self.piece(PieceId::from_value(self.tops.as_flattened()[cell.index()].into())).kind
    }

    #[inline(always)]
    pub fn height(&self, cell: Cell) -> i32 {
        self.top(cell).map_or(0, |top| i32::from(self.record(top).level) + 1)
    }

    /// How many pieces are on top of a piece, which is the work of taking it out.
    pub fn count_above(&self, piece: PieceId) -> u32 {
        self.cell(piece).map_or(0, |cell| (self.height(cell) - self.level(piece) - 1) as u32)
    }

    /// How many pieces are under a piece.
    pub fn level(&self, piece: PieceId) -> i32 {
        self.cell(piece).map_or(0, |_| self.record(piece).level.into())
    }

    #[inline]
    pub fn location(&self, piece: PieceId) -> Location {
        match self.record(piece).cell {
            WAITING => Location::Waiting,
            OUT => Location::Out,
            cell => Location::On(Cell::from_value(cell.into())),
        }
    }

    /// The pieces of a cell from the top down.
    #[inline]
    pub fn stack(&self, cell: Cell) -> impl Iterator<Item = PieceId> + '_ {
        std::iter::successors(self.top(cell), |&piece| self.below(piece))
    }

    /// The pieces of one colour and kind, wherever they are.
    #[inline(always)]
    pub fn alike(&self, Piece { colour, kind }: Piece) -> PieceSet<W> {
        self.pieces(Register::of_colour(colour)) & self.pieces(Register::of_kind(kind))
    }

    /// Sorts pieces whatever their ids: those off the board first, then by cell and from the bottom up.
    pub fn sort_key(&self, piece: PieceId) -> impl Ord + use<W> {
        (self.cell(piece), self.level(piece), self.piece(piece))
    }

    /// Takes a piece from wherever it is, even from under others. On a cell it goes on top.
    #[inline]
    pub fn send(&mut self, piece: PieceId, to: Location) {
        let from = self.record(piece).cell;
        if let Some(cell) = self.cell(piece) {
            self.lift(piece, cell);
        }
        let cell = match to {
            Location::On(cell) => {
                self.put(piece, cell);
                cell.value() as i16
            }
            Location::Waiting => WAITING,
            Location::Out => OUT,
        };
        self.record_mut(piece).cell = cell;
        if (from | cell) < 0 {
            self.toggle_location(piece, from);
            self.toggle_location(piece, cell);
        }
    }

    /// Moves the top piece of a cell that is not empty to another, as [`Self::send`] would. Gives the piece.
    /// The caller knows its `looks`, which spares a wait for memory.
    #[inline(always)]
    pub fn move_top(&mut self, looks: Piece, from: Cell, to: Cell) -> PieceId {
        let piece = PieceId::from_value(self.tops.as_flattened()[from.index()].into());
        debug_assert_eq!(self.piece(piece), looks);
        if self.below(piece).is_some() | self.top(to).is_some() {
            self.send(piece, Location::On(to));
            return piece;
        }
        // With no stack at either end, three registers change, and each in the same two cells.
        let (Piece { colour, kind }, ends) = (looks, Bits::only(from) | Bits::only(to));
        self.set_top(from, NONE);
        self.set_top(to, piece.value() as i16);
        self.record_mut(piece).cell = to.value() as i16;
        for register in
            [Register::OCCUPIED, Register::of_colour(colour).tops(), Register::of_kind(kind).tops()]
        {
            self.registers[register.index()] = self.get(register) ^ ends.cast();
        }
        piece
    }

    /// Gives a piece another colour or kind where it is.
    pub fn change(&mut self, piece: PieceId, into: Piece) {
        self.toggle_looks(piece);
        self.set_looks(piece, into);
    }

    fn set_looks(&mut self, piece: PieceId, Piece { colour, kind }: Piece) {
        let record = self.record_mut(piece);
        (record.colour, record.kind) = (colour.index() as u8, kind.index() as u8);
        self.toggle_looks(piece);
    }

    #[inline(always)]
    fn toggle_looks(&mut self, piece: PieceId) {
        let Piece { colour, kind } = self.piece(piece);
        self.toggle(Register::of_colour(colour), piece);
        self.toggle(Register::of_kind(kind), piece);
        if let Some(cell) = self.cell(piece).filter(|&cell| self.top(cell) == Some(piece)) {
            self.toggle_top(piece, cell);
        }
    }

    #[inline(always)]
    fn toggle_location(&mut self, piece: PieceId, cell: i16) {
        if cell != OUT {
            self.toggle(if cell == WAITING { Register::WAITING } else { Register::STANDING }, piece);
            self.toggle(Register::IN_GAME, piece);
        }
    }

    #[inline(always)]
    fn lift(&mut self, piece: PieceId, cell: Cell) {
        let below = self.record(piece).below;
        if self.top(cell) == Some(piece) {
            self.toggle_top(piece, cell);
            self.set_top(cell, below);
            self.toggle_covering(self.below(piece), cell);
        } else {
            let mut next = self.top(cell);
            while let Some(above) = next {
                next = self.below(above).filter(|&next| next != piece);
                let record = self.record_mut(above);
                record.level -= 1;
                if next.is_none() {
                    record.below = below;
                }
            }
            self.toggle(Register::COVERED, piece);
        }
        self.record_mut(piece).below = NONE;
    }

    #[inline(always)]
    fn put(&mut self, piece: PieceId, cell: Cell) {
        let (below, level) = (self.top(cell), self.height(cell));
        match below.filter(|&below| self.piece(below) == self.piece(piece)) {
            // The top of the cell looks as it did.
            Some(below) => self.toggle(Register::COVERED, below),
            None => (self.toggle_covering(below, cell), self.toggle_top(piece, cell)).0,
        }
        let record = self.record_mut(piece);
        (record.below, record.level) = (crate::encode(below) as i16, level as u16);
        self.set_top(cell, piece.value() as i16);
    }

    /// Accounts for `below`, or the bare cell, being covered or uncovered.
    #[inline(always)]
    fn toggle_covering(&mut self, below: Option<PieceId>, cell: Cell) {
        match below {
            None => self.toggle(Register::OCCUPIED, cell),
            Some(below) => {
                self.toggle_top(below, cell);
                self.toggle(Register::COVERED, below);
            }
        }
    }

    #[inline(always)]
    fn toggle_top(&mut self, piece: PieceId, cell: Cell) {
        let Piece { colour, kind } = self.piece(piece);
        self.toggle(Register::of_colour(colour).tops(), cell);
        self.toggle(Register::of_kind(kind).tops(), cell);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stack_of_three(cell: Cell) -> (Board<1>, [PieceId; 3]) {
        let mut board = Board::default();
        let piece = |colour| Piece { colour: Colour::new(colour), kind: Kind::new(0) };
        let pieces = [0, 1, 2].map(|colour| board.create(piece(colour), Location::On(cell)));
        (board, pieces)
    }

    #[test]
    fn a_piece_pulled_from_under_others_leaves_the_stack_whole() {
        let cell = Cell::new(5);
        let (mut board, [bottom, middle, top]) = stack_of_three(cell);
        board.send(middle, Location::Waiting);
        assert_eq!(board.stack(cell).collect::<Vec<_>>(), [top, bottom]);
        assert_eq!((board.height(cell), board.above(bottom), board.cell(middle)), (2, Some(top), None));
        assert_eq!(board.pieces(Register::COVERED), Bits::only(bottom));
        board.send(top, Location::Out);
        assert_eq!(board.cells(Register::of_colour(Colour::new(0)).tops()), Bits::only(cell));
        assert_eq!(board.pieces(Register::IN_GAME), Bits::only(bottom) | Bits::only(middle));
    }

    #[test]
    fn moving_the_top_is_sending_it() {
        let (mut moved, _) = stack_of_three(Cell::new(5));
        let mut sent = moved;
        for (from, to) in [(5, 6), (6, 7), (5, 7), (5, 1), (7, 1)] {
            let looks = moved.piece(moved.top(Cell::new(from)).unwrap());
            let piece = moved.move_top(looks, Cell::new(from), Cell::new(to));
            sent.send(piece, Location::On(Cell::new(to)));
            assert_eq!(moved, sent);
        }
    }
}
