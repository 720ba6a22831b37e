//! From folded phrases to their fast forms.

use core_board::{Bits, NOTHING, Register, Wide};
use rules_check::{Comparison, Property, Set, Slot, Value};

use super::mask::{Mask, Rest};
use super::nodes::{Atom, Compound, Larger, Number, Test};
use super::quick::Quick;
use super::sifter::{COLOURS, Sifter, properties_of};
use crate::equipment::Equipment;
use crate::fold::{Folder, Known, conjuncts, junction, negation};
use crate::judge::each_colour;
use crate::needs::Needs;

/// With no folder it changes nothing, which gives the plain program.
#[derive(Clone, Copy)]
pub(crate) struct Lower<'a>(pub Option<(Folder<'a>, &'a Equipment)>);

impl Lower<'_> {
    pub fn number<const W: usize>(&self, value: &Value) -> Number<W> {
        let compound = match value {
            Value::Const(value) => return Number::Const(*value),
            _ if self.0.is_none() => Compound::Plain(value.clone()),
            Value::Slot(slot) => return Number::Slot(*slot),
            Value::Variable(index) => return Number::Variable(*index),
            Value::Property(..) => {
                let (of, properties) = properties_of(value);
                Compound::Properties(self.number(of), properties)
            }
            Value::Arithmetic(operator, left, right) => {
                Compound::Arithmetic(*operator, self.number(left), self.number(right))
            }
            Value::If(condition, yes, no) => {
                Compound::If(self.test(condition), self.number(yes), self.number(no))
            }
            Value::Count(members) => Compound::Count(self.mask(members)),
            Value::First(members, _) => Compound::Lowest(self.mask(members)),
            Value::Not(_)
            | Value::And(_)
            | Value::Or(_)
            | Value::Compare(..)
            | Value::Member(..)
            | Value::Exists(_) => Compound::If(self.test(value), Number::Const(1), Number::Const(0)),
            _ => Compound::Plain(value.clone()),
        };
        Number::compound(compound)
    }

    pub fn all<const W: usize>(&self, conditions: &[Value]) -> Test<W> {
        let mut all = Test::default();
        for Test { quick, checks } in conditions.iter().map(|condition| self.test(condition)) {
            all.quick.extend(quick);
            all.checks.extend(checks);
        }
        all
    }

    fn quick<const W: usize>(&self, condition: &Value, expected: bool) -> Option<Quick<W>> {
        match condition {
            Value::Const(_) | Value::Variable(_) => {
                Quick::comparison(Comparison::Equal, condition, &Value::FALSE, !expected)
            }
            Value::Compare(comparison, left, right) => Quick::comparison(*comparison, left, right, expected),
            Value::Member(member, set) => match (&**member, &**set) {
                (Value::Slot(Slot::PIECE), Set::Only(other)) if self.has_piece() => {
                    Quick::comparison(Comparison::Equal, member, other, expected)
                }
                (Value::Slot(slot), _) => {
                    Some(Quick::In { slot: *slot, set: self.mask(set).as_product()?, expected })
                }
                _ => None,
            },
            Value::Exists(set) => Some(Quick::Exists { set: self.mask(set).as_product()?, expected }),
            _ => None,
        }
    }

    /// Whether `piece` cannot be `nothing`.
    fn has_piece(&self) -> bool {
        self.0.is_some_and(|(folder, _)| folder.known.piece.is_some())
    }

    /// Takes apart each "is one of" whose set would be dear to work out whole.
    fn spread<const W: usize>(&self, condition: &Value) -> Value {
        let each = |parts: &[Value]| parts.iter().map(|part| self.spread::<W>(part)).collect();
        match condition {
            Value::Not(inner) => negation(self.spread::<W>(inner)),
            Value::And(parts) => junction(each(parts), true),
            Value::Or(parts) => junction(each(parts), false),
            Value::Member(member, set)
                if matches!(**member, Value::Slot(_)) && !self.mask::<W>(set).is_cheap() =>
            {
                let among = |set: &Set| self.spread::<W>(&(**member).clone().among(set.clone()));
                match &**set {
                    Set::Union(parts) => junction(parts.iter().map(among).collect(), false),
                    Set::Intersection(parts) => junction(parts.iter().map(among).collect(), true),
                    Set::Except(all, but) => junction(vec![among(all), negation(among(but))], true),
                    Set::Where(members, slot, inner) if !self.mask::<W>(members).is_cheap() => {
                        let anything = Set::Where(Box::new(Set::fixed(Wide::FULL)), *slot, inner.clone());
                        junction(vec![among(members), (**member).clone().among(anything)], true)
                    }
                    _ => condition.clone(),
                }
            }
            _ => condition.clone(),
        }
    }

    pub fn test<const W: usize>(&self, condition: &Value) -> Test<W> {
        match condition {
            Value::Const(1) => Test::default(),
            _ if self.0.is_none() => Test::of(Atom::Larger(Larger::Plain(condition.clone())), true),
            Value::And(parts) => self.all(parts),
            _ => match self.spread::<W>(condition) {
                Value::And(parts) => self.all(&parts),
                Value::Not(inner) => self.check(&inner, false),
                other => self.check(&other, true),
            },
        }
    }

    fn check<const W: usize>(&self, condition: &Value, expected: bool) -> Test<W> {
        if let Some(quick) = self.quick(condition, expected) {
            return Test { quick: vec![quick], checks: Vec::new() };
        }
        let larger = match condition {
            Value::Compare(comparison, left, right) => {
                return Test::of(Atom::Compare(*comparison, self.number(left), self.number(right)), expected);
            }
            Value::Member(member, set) => match (&**set, self.mask(set)) {
                (Set::InOwnZone(zone), _) => Larger::InOwnZone(self.number(member), *zone),
                (_, mask) if mask.is_cheap() => {
                    return Test::of(Atom::In(self.number(member), mask), expected);
                }
                (Set::Where(members, slot, inner), _) if self.mask::<W>(members).is_cheap() => Larger::Some(
                    self.mask(members).and(Mask::of(Rest::Only(self.number(member)))),
                    *slot,
                    self.test(inner),
                ),
                _ => Larger::Plain(condition.clone()),
            },
            Value::Exists(set) => match &**set {
                Set::Where(members, slot, inner) => match self.narrowed(members, *slot, inner) {
                    (members, rest) if rest.is_empty() => {
                        return Test::of(Atom::Exists(self.tidied(members)), expected);
                    }
                    (members, rest) => Larger::Some(members, *slot, self.all(&rest)),
                },
                _ => return Test::of(Atom::Exists(self.tidied(self.mask(set))), expected),
            },
            Value::Or(parts) => Larger::Any(parts.iter().map(|part| self.test(part)).collect()),
            Value::Can(can) if can.condition == Value::TRUE => Larger::Can {
                who: self.mask(&can.who),
                verb: can.verb,
                to: can.to.as_ref().map(|to| self.mask(to)),
                throw: self.number(&can.throw),
                plain: condition.clone(),
            },
            Value::AnyChoice(inner) => {
                let on_target = |part: &Value| self.satisfying(part, Slot::TARGET, Needs::ACTION);
                let targets = all_of(conjuncts((**inner).clone()).iter().filter_map(on_target).collect());
                Larger::AnyChoice(
                    targets,
                    Lower(self.0.map(|(folder, equipment)| (folder.knowing(Known::default()), equipment)))
                        .test(inner),
                )
            }
            Value::Afterwards(inner) => Larger::Afterwards(self.test(inner)),
            _ => Larger::Plain(condition.clone()),
        };
        Test::of(Atom::Larger(larger), expected)
    }

    pub fn mask<const W: usize>(&self, set: &Set) -> Mask<W> {
        let plain = || Mask::of(Rest::Plain(set.clone()));
        match set {
            _ if self.0.is_none() => plain(),
            Set::Fixed(members) => Mask::fixed(members.resize()),
            Set::Only(member) => Mask::of(Rest::Only(self.number(member))),
            Set::Variable(index) => Mask::register(Register::spare(*index)),
            Set::Union(parts) => any_of(parts.iter().map(|part| self.mask(part)).collect()),
            Set::Intersection(parts) => all_of(parts.iter().map(|part| self.mask(part)).collect()),
            Set::Except(all, but) => self.mask(all).and(self.mask(but).not()),
            Set::Where(members, slot, condition) => match self.narrowed(members, *slot, condition) {
                (members, rest) if rest.is_empty() => members,
                (members, rest) => Mask::of(Rest::Where(members, *slot, self.all(&rest))),
            },
            Set::InOwnZone(zone) => Mask::register(Register::STANDING)
                .and(Mask::sifted(Sifter::InOwnZone(self.zone_by_colour(*zone)))),
            Set::Occupied => Mask::register(Register::OCCUPIED),
            Set::Passed => Mask::of(Rest::Passed),
            Set::Holding(pieces) => self.described(pieces, true).unwrap_or_else(plain),
            Set::CellsOf(pieces) => Mask::of(Rest::CellsOf(self.mask(pieces))),
            Set::InGame => Mask::register(Register::IN_GAME),
            Set::Standing => Mask::register(Register::STANDING),
            Set::Waiting => Mask::register(Register::WAITING),
            Set::Covered => Mask::register(Register::COVERED),
            Set::Anything | Set::OfKind(_) | Set::OfColour(_) => {
                self.described(set, false).unwrap_or_else(plain)
            }
            _ => plain(),
        }
    }

    fn tidied<const W: usize>(&self, mask: Mask<W>) -> Mask<W> {
        let has_one_kind = self.0.is_some_and(|(_, equipment)| equipment.kinds == 1);
        let sole_kind =
            (has_one_kind && mask.is_within(Register::IN_GAME)).then(|| (Register::pieces_of_kind(0), true));
        mask.given(sole_kind.as_slice())
    }

    fn zone_by_colour<const W: usize>(&self, zone: usize) -> Box<[Bits<W>; COLOURS]> {
        let cells = |colour: usize| self.0?.1.zones[zone].get(colour).map(Bits::resize);
        Box::new(std::array::from_fn(|colour| cells(colour).unwrap_or_default()))
    }

    /// Pieces that are told by colour and kind alone, or with `tops`, the cells on which one is on top.
    pub fn described<const W: usize>(&self, pieces: &Set, tops: bool) -> Option<Mask<W>> {
        let (folder, equipment) = self.0?;
        let register = |register: Register| Mask::register(if tops { register.tops() } else { register });
        let each =
            |parts: &[Set]| parts.iter().map(|part| self.described(part, tops)).collect::<Option<Vec<_>>>();
        let anything = || if tops { Mask::register(Register::OCCUPIED) } else { Mask::full() };
        Some(match pieces {
            Set::Anything => anything(),
            Set::InGame | Set::Standing if tops => anything(),
            Set::OfKind(kind) => {
                register(Register::pieces_of_kind(kind.constant().filter(|&kind| kind != NOTHING)?))
            }
            Set::OfColour(whose) => {
                let colours = folder.colours(whose)?;
                let others: Vec<_> =
                    equipment.colours.iter().filter(|&&colour| colours >> colour & 1 == 0).collect();
                if colours.count_ones() > 1 && others.len() <= 2 {
                    others.into_iter().fold(anything(), |all, &other| {
                        all.and(register(Register::pieces_of_colour(other)).not())
                    })
                } else {
                    any_of(
                        each_colour(colours)
                            .map(|colour| register(Register::pieces_of_colour(colour)))
                            .collect(),
                    )
                }
            }
            Set::Union(parts) => any_of(each(parts)?),
            Set::Intersection(parts) => all_of(each(parts)?),
            Set::Except(all, but) => self.described(all, tops)?.and(self.described(but, tops)?.not()),
            _ => return None,
        })
    }

    /// The members that meet as much of a condition as can be said of all at once, and the rest of it.
    fn narrowed<const W: usize>(
        &self,
        members: &Set,
        slot: Slot,
        condition: &Value,
    ) -> (Mask<W>, Vec<Value>) {
        let (mut masks, mut rest) = (vec![self.mask(members)], Vec::new());
        if let Some(mask) = self.able(condition, slot) {
            return (self.mask(members).and(mask), rest);
        }
        for part in conjuncts(self.spread::<W>(condition)) {
            match self.satisfying(&part, slot, Needs::slot(slot)) {
                Some(mask) => masks.push(mask),
                None => rest.push(part),
            }
        }
        rest.retain(|part| self.sifting(part, slot).map(|mask| masks.push(mask)).is_none());
        (all_of(masks), rest)
    }

    /// The values of `slot` for which a condition holds. `varying` is all that changes with the slot.
    pub fn satisfying<const W: usize>(
        &self,
        condition: &Value,
        slot: Slot,
        varying: Needs,
    ) -> Option<Mask<W>> {
        let (folder, equipment) = self.0?;
        let (needs, it) = (Needs::value(condition), Value::Slot(slot));
        if !needs.meets(varying) {
            return Some(Mask::of(Rest::AllIf(self.test(condition))));
        }
        let each = |parts: &[Value]| {
            parts.iter().map(|part| self.satisfying(part, slot, varying)).collect::<Option<Vec<_>>>()
        };
        match condition {
            Value::Member(member, set) if !Needs::set(set).meets(varying) && **member == it => {
                Some(self.mask(set)).filter(Mask::is_cheap)
            }
            Value::Member(member, set)
                if !Needs::set(set).meets(varying) && **member == it.property(Property::Top) =>
            {
                self.described(set, true)
            }
            Value::Not(inner) => self.satisfying(inner, slot, varying).map(Mask::not),
            Value::And(parts) => each(parts).map(all_of),
            Value::Or(parts) => each(parts).map(any_of),
            // With no state to read, the slot can only hold a cell.
            _ if needs == Needs::slot(slot) => {
                let holds = |&cell: &i32| {
                    folder.knowing(Known::default().with(slot, cell)).value(condition) == Value::TRUE
                };
                Some(Mask::fixed(equipment.geometry.cells().into_iter().filter(holds).collect()))
            }
            _ => None,
        }
    }

    /// For "no cell passed is such and such", the cells that are.
    pub fn blockers<const W: usize>(&self, condition: &Value) -> Option<Mask<W>> {
        let Value::Exists(set) = negation(condition.clone()) else { return None };
        let (cells, slot, inner) = match *set {
            Set::Where(cells, slot, inner) => (*cells, Some(slot), *inner),
            cells => (cells, None, Value::TRUE),
        };
        let parts = if let Set::Intersection(parts) = cells { parts } else { vec![cells] };
        let (passed, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| *part == Set::Passed);
        let others = Set::Intersection(others);
        if passed.is_empty() || Needs::set(&others).with(Needs::value(&inner)).meets(Needs::ACTION) {
            return None;
        }
        let those =
            slot.map_or(Some(Mask::full()), |slot| self.satisfying(&inner, slot, Needs::slot(slot)))?;
        Some(self.mask(&others).and(those))
    }
}

/// Joins masks pairwise, so that a long list does not make a deep tree.
fn joined<const W: usize>(
    mut masks: Vec<Mask<W>>,
    none: Bits<W>,
    join: fn(Mask<W>, Mask<W>) -> Mask<W>,
) -> Mask<W> {
    match masks.len() {
        0 | 1 => masks.pop().unwrap_or(Mask::fixed(none)),
        length => {
            let later = masks.split_off(length / 2);
            join(joined(masks, none, join), joined(later, none, join))
        }
    }
}

pub(crate) fn all_of<const W: usize>(masks: Vec<Mask<W>>) -> Mask<W> {
    joined(masks, Bits::FULL, Mask::and)
}

pub(crate) fn any_of<const W: usize>(masks: Vec<Mask<W>>) -> Mask<W> {
    joined(masks, Bits::EMPTY, Mask::or)
}
