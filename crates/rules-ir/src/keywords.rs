//! The closed lists of words that the syntax tree and the checked law share.

/// The sort of action that a clause is about. `Play` is a move or a placing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    Move,
    Place,
    Play,
    Remove,
    Choose,
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lifetime {
    Game,
    PerTurn,
    PerPlayer,
    PerPiece,
}

/// What becomes of a captured piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Out,
    Reserve,
    /// The named reserve with this index.
    NamedReserve(usize),
    InPlace,
}

/// An effect that needs no more words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    ThrowAgain,
    PlayAgain,
    CancelThrow,
    EndTurn,
    ForgetPositions,
    Win,
    Lose,
    Draw,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Verb {
    /// Whether a clause about this verb is about an action of the other.
    #[inline(always)]
    pub fn covers(self, other: Verb) -> bool {
        self == other || self == Verb::Play && matches!(other, Verb::Move | Verb::Place)
    }
}

impl Arithmetic {
    /// Sums stop at the ends of the range, division rounds down, and dividing by 0 gives 0.
    #[inline]
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Arithmetic::Add => left.saturating_add(right),
            Arithmetic::Subtract => left.saturating_sub(right),
            Arithmetic::Multiply => left.saturating_mul(right),
            Arithmetic::Divide => left.checked_div_euclid(right).unwrap_or(0),
            Arithmetic::Modulo => left.checked_rem_euclid(right).unwrap_or(0),
        }
    }
}

impl Comparison {
    #[inline]
    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Comparison::Equal => left == right,
            Comparison::Less => left < right,
            Comparison::AtMost => left <= right,
            Comparison::Greater => left > right,
            Comparison::AtLeast => left >= right,
        }
    }
}
