//! Short ways to make terms.

use core_board::{Id, NOTHING, Value};
use rules_ir::Property;

use crate::{Class, Mask, Op, Places, Term, TermType, Terms, Var};

/// A method for each operation that takes a fixed number of arguments.
macro_rules! operations {
    ($($name:ident($($arg:ident),+) => $op:expr;)*) => {$(
        pub fn $name(&self, $($arg: Term<'a>),+) -> Term<'a> {
            self.make($op, &[$($arg),+])
        }
    )*};
}

/// A method for each operation that takes any number.
macro_rules! joins {
    ($($name:ident => $op:expr;)*) => {$(
        pub fn $name(&self, parts: impl IntoIterator<Item = Term<'a>>) -> Term<'a> {
            self.make($op, &Vec::from_iter(parts))
        }
    )*};
}

impl<'a> Terms<'a> {
    operations! {
        not(condition) => Op::Not;
        equal(left, right) => Op::Equal;
        less(left, right) => Op::Less;
        branch(condition, yes, no) => Op::If;
        member(value, set) => Op::Member;
        any(set) => Op::Any;
        single(value) => Op::Single;
        holding(pieces) => Op::Holding;
        standing_in(cells) => Op::StandingIn;
        top(cell) => Op::Property(Property::Top);
        cell_of(piece) => Op::Property(Property::Cell);
    }

    joins! {
        and => Op::And;
        or => Op::Or;
        union => Op::Union;
        intersection => Op::Intersection;
    }

    pub fn constant(&self, value: impl Id) -> Term<'a> {
        self.make(Op::Const(value.value()), &[])
    }

    pub fn truth(&self, holds: bool) -> Term<'a> {
        *self.common[usize::from(holds)].get_or_init(|| self.constant(Value::from(holds)))
    }

    pub fn var(&self, var: Var) -> Term<'a> {
        self.make(Op::Var(var), &[])
    }

    pub fn is_something(&self, value: Term<'a>) -> Term<'a> {
        if value.may_be_nothing() {
            self.not(self.equal(value, self.constant(NOTHING)))
        } else {
            self.truth(true)
        }
    }

    pub fn known(&self, class: Class, piece: Term<'a>) -> Term<'a> {
        self.make(Op::Known(class), &[piece])
    }

    pub fn fixed(&self, cells: Mask) -> Term<'a> {
        self.make(Op::Fixed(self.tables.mask(cells)), &[])
    }

    pub fn empty(&self) -> Term<'a> {
        *self.common[2].get_or_init(|| self.fixed(Mask::EMPTY))
    }

    /// Every cell, or every piece.
    pub fn everything(&self, ty: TermType) -> Term<'a> {
        match ty {
            TermType::Pieces => *self.common[4].get_or_init(|| self.pieces_at(Places::ANY)),
            _ => *self.common[3].get_or_init(|| self.fixed(self.tables.cells())),
        }
    }

    pub fn pieces(&self, class: Class) -> Term<'a> {
        self.make(Op::Pieces(class), &[])
    }

    pub fn pieces_at(&self, places: u64) -> Term<'a> {
        self.pieces(self.anything().at(places))
    }

    pub fn tops(&self, class: Class) -> Term<'a> {
        self.make(Op::Tops(class.at(Places::TOP)), &[])
    }

    pub fn occupied(&self) -> Term<'a> {
        self.tops(self.anything())
    }

    /// The cells that are not among these.
    pub fn other_cells(&self, cells: Term<'a>) -> Term<'a> {
        self.make(Op::Complement(TermType::Cells), &[cells])
    }

    pub fn except(&self, all: Term<'a>, but: Term<'a>) -> Term<'a> {
        self.intersection([all, self.make(Op::Complement(all.ty), &[but])])
    }

    /// The set if the condition holds, and else the empty set.
    pub fn provided(&self, condition: Term<'a>, set: Term<'a>) -> Term<'a> {
        self.intersection([self.make(Op::When(set.ty), &[condition]), set])
    }

    pub fn filter(&self, set: Term<'a>, var: Var, condition: Term<'a>) -> Term<'a> {
        self.make(Op::Filter(var), &[set, condition])
    }

    pub fn flat_map(&self, set: Term<'a>, var: Var, each: Term<'a>) -> Term<'a> {
        self.make(Op::FlatMap(var), &[set, each])
    }

    /// The arguments of a term that is an `op`, or else the term alone.
    pub fn split(&self, op: Op<'a>, term: Term<'a>) -> impl Iterator<Item = Term<'a>> + Clone + use<'a> {
        let (parts, whole) = if term.op == op { (term.0.args, None) } else { (&[][..], Some(term)) };
        parts.iter().copied().chain(whole)
    }

    /// The class of every piece of this game.
    pub fn anything(&self) -> Class {
        let equipment = &self.rules.equipment;
        let colours = equipment.colours.iter().map(|colour| 1 << colour.index()).sum();
        Class { colours, kinds: (1 << equipment.kinds) - 1, places: Places::ANY }
    }

    /// A class that a piece, each of some pieces, or whatever is on top of some cells is sure to be of.
    pub fn class_of(&self, term: Term<'a>) -> Class {
        let (anything, hull) = (self.anything(), |a: Class, b: Class| a.zip(b, |a, b| a | b));
        match term.parts() {
            (Op::Known(class) | Op::Pieces(class) | Op::Tops(class), _) => class,
            (Op::Single | Op::Filter(_), [inner, ..]) => self.class_of(*inner),
            (Op::Intersection, parts) => {
                parts.iter().fold(anything, |all, &part| all.meet(self.class_of(part)))
            }
            (Op::Union, parts) => {
                parts.iter().map(|&part| self.class_of(part)).reduce(hull).unwrap_or(anything)
            }
            (Op::Property(rules_ir::Property::Top), _) => anything.at(Places::TOP),
            (Op::SetVariable(index, _), _) if index < self.rules.variables.reserves => {
                anything.at(Places::WAITING)
            }
            // A remembered piece is forgotten when it leaves the board.
            (Op::StandingIn | Op::Variable(..) | Op::SetVariable(..), _) => anything.at(Places::STANDING),
            _ => anything,
        }
    }
}
