//! Evaluates terms that read no state.

use bytecode::look_up;
use core_board::{Value, encode};

use crate::{Mask, Op, Term, Terms};

/// Values for some terms: variables, or cells that the state decides.
pub type Assignment<'a> = Vec<(Term<'a>, Value)>;

impl<'a> Terms<'a> {
    /// A constant in the place of a term that reads nothing.
    pub(crate) fn fold(&self, term: Term<'a>) -> Term<'a> {
        match term.ty.is_set() {
            _ if term.args.is_empty() || term.free != 0 || !term.is_static() || self.is_exhausted() => term,
            _ if term.cost > 100_000 => term,
            true => self.fixed(self.static_set(term, &mut Vec::new())),
            false => self.constant(self.static_value(term, &mut Vec::new())),
        }
    }

    /// The terms that are not assigned must be static, and have no other free variable.
    pub fn static_value(&self, term: Term<'a>, given: &mut Assignment<'a>) -> Value {
        if let Some(&(_, value)) = given.iter().rev().find(|(known, _)| *known == term) {
            return value;
        }
        let mut value = |term: &Term<'a>| self.static_value(*term, given);
        match term.parts() {
            (Op::Const(value), _) => value,
            (Op::Lookup(table), [at]) => look_up(&table, value(at)),
            (Op::Arithmetic(operator), [left, right]) => {
                self.exact(operator.apply(value(left), value(right)))
            }
            (Op::Equal, [left, right]) => (value(left) == value(right)).into(),
            (Op::Less, [left, right]) => (value(left) < value(right)).into(),
            (Op::Not, [inner]) => (value(inner) == 0).into(),
            (Op::And, parts) => parts.iter().all(|part| value(part) != 0).into(),
            (Op::Or, parts) => parts.iter().any(|part| value(part) != 0).into(),
            (Op::If, [condition, yes, no]) => {
                let chosen = if value(condition) != 0 { yes } else { no };
                value(chosen)
            }
            (Op::Member, [member, set]) => {
                let member = value(member);
                self.static_set(*set, given).contains(member).into()
            }
            (Op::Any, [set]) => (!self.static_set(*set, given).is_empty()).into(),
            (Op::Count, [set]) => self.static_set(*set, given).len() as Value,
            (Op::Sum(var), [members, number]) => {
                let members =
                    self.static_set(*members, given).into_iter().take_while(|_| self.spend_static());
                members.fold(0, |sum: Value, member| {
                    given.push((self.var(var), member));
                    (self.exact(sum.checked_add(self.static_value(*number, given))), given.pop()).0
                })
            }
            (Op::Nth, [set, number]) => {
                let index = (value(number) as usize).wrapping_sub(1);
                encode(self.static_set(*set, given).select(index))
            }
            _ => (self.exhaust(), 0).1,
        }
    }

    /// Only the evaluator can tell whether play comes to a number that overflows.
    fn exact(&self, result: Option<Value>) -> Value {
        result.unwrap_or_else(|| (self.exhaust(), 0).1)
    }

    pub fn static_set(&self, term: Term<'a>, given: &mut Assignment<'a>) -> Mask {
        let row = |rows: &[Mask], at: Value| rows.get(at as usize).copied().unwrap_or_default();
        let image =
            |rows: &[Mask], from: Mask| from.into_iter().fold(Mask::EMPTY, |all, at| all | row(rows, at));
        let (value, mut set) = (
            |term: &Term<'a>, given: &mut _| self.static_value(*term, given),
            |term: &Term<'a>| self.static_set(*term, given),
        );
        match term.parts() {
            (Op::Fixed(mask), _) => *mask,
            (Op::Single, [member]) => Mask::only(value(member, given)),
            (Op::When(_), [condition]) => self.tables.cells() & Mask::all_if(value(condition, given) != 0),
            (Op::If, [condition, yes, no]) => {
                self.static_set(*if value(condition, given) != 0 { yes } else { no }, given)
            }
            (Op::Complement(_), [inner]) => self.tables.cells() - set(inner),
            (Op::Union, parts) => parts.iter().fold(Mask::EMPTY, |all, part| all | set(part)),
            (Op::Intersection, parts) => parts.iter().fold(Mask::FULL, |all, part| all & set(part)),
            (Op::Row(rows), [at]) => row(&rows, value(at, given)),
            (Op::Image(rows), [from]) => image(&rows, set(from)),
            (Op::Flood(rows), [from, open]) => {
                let (mut edge, open, mut reached) = (set(from), set(open), Mask::EMPTY);
                while !edge.is_empty() {
                    let new = image(&rows, edge) - reached;
                    (reached, edge) = (reached | new, new & open);
                }
                reached
            }
            (Op::Closure(var), [from, each]) => {
                let (mut rest, mut reached) = (set(from), Mask::EMPTY);
                while let Some(member) = rest.pop_lowest().filter(|_| self.spend_static()) {
                    given.push((self.var(var), member));
                    let new = (self.static_set(*each, given) - reached, given.pop()).0;
                    (rest, reached) = (rest | new, reached | new);
                }
                reached
            }
            (Op::Slide(headings), [from, open]) => {
                let (rays, open) = (self.tables.rays(headings), set(open));
                set(from).into_iter().fold(Mask::EMPTY, |all, cell| all | rays.slide(cell, open))
            }
            (Op::Between(headings), [from, ends]) => {
                let ends = set(ends);
                self.tables.rays(headings).between(value(from, given), ends)
            }
            (Op::Filter(var) | Op::FlatMap(var), [members, body]) => {
                let (members, var) = (set(members), self.var(var));
                members.into_iter().take_while(|_| self.spend_static()).fold(Mask::EMPTY, |all, member| {
                    given.push((var, member));
                    let part = match term.op {
                        Op::Filter(_) => Mask::only(member) & Mask::all_if(value(body, given) != 0),
                        _ => self.static_set(*body, given),
                    };
                    given.pop();
                    all | part
                })
            }
            _ => (self.exhaust(), Mask::EMPTY).1,
        }
    }
}
