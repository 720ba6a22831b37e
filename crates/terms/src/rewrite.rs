//! Rewriting a term, and replacing a variable in it.

use bytecode::IntRegister;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Op, Term, Terms, Var};

/// A rule gets a term and a function that rewrites other terms. It may leave the term to [`Terms::map`].
pub type Recur<'r, 'a> = &'r mut dyn FnMut(Term<'a>) -> Term<'a>;

impl<'a> Terms<'a> {
    /// The same operation on other arguments.
    pub fn map(&self, term: Term<'a>, change: Recur<'_, 'a>) -> Term<'a> {
        let args: Vec<_> = term.args.iter().map(|&arg| change(arg)).collect();
        if args == term.args { term } else { self.make(term.op, &args) }
    }

    /// Applies a rule from the top down, once to each different term.
    pub fn rewrite(&self, root: Term<'a>, rule: &dyn Fn(Term<'a>, Recur<'_, 'a>) -> Term<'a>) -> Term<'a> {
        self.rewrite_with(root, rule, &mut FxHashMap::default())
    }

    /// As [`Self::rewrite`], with the results of earlier uses of the same rule.
    pub fn rewrite_with(
        &self,
        term: Term<'a>,
        rule: &dyn Fn(Term<'a>, Recur<'_, 'a>) -> Term<'a>,
        done: &mut FxHashMap<Term<'a>, Term<'a>>,
    ) -> Term<'a> {
        if let Some(&result) = done.get(&term) {
            return result;
        }
        let outer = self.clause.replace(term.clause);
        let result =
            self.descend(|| rule(term, &mut |inner| self.rewrite_with(inner, rule, done))).unwrap_or(term);
        self.clause.set(outer);
        done.insert(term, result);
        result
    }

    /// Visits each different term inside some, the inner ones first.
    pub fn each_subterm(&self, roots: &[Term<'a>], visit: &mut dyn FnMut(Term<'a>)) {
        fn walk<'a>(term: Term<'a>, seen: &mut FxHashSet<Term<'a>>, visit: &mut dyn FnMut(Term<'a>)) {
            if seen.insert(term) {
                term.args.iter().for_each(|&arg| walk(arg, seen, visit));
                visit(term);
            }
        }
        let mut seen = FxHashSet::default();
        roots.iter().for_each(|&root| walk(root, &mut seen, visit));
    }

    /// A variable like `var` that is not among `taken`. The `count - 1` after it are free too.
    pub fn fresh(&self, var: Var, taken: u64, count: u32) -> Var {
        let mut indices = IntRegister::FIRST_FREE..=64 - count as u8;
        let index = indices.find(|index| taken >> index & ((1 << count) - 1) == 0);
        index.map_or_else(|| (self.exhaust(), var).1, |index| Var { index, ..var })
    }

    /// The term with `value` in the place of a variable.
    pub fn substitute(&self, root: Term<'a>, var: Var, value: Term<'a>) -> Term<'a> {
        self.rewrite(root, &|term, recur| match term.parts() {
            _ if !term.mentions(var) => term,
            (Op::Var(_), _) => value,
            // The value must be read in this position, and not in the one that the term looks at.
            (op, [.., body]) if op.changes_position() && !value.is_static() && body.mentions(var) => {
                self.make(Op::Let(var), &[value, term])
            }
            (op, [first @ .., body]) if op.binds() & var.bit() != 0 => {
                self.make(op, &Vec::from_iter(first.iter().map(|&arg| recur(arg)).chain([*body])))
            }
            (op, _) if op.binds() & value.free != 0 => {
                self.map(self.rename(term, value.free | var.bit()), recur)
            }
            _ => self.map(term, recur),
        })
    }

    /// A binding term with its variables changed to ones that are not among `taken`.
    pub fn rename(&self, term: Term<'a>, taken: u64) -> Term<'a> {
        let (old, count) = match term.op {
            Op::Let(var) | Op::Filter(var) | Op::FlatMap(var) | Op::Sum(var) | Op::Closure(var) => (var, 1),
            Op::AnyChoice(var) => (var, 3),
            _ => return term,
        };
        let new = self.fresh(old, taken | term.args[1].free | term.op.binds(), count);
        let (op, pairs) = match term.op {
            Op::Let(_) => (Op::Let(new), vec![(old, new)]),
            Op::Filter(_) => (Op::Filter(new), vec![(old, new)]),
            Op::FlatMap(_) => (Op::FlatMap(new), vec![(old, new)]),
            Op::Sum(_) => (Op::Sum(new), vec![(old, new)]),
            Op::Closure(_) => (Op::Closure(new), vec![(old, new)]),
            _ => (Op::AnyChoice(new), old.of_choice().into_iter().zip(new.of_choice()).collect()),
        };
        let body = pairs
            .into_iter()
            .fold(term.args[1], |body, (old, new)| self.substitute(body, old, self.var(new)));
        self.make(op, &[term.args[0], body])
    }
}

impl Var {
    /// The piece, the origin and the target that an [`Op::AnyChoice`] binds.
    pub fn of_choice(self) -> [Var; 3] {
        let cell = |after| Var { index: self.index + after, ty: crate::TermType::Cell, ..self };
        [self, cell(1), cell(2)]
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{unknown, with_terms};

    #[test]
    fn a_rule_that_never_ends_exhausts_the_unit() {
        with_terms(|t| {
            t.rewrite(t.any(unknown(t, 0)), &|term, recur| recur(t.not(term)));
            assert!(t.is_exhausted());
        });
    }
}
