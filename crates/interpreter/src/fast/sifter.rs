//! Conditions on `it` that are asked of a whole set in one loop.

use std::sync::OnceLock;

use core_board::{Bits, Id, MAX_COLOURS};
use rules_check::{Comparison, Property, Set, Slot, Value, Verb};

use super::generate::one_can;
use super::lower::{Lower, all_of, any_of};
use super::mask::Mask;
use super::nodes::{Number, Test};
use super::range::Range;
use crate::judge::{Judge, Scene, compare};
use crate::needs::Needs;

pub(super) const COLOURS: usize = MAX_COLOURS.next_power_of_two();

#[derive(Debug)]
pub(crate) enum Sifter<const W: usize> {
    /// With the zone of each colour.
    InOwnZone(Box<[Bits<W>; COLOURS]>),
    /// Each property of what the one before gave, compared with a number.
    Having(Vec<Property>, Comparison, Number<W>),
    /// The pieces that can act with one of the throws. The test says the same, for when there are no tables.
    Able(Verb, Vec<i32>, Slot, Test<W>, OnceLock<Option<Range<W>>>),
}

#[inline(always)]
fn those<const W: usize>(candidates: Bits<W>, mut test: impl FnMut(Id) -> bool) -> Bits<W> {
    candidates.into_iter().fold(Bits::EMPTY, |all, one| all | Bits::only(one) & Bits::all_if(test(one)))
}

/// The candidates that each sifter keeps, or with `false`, leaves out.
#[inline(never)]
pub(super) fn sift<const W: usize>(
    sifters: &[(Sifter<W>, bool)],
    mut candidates: Bits<W>,
    judge: &Judge<W>,
    scene: &mut Scene<W>,
) -> Bits<W> {
    for (sifter, keeps) in sifters {
        if candidates.is_empty() || !judge.work.spend(W as u32) {
            return Bits::EMPTY;
        }
        candidates &= sifter.sift(candidates, judge, scene) ^ Bits::all_if(!keeps);
    }
    candidates
}

impl<const W: usize> Sifter<W> {
    #[inline(always)]
    fn sift(&self, candidates: Bits<W>, judge: &Judge<W>, scene: &mut Scene<W>) -> Bits<W> {
        let board = judge.board();
        match self {
            Sifter::InOwnZone(zones) => those(candidates, |piece| {
                zones[board.colour(piece) as usize % COLOURS].contains(board.cell(piece))
            }),
            Sifter::Having(properties, comparison, number) => {
                let number = number.value(judge, scene);
                those(candidates, |one| {
                    let found = properties.iter().fold(one, |of, property| judge.property(*property, of));
                    judge.work.spend(1) && compare(*comparison, found, number)
                })
            }
            Sifter::Able(verb, throws, slot, test, range) => {
                match range.get_or_init(|| Range::new(judge, *verb, throws)) {
                    Some(range) => those(candidates, |piece| range.can_move(piece, board)),
                    None => able(candidates, *verb, throws, (*slot, test), judge, scene),
                }
            }
        }
    }
}

#[inline(never)]
fn able<const W: usize>(
    candidates: Bits<W>,
    verb: Verb,
    throws: &[i32],
    (slot, test): (Slot, &Test<W>),
    judge: &Judge<W>,
    scene: &mut Scene<W>,
) -> Bits<W> {
    those(candidates, |piece| {
        let mut answers = throws.iter().map(|&throw| one_can(judge, piece, verb, None, throw));
        let answer = answers.find(|&answer| answer != Some(false)).unwrap_or(Some(false));
        answer.unwrap_or_else(|| test.holds_of(slot, piece, judge, scene))
    })
}

/// The verb and the throw of a bare `it can`.
fn ability(condition: &Value, slot: Slot) -> Option<(Verb, i32)> {
    let Value::Can(can) = condition else { return None };
    let is_bare = can.to.is_none() && can.condition == Value::TRUE;
    let is_of_it = matches!(&can.who, Set::Only(who) if **who == Value::Slot(slot));
    Some((can.verb, can.throw.constant().filter(|_| is_bare && is_of_it)?))
}

impl Lower<'_> {
    /// The values of `slot` for which a condition holds, as a mask that is dear unless the candidates are few.
    pub fn sifting<const W: usize>(&self, condition: &Value, slot: Slot) -> Option<Mask<W>> {
        let (it, varying) = (Value::Slot(slot), Needs::slot(slot));
        if let Some(mask) = self.satisfying(condition, slot, varying).or_else(|| self.able(condition, slot)) {
            return Some(mask);
        }
        let each = |parts: &[Value]| parts.iter().map(|part| self.sifting(part, slot)).collect::<Option<_>>();
        let sifter = match condition {
            Value::Not(inner) => return self.sifting(inner, slot).map(Mask::not),
            Value::And(parts) => return each(parts).map(all_of),
            Value::Or(parts) => return each(parts).map(any_of),
            Value::Member(member, set) if **member == it && !Needs::set(set).meets(varying) => {
                return Some(self.mask(set)).filter(Mask::can_sift);
            }
            Value::Compare(comparison, left, right) if !Needs::value(right).meets(varying) => {
                let (of, properties) = properties_of(left);
                (*of == it).then(|| Sifter::Having(properties, *comparison, self.number(right)))?
            }
            _ => return None,
        };
        Some(Mask::sifted(sifter))
    }

    /// For "it can with this throw or that", and for "with none of them".
    pub fn able<const W: usize>(&self, condition: &Value, slot: Slot) -> Option<Mask<W>> {
        let parts = match condition {
            Value::And(parts) => {
                let denied =
                    |part: &Value| if let Value::Not(inner) = part { Some((**inner).clone()) } else { None };
                let any = Value::Or(parts.iter().map(denied).collect::<Option<_>>()?);
                return self.able(&any, slot).map(Mask::not);
            }
            Value::Or(parts) => parts,
            one => std::slice::from_ref(one),
        };
        let (verbs, throws): (Vec<_>, _) =
            parts.iter().map(|part| ability(part, slot)).collect::<Option<_>>()?;
        let verb = *verbs.first().filter(|first| verbs.iter().all(|verb| verb == *first))?;
        Some(Mask::sifted(Sifter::Able(verb, throws, slot, self.test(condition), OnceLock::new())))
    }
}

/// What a chain of properties starts from, and the properties in the order in which they apply.
pub(super) fn properties_of(value: &Value) -> (&Value, Vec<Property>) {
    let (mut of, mut properties) = (value, Vec::new());
    while let Value::Property(property, inner) = of {
        properties.insert(0, *property);
        of = inner;
    }
    (of, properties)
}
