//! The operations, and the node that holds one with its arguments.

use bytecode::Field;
use core_board::{NOTHING, Value};
use rules_ir::{Arithmetic, ClauseId, Dependencies, Property, Type};

use crate::class::{Class, Places};
use crate::tables::{Headings, Interned, Mask, Rows};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TermType {
    Truth,
    /// Also a colour, a kind or a player, and any constant.
    Number,
    Cell,
    Piece,
    Cells,
    Pieces,
}

/// An input of a routine, or what a binding operation stands for in its last argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Var {
    pub index: u8,
    pub ty: TermType,
    pub may_be_nothing: bool,
}

/// The comments give the arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op<'a> {
    Const(Value),
    Var(Var),
    Variable(usize, TermType),
    Load(Field),
    /// What a loop has come to. The outermost of its clause has the level 0.
    Current(u8, TermType),
    /// A piece, of which the class is known wherever its value matters.
    Known(Class),
    /// What it is a property of. Only those that read the state; the others are lookups.
    Property(Property),
    /// The index.
    Lookup(Interned<'a, [Value]>),
    Arithmetic(Arithmetic),
    Equal,
    Less,
    Not,
    And,
    Or,
    /// A condition and two values, or two sets.
    If,
    /// A value and a set.
    Member,
    Any,
    Count,
    /// A set, and a number for each member.
    Sum(Var),
    /// A set, and a number from 1.
    Nth,
    FirstPiece,
    /// A value, and a term. It carries a value into a term that is read in another position.
    Let(Var),
    /// The source and the member of an action, and a condition that is read after it.
    Afterwards,
    /// A piece, a cell and a condition.
    Supposing,
    /// The targets worth trying, and a condition. Its piece, origin and target are this variable and the next two.
    AnyChoice(Var),
    /// The words that the phrase reads, in the order of their slots, and `passed`.
    Evaluate(usize, TermType),

    Fixed(Interned<'a, Mask>),
    /// The cells whose top piece is of the class.
    Tops(Class),
    Pieces(Class),
    SetVariable(usize, TermType),
    Single,
    /// Everything if a condition holds, and else nothing.
    When(TermType),
    Complement(TermType),
    Union,
    Intersection,
    /// A set, and a condition on each member.
    Filter(Var),
    /// A set, and a set for each member. It gives their union.
    FlatMap(Var),
    /// Some cells, and the cells that each cell leads to. It gives all that one round or more reaches.
    Closure(Var),
    /// The index of a row.
    Row(Rows<'a>),
    /// The cells whose rows to unite.
    Image(Rows<'a>),
    /// The cells to begin from, and those that can be passed.
    Flood(Rows<'a>),
    Slide(Headings),
    /// A cell, and the far ends.
    Between(Headings),
    /// Pieces. It gives the cells on which they are on top, and always has a simpler form.
    Holding,
    CellsOf,
    /// Cells. It gives the pieces on them.
    StandingIn,
}

#[derive(Debug)]
pub struct TermNode<'a> {
    pub op: Op<'a>,
    pub args: &'a [Term<'a>],
    pub ty: TermType,
    /// The parts of the state that it reads.
    pub reads: Dependencies,
    /// The variables that it reads, as bits.
    pub free: u64,
    /// About how many instructions it takes.
    pub cost: u32,
    /// The clause for which it was first made.
    pub clause: ClauseId,
    /// In the order of making, which is the same on every run.
    pub id: u32,
    pub(crate) depth: u32,
}

pub type Term<'a> = Interned<'a, TermNode<'a>>;

impl Var {
    pub fn bit(self) -> u64 {
        1 << self.index
    }
}

impl From<Type> for TermType {
    fn from(ty: Type) -> Self {
        match ty {
            Type::Cell => TermType::Cell,
            Type::Piece => TermType::Piece,
            _ => TermType::Number,
        }
    }
}

impl TermType {
    pub fn is_set(self) -> bool {
        matches!(self, TermType::Cells | TermType::Pieces)
    }
}

impl<'a> TermNode<'a> {
    pub fn parts(&self) -> (Op<'a>, &'a [Term<'a>]) {
        (self.op, self.args)
    }

    pub fn constant(&self) -> Option<Value> {
        if let Op::Const(value) = self.op { Some(value) } else { None }
    }

    pub fn mentions(&self, var: Var) -> bool {
        self.free & var.bit() != 0
    }

    pub fn is_static(&self) -> bool {
        self.reads == Dependencies::NONE
    }

    /// Whether finding these pieces takes a look at where they stand.
    pub fn speaks_of_cells(&self) -> bool {
        self.op == Op::StandingIn
            || self.args.iter().any(|arg| arg.ty == TermType::Pieces && arg.speaks_of_cells())
    }

    /// Whether the cells of these pieces can only be found piece by piece.
    pub fn is_opaque(&self) -> bool {
        matches!(self.op, Op::SetVariable(..) | Op::Evaluate(..))
            || self.args.iter().any(|arg| arg.ty == TermType::Pieces && arg.is_opaque())
    }

    pub fn may_be_nothing(&self) -> bool {
        match self.op {
            Op::Const(value) => value == NOTHING,
            Op::Var(var) => var.may_be_nothing,
            Op::Known(_) | Op::Current(..) => false,
            Op::Property(Property::Cell) => {
                !matches!(self.args[0].op, Op::Known(class) if class == class.at(Places::STANDING))
            }
            _ => true,
        }
    }
}

impl Op<'_> {
    /// The variables that it binds in its last argument, as bits.
    pub fn binds(self) -> u64 {
        match self {
            Op::Let(var) | Op::Filter(var) | Op::FlatMap(var) | Op::Sum(var) | Op::Closure(var) => var.bit(),
            Op::AnyChoice(var) => 7 << var.index,
            _ => 0,
        }
    }

    /// Whether its last argument is read in another position.
    pub fn changes_position(self) -> bool {
        matches!(self, Op::Afterwards | Op::Supposing)
    }
}
