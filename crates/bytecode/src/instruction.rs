use core_board::{Register, Value};
use rules_ir::{Arithmetic, Property, Slot};

/// An index into [`crate::Unit::code`].
pub type Address = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct IntRegister(pub u8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SetRegister(pub u8);

impl IntRegister {
    pub const COUNT: usize = 256;
    /// Always 0. A unit knows its player, so this one is not needed for that slot.
    pub const ZERO: Self = Self::of(Slot::PLAYER);
    /// The candidate that a table's check is asked about.
    pub const TABLE: Self = Self(8);
    pub const SOURCE: Self = Self(9);
    pub const MEMBER: Self = Self(10);
    pub const FIRST_FREE: u8 = 11;

    /// Where a routine finds a word of its event, such as `target`.
    pub const fn of(slot: Slot) -> Self {
        Self(slot.0)
    }
}

impl SetRegister {
    pub const COUNT: usize = 256;
    /// Always full.
    pub const FULL: Self = Self(0);
    /// Where a routine finds `passed`.
    pub const PASSED: Self = Self(1);
    pub const FIRST_FREE: u8 = 2;
}

/// A register plus a constant. One of the two is always zero, and adding them needs no branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scalar {
    pub register: IntRegister,
    pub constant: Value,
}

/// A set that costs no instruction: the intersection of some registers and a constant, less one register.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Operand {
    pub board: [Register; 2],
    pub less: Register,
    pub register: SetRegister,
    /// An index into [`crate::Unit::sets`], whose first is full.
    pub constant: u8,
}

impl Scalar {
    pub fn constant(constant: Value) -> Self {
        Scalar { register: IntRegister::ZERO, constant }
    }
}

impl From<IntRegister> for Scalar {
    fn from(register: IntRegister) -> Self {
        Scalar { register, constant: 0 }
    }
}

impl Operand {
    pub const FULL: Self = Operand {
        board: [Register::FULL; 2],
        less: Register::EMPTY,
        register: SetRegister::FULL,
        constant: 0,
    };
    pub const EMPTY: Self = Operand { less: Register::FULL, ..Self::FULL };
}

impl From<SetRegister> for Operand {
    fn from(register: SetRegister) -> Self {
        Operand { register, ..Operand::FULL }
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Operand { board: [register, Register::FULL], ..Operand::FULL }
    }
}

/// A part of the state that is one value and no variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Throw,
    /// The index of the dice that are left to play.
    Hand,
    Turn,
    Repetitions,
    IsHypothetical,
}

/// A result goes to the first register. A `u16` is an index into one of the [`crate::Unit`]'s lists. Every
/// instruction gives a harmless result for `nothing`, so conditions can be tried in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    Copy(IntRegister, Scalar),
    Variable(IntRegister, u8),
    Load(IntRegister, Field),
    /// What a loop of effects has come to, given how many others are running inside it.
    Current(IntRegister, u8),
    CellOf(IntRegister, Scalar),
    Property(IntRegister, Property, Scalar),
    Line {
        to: IntRegister,
        rays: u16,
        cell: Scalar,
    },
    Lookup(IntRegister, u16, Scalar),
    Arithmetic(IntRegister, Arithmetic, Scalar, Scalar),
    Count(IntRegister, Operand),
    /// Counting from 1.
    Nth(IntRegister, Operand, Scalar),
    FirstPiece(IntRegister, Operand),

    And(SetRegister, Operand, Operand),
    AndNot(SetRegister, Operand, Operand),
    Or(SetRegister, Operand, Operand),
    /// The set with one more member.
    With(SetRegister, Operand, Scalar),
    Without(SetRegister, Operand, Scalar),
    Row {
        to: SetRegister,
        relation: u16,
        at: Scalar,
    },
    Image {
        to: SetRegister,
        relation: u16,
        from: Operand,
        within: Operand,
    },
    Flood {
        to: SetRegister,
        relation: u16,
        from: Operand,
        open: Operand,
    },
    /// `rays` are the directions and their opposites.
    Slide {
        to: SetRegister,
        rays: [u16; 2],
        from: Operand,
        open: Operand,
        within: Operand,
    },
    Between {
        to: SetRegister,
        rays: u16,
        from: Scalar,
        ends: Operand,
    },
    CellsOf(SetRegister, Operand),
    /// Those of some pieces that stand on some cells.
    StandingIn(SetRegister, Operand, Operand),

    Jump(Address),
    /// These jump if the test comes out as the flag says.
    IfVariable(u8, Value, bool, Address),
    IfEqual(Scalar, Scalar, bool, Address),
    IfLess(Scalar, Scalar, bool, Address),
    IfMember(Scalar, Operand, bool, Address),
    IfAny(Operand, bool, Address),
    /// Whether an `Image` of a relation, from some cells and within others, would have a member.
    IfImage(u16, [Operand; 2], bool, Address),
    /// The same for a `Slide`.
    IfSlide([u16; 2], [Operand; 3], bool, Address),
    /// Whether this table or a later one has offered an action.
    IfOffered(u16, bool, Address),
    /// Takes a member out of `rest` and jumps back to the loop's body, if there is one.
    Next {
        member: IntRegister,
        rest: SetRegister,
        body: Address,
    },
    /// Jumps back to the body of the innermost loop of effects, or ends it. The flag says that it only counts.
    NextRound(bool, Address),
    /// Skips a block whose result is computed at most once. Its register is 0 until then.
    Defer(IntRegister, Address),
    /// Runs a deferred block unless it has run. Its register keeps the address to come back to.
    Force(IntRegister, Address),
    EndDeferred(IntRegister),
    Return(Value),

    /// Plays a table's action on a copy, and runs the block that follows there. `live` registers of each sort go along.
    Afterwards {
        to: IntRegister,
        table: Scalar,
        source: Scalar,
        member: Scalar,
        live: [u8; 2],
        end: Address,
    },
    /// Saves the board, and puts a piece on a cell.
    Suppose(Scalar, Scalar),
    Restore,
    /// Runs the block that follows for the legal choices that have no target or one in `targets`, until it returns
    /// true. The registers after `to` get the piece, the origin and the target.
    AnyChoice {
        to: IntRegister,
        targets: Operand,
        end: Address,
    },
    /// Hands a phrase to the evaluator.
    Evaluate(IntRegister, SetRegister, u16),

    /// Adds actions of a table to the choices.
    Offer {
        table: u16,
        source: Scalar,
        members: Operand,
    },
    OfferRows {
        table: u16,
        relation: u16,
        origins: Operand,
        targets: Operand,
    },
    /// Several `OfferRows` in one, each for its own kind of piece.
    OfferKinds {
        by_kind: u16,
        origins: Operand,
        targets: Operand,
    },
    /// Each origin's one target is `by` further on. `lookups` lead from a cell to its number, and back.
    OfferAhead {
        table: u16,
        relation: u16,
        lookups: [u16; 2],
        by: Scalar,
        origins: Operand,
        targets: Operand,
    },
    OfferSlides {
        table: u16,
        relation: Option<u16>,
        rays: u16,
        origins: Operand,
        open: Operand,
        targets: Operand,
    },
    /// Marks the actions from or to these cells, of table `first` and all later ones, as in need of their check.
    Doubt {
        first: u16,
        origins: Operand,
        members: Operand,
    },
    /// The table's actions may have the same text as earlier ones.
    MayRepeat {
        table: u16,
    },
    /// Ends a tier of preference: returns the address after it, if any action was offered.
    ReturnIfOffered,
    /// Leaves the choices of this position to the evaluator.
    HandOver,

    Store(u8, Scalar),
    Increase(u8, Value),
    StoreSet(u8, Operand),
    /// Sends one piece to a cell, in a game where that sets nothing off.
    Send(Scalar, Scalar),
    /// The whole body of a loop that sows. For each piece that is left, a variable goes through a lookup table, and
    /// the piece is sent to the cell that it then holds.
    Sow(u8, u16),
    /// These two add a numbered phrase to the hash of a position.
    HashValue(u16, Scalar),
    HashSet(u16, Operand),
    ThrowAgain,
    PlayAgain,
    EndTurn,
    /// Carries out one of [`crate::Unit::commands`], and returns if that ends the event's clauses.
    Do(u16, Operand, Scalar, Scalar),
    /// Tells the profiler which clause is running, if any.
    Mark(Option<u32>),
}

impl Instruction {
    /// Where it may jump to.
    pub fn address_mut(&mut self) -> Option<&mut Address> {
        use Instruction::*;
        match self {
            Jump(to)
            | IfVariable(.., to)
            | IfEqual(.., to)
            | IfLess(.., to)
            | IfMember(.., to)
            | IfAny(.., to) => Some(to),
            IfImage(.., to)
            | IfSlide(.., to)
            | IfOffered(.., to)
            | Defer(_, to)
            | Force(_, to)
            | NextRound(_, to) => Some(to),
            Next { body: to, .. } | Afterwards { end: to, .. } | AnyChoice { end: to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn offers(&self) -> bool {
        use Instruction::*;
        matches!(
            self,
            Offer { .. } | OfferRows { .. } | OfferKinds { .. } | OfferAhead { .. } | OfferSlides { .. }
        )
    }
}
