//! Remembered positions. Their hashes are printed in positions, so the hash must never change.

use core_board::{Bits, Id, Register};

use super::Play;
use crate::judge::Scene;
use crate::rules::Rules;

/// One term of a hash that is a sum. A zero word adds nothing, so the width of a set does not matter.
#[inline(always)]
fn term(label: u64, word: u64) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(word, (2 * label + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)), 0xd6e8_feb8_6659_fd93)
}

#[inline(always)]
fn set_term<const W: usize>(label: u64, members: Bits<W>) -> u64 {
    (0..).zip(members.0).fold(0, |sum, (index, word)| term(label << 8 | index, word).wrapping_add(sum))
}

impl<const W: usize> Play<W> {
    pub(super) fn remember_position(&mut self, rules: &Rules<W>) {
        let Some(key) = &self.program(rules, self.state.turn).history else { return };
        let scene = &mut Scene::new(self.state.turn, 0);
        let (judge, board) = (self.judge(rules), &self.state.board);
        let mut hash = term(1, self.state.turn as u64 + 1);
        let mut add = |term: u64| hash = hash.wrapping_add(term);
        for &colour in &rules.equipment.colours {
            add(set_term(0x100 + colour as u64, board.get(Register::pieces_of_colour(colour).tops())));
        }
        for kind in 0..rules.equipment.kinds as Id {
            add(set_term(0x200 + kind as u64, board.get(Register::pieces_of_kind(kind).tops())));
        }
        for piece in board.get(Register::COVERED) | board.get(Register::WAITING) {
            let parts = [board.cell(piece) + 2, board.level(piece), board.colour(piece), board.kind(piece)];
            add(term(2, parts.into_iter().fold(0, |word, part| word << 16 | part as u64)));
        }
        for (index, value) in (0x300..).zip(&key.values) {
            add(term(index, value.value(&judge, scene) as u64));
        }
        for (index, set) in (0x400..).zip(&key.sets) {
            add(set_term(index, set.members(&judge, scene)));
        }
        self.history.push(hash);
        self.count_repetitions();
    }

    pub fn count_repetitions(&mut self) {
        self.state.repetitions =
            self.history.iter().filter(|&seen| Some(seen) == self.history.last()).count() as i32;
    }
}
