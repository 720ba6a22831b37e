//! Checked phrases. An [`Expr`] gives one [`core_board::Value`] and a [`SetExpr`] a set of them. The checker has
//! made sure that no cell is ever taken for a piece.

use std::sync::Arc;

use core_board::{NOTHING, Wide};
use diagnostics::Span;

use crate::{Arithmetic, Comparison, Type, Verb, limits};

/// A word whose meaning comes from where it is said, such as `target` or `it`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub u8);

impl Slot {
    pub const PLAYER: Slot = Slot(0);
    pub const THROW: Slot = Slot(1);
    pub const PIECE: Slot = Slot(2);
    pub const ORIGIN: Slot = Slot(3);
    pub const TARGET: Slot = Slot(4);
    pub const OCCUPANT: Slot = Slot(5);
    /// The kind that `piece` had when it was chosen, before any promotion; or the code of a [`crate::Chosen`].
    pub const KIND: Slot = Slot(6);
    pub const CAPTURED: Slot = Slot(7);
    /// The colour for which a piece of equipment is being worked out.
    pub const COLOUR: Slot = Slot(8);
    /// How many dice the action spends.
    pub const SPENT: Slot = Slot(9);
    /// The slots that describe an action.
    pub const OF_ACTION: [Slot; 5] = [Slot::PIECE, Slot::ORIGIN, Slot::TARGET, Slot::OCCUPANT, Slot::KIND];
    pub const COUNT: usize = 10 + limits::BINDERS;

    pub fn binder(depth: usize) -> Slot {
        Slot(10 + depth as u8)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Const(i32),
    Option(usize),
    /// A cell by name, which the board may lack under some options.
    CellNamed(Arc<str>, Span),
    Slot(Slot),
    Variable(usize),
    /// A variable that is kept per player: its first index, and the player.
    PlayerVariable(usize, Box<Expr>),
    Repetitions,
    /// How many dice are still to be played.
    Unspent,
    /// A phrase in which a slot has a value.
    Let(Slot, Box<Expr>, Box<Expr>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Compare(Comparison, Box<Expr>, Box<Expr>),
    Arithmetic(Arithmetic, Box<Expr>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Member(Box<Expr>, Box<SetExpr>),
    Exists(Box<SetExpr>),
    Count(Box<SetExpr>),
    /// The sum of a number over some members.
    Sum(Box<SetExpr>, Slot, Box<Expr>),
    /// The lowest member, where the law needs one cell or piece.
    First(Box<SetExpr>, Span),
    /// The first piece by cell and from the bottom up. Its id is no part of a position, and must not count.
    FirstPiece(Box<SetExpr>),
    /// The member with this number, from 1.
    At(Box<SetExpr>, Box<Expr>),
    /// The cell with this number on a colour's route.
    RouteAt(Box<Expr>, Box<Expr>),
    Property(Property, Box<Expr>),
    /// A cell's number as a colour counts it.
    Seen(Seen, Box<Expr>, Box<Expr>),
    Can(Box<Can>),
    Afterwards(Box<Expr>),
    /// A piece, a cell, and what would hold with the piece there.
    Supposing(Box<Expr>, Box<Expr>, Box<Expr>),
    /// Whether this holds for one of the actions that are open.
    AnyChoice(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    Cell,
    Below,
    Above,
    Colour,
    Kind,
    Top,
    Height,
    Line,
    File,
    Rank,
    /// The player of a colour.
    Owner,
    /// The colour that a player is named after.
    NameColour,
    Opponent,
    /// One of the dice that count apart, from the lowest.
    Die,
}

impl Property {
    /// The type of its value. A property of nothing is 0 if that is a number, and else nothing.
    pub fn ty(self) -> Type {
        use Property::*;
        match self {
            Cell => Type::Cell,
            Below | Above | Top => Type::Piece,
            Colour | NameColour => Type::Colour,
            Kind => Type::Kind,
            Owner | Opponent => Type::Player,
            Height | Line | File | Rank | Die => Type::Number,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seen {
    Row,
    Column,
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Own,
    Partner,
    Enemy,
    Neutral,
}

/// Some of the colours.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    Colour(Box<Expr>),
    /// Those that stand in this relation to a player.
    Related(Relation, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetExpr {
    Fixed(Arc<Wide>),
    Only(Box<Expr>),
    Variable(usize),
    Union(Vec<SetExpr>),
    Intersection(Vec<SetExpr>),
    Except(Box<SetExpr>, Box<SetExpr>),
    If(Box<Expr>, Box<SetExpr>, Box<SetExpr>),
    Where(Box<SetExpr>, Slot, Box<Expr>),
    Let(Slot, Box<Expr>, Box<SetExpr>),

    Cells,
    Occupied,
    Passed,
    Zone(usize, Whose),
    Route(Whose),
    /// The cells whose top piece is one of these.
    Holding(Box<SetExpr>),
    CellsOf(Box<SetExpr>),
    /// Where a way to move leads from a cell, for a colour.
    Walk(Vec<Leg>, Box<Expr>, Box<Expr>),
    Between(Box<Expr>, Box<SetExpr>),
    /// Two cells and those between them, on a track or a straight line. Only the equipment says it.
    Range(Box<Expr>, Box<Expr>),
    /// The cells that touch one of these.
    Neighbours(Box<SetExpr>),
    /// Some cells, and all of the second set that is joined to them within that set.
    Connected(Box<SetExpr>, Box<SetExpr>),

    /// Every piece, even one that is out of the game.
    Anything,
    InGame,
    Standing,
    Waiting,
    Covered,
    OfKind(Box<Expr>),
    OfColour(Whose),
    StandingIn(Box<SetExpr>),
    /// The pieces that stand in their own colour's zone.
    InOwnZone(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Can {
    pub who: SetExpr,
    pub verb: Verb,
    pub to: Option<SetExpr>,
    pub throw: Expr,
    /// Whether it tries each way to spend the dice that are left, in place of `throw`.
    pub spends: bool,
    /// Whether `prefer`, and the clauses that look ahead, count too.
    pub legally: bool,
    /// Said of the action that is tried: its `piece`, `origin`, `target` and `passed`.
    pub condition: Expr,
}

/// Turns of so many eighths of a circle, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions {
    /// From the way that the colour faces.
    pub from_facing: u8,
    /// From the way that the leg before went.
    pub from_last: u8,
    /// Every heading of the board.
    pub around: bool,
    /// Named links, by their indices.
    pub links: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Leg {
    Jump(Expr, Directions),
    Leap(Expr, Expr),
    /// Any distance over empty cells, or over cells among these.
    Slide(Directions, Option<SetExpr>),
    Seek(Directions),
    Roam(Directions, Option<SetExpr>),
    /// Along the route; backwards if the flag is set.
    Advance(Expr, bool),
    /// The same, as far as the next of some cells.
    AdvanceTo(SetExpr, bool),
    /// Always the only leg of its way.
    Repeat(Box<Repeat>),
}

/// A way that is gone several times over, as one action.
#[derive(Clone, Debug, PartialEq)]
pub struct Repeat {
    pub legs: Vec<Leg>,
    /// Whether each round goes as the first did. There is then one leg, a jump or a leap.
    pub onward: bool,
    pub rounds: Rounds,
    /// Each round must pass some of these cells that no earlier one has passed, and end on an empty cell.
    pub over: Option<SetExpr>,
    /// What each round must meet, with its own `origin`, `target` and `passed`. With none, a round that is not the
    /// last must end on an empty cell.
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rounds {
    Any,
    UpTo(Expr),
    Exactly(Expr),
    /// For as long as another is possible.
    ToEnd,
}

impl Leg {
    /// Whether it goes in one heading, from which a later leg can turn.
    pub fn is_straight(&self) -> bool {
        matches!(self, Leg::Jump(_, Directions { links: 0, .. }) | Leg::Slide(..) | Leg::Seek(_))
    }
}

impl Expr {
    pub const TRUE: Expr = Expr::Const(1);
    pub const FALSE: Expr = Expr::Const(0);
    pub const NOTHING: Expr = Expr::Const(NOTHING);

    pub fn negated(self) -> Expr {
        Expr::Not(Box::new(self))
    }

    pub fn equals(self, other: Expr) -> Expr {
        Expr::Compare(Comparison::Equal, Box::new(self), Box::new(other))
    }

    pub fn among(self, set: SetExpr) -> Expr {
        Expr::Member(Box::new(self), Box::new(set))
    }

    pub fn property(self, property: Property) -> Expr {
        Expr::Property(property, Box::new(self))
    }

    pub fn branch(self, yes: Expr, no: Expr) -> Expr {
        Expr::If(Box::new(self), Box::new(yes), Box::new(no))
    }

    pub fn plus(self, other: Expr) -> Expr {
        Expr::Arithmetic(Arithmetic::Add, Box::new(self), Box::new(other))
    }

    /// This phrase with a value for a slot.
    pub fn given(self, slot: Slot, value: Expr) -> Expr {
        Expr::Let(slot, Box::new(value), Box::new(self))
    }

    pub fn constant(&self) -> Option<i32> {
        if let Expr::Const(value) = self { Some(*value) } else { None }
    }
}

impl SetExpr {
    pub fn fixed(members: Wide) -> SetExpr {
        SetExpr::Fixed(Arc::new(members))
    }

    pub fn and(self, other: SetExpr) -> SetExpr {
        SetExpr::Intersection(vec![self, other])
    }

    pub fn except(self, other: SetExpr) -> SetExpr {
        SetExpr::Except(Box::new(self), Box::new(other))
    }

    pub fn exists(self) -> Expr {
        Expr::Exists(Box::new(self))
    }

    pub fn related(relation: Relation) -> SetExpr {
        SetExpr::OfColour(Whose::to_player(relation))
    }
}

impl Whose {
    pub fn to_player(relation: Relation) -> Whose {
        Whose::Related(relation, Box::new(Expr::Slot(Slot::PLAYER)))
    }
}
