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
    /// None if the result does not fit. Division rounds down, a remainder has the sign of the divisor, and
    /// dividing by 0 gives 0.
    #[inline]
    pub fn apply(self, left: i32, right: i32) -> Option<i32> {
        let is_rounded_up = |remainder: i32| remainder != 0 && (remainder < 0) != (right < 0);
        match self {
            Arithmetic::Add => left.checked_add(right),
            Arithmetic::Subtract => left.checked_sub(right),
            Arithmetic::Multiply => left.checked_mul(right),
            Arithmetic::Divide | Arithmetic::Modulo if right == 0 => Some(0),
            Arithmetic::Divide => Some(left.checked_div(right)? - i32::from(is_rounded_up(left % right))),
            Arithmetic::Modulo => {
                let remainder = left.wrapping_rem(right);
                Some(if is_rounded_up(remainder) { remainder + right } else { remainder })
            }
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

#[cfg(test)]
mod tests {
    use super::Arithmetic::*;

    #[test]
    fn every_result_is_exact_or_none() {
        let numbers = [i32::MIN, i32::MIN + 1, -65_536, -7, -2, -1, 0, 1, 2, 7, 65_536, i32::MAX];
        for (left, right) in numbers.into_iter().flat_map(|left| numbers.map(|right| (left, right))) {
            let (a, b) = (i64::from(left), i64::from(right));
            let quotient = if b == 0 { 0 } else { (a as f64 / b as f64).floor() as i64 };
            let remainder = if b == 0 { 0 } else { a - quotient * b };
            for (operator, exact) in
                [(Add, a + b), (Subtract, a - b), (Multiply, a * b), (Divide, quotient), (Modulo, remainder)]
            {
                assert_eq!(operator.apply(left, right), exact.try_into().ok(), "{left} {operator:?} {right}");
            }
        }
    }
}
