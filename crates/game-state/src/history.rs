//! Remembered positions. Their hashes are printed in positions, so the hash must never change.

use core_board::{Bits, Id, Kind, Register, Value, encode};

use crate::{ActiveRules, Equipment, Play, State};

/// A sum of terms: the pieces, the turn, and what `remember positions with` lists.
#[derive(Clone, Copy, Debug, Default)]
pub struct PositionHash(u64);

impl PositionHash {
    /// A zero word adds nothing, so the width of a set does not matter.
    #[inline(always)]
    fn add(&mut self, label: u64, word: u64) {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            (product >> 64) as u64 ^ product as u64
        };
        let term =
            fold(fold(word, (2 * label + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)), 0xd6e8_feb8_6659_fd93);
        self.0 = self.0.wrapping_add(term);
    }

    #[inline(always)]
    fn add_words<const W: usize>(&mut self, label: usize, members: Bits<W>) {
        (0..).zip(members.0).for_each(|(index, word)| self.add((label as u64) << 8 | index, word));
    }

    #[inline(always)]
    pub fn add_value(&mut self, index: usize, value: Value) {
        self.add(0x300 + index as u64, value as u64);
    }

    #[inline(always)]
    pub fn add_set<const W: usize>(&mut self, index: usize, members: Bits<W>) {
        self.add_words(0x400 + index, members);
    }

    fn add_state<const W: usize>(&mut self, State { board, turn, .. }: &State<W>, equipment: &Equipment) {
        self.add(1, turn.index() as u64 + 1);
        for &colour in &equipment.colours {
            self.add_words(0x100 + colour.index(), board.get(Register::of_colour(colour).tops()));
        }
        for kind in Kind::first_n(equipment.kinds) {
            self.add_words(0x200 + kind.index(), board.get(Register::of_kind(kind).tops()));
        }
        for piece in board.pieces(Register::COVERED) | board.pieces(Register::WAITING) {
            let looks = board.piece(piece);
            let parts =
                [encode(board.cell(piece)) + 2, board.level(piece), looks.colour.value(), looks.kind.value()];
            self.add(2, parts.into_iter().fold(0, |word, part| word << 16 | part as u64));
        }
    }
}

impl<const W: usize> Play<W> {
    /// `hash` has the phrases that the law lists.
    pub fn remember_position(&mut self, mut hash: PositionHash, rules: &ActiveRules) {
        hash.add_state(&self.state, &rules.equipment);
        for reserve in 0..rules.variables.reserves {
            for looks in self
                .state
                .board
                .pieces(Register::spare(reserve))
                .into_iter()
                .map(|it| self.state.board.piece(it))
            {
                hash.add(3, ((reserve + 1) << 16 | looks.colour.index() << 8 | looks.kind.index()) as u64);
            }
        }
        self.history.push(hash.0);
        self.count_repetitions();
    }

    pub fn count_repetitions(&mut self) {
        let count = |last: &u64| self.history.iter().filter(|&seen| seen == last).count();
        self.state.repetitions = self.history.last().map_or(0, count) as i32;
    }
}
