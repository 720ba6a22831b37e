//! Checked phrases. Every single value is an `i32` and every collection a set of bits; the checker
//! has made sure that no cell is ever taken for a piece.

use std::sync::Arc;

use core_board::{Id, NOTHING, Wide};
use diagnostics::Span;
use rules_syntax::{Arithmetic, Comparison, Verb};

use crate::limits;

/// A word whose meaning comes from where it is said, such as `target` or `it`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u8);

impl Slot {
    pub const PLAYER: Slot = Slot(0);
    pub const THROW: Slot = Slot(1);
    pub const PIECE: Slot = Slot(2);
    pub const ORIGIN: Slot = Slot(3);
    pub const TARGET: Slot = Slot(4);
    pub const OCCUPANT: Slot = Slot(5);
    /// The kind that `piece` had when it was chosen, before any promotion.
    pub const KIND: Slot = Slot(6);
    pub const CAPTURED: Slot = Slot(7);
    /// The colour for which a piece of equipment is being worked out.
    pub const COLOUR: Slot = Slot(8);
    pub const COUNT: usize = 9 + limits::BINDERS;

    pub fn binder(depth: usize) -> Slot {
        Slot(9 + depth as u8)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Const(i32),
    Option(usize),
    /// A cell by name, which the board may lack under some options.
    CellNamed(Arc<str>, Span),
    Slot(Slot),
    Variable(usize),
    /// A variable that is kept per player: its first index, and the player.
    PlayerVariable(usize, Box<Value>),
    Repetitions,
    Not(Box<Value>),
    And(Vec<Value>),
    Or(Vec<Value>),
    Compare(Comparison, Box<Value>, Box<Value>),
    Arithmetic(Arithmetic, Box<Value>, Box<Value>),
    If(Box<Value>, Box<Value>, Box<Value>),
    Member(Box<Value>, Box<Set>),
    Exists(Box<Set>),
    Count(Box<Set>),
    /// The lowest member, where the law needs one cell or piece.
    First(Box<Set>, Span),
    /// The first piece by cell and from the bottom up. Its number is no part of a position, and must not count.
    FirstPiece(Box<Set>),
    /// The member with this number, from 1.
    At(Box<Set>, Box<Value>),
    /// The cell with this number on a colour's route.
    RouteAt(Box<Value>, Box<Value>),
    Property(Property, Box<Value>),
    /// A cell's number as a colour counts it.
    Seen(Seen, Box<Value>, Box<Value>),
    Can(Box<Can>),
    Afterwards(Box<Value>),
    /// A piece, a cell, and what would hold with the piece there.
    Supposing(Box<Value>, Box<Value>, Box<Value>),
    /// Whether this holds for one of the actions that are open.
    AnyChoice(Box<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Row,
    Column,
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Own,
    Partner,
    Enemy,
    Neutral,
}

/// Some of the colours.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    Colour(Box<Value>),
    /// Those that stand in this relation to a player.
    Related(Relation, Box<Value>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Set {
    Fixed(Arc<Wide>),
    Only(Box<Value>),
    Variable(usize),
    Union(Vec<Set>),
    Intersection(Vec<Set>),
    Except(Box<Set>, Box<Set>),
    If(Box<Value>, Box<Set>, Box<Set>),
    Where(Box<Set>, Slot, Box<Value>),

    Cells,
    Occupied,
    Passed,
    Zone(usize, Whose),
    Route(Whose),
    /// The cells whose top piece is one of these.
    Holding(Box<Set>),
    CellsOf(Box<Set>),
    /// Where a way to move leads from a cell, for a colour.
    Walk(Vec<Leg>, Box<Value>, Box<Value>),
    Between(Box<Value>, Box<Set>),

    /// Every piece, even one that is out of the game.
    Anything,
    InGame,
    Standing,
    Waiting,
    Covered,
    OfKind(Box<Value>),
    OfColour(Whose),
    StandingIn(Box<Set>),
    /// The pieces that stand in their own colour's zone.
    InOwnZone(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Can {
    pub who: Set,
    pub verb: Verb,
    pub to: Option<Set>,
    pub throw: Value,
    /// Said of the action that is tried: its `piece`, `origin`, `target` and `passed`.
    pub condition: Value,
}

/// Turns of so many eighths of a circle, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions {
    /// From the way that the colour faces.
    pub from_facing: u8,
    /// From the way that the leg before went.
    pub from_last: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Leg {
    Jump(Value, Directions),
    Leap(Value, Value),
    /// Any distance over empty cells, or over cells among these.
    Slide(Directions, Option<Set>),
    Seek(Directions),
    Roam(Directions, Option<Set>),
    /// Along the route; backwards if the flag is set.
    Advance(Value, bool),
}

impl Value {
    pub const TRUE: Value = Value::Const(1);
    pub const FALSE: Value = Value::Const(0);
    pub const NOTHING: Value = Value::Const(NOTHING);

    pub fn negated(self) -> Value {
        Value::Not(Box::new(self))
    }

    pub fn equals(self, other: Value) -> Value {
        Value::Compare(Comparison::Equal, Box::new(self), Box::new(other))
    }

    pub fn among(self, set: Set) -> Value {
        Value::Member(Box::new(self), Box::new(set))
    }

    pub fn property(self, property: Property) -> Value {
        Value::Property(property, Box::new(self))
    }

    pub fn constant(&self) -> Option<Id> {
        if let Value::Const(value) = self { Some(*value) } else { None }
    }
}

impl Set {
    pub fn fixed(members: Wide) -> Set {
        Set::Fixed(Arc::new(members))
    }

    pub fn and(self, other: Set) -> Set {
        Set::Intersection(vec![self, other])
    }

    pub fn except(self, other: Set) -> Set {
        Set::Except(Box::new(self), Box::new(other))
    }

    pub fn exists(self) -> Value {
        Value::Exists(Box::new(self))
    }

    pub fn related(relation: Relation) -> Set {
        Set::OfColour(Whose::to_player(relation))
    }
}

impl Whose {
    pub fn to_player(relation: Relation) -> Whose {
        Whose::Related(relation, Box::new(Value::Slot(Slot::PLAYER)))
    }
}

macro_rules! node {
    ($name:ident $(, $mutable:tt)?) => {
        /// A value or a set, for a walk over a whole phrase.
        pub enum $name<'a> {
            Value(&'a $($mutable)? Value),
            Set(&'a $($mutable)? Set),
        }

        impl<'a> $name<'a> {
            /// Visits the phrases directly inside this one.
            pub fn each_child(self, visit: &mut dyn FnMut($name<'a>)) {
                use $name::{Set as S, Value as V};
                match self {
                    V(Value::Const(_) | Value::Option(_) | Value::CellNamed(..) | Value::Slot(_))
                    | V(Value::Variable(_) | Value::Repetitions)
                    | S(Set::Fixed(_) | Set::Variable(_) | Set::Cells | Set::Occupied | Set::Passed | Set::Anything)
                    | S(Set::InGame | Set::Standing | Set::Waiting | Set::Covered | Set::InOwnZone(_)) => {}
                    V(Value::PlayerVariable(_, a) | Value::Not(a) | Value::Property(_, a))
                    | V(Value::Afterwards(a) | Value::AnyChoice(a))
                    | S(Set::Only(a) | Set::OfKind(a)) => visit(V(a)),
                    S(Set::Zone(_, whose) | Set::Route(whose) | Set::OfColour(whose)) => {
                        let (Whose::Colour(a) | Whose::Related(_, a)) = whose;
                        visit(V(a))
                    }
                    V(Value::Exists(a) | Value::Count(a) | Value::First(a, _) | Value::FirstPiece(a))
                    | S(Set::Holding(a) | Set::CellsOf(a) | Set::StandingIn(a)) => visit(S(a)),
                    V(Value::And(all) | Value::Or(all)) => all.into_iter().map(V).for_each(visit),
                    S(Set::Union(all) | Set::Intersection(all)) => all.into_iter().map(S).for_each(visit),
                    V(Value::Compare(_, a, b) | Value::Arithmetic(_, a, b) | Value::RouteAt(a, b))
                    | V(Value::Seen(_, a, b)) => [V(a), V(b)].into_iter().for_each(visit),
                    V(Value::If(a, b, c) | Value::Supposing(a, b, c)) => [V(a), V(b), V(c)].into_iter().for_each(visit),
                    V(Value::Member(a, b) | Value::At(b, a)) | S(Set::Where(b, _, a) | Set::Between(a, b)) => {
                        [V(a), S(b)].into_iter().for_each(visit)
                    }
                    S(Set::Except(a, b)) => [S(a), S(b)].into_iter().for_each(visit),
                    S(Set::If(a, b, c)) => [V(a), S(b), S(c)].into_iter().for_each(visit),
                    V(Value::Can(can)) => {
                        let Can { who, to, throw, condition, .. } = & $($mutable)? **can;
                        [S(who), V(throw), V(condition)].into_iter().for_each(&mut *visit);
                        if let Some(to) = to {
                            visit(S(to));
                        }
                    }
                    S(Set::Walk(legs, from, colour)) => {
                        [V(from), V(colour)].into_iter().for_each(&mut *visit);
                        legs.into_iter().for_each(|leg| Self::each_in_leg(leg, visit));
                    }
                }
            }

            pub fn each_in_leg(leg: &'a $($mutable)? Leg, visit: &mut dyn FnMut($name<'a>)) {
                match leg {
                    Leg::Jump(a, _) | Leg::Advance(a, _) => visit($name::Value(a)),
                    Leg::Leap(a, b) => [a, b].into_iter().map($name::Value).for_each(visit),
                    Leg::Slide(_, Some(over)) | Leg::Roam(_, Some(over)) => visit($name::Set(over)),
                    Leg::Slide(_, None) | Leg::Roam(_, None) | Leg::Seek(_) => {}
                }
            }
        }
    };
}

node!(Node);
node!(NodeMut, mut);

impl Node<'_> {
    /// Whether this phrase, or one anywhere inside it, passes `test`.
    pub fn contains(self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut found = test(&self);
        self.each_child(&mut |child| found = found || child.contains(test));
        found
    }

    /// How many phrases it is made of.
    pub fn size(self) -> usize {
        let mut size = 1;
        self.each_child(&mut |child| size += child.size());
        size
    }

    /// Whether it tries other actions or positions.
    pub fn looks_ahead(self) -> bool {
        self.contains(&|node| {
            matches!(node, Node::Value(Value::Can(_) | Value::Afterwards(_) | Value::Supposing(..)))
        })
    }
}
