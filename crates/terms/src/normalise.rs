//! One form for each way to say a thing. [`Terms::make`] applies these rules to every new term.
//!
//! `any`, `every` and `no` all become [`Op::Any`]; `not` moves inwards; a test of one member takes its set apart;
//! and whatever is known of a piece settles the questions about it. This file has the rules for values, and
//! `normalise_sets.rs` those for sets.

use core_board::NOTHING;
use rules_ir::{Arithmetic, Property, Type};

use crate::{Class, Op, Places, Term, TermType, Terms};

impl<'a> Terms<'a> {
    /// A simpler term that means the same, if there is one.
    pub fn normalise(&self, op: Op<'a>, args: &[Term<'a>]) -> Option<Term<'a>> {
        match (op, args) {
            (Op::Not, &[inner]) => match inner.parts() {
                (Op::Not, &[twice]) => Some(twice),
                (Op::And, parts) => Some(self.or(parts.iter().map(|&part| self.not(part)))),
                (Op::Or, parts) => Some(self.and(parts.iter().map(|&part| self.not(part)))),
                _ => None,
            },
            (Op::And | Op::Or, _) => self.junction(op, args),
            (Op::If, &[condition, yes, no]) => self.choice_of_two(condition, yes, no),
            (Op::Equal, &[left, right]) if left == right => Some(self.truth(true)),
            (Op::Equal, &[left, right]) if order(left) > order(right) => Some(self.equal(right, left)),
            (Op::Equal | Op::Less, &[left, right]) => {
                self.comparison(op, left, right).or_else(|| self.gather_constants(op, left, right))
            }
            (Op::Member, &[value, set]) => self.membership(value, set),
            (Op::Any | Op::Count, &[set]) if self.are_tops_on_cells(set) => {
                Some(self.make(op, &[self.holding(set)]))
            }
            (Op::Sum(_), &[set, _]) if set == self.empty() => Some(self.constant(0)),
            (Op::Any, &[set]) => self.existence(set),
            (Op::Known(class), &[piece]) => match piece.parts() {
                (Op::Known(other), &[inner]) => Some(self.known(class.meet(other), inner)),
                _ => piece.constant().map(|_| piece),
            },
            (Op::Property(property), &[of]) => self.property(property, of),
            (Op::Nth | Op::FirstPiece, &[set, ..]) if set == self.empty() => Some(self.constant(NOTHING)),
            (Op::Nth, &[set, number]) if set.op == Op::Single && number.constant() == Some(1) => {
                Some(set.args[0])
            }
            (Op::Let(var), &[value, body]) => {
                let is_needed = body.op.changes_position() || matches!(body.op, Op::Let(_));
                (!is_needed || value.is_static() || !body.mentions(var))
                    .then(|| self.substitute(body, var, value))
            }
            (Op::Afterwards, &[.., condition]) => condition.constant().map(|_| condition),
            (Op::Supposing | Op::AnyChoice(_), &[.., condition]) => {
                (condition == self.truth(false)).then_some(condition)
            }
            _ => self.normalise_set(op, args),
        }
    }

    /// Flat, with the cheap parts first, and with no part that decides nothing.
    fn junction(&self, op: Op<'a>, args: &[Term<'a>]) -> Option<Term<'a>> {
        let (neutral, decisive) = (self.truth(op == Op::And), self.truth(op == Op::Or));
        let mut parts: Vec<_> =
            args.iter().flat_map(|&arg| self.split(op, arg)).filter(|&part| part != neutral).collect();
        if parts.iter().any(|part| *part == decisive || part.op == Op::Not && parts.contains(&part.args[0])) {
            return Some(decisive);
        }
        self.sorted(op, args, &mut parts, neutral)
    }

    /// An operation on `parts` in their normal order, unless that is what `args` are.
    pub(crate) fn sorted(
        &self,
        op: Op<'a>,
        args: &[Term<'a>],
        parts: &mut Vec<Term<'a>>,
        neutral: Term<'a>,
    ) -> Option<Term<'a>> {
        parts.sort_by_key(|part| ((part.cost / 4 + 1).ilog2(), part.id));
        parts.dedup();
        match parts[..] {
            [] => Some(neutral),
            [only] => Some(only),
            _ => (parts != args).then(|| self.make(op, parts)),
        }
    }

    fn choice_of_two(&self, condition: Term<'a>, yes: Term<'a>, no: Term<'a>) -> Option<Term<'a>> {
        Some(match condition.constant() {
            Some(0) => no,
            Some(_) => yes,
            None if yes == no => yes,
            None if no.constant() == Some(NOTHING) && condition == self.is_something(yes) => yes,
            None if no == self.empty() => self.provided(condition, yes),
            None if yes == self.empty() => self.provided(self.not(condition), no),
            None => return None,
        })
    }

    /// `if` between two conditions.
    pub fn either(&self, condition: Term<'a>, yes: Term<'a>, no: Term<'a>) -> Term<'a> {
        match (yes.constant(), no.constant()) {
            _ if yes == no => yes,
            (Some(1), _) => self.or([condition, no]),
            (_, Some(1)) => self.or([self.not(condition), yes]),
            _ => self.or([self.and([condition, yes]), self.and([self.not(condition), no])]),
        }
    }

    /// A constant stands on the right of [`Op::Equal`].
    fn comparison(&self, op: Op<'a>, left: Term<'a>, right: Term<'a>) -> Option<Term<'a>> {
        let has_constant_branch =
            |term: Term| term.op == Op::If && term.args[1..].iter().any(|arg| arg.constant().is_some());
        // A count or a height is below 1 exactly if it is 0.
        let is_positive = |term: Term<'a>| match term.parts() {
            (Op::Count, &[set]) => Some(self.any(set)),
            (Op::Property(Property::Height), &[cell]) => Some(self.member(cell, self.occupied())),
            _ => None,
        };
        let (anything, bit) = (self.anything(), |value: i32| 1u64.checked_shl(value as u32).unwrap_or(0));
        match (op, left.parts(), right.constant()) {
            (_, (_, &[condition, yes, no]), Some(_)) if has_constant_branch(left) => {
                Some(self.either(condition, self.make(op, &[yes, right]), self.make(op, &[no, right])))
            }
            (Op::Less, (Op::Const(_), _), None) if has_constant_branch(right) => Some(self.either(
                right.args[0],
                self.less(left, right.args[1]),
                self.less(left, right.args[2]),
            )),
            (Op::Less, (Op::Const(0), _), None) => is_positive(right),
            (Op::Less, _, Some(1))
            | (Op::Equal, (Op::Count | Op::Property(Property::Height), _), Some(0)) => {
                is_positive(left).map(|holds| self.not(holds))
            }
            (Op::Equal, _, Some(NOTHING)) if !left.may_be_nothing() => Some(self.truth(false)),
            (Op::Equal, (Op::Property(Property::Top), &[cell]), Some(NOTHING)) => {
                Some(self.not(self.member(cell, self.occupied())))
            }
            (Op::Equal, (Op::Property(Property::Colour | Property::Kind), &[piece]), Some(NOTHING)) => {
                Some(self.equal(piece, right))
            }
            (Op::Equal, (Op::Property(Property::Colour), &[piece]), Some(colour)) => {
                Some(self.member(
                    piece,
                    self.pieces(Class { colours: anything.colours & bit(colour), ..anything }),
                ))
            }
            (Op::Equal, (Op::Property(Property::Kind), &[piece]), Some(kind)) => {
                Some(self.member(piece, self.pieces(Class { kinds: anything.kinds & bit(kind), ..anything })))
            }
            _ => None,
        }
    }

    /// `x + 1 < 3` is `x < 2`. Only small constants are moved, so that the new one fits.
    fn gather_constants(&self, op: Op<'a>, left: Term<'a>, right: Term<'a>) -> Option<Term<'a>> {
        let small = |term: Term| term.constant().filter(|value| value.unsigned_abs() < 1 << 29);
        let (sum, bound, is_on_left) =
            small(right).map(|it| (left, it, true)).or(small(left).map(|it| (right, it, false)))?;
        let (Op::Arithmetic(operator), &[one, other]) = sum.parts() else { return None };
        let (rest, bound, is_on_left) = match (operator, small(one), small(other)) {
            (Arithmetic::Add, Some(by), None) => (other, bound - by, is_on_left),
            (Arithmetic::Add, None, Some(by)) => (one, bound - by, is_on_left),
            (Arithmetic::Subtract, None, Some(by)) => (one, bound + by, is_on_left),
            (Arithmetic::Subtract, Some(whole), None) => (other, whole - bound, !is_on_left),
            _ => return None,
        };
        let bound = self.constant(bound);
        (rest.ty == TermType::Number)
            .then(|| self.make(op, &if is_on_left { [rest, bound] } else { [bound, rest] }))
    }

    /// Only the one member is tried, and not the whole set.
    fn membership(&self, value: Term<'a>, set: Term<'a>) -> Option<Term<'a>> {
        let (within, exists) = (|&set: &Term<'a>| self.member(value, set), || self.is_something(value));
        Some(match (value.parts(), set.parts()) {
            _ if set == self.empty() || value.constant() == Some(NOTHING) => self.truth(false),
            _ if set == self.everything(set.ty) => exists(),
            (_, (Op::Union, parts)) => self.or(parts.iter().map(within)),
            (_, (Op::Intersection, parts)) => self.and(parts.iter().map(within)),
            (_, (Op::Complement(_), [inner])) => self.and([exists(), self.not(within(inner))]),
            (_, (Op::When(_), &[condition])) => self.and([exists(), condition]),
            (_, (Op::If, [condition, yes, no])) => self.either(*condition, within(yes), within(no)),
            (_, (Op::Single, &[other])) if !other.may_be_nothing() => self.equal(value, other),
            (_, (Op::Single, &[other])) => self.and([exists(), self.equal(value, other)]),
            (_, (Op::Filter(var), [members, condition])) => {
                self.and([within(members), self.substitute(*condition, var, value)])
            }
            ((Op::Nth, &[cells, _]), (Op::Tops(class), _)) if self.class_of(cells).within(class) => exists(),
            ((Op::Nth, &[cells, _]), (Op::Tops(class), _)) if self.class_of(cells).meet(class).is_empty() => {
                self.truth(false)
            }
            (_, (Op::StandingIn, &[cells])) => self.member(self.cell_of(value), cells),
            ((Op::Known(class), _), (Op::Pieces(other), _)) if class.within(other) => self.truth(true),
            ((Op::Known(class), _), (Op::Pieces(other), _)) if class.meet(other).is_empty() => {
                self.truth(false)
            }
            ((Op::Known(_), &[piece]), (Op::Pieces(_), _)) => self.member(piece, set),
            ((Op::Property(Property::Top), &[cell]), (Op::Pieces(_), _)) => {
                self.member(cell, self.holding(set))
            }
            ((Op::Property(Property::Cell), &[piece]), (Op::Tops(class), _)) => match piece.op {
                Op::Known(known) if known.places == Places::TOP && known.within(class) => self.truth(true),
                Op::Known(known) if known.places == Places::TOP && known.meet(class).is_empty() => {
                    self.truth(false)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    fn are_tops_on_cells(&self, set: Term<'a>) -> bool {
        set.ty == TermType::Pieces
            && self.class_of(set).places == Places::TOP
            && set.speaks_of_cells()
            && !set.is_opaque()
    }

    fn existence(&self, set: Term<'a>) -> Option<Term<'a>> {
        let factors: Vec<_> = self.split(Op::Intersection, set).collect();
        let others = |but: Term<'a>| factors.iter().copied().filter(move |&factor| factor != but);
        let rest = |but| self.intersection(others(but).chain([self.everything(set.ty)]));
        // Taking one union apart lets the search stop early. Taking several apart would multiply them.
        let is_only_union = factors.iter().filter(|factor| factor.op == Op::Union).count() == 1;
        factors.iter().find_map(|&factor| match factor.parts() {
            (Op::When(_), &[condition]) => Some(self.and([condition, self.any(rest(factor))])),
            (Op::Single, &[member]) if !factors.iter().any(|it| matches!(it.op, Op::Row(_))) => {
                Some(self.member(member, rest(factor)))
            }
            (Op::Union, parts) if is_only_union && factor.cost > parts.len() as u32 => {
                Some(self.or(parts.iter().map(|&part| self.any(self.intersection([part, rest(factor)])))))
            }
            (Op::FlatMap(var), &[members, each]) if !rest(factor).mentions(var) => {
                Some(self.any(self.filter(members, var, self.any(self.intersection([each, rest(factor)])))))
            }
            _ => None,
        })
    }

    fn property(&self, property: Property, of: Term<'a>) -> Option<Term<'a>> {
        let only = |bits: u64| bits.is_power_of_two().then(|| self.constant(bits.trailing_zeros() as i32));
        match (property, of.parts()) {
            (_, (Op::Const(NOTHING), _)) if property.ty() == Type::Number => Some(self.constant(0)),
            (_, (Op::Const(NOTHING), _)) => Some(of),
            (Property::Colour, (Op::Known(class), _)) => only(class.colours),
            (Property::Kind, (Op::Known(class), _)) => only(class.kinds),
            (Property::Cell, (Op::Known(class), _)) if class.at(Places::STANDING).is_empty() => {
                Some(self.constant(NOTHING))
            }
            (Property::Cell, (Op::Known(_), [piece])) if piece.op == Op::Property(Property::Top) => {
                Some(piece.args[0])
            }
            (Property::Cell, (Op::Property(Property::Top), &[cell])) if cell.ty == TermType::Cell => {
                Some(self.branch(self.member(cell, self.occupied()), cell, self.constant(NOTHING)))
            }
            _ => None,
        }
    }
}

fn order(term: Term) -> (bool, u32) {
    (term.constant().is_some(), term.id)
}

#[cfg(test)]
mod tests {
    use crate::fixture::{CELL, colour, unknown, with_terms};

    #[test]
    fn order_repeats_and_double_negation_make_no_difference() {
        with_terms(|t| {
            let [a, b] = [0, 1].map(|index| t.any(unknown(t, index)));
            assert_eq!(t.and([a, b, a]), t.not(t.or([t.not(b), t.not(a)])));
            assert_eq!(t.or([a, b, t.not(a)]), t.truth(true));
            assert_ne!(t.and([a, b]), t.or([a, b]));
        });
    }

    #[test]
    fn a_count_above_zero_is_any() {
        with_terms(|t| {
            let count = t.make(crate::Op::Count, &[unknown(t, 0)]);
            assert_eq!(t.less(t.constant(0), count), t.any(unknown(t, 0)));
            assert_eq!(t.equal(count, t.constant(0)), t.not(t.any(unknown(t, 0))));
        });
    }

    #[test]
    fn constants_gather_on_one_side() {
        use rules_ir::Arithmetic::{Add, Subtract};
        with_terms(|t| {
            let (x, number) =
                (t.make(crate::Op::Variable(0, crate::TermType::Number), &[]), |it: i32| t.constant(it));
            let apply = |operator, one, other| t.make(crate::Op::Arithmetic(operator), &[one, other]);
            assert_eq!(t.less(apply(Add, x, number(1)), number(3)), t.less(x, number(2)));
            assert_eq!(t.less(number(0), apply(Subtract, number(5), x)), t.less(x, number(5)));
            assert_eq!(t.equal(apply(Subtract, x, number(2)), number(4)), t.equal(x, number(6)));
        });
    }

    #[test]
    fn a_test_of_one_member_takes_its_set_apart() {
        with_terms(|t| {
            let (cell, sets) = (t.var(CELL), [unknown(t, 0), colour(t, 0)]);
            assert_eq!(t.member(cell, t.union(sets)), t.or(sets.map(|set| t.member(cell, set))));
        });
    }

    #[test]
    fn the_first_of_some_cells_is_what_they_are() {
        with_terms(|t| {
            let first = t.make(crate::Op::Nth, &[colour(t, 0), t.constant(1)]);
            assert_eq!(t.cell_of(t.top(first)), first);
            assert_eq!(t.member(first, colour(t, 1)), t.truth(false));
        });
    }
}
