//! What a position is worth to one side.

use std::cmp::Ordering;

/// Chances that differ by less than this count as equal.
pub(crate) const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// The result of best play. A distance is the number of actions to the end, of both sides together, when the
/// winner is as quick and the loser as slow as possible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Win(u32),
    Loss(u32),
    /// A draw by the rules, or play that nobody can force to an end.
    Draw,
    /// Every position has this form if dice are thrown in any of them.
    Chances(Chances),
}

/// The chances when each side plays for the greatest difference between its chances of winning and of losing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub win: f64,
    pub loss: f64,
}

impl Chances {
    /// Of a draw or of endless play.
    pub fn draw(self) -> f64 {
        (1.0 - self.win - self.loss).max(0.0)
    }
}

impl Value {
    /// With chances, it says whether a win or a loss is the likelier.
    pub fn outcome(self) -> Outcome {
        match self.expectation() {
            lead if lead > TOLERANCE => Outcome::Win,
            lead if lead < -TOLERANCE => Outcome::Loss,
            _ => Outcome::Draw,
        }
    }

    pub fn distance(self) -> Option<u32> {
        if let Value::Win(distance) | Value::Loss(distance) = self { Some(distance) } else { None }
    }

    /// The chance of a win less that of a loss.
    pub fn expectation(self) -> f64 {
        match self {
            Value::Win(_) => 1.0,
            Value::Loss(_) => -1.0,
            Value::Draw => 0.0,
            Value::Chances(Chances { win, loss }) => win - loss,
        }
    }

    /// The better value is the greater: a quicker win, or a slower loss. Chances are rounded to the tolerance.
    pub fn compare(self, other: Value) -> Ordering {
        let rank = |value: Value| {
            let distance = i64::from(value.distance().unwrap_or(0));
            let lead = (value.expectation() / TOLERANCE).round() as i64;
            (lead, -lead.signum() * distance)
        };
        rank(self).cmp(&rank(other))
    }

    /// The same result for the other side.
    pub fn opposite(self) -> Value {
        match self {
            Value::Win(distance) => Value::Loss(distance),
            Value::Loss(distance) => Value::Win(distance),
            Value::Draw => Value::Draw,
            Value::Chances(Chances { win, loss }) => Value::Chances(Chances { win: loss, loss: win }),
        }
    }

    /// The value of the action that leads to this.
    pub(crate) fn one_action_earlier(self) -> Value {
        match self {
            Value::Win(distance) => Value::Win(distance + 1),
            Value::Loss(distance) => Value::Loss(distance + 1),
            other => other,
        }
    }
}
