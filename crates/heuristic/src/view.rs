//! Small questions about a playout's board.

use core_board::{Bits, Cell, Kind, Piece, Register};
use game_state::{ActiveRules, Equipment, State};
use interpreter::{Inspector, Playout};

/// Numbers the pieces that differ in colour or kind.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn piece_index(equipment: &Equipment, piece: Piece) -> usize {
    piece.colour.index() * equipment.kinds + piece.kind.index()
}

/// One more than the highest [`piece_index`].
pub(crate) fn piece_types(equipment: &Equipment) -> usize {
    // A law may give a piece a colour that nobody plays in this game.
    let colours =
        equipment.colours.iter().map(|colour| colour.index() + 1).fold(equipment.owners.len(), usize::max);
    equipment.kinds * colours
}

/// Each kind in each colour of this game.
pub(crate) fn each_piece(equipment: &Equipment) -> impl Iterator<Item = Piece> {
    let kinds = |&colour| Kind::first_n(equipment.kinds).map(move |kind| Piece { colour, kind });
    equipment.colours.iter().flat_map(kinds)
}

/// The team of a piece that is not neutral.
pub(crate) fn team_of(equipment: &Equipment, piece: Piece) -> Option<usize> {
    equipment.owner(piece.colour).map(|player| equipment.side(player).team)
}

/// The piece on top of a cell.
#[inline]
pub fn top(state: &Playout, cell: Cell) -> Option<Piece> {
    struct Top(Cell);
    impl Inspector for Top {
        type Output = Option<Piece>;

        #[inline]
        fn inspect<const W: usize>(self, state: &State<W>, _: impl FnOnce() -> Bits<W>) -> Option<Piece> {
            state.board.top(self.0).map(|piece| state.board.piece(piece))
        }
    }
    state.inspect(Top(cell))
}

/// The pieces of a position, as plain lists.
#[derive(Clone, Default)]
pub(crate) struct Census {
    pub tops: Vec<(Cell, Piece)>,
    /// By [`piece_index`].
    pub standing: Vec<u16>,
    /// By [`piece_index`].
    pub waiting: Vec<u16>,
    pub variables: Vec<i32>,
}

impl Census {
    pub fn take(&mut self, state: &Playout) {
        struct Count<'a>(&'a mut Census, &'a ActiveRules);
        impl Inspector for Count<'_> {
            type Output = ();

            fn inspect<const W: usize>(self, state: &State<W>, _: impl FnOnce() -> Bits<W>) {
                let (Count(census, rules), board) = (self, &state.board);
                let top = |cell| Some((cell, board.piece(board.top(cell)?)));
                census.tops.clear();
                census.tops.extend(board.cells(Register::OCCUPIED).into_iter().filter_map(top));
                for (counts, place) in
                    [(&mut census.standing, Register::STANDING), (&mut census.waiting, Register::WAITING)]
                {
                    counts.resize(piece_types(&rules.equipment), 0);
                    for piece in each_piece(&rules.equipment) {
                        counts[piece_index(&rules.equipment, piece)] =
                            (board.alike(piece) & board.pieces(place)).len() as u16;
                    }
                }
                census.variables.clear();
                census.variables.extend(&state.variables[..rules.variables.initial.len()]);
            }
        }
        state.inspect(Count(self, state.game().rules()));
    }
}
