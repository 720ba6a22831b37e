//! Numbers and conditions whose common shapes are answered without a call.

use core_board::Bits;
use rules_check::{Arithmetic, Comparison, Property, Slot, Value, Verb};

use super::mask::Mask;
use super::quick::Quick;
use crate::judge::{Judge, Scene, calculate, compare};
use crate::state::State;

#[derive(Debug)]
pub(crate) enum Number<const W: usize> {
    Const(i32),
    Slot(Slot),
    Variable(usize),
    Compound(Box<Compound<W>>),
}

#[derive(Debug)]
pub(crate) enum Compound<const W: usize> {
    /// Each property of what the one before gave.
    Properties(Number<W>, Vec<Property>),
    Arithmetic(Arithmetic, Number<W>, Number<W>),
    If(Test<W>, Number<W>, Number<W>),
    Count(Mask<W>),
    Lowest(Mask<W>),
    Plain(Value),
}

impl<const W: usize> Number<W> {
    pub fn compound(compound: Compound<W>) -> Self {
        Number::Compound(Box::new(compound))
    }

    #[inline(always)]
    pub fn value(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> i32 {
        match self {
            Number::Const(value) => *value,
            Number::Slot(slot) => scene[*slot],
            Number::Variable(index) => judge.state.variable(*index),
            Number::Compound(compound) => compound.value(judge, scene),
        }
    }
}

impl<const W: usize> Compound<W> {
    fn value(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> i32 {
        match self {
            Compound::Properties(of, properties) => {
                properties.iter().fold(of.value(judge, scene), |of, property| judge.property(*property, of))
            }
            Compound::Arithmetic(operator, left, right) => {
                calculate(*operator, left.value(judge, scene), right.value(judge, scene))
            }
            Compound::If(condition, yes, no) => {
                if condition.holds(judge, scene) { yes } else { no }.value(judge, scene)
            }
            Compound::Count(members) => members.members(judge, scene).len() as i32,
            Compound::Lowest(members) => members.members(judge, scene).lowest(),
            Compound::Plain(value) => judge.value(value, scene),
        }
    }
}

/// Conditions that must all hold. With none, it is true.
#[derive(Debug, Default)]
pub(crate) struct Test<const W: usize> {
    pub quick: Vec<Quick<W>>,
    pub checks: Vec<Check<W>>,
}

#[derive(Debug)]
pub(crate) struct Check<const W: usize> {
    pub atom: Atom<W>,
    pub expected: bool,
}

#[derive(Debug)]
pub(crate) enum Atom<const W: usize> {
    Compare(Comparison, Number<W>, Number<W>),
    In(Number<W>, Mask<W>),
    Exists(Mask<W>),
    Larger(Larger<W>),
}

#[derive(Debug)]
pub(crate) enum Larger<const W: usize> {
    Any(Vec<Test<W>>),
    /// Whether some member, put in the slot, passes the test.
    Some(Mask<W>, Slot, Test<W>),
    InOwnZone(Number<W>, usize),
    /// A `can` with no `where`, and the same as it was written.
    Can {
        who: Mask<W>,
        verb: Verb,
        to: Option<Mask<W>>,
        throw: Number<W>,
        plain: Value,
    },
    /// Whether some choice with one of these targets passes the test.
    AnyChoice(Mask<W>, Test<W>),
    Afterwards(Test<W>),
    Plain(Value),
}

impl<const W: usize> Test<W> {
    pub fn of(atom: Atom<W>, expected: bool) -> Self {
        Test { quick: Vec::new(), checks: vec![Check { atom, expected }] }
    }

    #[inline(always)]
    pub fn is_trivial(&self) -> bool {
        self.quick.is_empty() && self.checks.is_empty()
    }

    #[inline(always)]
    pub fn holds(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> bool {
        self.may_hold(judge.state, scene) && (self.checks.is_empty() || self.checks_hold(judge, scene))
    }

    /// Whether the quick part holds.
    #[inline(always)]
    pub fn may_hold(&self, state: &State<W>, scene: &Scene<W>) -> bool {
        for quick in &self.quick {
            if !quick.holds(state, scene) {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    pub fn checks_hold(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> bool {
        for Check { atom, expected } in &self.checks {
            let found = match atom {
                Atom::Compare(comparison, left, right) => {
                    compare(*comparison, left.value(judge, scene), right.value(judge, scene))
                }
                Atom::In(member, set) => {
                    let member = member.value(judge, scene);
                    set.members(judge, scene).contains(member)
                }
                Atom::Exists(set) => !set.members(judge, scene).is_empty(),
                Atom::Larger(larger) => larger.holds(judge, scene),
            };
            if found != *expected {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    pub fn sift(&self, slot: Slot, members: Bits<W>, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        members.into_iter().filter(|&member| self.holds_of(slot, member, judge, scene)).collect()
    }

    /// Whether it holds with `member` in `slot`.
    #[inline(always)]
    pub fn holds_of(&self, slot: Slot, member: i32, judge: &Judge<W>, scene: &mut Scene<W>) -> bool {
        let outer = std::mem::replace(&mut scene[slot], member);
        let holds = judge.work.spend(1) && self.holds(judge, scene);
        scene[slot] = outer;
        holds
    }
}

impl<const W: usize> Larger<W> {
    #[inline(never)]
    fn holds(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> bool {
        match self {
            Larger::Any(tests) => tests.iter().any(|test| test.holds(judge, scene)),
            Larger::Some(members, slot, test) => members
                .members(judge, scene)
                .into_iter()
                .any(|member| test.holds_of(*slot, member, judge, scene)),
            Larger::InOwnZone(piece, zone) => {
                let piece = piece.value(judge, scene);
                judge.equipment.in_zone(*zone, judge.board().colour(piece), judge.board().cell(piece))
            }
            Larger::Can { who, verb, to, throw, plain } => {
                let (who, throw) = (who.members(judge, scene), throw.value(judge, scene));
                let to = to.as_ref().map(|to| to.members(judge, scene));
                super::generate::can(judge, who, *verb, to, throw)
                    .unwrap_or_else(|| judge.holds(plain, scene))
            }
            Larger::AnyChoice(targets, test) => {
                let targets = targets.members(judge, scene);
                judge.any_choice(scene, targets, |scene| test.holds(judge, scene))
            }
            Larger::Afterwards(test) => judge.afterwards(scene, |judge, scene| test.holds(judge, scene)),
            Larger::Plain(condition) => judge.holds(condition, scene),
        }
    }
}
