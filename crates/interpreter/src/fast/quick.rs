//! The commonest conditions and effects, in forms that need only the state and the scene.

use core_board::{NOTHING, Register};
use rules_check::{Arithmetic, Comparison, Effect, Order, Slot, Value};

use super::mask::Product;
use crate::judge::Scene;
use crate::rules::Upkeep;
use crate::state::State;

/// A slot, a variable and a constant, the first two each taken -1, 0 or 1 times, added up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    slot: (Slot, i8),
    variable: (u8, i8),
    constant: i32,
}

impl Sum {
    const ZERO: Sum = Sum { slot: (Slot::PLAYER, 0), variable: (0, 0), constant: 0 };

    /// A term, or a term and a small constant.
    fn of(value: &Value) -> Option<Sum> {
        match value {
            Value::Const(constant) => Some(Sum { constant: *constant, ..Sum::ZERO }),
            Value::Slot(slot) => Some(Sum { slot: (*slot, 1), ..Sum::ZERO }),
            Value::Variable(variable) => Some(Sum { variable: (*variable as u8, 1), ..Sum::ZERO }),
            Value::Arithmetic(operator @ (Arithmetic::Add | Arithmetic::Subtract), term, constant) => {
                let (term, constant) =
                    (Sum::of(term).filter(|term| term.constant == 0)?, constant.constant()?);
                let constant =
                    if *operator == Arithmetic::Add { constant } else { constant.checked_neg()? };
                Some(Sum { constant, ..term })
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn value<const W: usize>(&self, state: &State<W>, scene: &Scene<W>) -> i64 {
        i64::from(scene[self.slot.0]) * i64::from(self.slot.1)
            + i64::from(state.variable(self.variable.0.into())) * i64::from(self.variable.1)
            + i64::from(self.constant)
    }
}

/// That a variable lies in a range, which may wrap round the ends of the numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Within {
    variable: u8,
    low: i32,
    span: u32,
}

impl Within {
    pub const ALWAYS: Within = Within { variable: 0, low: 0, span: u32::MAX };

    /// `None` if it would hold always or never.
    fn new(variable: u8, low: i64, high: i64, expected: bool) -> Option<Within> {
        let [low, high] = [low.max(i32::MIN.into()), high.min(i32::MAX.into())];
        let span = u32::try_from(high - low).ok().filter(|&span| span < u32::MAX)?;
        Some(match expected {
            true => Within { variable, low: low as i32, span },
            false => Within { variable, low: (high + 1) as i32, span: u32::MAX - 1 - span },
        })
    }

    #[inline(always)]
    pub fn holds<const W: usize>(&self, state: &State<W>) -> bool {
        state.variable(self.variable.into()).wrapping_sub(self.low) as u32 <= self.span
    }
}

#[derive(Debug)]
pub(crate) enum Quick<const W: usize> {
    Variable(Within),
    /// Whether the sum, less `low`, is at most `span` with no sign.
    Range {
        sum: Sum,
        low: i64,
        span: u64,
        expected: bool,
    },
    In {
        slot: Slot,
        set: Product<W>,
        expected: bool,
    },
    Exists {
        set: Product<W>,
        expected: bool,
    },
}

impl<const W: usize> Quick<W> {
    pub fn comparison(comparison: Comparison, left: &Value, right: &Value, expected: bool) -> Option<Self> {
        let (left, right) = (Sum::of(left)?, Sum::of(right)?);
        // A sum stops at the ends of the range, and this one does not. Against a constant short of the ends, that cannot show.
        let is_inner = |sum: &Sum| {
            sum.slot.1 == 0 && sum.variable.1 == 0 && ![i32::MIN, i32::MAX].contains(&sum.constant)
        };
        if right.constant != 0 && !is_inner(&right) || left.constant != 0 && !is_inner(&right) {
            return None;
        }
        let sum = Sum {
            slot: less(left.slot, right.slot)?,
            variable: less(left.variable, right.variable)?,
            constant: left.constant,
        };
        let (far, bound) = (1 << 40, i64::from(right.constant));
        let (low, high) = match comparison {
            Comparison::Equal => (bound, bound),
            Comparison::Less => (-far, bound - 1),
            Comparison::AtMost => (-far, bound),
            Comparison::Greater => (bound + 1, far),
            Comparison::AtLeast => (bound, far),
        };
        let constant = i64::from(sum.constant);
        if let (0, (variable, 1)) = (sum.slot.1, sum.variable)
            && let Some(within) = Within::new(variable, low - constant, high - constant, expected)
        {
            return Some(Quick::Variable(within));
        }
        Some(Quick::Range { sum, low, span: (high - low) as u64, expected })
    }

    /// Whether it cannot hold of an action on an empty cell.
    pub fn needs_occupant(&self) -> bool {
        matches!(self, Quick::In { slot: Slot::OCCUPANT, expected: true, .. })
    }

    #[inline(always)]
    pub fn holds(&self, state: &State<W>, scene: &Scene<W>) -> bool {
        match self {
            Quick::Variable(within) => within.holds(state),
            Quick::Range { sum, low, span, expected } => {
                ((sum.value(state, scene) - low) as u64 <= *span) == *expected
            }
            Quick::Exists { set, expected } => set.members(&state.board).is_empty() != *expected,
            Quick::In { slot, set, expected } => {
                set.members(&state.board).contains(scene[*slot]) == *expected
            }
        }
    }
}

/// One term less another, if one of them is absent.
fn less<T>(one: (T, i8), other: (T, i8)) -> Option<(T, i8)> {
    match (one.1, other.1) {
        (_, 0) => Some(one),
        (0, times) => Some((other.0, -times)),
        _ => None,
    }
}

#[derive(Clone, Debug)]
enum Assigned {
    Constant(i32),
    /// The piece in a slot, if it is on the board.
    Piece(Slot),
    Sum(Sum),
}

/// Effects that only set variables, ask for another throw, or end the turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    assignments: Vec<(u8, Assigned)>,
    throw_again: bool,
    pub ends_turn: bool,
}

impl Notes {
    pub fn of(effects: &[Effect], upkeep: &Upkeep) -> Option<Notes> {
        let mut notes = Notes::default();
        for effect in effects {
            match effect {
                Effect::Set(variable, Value::Const(keeper @ 0..), value) => {
                    let assigned = match (value, upkeep.pieces.contains(variable)) {
                        (Value::Const(constant), _) => Assigned::Constant(*constant),
                        (Value::Slot(slot), true) => Assigned::Piece(*slot),
                        (_, true) => return None,
                        (_, false) => Assigned::Sum(Sum::of(value)?),
                    };
                    notes.assignments.push(((variable + *keeper as usize) as u8, assigned));
                }
                Effect::Order(Order::ThrowAgain) => notes.throw_again = true,
                Effect::Order(Order::EndTurn) => return Some(Notes { ends_turn: true, ..notes }),
                _ => return None,
            }
        }
        Some(notes)
    }

    /// Whether they come to nothing if the turn ends at once.
    pub fn are_fleeting(&self, upkeep: &Upkeep) -> bool {
        let kept = upkeep.kept_over_turns.as_flattened();
        !self.throw_again
            && self.assignments.iter().all(|&(variable, _)| kept.get(usize::from(variable)) == Some(&0))
    }

    pub fn append(&mut self, later: Notes) {
        if self.ends_turn {
            return;
        }
        self.ends_turn = later.ends_turn;
        self.assignments.extend(later.assignments);
        self.throw_again |= later.throw_again;
    }

    #[inline(always)]
    pub fn take<const W: usize>(&self, state: &mut State<W>, scene: &Scene<W>) {
        for (variable, assigned) in &self.assignments {
            let value = match assigned {
                Assigned::Constant(constant) => *constant,
                Assigned::Piece(slot) => {
                    if state.board.get(Register::STANDING).contains(scene[*slot]) {
                        scene[*slot]
                    } else {
                        NOTHING
                    }
                }
                Assigned::Sum(sum) => sum.value(state, scene).clamp(i32::MIN.into(), i32::MAX.into()) as i32,
            };
            state.set_variable((*variable).into(), value);
        }
        state.throw_again |= self.throw_again;
    }
}
