use std::fmt;

use rules_ir::{Arithmetic, Comparison};

/// More values than this are kept as a range.
const MAX_LISTED: usize = 64;

/// Some whole numbers: all between two ends, or only a few of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NumberSet {
    pub min: i32,
    pub max: i32,
    /// Empty if there are no gaps.
    only: Vec<i32>,
}

impl NumberSet {
    pub const ANY: NumberSet = NumberSet::between(i32::MIN, i32::MAX);

    pub const fn between(min: i32, max: i32) -> NumberSet {
        NumberSet { min, max, only: Vec::new() }
    }

    pub fn one(value: i32) -> NumberSet {
        NumberSet::between(value, value)
    }

    pub fn among(values: impl IntoIterator<Item = i32>) -> NumberSet {
        let mut only: Vec<_> = values.into_iter().collect();
        only.sort_unstable();
        only.dedup();
        let (Some(&min), Some(&max)) = (only.first(), only.last()) else { return NumberSet::ANY };
        let has_gaps = (max.abs_diff(min) as usize) >= only.len();
        if has_gaps && only.len() <= MAX_LISTED {
            NumberSet { min, max, only }
        } else {
            NumberSet::between(min, max)
        }
    }

    pub fn truth(may_hold: bool, may_fail: bool) -> NumberSet {
        NumberSet::between((may_hold && !may_fail).into(), may_hold.into())
    }

    /// Each value, if they are few.
    pub fn listed(&self) -> Option<Vec<i32>> {
        match self.only.is_empty() {
            true => {
                ((self.max.abs_diff(self.min) as usize) < MAX_LISTED).then(|| (self.min..=self.max).collect())
            }
            false => Some(self.only.clone()),
        }
    }

    pub fn may_be(&self, value: i32) -> bool {
        (self.min..=self.max).contains(&value) && (self.only.is_empty() || self.only.contains(&value))
    }

    pub fn may_be_true(&self) -> bool {
        (self.min, self.max) != (0, 0)
    }

    pub fn or(&self, other: &NumberSet) -> NumberSet {
        NumberSet::between(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn compare(&self, comparison: Comparison, other: &NumberSet) -> NumberSet {
        match comparison {
            Comparison::Equal => {
                let overlap = self.min <= other.max && other.min <= self.max;
                let meets =
                    |a: &NumberSet, b: &NumberSet| a.only.is_empty() || a.only.iter().any(|&it| b.may_be(it));
                NumberSet::truth(
                    overlap && meets(self, other) && meets(other, self),
                    self.min != self.max || self != other,
                )
            }
            Comparison::Less => NumberSet::truth(self.min < other.max, self.max >= other.min),
            Comparison::AtMost => NumberSet::truth(self.min <= other.max, self.max > other.min),
            Comparison::Greater => other.compare(Comparison::Less, self),
            Comparison::AtLeast => other.compare(Comparison::AtMost, self),
        }
    }

    pub fn combine(&self, sign: Arithmetic, other: &NumberSet) -> NumberSet {
        let operation = match sign {
            Arithmetic::Add => i32::checked_add,
            Arithmetic::Subtract => i32::checked_sub,
            Arithmetic::Multiply => i32::checked_mul,
            Arithmetic::Modulo if other.min > 0 => return NumberSet::between(0, other.max - 1),
            Arithmetic::Divide | Arithmetic::Modulo => return NumberSet::ANY,
        };
        let corners =
            [self.min, self.max].into_iter().flat_map(|a| [other.min, other.max].map(|b| operation(a, b)));
        let corners = corners.collect::<Option<Vec<_>>>().map_or(NumberSet::ANY, NumberSet::among);
        NumberSet::between(corners.min, corners.max)
    }
}

impl fmt::Display for NumberSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.only[..] {
            [] if self.min == self.max => write!(f, "always {}", self.min),
            [] => write!(f, "from {} to {}", self.min, self.max),
            only => write!(f, "one of {}", only.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comparison_may_come_to_just_what_some_pair_comes_to() {
        let subsets = (1..16).map(|bits| (0..4).filter(|bit| bits >> bit & 1 == 1).collect::<Vec<i32>>());
        type CompareFn = fn(&i32, &i32) -> bool;
        let tests: [(_, CompareFn); 5] = [
            (Comparison::Equal, i32::eq),
            (Comparison::Less, i32::lt),
            (Comparison::AtMost, i32::le),
            (Comparison::Greater, i32::gt),
            (Comparison::AtLeast, i32::ge),
        ];
        for left in subsets.clone() {
            for (right, (comparison, test)) in
                subsets.clone().flat_map(|it| tests.map(|test| (it.clone(), test)))
            {
                let each = left.iter().flat_map(|a| right.iter().map(move |b| i32::from(test(a, b))));
                let bounded =
                    NumberSet::among(left.clone()).compare(comparison, &NumberSet::among(right.clone()));
                assert_eq!(bounded, NumberSet::among(each), "{left:?} {comparison:?} {right:?}");
            }
        }
    }
}
