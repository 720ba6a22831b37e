use std::hash::{DefaultHasher, Hash, Hasher};

use core_board::{Id, Register, Whereabouts};

use super::Playout;
use crate::flow::Play;
use crate::rules::Rules;
use crate::width::with_play;

impl Playout {
    /// A hash of all that decides how play can go on. Two pieces that are alike may have changed places.
    /// It is for one run of a search, and not for keeping.
    pub fn fingerprint(&self) -> u64 {
        with_play!(&self.play, |rules, play| play.fingerprint(rules))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<const W: usize> Play<W> {
    fn fingerprint(&self, rules: &Rules<W>) -> u64 {
        let (state, board, upkeep) = (&self.state, &self.state.board, &rules.upkeep);
        // An open question names pieces by their numbers, so then the numbers count.
        let is_asking = !self.chain.is_empty();
        let piece = |piece: Id| {
            let place = match board.whereabouts(piece) {
                Whereabouts::On(cell) => [cell, board.level(piece)],
                Whereabouts::Waiting => [-1, 0],
                Whereabouts::Out => [-2, 0],
            };
            hash([
                place[0],
                place[1],
                board.colour(piece),
                board.kind(piece),
                if is_asking { piece } else { 0 },
            ])
        };
        let sum = |pieces: &mut dyn Iterator<Item = Id>| pieces.map(piece).fold(0, u64::wrapping_add);
        let mut hasher = DefaultHasher::new();
        sum(&mut (0..board.piece_count() as Id)).hash(&mut hasher);
        let mut variables = state.variables;
        for &index in &upkeep.pieces {
            let held = std::mem::take(&mut variables[index]);
            (held >= 0).then(|| piece(held)).hash(&mut hasher);
        }
        for index in 0..rules_check::limits::SET_VARIABLES {
            let members = board.get(Register::spare(index));
            match upkeep.piece_sets.contains(&index) {
                true => sum(&mut members.into_iter()).hash(&mut hasher),
                false => members.0.hash(&mut hasher),
            }
        }
        let flags = [state.throw_again, state.play_again, state.mid_turn];
        (variables, state.places, [state.turn, state.to_act, state.throw, state.stage as i32])
            .hash(&mut hasher);
        (state.outcome, flags, &self.history, is_asking.then(|| format!("{:?}", self.chain)))
            .hash(&mut hasher);
        hasher.finish()
    }
}
