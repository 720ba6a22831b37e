//! The pieces that are not on the board.

use std::collections::BTreeMap;

use i18n::tr;
use interpreter::{Game, Location, Piece, Position};
use layout::Layout;

use crate::Words;

/// Somewhere off the board where pieces can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Store {
    Waiting,
    Named(String),
    Out,
}

pub type PieceCounts = BTreeMap<Piece, usize>;

/// Every store that this game shows, empty or not.
pub fn stores(position: &Position, layout: &Layout) -> Vec<(Store, PieceCounts)> {
    let named = position.named_reserves().into_iter().map(|(name, pieces)| (Store::Named(name), pieces));
    let out = layout.shows_out.then(|| (Store::Out, out(position)));
    [(Store::Waiting, position.reserve())].into_iter().chain(named).chain(out).collect()
}

fn out(position: &Position) -> PieceCounts {
    let (board, mut out) = (position.setup().state.board, PieceCounts::new());
    for piece in board.all_pieces().filter(|&piece| board.location(piece) == Location::Out) {
        *out.entry(board.piece(piece)).or_default() += 1;
    }
    out
}

impl Words {
    pub fn store(&self, store: &Store) -> String {
        match store {
            Store::Waiting => tr!(self.language, "name-waiting"),
            Store::Named(name) => self.word(name),
            Store::Out => tr!(self.language, "name-out"),
        }
    }
}

/// Whether the game has no cells at all.
pub fn has_no_board(game: &Game) -> bool {
    game.equipment().geometry.extent() == 0
}
