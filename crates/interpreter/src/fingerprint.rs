use std::hash::{DefaultHasher, Hash, Hasher};

use core_board::{PieceId, Register};
use game_state::{Play, Variables};

use crate::Playout;
use crate::width::with_width;

impl Playout {
    /// A hash of all that decides how play can go on. Two pieces that are alike may have changed places.
    /// It is for one run of a search, and not for keeping.
    pub fn fingerprint(&self) -> u64 {
        with_width!(&self.machine, |it| fingerprint(&it.play, &self.game().rules().variables))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn fingerprint<const W: usize>(
    Play { state, suspended, history, .. }: &Play<W>,
    declared: &Variables,
) -> u64 {
    let (board, mut hasher, mut variables) = (&state.board, DefaultHasher::new(), state.variables);
    // An open question names pieces by their ids, so then the ids count.
    let piece = |id: PieceId| {
        hash((board.location(id), board.level(id), board.piece(id), suspended.first().map(|_| id)))
    };
    let sum = |pieces: &mut dyn Iterator<Item = PieceId>| pieces.map(piece).fold(0, u64::wrapping_add);
    sum(&mut board.all_pieces()).hash(&mut hasher);
    for &index in &declared.of_pieces {
        PieceId::decode(std::mem::take(&mut variables[index])).map(piece).hash(&mut hasher);
    }
    for index in 0..declared.initial_sets.len() {
        match index < declared.reserves || declared.sets_of_pieces.contains(&index) {
            true => sum(&mut board.pieces(Register::spare(index)).into_iter()).hash(&mut hasher),
            false => board.get(Register::spare(index)).hash(&mut hasher),
        }
    }
    (variables, state.places, state.turn, state.to_act, state.throw, state.outcome, state.stage)
        .hash(&mut hasher);
    (state.hand, state.throw_again, state.play_again, state.mid_turn, history, suspended).hash(&mut hasher);
    hasher.finish()
}
