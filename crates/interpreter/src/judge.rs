//! The plain reading of the law. What it says is what the law means.

mod ahead;
mod propose;
mod sets;
mod values;
mod walk;

use std::cell::Cell;

use core_board::{Bits, Board, Id, NOTHING};
use rules_check::Slot;

pub(crate) use propose::{Proposal, Proposals, Standing};
pub(crate) use sets::each_colour;
pub(crate) use values::{calculate, compare};
pub(crate) use walk::Walk;

use crate::action::Group;
use crate::equipment::Equipment;
use crate::limits;
use crate::rules::Rules;
use crate::state::State;

/// Counts steps, so that no law can run for long. Loops stop early once it is spent, and what they
/// then return is thrown away.
#[derive(Clone, Debug, Default)]
pub(crate) struct Work(Cell<u32>);

impl Work {
    /// Counts some steps, and says whether more may follow.
    #[inline(always)]
    pub fn spend(&self, steps: u32) -> bool {
        self.0.set(self.0.get().saturating_add(steps));
        !self.is_spent()
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.0.get() > limits::WORK
    }

    pub fn spent(&self) -> usize {
        self.0.get() as usize
    }

    #[inline(always)]
    pub fn reset(&self) {
        self.0.set(0);
    }

    #[inline(always)]
    pub fn catch_up(&self, other: &Work) {
        self.0.set(other.0.get());
    }
}

/// What `piece`, `target`, `it` and their like mean at the moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<const W: usize> {
    slots: [i32; Slot::COUNT],
    pub passed: Bits<W>,
}

impl<const W: usize> Scene<W> {
    pub const BLANK: Self = Scene { slots: [NOTHING; Slot::COUNT], passed: Bits::EMPTY };

    #[inline(always)]
    pub fn new(player: Id, throw: i32) -> Self {
        let mut scene = Self::BLANK;
        (scene[Slot::PLAYER], scene[Slot::THROW]) = (player, throw);
        scene
    }

    #[inline(always)]
    pub fn pick(&mut self, piece: Id, board: &Board<W>) {
        (self[Slot::PIECE], self[Slot::ORIGIN], self[Slot::KIND]) =
            (piece, board.cell(piece), board.kind(piece));
    }

    #[inline(always)]
    pub fn aim(&mut self, target: Id, board: &Board<W>) {
        (self[Slot::TARGET], self[Slot::OCCUPANT]) = (target, board.top(target));
    }

    /// Makes the scene speak of one action of a group.
    #[inline(always)]
    pub fn enter(&mut self, group: &Group<W>, member: Id, board: &Board<W>) {
        (self[Slot::PIECE], self[Slot::ORIGIN]) = (group.piece.into(), group.origin.into());
        self[Slot::KIND] = board.kind(group.piece.into());
        self.aim(group.form.target(member), board);
        self.passed = group.passed;
    }
}

impl<const W: usize> std::ops::Index<Slot> for Scene<W> {
    type Output = i32;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &i32 {
        &self.slots[usize::from(slot.0) % Slot::COUNT]
    }
}

impl<const W: usize> std::ops::IndexMut<Slot> for Scene<W> {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut i32 {
        &mut self.slots[usize::from(slot.0) % Slot::COUNT]
    }
}

/// Reads phrases against one state, which it cannot change.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a, const W: usize> {
    pub equipment: &'a Equipment,
    /// Absent before play, where nothing can look ahead.
    pub rules: Option<&'a Rules<W>>,
    pub state: &'a State<W>,
    pub work: &'a Work,
    /// What `choice` ranges over.
    pub choices: &'a [Group<W>],
    /// The action that `afterwards` would play. There is none inside another `afterwards`.
    pub trying: Option<&'a Group<W>>,
    pub hypothetical: bool,
}

impl<'a, const W: usize> Judge<'a, W> {
    pub fn before_play(equipment: &'a Equipment, state: &'a State<W>, work: &'a Work) -> Self {
        Judge { equipment, rules: None, state, work, choices: &[], trying: None, hypothetical: false }
    }

    #[inline(always)]
    pub fn board(&self) -> &'a Board<W> {
        &self.state.board
    }
}
