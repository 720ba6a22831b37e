//! Makes terms, keeps one copy of each, and bounds the work of compiling.

use std::cell::{Cell, OnceCell, RefCell};

use bumpalo::Bump;
use bytecode::{Fallback, Field};
use game_state::ActiveRules;
use rules_ir::{ClauseId, Dependencies, Phrase, Property};
use rustc_hash::FxHashMap;

use crate::tables::{Interned, Tables};
use crate::term::{Op, Term, TermNode, TermType};

/// Past any of these, a unit is left to the evaluator.
const MOST_WORK: usize = 600_000;
pub const MOST_STATIC_WORK: usize = 3_000_000;
const MOST_DEPTH: u32 = 150;
const MOST_RECURSION: u32 = 2 * MOST_DEPTH;

/// Makes and owns the terms of one unit.
pub struct Terms<'a> {
    pub rules: &'a ActiveRules,
    pub tables: Tables<'a>,
    /// The clause that new terms are credited to.
    pub clause: Cell<ClauseId>,
    /// What each [`Op::Evaluate`] stands for.
    pub phrases: RefCell<Vec<(Phrase, Fallback)>>,
    /// Why the unit is left to the evaluator, if not for its size.
    pub fallback: Cell<Option<Fallback>>,
    /// The terms that the passes ask for most often: false, true, no cells, all cells and all pieces.
    pub(crate) common: [OnceCell<Term<'a>>; 5],
    arena: &'a Bump,
    /// The normal form of each operation that was asked for.
    made: RefCell<FxHashMap<(Op<'a>, &'a [Term<'a>]), Term<'a>>>,
    work: Cell<usize>,
    static_work: Cell<usize>,
    recursion: Cell<u32>,
}

impl<'a> Terms<'a> {
    pub fn new(rules: &'a ActiveRules, arena: &'a Bump) -> Self {
        let (clause, phrases, fallback, common, work, static_work, recursion) = Default::default();
        let made = RefCell::new(FxHashMap::with_capacity_and_hasher(1_024, Default::default()));
        Terms {
            rules,
            tables: Tables::new(&rules.equipment.geometry, arena),
            clause,
            phrases,
            fallback,
            common,
            arena,
            made,
            work,
            static_work,
            recursion,
        }
    }

    /// Once this holds, terms mean nothing, and passes return at once.
    pub fn is_exhausted(&self) -> bool {
        self.work.get() > MOST_WORK || self.static_work.get() > MOST_STATIC_WORK
    }

    /// Counts one evaluation before play, and says whether more may follow.
    pub fn spend_static(&self) -> bool {
        self.static_work.replace(self.static_work.get() + 1) < MOST_STATIC_WORK
    }

    pub fn static_work(&self) -> usize {
        self.static_work.get()
    }

    pub fn exhaust(&self) {
        self.work.set(self.work.get().max(MOST_WORK + 1));
    }

    /// Leaves the whole unit to the evaluator, and blames the present clause.
    pub fn give_up(&self, reason: &'static str) {
        self.fallback.set(self.fallback.get().or(Some(Fallback { clause: self.clause.get(), reason })));
        self.exhaust();
    }

    /// Runs one step of a recursion, unless the unit is exhausted. Rules that undo each other then end in a fallback,
    /// and not in a stack overflow.
    pub(crate) fn descend<T>(&self, step: impl FnOnce() -> T) -> Option<T> {
        let depth = self.recursion.replace(self.recursion.get() + 1);
        if depth > MOST_RECURSION {
            self.exhaust();
        }
        let result = (!self.is_exhausted()).then(step);
        self.recursion.set(depth);
        result
    }

    /// The normal form of an operation.
    pub fn make(&self, op: Op<'a>, args: &[Term<'a>]) -> Term<'a> {
        self.work.set(self.work.get() + 1 + args.len());
        if let Some(&term) = self.made.borrow().get(&(op, args)) {
            return term;
        }
        let simpler = self.descend(|| self.normalise(op, args)).flatten();
        let args = self.arena.alloc_slice_copy(args);
        let term = simpler.unwrap_or_else(|| self.fold(self.node(op, args)));
        self.made.borrow_mut().insert((op, args), term);
        term
    }

    fn node(&self, op: Op<'a>, args: &'a [Term<'a>]) -> Term<'a> {
        let (ty, mut reads, mut cost) = self.describe(op, args);
        let (mut free, mut depth) = (if let Op::Var(var) = op { var.bit() } else { 0 }, 0);
        for (index, arg) in args.iter().enumerate() {
            let is_body = index + 1 == args.len() && op.binds() != 0;
            free |= arg.free & !if is_body { op.binds() } else { 0 };
            cost = cost.saturating_add(arg.cost.saturating_mul(if is_body && !matches!(op, Op::Let(_)) {
                8
            } else {
                1
            }));
            (reads, depth) = (reads | arg.reads, depth.max(arg.depth + 1));
        }
        if depth > MOST_DEPTH {
            self.exhaust();
        }
        let id = self.work.replace(self.work.get() + 1) as u32;
        Interned(self.arena.alloc(TermNode {
            op,
            args,
            ty,
            reads,
            free,
            cost,
            clause: self.clause.get(),
            id,
            depth,
        }))
    }

    /// An operation's type, and what it reads and costs apart from its arguments.
    pub fn describe(&self, op: Op<'a>, args: &[Term<'a>]) -> (TermType, Dependencies, u32) {
        use Dependencies as D;
        use TermType::*;
        // A constant has no type of its own, and the empty set counts as cells.
        let joined =
            |args: &[Term]| args.iter().map(|arg| arg.ty).max_by_key(|&ty| ty as u8).unwrap_or(Cells);
        let of_pieces = |ty| if matches!(ty, Piece | Pieces) { D::BOARD } else { D::NONE };
        match op {
            Op::Const(_) => (Number, D::NONE, 0),
            Op::Var(var) => (var.ty, D::NONE, 0),
            Op::Variable(index, ty) => (ty, D::variable(index) | of_pieces(ty), 1),
            Op::Current(_, ty) => (ty, D::TURN | of_pieces(ty), 1),
            Op::Load(Field::Throw | Field::Hand) => (Number, D::DICE, 1),
            Op::Load(Field::Repetitions) => (Number, D::HISTORY, 1),
            Op::Load(Field::Turn | Field::IsHypothetical) => (Number, D::TURN, 1),
            Op::Known(_) => (Piece, D::BOARD, 0),
            Op::Property(property) => {
                (property.ty().into(), property.reads(), if property == Property::Line { 8 } else { 1 })
            }
            Op::Lookup(_) | Op::Arithmetic(_) | Op::Count => (Number, D::NONE, 1),
            Op::Equal | Op::Less | Op::Member | Op::Any => (Truth, D::NONE, 1),
            Op::Not | Op::And | Op::Or => (Truth, D::NONE, 0),
            Op::If => (joined(&args[1..]), D::NONE, 2),
            Op::Nth => (if args[0].ty == Pieces { Piece } else { Cell }, D::NONE, 1),
            Op::Sum(_) => (Number, D::NONE, 16),
            Op::FirstPiece => (Piece, D::BOARD, 4),
            Op::Let(_) => (args[1].ty, D::NONE, 0),
            Op::Afterwards => (Truth, D::STATE | D::TRIED, 100),
            Op::Supposing => (Truth, D::BOARD, 40),
            Op::AnyChoice(_) => (Truth, D::CHOICES | D::BOARD, 20),
            Op::Evaluate(_, ty) => (ty, D::STATE, 200),

            Op::Fixed(_) => (Cells, D::NONE, 0),
            Op::Tops(_) => (Cells, D::BOARD, 0),
            Op::Pieces(_) => (Pieces, D::BOARD, 0),
            Op::SetVariable(index, ty) => (ty, D::set_variable(index) | of_pieces(ty), 0),
            Op::Single => (if args[0].ty == Piece { Pieces } else { Cells }, of_pieces(args[0].ty), 1),
            Op::When(ty) | Op::Complement(ty) => (ty, of_pieces(ty), 0),
            Op::Union => (joined(args), D::NONE, args.len() as u32 - 1),
            Op::Intersection => (joined(args), D::NONE, 0),
            Op::Filter(_) => (args[0].ty, D::NONE, 16),
            Op::FlatMap(_) => (args[1].ty, D::NONE, 16),
            Op::Closure(_) => (Cells, D::NONE, 24),
            Op::Row(_) => (Cells, D::NONE, 1),
            Op::Image(_) => (Cells, D::NONE, 3),
            Op::Holding | Op::CellsOf => (Cells, D::BOARD, 3),
            Op::Slide(_) | Op::Between(_) => (Cells, D::NONE, 5),
            Op::Flood(_) => (Cells, D::NONE, 20),
            Op::StandingIn => (Pieces, D::BOARD, 4),
        }
    }
}
