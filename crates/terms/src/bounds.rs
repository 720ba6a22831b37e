//! Estimates a term from above or from below, when some of what it reads is unknown.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::{Op, Term, TermType, Terms};

/// An upper bound holds, or has a member, whenever the term does. A lower bound does so only when the term does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bound {
    Upper,
    Lower,
}

impl Bound {
    fn opposite(self) -> Bound {
        if self == Bound::Upper { Bound::Lower } else { Bound::Upper }
    }
}

/// The bound of a term that needs no taking apart: the term itself, if all that it reads is known.
pub type LeafBound<'r, 'a> = &'r dyn Fn(Term<'a>, Bound) -> Option<Term<'a>>;

struct Estimator<'t, 'a> {
    terms: &'t Terms<'a>,
    leaf: LeafBound<'t, 'a>,
    done: RefCell<FxHashMap<(Term<'a>, Bound), Term<'a>>>,
}

impl<'a> Terms<'a> {
    pub fn estimate(&self, term: Term<'a>, bound: Bound, leaf: LeafBound<'_, 'a>) -> Term<'a> {
        Estimator { terms: self, leaf, done: RefCell::default() }.estimate(term, bound)
    }

    /// What may hold, or be a member, if only some terms are known.
    pub fn estimate_upper(&self, term: Term<'a>, is_known: &dyn Fn(Term<'a>) -> bool) -> Term<'a> {
        self.estimate(term, Bound::Upper, &|term, bound| {
            // Even the set of all pieces reads the board, so no bound is built from one.
            let reads_pieces = term.args.iter().any(|arg| arg.ty == TermType::Pieces);
            if is_known(term) { Some(term) } else { reads_pieces.then(|| self.loosest(term, bound)) }
        })
    }

    fn loosest(&self, term: Term<'a>, bound: Bound) -> Term<'a> {
        match (term.ty.is_set(), bound) {
            (false, _) => self.truth(bound == Bound::Upper),
            (true, Bound::Upper) => self.everything(term.ty),
            (true, Bound::Lower) => self.empty(),
        }
    }
}

impl<'a> Estimator<'_, 'a> {
    fn estimate(&self, term: Term<'a>, bound: Bound) -> Term<'a> {
        let known = self.done.borrow().get(&(term, bound)).copied();
        let outer = self.terms.clause.replace(term.clause);
        let result = known
            .or_else(|| (self.leaf)(term, bound))
            .or_else(|| self.terms.descend(|| self.take_apart(term, bound)))
            .unwrap_or(term);
        self.terms.clause.set(outer);
        self.done.borrow_mut().insert((term, bound), result);
        result
    }

    fn take_apart(&self, term: Term<'a>, bound: Bound) -> Term<'a> {
        let (t, same) = (self.terms, |inner| self.estimate(inner, bound));
        match term.parts() {
            (Op::Not | Op::Complement(_), &[inner]) => {
                t.make(term.op, &[self.estimate(inner, bound.opposite())])
            }
            (Op::Or, _) if bound == Bound::Lower => t.not(self.estimate(t.not(term), Bound::Upper)),
            // An unknown cell can be in several sets only if they meet.
            (Op::And, parts) if bound == Bound::Upper => {
                t.and(parts.iter().map(|&part| match part.parts() {
                    (Op::Member, &[cell, _])
                        if cell.ty == TermType::Cell && (self.leaf)(cell, bound) != Some(cell) =>
                    {
                        let tests = parts.iter().filter(|it| it.op == Op::Member && it.args[0] == cell);
                        same(t.any(t.intersection(tests.map(|it| it.args[1]))))
                    }
                    _ => same(part),
                }))
            }
            // These grow with each of their arguments.
            (Op::And | Op::Or | Op::Any | Op::When(_) | Op::Union | Op::Intersection, _)
            | (Op::Filter(_) | Op::FlatMap(_) | Op::Image(_) | Op::Flood(_) | Op::Slide(_), _) => {
                t.map(term, &mut { same })
            }
            (Op::Member | Op::Between(_) | Op::Let(_), &[value, set])
                if (self.leaf)(value, bound) == Some(value) && set.ty != TermType::Number =>
            {
                t.make(term.op, &[value, same(set)])
            }
            (Op::If, &[condition, yes, no]) if term.ty.is_set() => t.union([
                t.provided(same(condition), same(yes)),
                t.provided(same(t.not(condition)), same(no)),
            ]),
            _ => t.loosest(term, bound),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{colour, unknown, with_terms};

    #[test]
    fn a_complement_turns_the_bound_round() {
        with_terms(|t| {
            let (red, other) = (colour(t, 0), unknown(t, 0));
            let bound = |term, bound| t.estimate(term, bound, &|term, _| (term == red).then_some(term));
            assert_eq!(bound(t.except(red, other), Bound::Upper), red);
            assert_eq!(bound(t.except(red, other), Bound::Lower), t.empty());
            assert_eq!(bound(t.union([red, other]), Bound::Lower), red);
        });
    }

    #[test]
    fn an_unknown_cell_needs_its_sets_to_meet() {
        with_terms(|t| {
            let (cell, sets) = (t.make(Op::Variable(0, TermType::Cell), &[]), [colour(t, 0), unknown(t, 0)]);
            let upper =
                t.estimate_upper(t.and(sets.map(|set| t.member(cell, set))), &|term| sets.contains(&term));
            assert_eq!(upper, t.any(t.intersection(sets)));
        });
    }

    #[test]
    fn a_bound_from_static_terms_reads_no_state() {
        with_terms(|t| {
            let any_waiting = t.any(t.pieces_at(crate::Places::WAITING));
            assert_eq!(t.estimate_upper(any_waiting, &|term| term.is_static()), t.truth(true));
        });
    }
}
