//! Tells, without playing it, whether a move is likely to capture, to win, or to raise a question.

use core_board::Cell;
use game_state::Equipment;
use interpreter::Playout;

use crate::board_map::BoardMap;
use crate::survey::{Rate, slot};
use crate::view::{piece_index, piece_types, top};

/// Longer moves are counted with those of this length.
const LONGEST: usize = 12;
/// A rate says nothing until it has so many hits.
const MIN_HITS: u32 = 2;

/// How often the random moves of each sort were tactical.
pub(crate) struct Tactics {
    all: Rate,
    onto_piece: Rate,
    /// By slot, for a move that ends there on an empty cell.
    by_target: Vec<Rate>,
    /// By piece and distance, for a move onto an empty cell.
    by_distance: Vec<[Rate; LONGEST + 1]>,
}

fn is_likely(rate: Rate, share: f32) -> bool {
    rate.hits >= MIN_HITS && rate.hits as f32 > share * rate.tries as f32
}

impl Tactics {
    pub fn new(equipment: &Equipment) -> Tactics {
        Tactics {
            all: Rate::default(),
            onto_piece: Rate::default(),
            by_target: vec![Rate::default(); piece_types(equipment) * (equipment.geometry.extent() + 1)],
            by_distance: vec![Default::default(); piece_types(equipment)],
        }
    }

    pub fn note(&mut self, state: &Playout, map: &BoardMap, (from, to): (Cell, Cell), is_tactical: bool) {
        let (equipment, Some(piece)) = (state.game().equipment(), top(state, from)) else { return };
        self.all.note(is_tactical);
        if top(state, to).is_some() {
            return self.onto_piece.note(is_tactical);
        }
        self.by_target[slot(equipment, piece, Some(to))].note(is_tactical);
        self.by_distance[piece_index(equipment, piece)][usize::from(map.distance(from, to)).min(LONGEST)]
            .note(is_tactical);
    }

    /// A distance that was too rare to judge is taken to be like the one before it.
    pub fn finish(&mut self) {
        for rates in &mut self.by_distance {
            for distance in 1..=LONGEST {
                if rates[distance].tries < MIN_HITS {
                    rates[distance] = rates[distance - 1];
                }
            }
        }
    }

    /// Where most moves are tactical none counts as such, since a search of them would never come to rest.
    #[inline]
    pub fn is_tactical(&self, state: &Playout, map: &BoardMap, (from, to): (Cell, Cell)) -> bool {
        let (equipment, Some(piece)) = (state.game().equipment(), top(state, from)) else { return false };
        match top(state, to) {
            _ if is_likely(self.all, 0.5) => false,
            // Captures may be so rare in random play that none was seen.
            Some(_) => 2 * self.onto_piece.hits >= self.onto_piece.tries,
            None => {
                let by_distance = &self.by_distance[piece_index(equipment, piece)];
                is_likely(self.by_target[slot(equipment, piece, Some(to))], 0.4)
                    || is_likely(by_distance[usize::from(map.distance(from, to)).min(LONGEST)], 0.6)
            }
        }
    }
}
