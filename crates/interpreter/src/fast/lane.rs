//! One `allow` clause for one colour and kind, with every `forbid` folded into it.

use std::sync::Arc;

use core_board::{Bits, Board, Id, NOTHING, Register};
use rules_check::{Leg, Slot};

use super::mask::{Mask, Product};
use super::nodes::Test;
use super::program::{Quiet, Reaction};
use crate::action::{Form, Group};
use crate::judge::{Judge, Scene, Walk};

/// The squares in one direction from each cell, and whether their numbers rise.
pub(crate) type Rays<const W: usize> = (Vec<Bits<W>>, bool);

/// How the targets in a lane's table are narrowed to those that a position leaves in reach.
pub(crate) enum Way<const W: usize> {
    /// All of them are.
    Clear,
    /// Those with a path that passes none of these cells.
    Blockable(Mask<W>),
    Slide(Vec<Rays<W>>),
    /// Those with a path that passes the test.
    Walk(Test<W>),
}

/// A condition on an action, split by how much of it can be answered for all targets at once.
pub(crate) struct Sieve<const W: usize> {
    pub gate: Test<W>,
    pub mask: Mask<W>,
    pub each: Test<W>,
    pub needs_path: bool,
    pub is_gate_alone: bool,
}

/// What playing an action reads comes first, to share lines of the cache.
#[repr(C, align(64))]
pub(crate) struct Lane<const W: usize> {
    pub form: Form,
    pub reacts_to_path: bool,
    pub kind: Id,
    pub quiet: Quiet<W>,
    /// What all its groups have in common.
    pub blank: Group<W>,
    pub reactions: Arc<[Reaction<W>]>,
    pub colour: Id,
    /// The cells with its colour on top, and those with its kind.
    pub registers: [Register; 2],
    pub legs: Vec<Leg>,
    /// The cells from which it has any target.
    pub origins: Bits<W>,
    /// By origin, every target that some position allows. A placing has one entry.
    pub table: Vec<Bits<W>>,
    /// By target, the origins that have it in the table.
    pub inverse: Vec<Bits<W>>,
    /// By target, every cell that a path to it can pass. Kept for ways that can be barred.
    pub support: Vec<Bits<W>>,
    /// By origin, each path's end and the cells passed. Kept only where they are needed.
    pub paths: Vec<Vec<(Id, Bits<W>)>>,
    /// The targets that are open to whichever piece.
    pub open: Mask<W>,
    /// The same, if nothing else but the way narrows them.
    pub quick_open: Option<Product<W>>,
    pub way: Way<W>,
    pub sieve: Option<Sieve<W>>,
    /// Whether more than the table, the way and the top of the target decides if it reaches a target.
    pub volatile: bool,
    /// Whether `can` leaves it out.
    pub looks_ahead: bool,

    /// The conditions that look ahead, less the one that the plan's threat stands for.
    pub late: Option<Sieve<W>>,
    /// If the plan's threat applies, the targets whose effects are too large to reason about.
    pub loud: Option<Bits<W>>,
    pub promotions: Vec<(Sieve<W>, Vec<Id>)>,
    /// One for each of the rules' `prefer` clauses, unless it can never apply.
    pub prefers: Vec<Option<Sieve<W>>>,
    /// The targets for which an action may need more than to be in reach.
    pub special: Bits<W>,
    /// Whether an earlier lane may propose an action with the same text.
    pub overlaps: bool,
    /// Whether its actions have the same effect as those of any other such lane with their text.
    pub interchangeable: bool,
}

impl<const W: usize> Lane<W> {
    /// The cells on which its pieces stand and could move.
    #[inline(always)]
    pub fn standing(&self, board: &Board<W>) -> Bits<W> {
        board.get(self.registers[0]) & board.get(self.registers[1]) & self.origins
    }

    #[inline(always)]
    pub fn waiting(&self, board: &Board<W>) -> Bits<W> {
        board.alike(self.colour, self.kind) & board.get(Register::WAITING)
    }

    /// The piece that acts from a cell, or for a placing, from the reserve.
    #[inline(always)]
    pub fn piece_on(&self, origin: Id, board: &Board<W>) -> Id {
        if origin == NOTHING { self.waiting(board).lowest() } else { board.top(origin) }
    }

    /// Shows each piece that reaches something, with its cell and its targets, for as long as `visit` agrees.
    #[inline(always)]
    pub fn each_piece(
        &self,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        mut visit: impl FnMut(&mut Scene<W>, Id, Id, Bits<W>) -> bool,
    ) -> bool {
        let (board, is_placing) = (judge.board(), self.form == Form::Place);
        let sources =
            if is_placing { Bits::only(self.waiting(board).lowest()) } else { self.standing(board) };
        let open = if sources.is_empty() { Bits::EMPTY } else { self.open.members(judge, scene) };
        (sources & Bits::all_if(!open.is_empty())).into_iter().all(|source| {
            let (piece, origin) = if is_placing { (source, NOTHING) } else { (board.top(source), source) };
            let targets = self.targets(judge, scene, piece, origin, open);
            targets.is_empty() || visit(scene, piece, origin, targets)
        })
    }

    /// Which of `wanted` the piece reaches, before any condition that looks ahead.
    #[inline(always)]
    pub fn targets(
        &self,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        piece: Id,
        origin: Id,
        wanted: Bits<W>,
    ) -> Bits<W> {
        let mut targets = self.table[origin.max(0) as usize] & wanted;
        if !matches!(self.way, Way::Clear) && !targets.is_empty() {
            targets &= self.in_reach(judge, scene, piece, origin);
        }
        match &self.sieve {
            Some(sieve) if !targets.is_empty() => self.sift(sieve, judge, scene, piece, targets),
            _ => targets,
        }
    }

    #[inline]
    fn in_reach(&self, judge: &Judge<W>, scene: &mut Scene<W>, piece: Id, origin: Id) -> Bits<W> {
        match &self.way {
            Way::Clear => Bits::FULL,
            Way::Blockable(blockers) => self.unblocked(origin, blockers.members(judge, scene)),
            Way::Slide(directions) => slide(directions, origin, judge.board().get(Register::OCCUPIED)),
            Way::Walk(test) => self.walked(test, judge, scene, piece),
        }
    }

    #[inline(always)]
    pub fn unblocked(&self, origin: Id, blockers: Bits<W>) -> Bits<W> {
        let clear =
            |&(target, passed): &(Id, Bits<W>)| Bits::only(target) & Bits::all_if(!passed.meets(blockers));
        self.paths[origin as usize].iter().fold(Bits::EMPTY, |all, path| all | clear(path))
    }

    fn walked(&self, test: &Test<W>, judge: &Judge<W>, scene: &mut Scene<W>, piece: Id) -> Bits<W> {
        let mut reached = Bits::EMPTY;
        scene.pick(piece, judge.board());
        judge.walk(
            Walk::new(&self.legs, scene[Slot::ORIGIN], self.colour),
            scene,
            &mut |scene, target, passed| {
                scene.aim(target, judge.board());
                scene.passed = passed;
                reached |= Bits::only(if test.holds(judge, scene) { target } else { NOTHING });
            },
        );
        reached
    }

    /// The cells that the action in `scene` passes. A lane that is asked has one answer for each action.
    pub fn passed(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        let (origin, target) = (scene[Slot::ORIGIN], scene[Slot::TARGET]);
        if let Some(paths) = self.paths.get(origin as usize) {
            return paths.iter().find(|path| path.0 == target).map_or(Bits::EMPTY, |path| path.1);
        }
        let mut found = Bits::EMPTY;
        judge.walk(Walk::new(&self.legs, origin, self.colour), scene, &mut |_, end, passed| {
            found |= passed & Bits::all_if(end == target)
        });
        found
    }

    #[inline]
    pub fn sift(
        &self,
        sieve: &Sieve<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        piece: Id,
        targets: Bits<W>,
    ) -> Bits<W> {
        (scene[Slot::PIECE], scene[Slot::ORIGIN]) = (piece, judge.board().cell(piece));
        let targets = targets & Bits::all_if(sieve.gate.holds(judge, scene));
        if sieve.is_gate_alone || targets.is_empty() {
            targets
        } else {
            self.sift_targets(sieve, judge, scene, targets)
        }
    }

    #[inline(never)]
    fn sift_targets(
        &self,
        sieve: &Sieve<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        targets: Bits<W>,
    ) -> Bits<W> {
        let targets = targets & sieve.mask.members(judge, scene);
        if sieve.each.is_trivial() {
            targets
        } else {
            targets.into_iter().filter(|&member| self.passes(sieve, judge, scene, member)).collect()
        }
    }

    /// Whether one action of the picked piece meets the part of a sieve that is asked of each.
    pub fn passes(&self, sieve: &Sieve<W>, judge: &Judge<W>, scene: &mut Scene<W>, member: Id) -> bool {
        scene.aim(self.form.target(member), judge.board());
        if sieve.needs_path {
            scene.passed = self.passed(judge, scene);
        }
        judge.work.spend(1) && sieve.each.holds(judge, scene)
    }
}

#[inline(always)]
pub(super) fn slide<const W: usize>(directions: &[Rays<W>], origin: Id, occupied: Bits<W>) -> Bits<W> {
    let mut reached = Bits::EMPTY;
    for (rays, rising) in directions {
        let ray = rays[origin as usize];
        reached |= if *rising {
            ray.up_to_lowest_of(ray & occupied)
        } else {
            ray.down_to_highest_of(ray & occupied)
        };
    }
    reached
}
