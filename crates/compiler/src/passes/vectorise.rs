//! Works on whole sets where the law asks member by member.
//!
//! A condition on each member is *solved*: turned into the set of all that meet it. A step from each cell becomes one
//! step back from all the ends at once, and so do slides and floods.

use bytecode::look_up;
use core_board::{Bits, Id, NOTHING, Value};
use rules_ir::{Arithmetic, Property};
use terms::{Bound, Class, Interned, Mask, Op, Places, Recur, Rows, Term, TermType, Terms, Var};

/// A table of numbers with a wider range than this is not inverted.
const MOST_VALUES: i64 = 2_048;

/// Solves conditions for one variable. A solution need only be right within `domain`.
pub(crate) struct Solver<'t, 'a> {
    pub terms: &'t Terms<'a>,
    pub var: Var,
    pub domain: Term<'a>,
}

pub(super) fn vectorise<'a>(t: &Terms<'a>, term: Term<'a>, recur: Recur<'_, 'a>) -> Term<'a> {
    let term = t.map(term, recur);
    match term.parts() {
        (Op::Filter(var), &[domain, condition]) => {
            let (solver, mut factors) = (Solver { terms: t, var, domain }, vec![domain]);
            let unsolved = |&part: &Term<'a>| {
                let solved = solver.solve(part);
                factors.extend(solved.or_else(|| solver.candidates(part)));
                solved.is_none()
            };
            let rest = t.and(t.split(Op::And, given_class(t, condition, var, domain)).filter(unsolved));
            let domain = t.intersection(factors);
            match t.split(Op::Intersection, domain).find(|factor| factor.op == Op::Single) {
                Some(single) => t.provided(t.substitute(rest, var, single.args[0]), domain),
                None => t.filter(domain, var, given_class(t, rest, var, domain)),
            }
        }
        // A search for one of several things is a search for each, and some of those may need no loop.
        (Op::Any, [set]) if let (Op::Filter(var), &[domain, condition]) = set.parts() => {
            let parts: Vec<_> = t.split(Op::And, condition).collect();
            let mut alternatives = parts.iter().filter(|part| part.op == Op::Or);
            let (Some(&only), None) = (alternatives.next(), alternatives.next()) else { return term };
            let others = t.and(parts.iter().copied().filter(|&part| part != only));
            t.or(only.args.iter().map(|&it| recur(t.any(t.filter(domain, var, t.and([it, others]))))))
        }
        (Op::FlatMap(var), &[members, each]) => for_all(t, members, var, each),
        _ => term,
    }
}

/// A condition without the questions about what is on top of a cell that the cell's being in `domain` answers.
pub(super) fn given_class<'a>(t: &Terms<'a>, condition: Term<'a>, var: Var, domain: Term<'a>) -> Term<'a> {
    let class = t.class_of(domain);
    if domain.ty != TermType::Cells || class.places != Places::TOP {
        return condition;
    }
    let (cell, tops) = (t.var(var), t.tops(class));
    t.rewrite(condition, &|term, recur| match term.parts() {
        (op, _) if !term.mentions(var) || op.changes_position() || op.binds() & var.bit() != 0 => term,
        (Op::Member, &[it, set])
            if it == cell
                && let Op::Tops(other) = set.op =>
        {
            if class.within(other) || class.meet(other).is_empty() {
                t.truth(class.within(other))
            } else {
                term
            }
        }
        (Op::Intersection, parts)
            if parts.contains(&t.single(cell)) && t.intersection([term, tops]) == t.empty() =>
        {
            t.empty()
        }
        _ => t.map(term, recur),
    })
}

/// The union of `each` over some members, in one operation if it has one for whole sets.
fn for_all<'a>(t: &Terms<'a>, members: Term<'a>, var: Var, each: Term<'a>) -> Term<'a> {
    let (is_it, again) = (|term: Term| term.op == Op::Var(var), |inner| for_all(t, members, var, inner));
    match each.parts() {
        (Op::Single, &[member]) if is_it(member) => members,
        (Op::Row(rows), &[at]) if is_it(at) => t.make(Op::Image(rows), &[members]),
        (Op::Image(_), &[from]) => t.make(each.op, &[again(from)]),
        (Op::Slide(_) | Op::Flood(_), &[from, open]) if !open.mentions(var) => {
            t.make(each.op, &[again(from), open])
        }
        (Op::Between(_), &[from, ends]) if !from.mentions(var) => t.make(each.op, &[from, again(ends)]),
        (Op::Union, parts) => t.union(parts.iter().map(|&part| again(part))),
        (Op::Intersection, parts) => {
            let (own, mut general): (Vec<Term>, Vec<Term>) =
                parts.iter().partition(|part| part.mentions(var));
            let solver = Solver { terms: t, var, domain: members };
            let (mut chosen, mut varying) = (vec![members], Vec::new());
            for part in own {
                match (part.op == Op::When(part.ty)).then(|| solver.solve(part.args[0])).flatten() {
                    Some(solved) => chosen.push(solved),
                    None => varying.push(part),
                }
            }
            general.push(match varying[..] {
                [only] => for_all(t, t.intersection(chosen), var, only),
                _ => t.flat_map(t.intersection(chosen), var, t.intersection(varying)),
            });
            t.intersection(general)
        }
        _ => t.flat_map(members, var, each),
    }
}

impl<'a> Solver<'_, 'a> {
    fn is_it(&self, term: Term<'a>) -> bool {
        term.op == Op::Var(self.var) || matches!(term.op, Op::Known(_)) && self.is_it(term.args[0])
    }

    /// Whether this is the top piece of the cell that is solved for.
    fn is_its_top(&self, term: Term<'a>) -> bool {
        match term.parts() {
            (Op::Known(_), &[piece]) => self.is_its_top(piece),
            (op, args) => op == Op::Property(Property::Top) && self.is_it(args[0]),
        }
    }

    /// All that meet a condition.
    pub fn solve(&self, condition: Term<'a>) -> Option<Term<'a>> {
        let (t, ty, is_fixed) = (self.terms, self.domain.ty, |term: Term| !term.mentions(self.var));
        let each =
            |parts: &[Term<'a>]| parts.iter().map(|&part| self.solve(part)).collect::<Option<Vec<_>>>();
        match condition.parts() {
            _ if is_fixed(condition) => Some(t.make(Op::When(ty), &[condition])),
            _ if t.is_exhausted() => None,
            (Op::Not, &[inner]) => Some(t.make(Op::Complement(ty), &[self.solve(inner)?])),
            (Op::And, parts) => Some(t.intersection(each(parts)?)),
            (Op::Or, parts) => Some(t.union(each(parts)?)),
            (Op::Member, &[value, set]) if is_fixed(set) => self.among(value, set),
            (Op::Member, &[value, set]) if is_fixed(value) => self.meeting(set, t.single(value)),
            (Op::Any, &[set]) => self.meeting(set, t.everything(set.ty)),
            (Op::Equal | Op::Less, &[left, right]) if is_fixed(right) => {
                self.compared(left, right, condition.op, false)
            }
            (Op::Equal | Op::Less, &[left, right]) if is_fixed(left) => {
                self.compared(right, left, condition.op, true)
            }
            _ => None,
        }
    }

    /// Some of those that meet a condition: all if it can be solved, or else those that need no flood of their own.
    pub fn surely(&self, condition: Term<'a>) -> Term<'a> {
        let t = self.terms;
        let without_floods = || {
            t.estimate(condition, Bound::Lower, &|term, bound| match term.op {
                Op::Flood(_) if term.mentions(self.var) => {
                    Some(if bound == Bound::Lower { t.empty() } else { t.everything(term.ty) })
                }
                Op::Not | Op::And | Op::Or | Op::Any | Op::Union | Op::Intersection | Op::Image(_)
                    if term.mentions(self.var) =>
                {
                    None
                }
                _ => Some(term),
            })
        };
        self.solve(condition).or_else(|| self.solve(without_floods())).unwrap_or(t.empty())
    }

    /// For a condition that cannot be solved, a set outside which it fails.
    pub fn candidates(&self, condition: Term<'a>) -> Option<Term<'a>> {
        let (t, of_part) =
            (self.terms, |&part: &Term<'a>| self.solve(part).or_else(|| self.candidates(part)));
        let set = match condition.parts() {
            (Op::And, parts) => {
                return parts.iter().filter_map(of_part).reduce(|one, other| t.intersection([one, other]));
            }
            (Op::Or, parts) => return Some(t.union(parts.iter().map(of_part).collect::<Option<Vec<_>>>()?)),
            (Op::Any, [set]) if matches!(set.op, Op::Filter(_)) => set.args[0],
            (Op::Any, &[set]) => set,
            _ => return None,
        };
        let (own, general): (Vec<_>, Vec<_>) =
            t.split(Op::Intersection, set).partition(|part| part.mentions(self.var));
        let wanted = t.intersection(general);
        own.into_iter().find_map(|part| match part.parts() {
            (Op::Row(_), _) => self.meeting(part, wanted),
            // If one cell opens, a slide gets further only if it stopped there, and so did one from the other end.
            (Op::Slide(headings), &[from, open])
                if !from.mentions(self.var) && self.differs_only_there(open) =>
            {
                let open = t.substitute(open, self.var, t.constant(NOTHING));
                let (forth, back) =
                    (t.make(part.op, &[from, open]), t.make(Op::Slide(headings.opposite()), &[wanted, open]));
                Some(t.union([
                    t.make(Op::When(TermType::Cells), &[t.any(t.intersection([forth, wanted]))]),
                    t.intersection([forth, back]),
                ]))
            }
            _ => None,
        })
    }

    /// Whether the cell that is solved for decides nothing about a set but whether that cell is in it.
    fn differs_only_there(&self, set: Term<'a>) -> bool {
        match set.parts() {
            (Op::Single, &[member]) if self.is_it(member) => true,
            (Op::Union | Op::Intersection | Op::Complement(_), parts) => {
                parts.iter().all(|&part| self.differs_only_there(part))
            }
            _ => !set.mentions(self.var),
        }
    }

    /// Those for which a value is in a fixed set.
    fn among(&self, value: Term<'a>, set: Term<'a>) -> Option<Term<'a>> {
        let t = self.terms;
        match value.parts() {
            _ if self.is_it(value) => Some(set),
            (Op::Known(_), &[piece]) => self.among(piece, set),
            (Op::Property(Property::Top), &[cell]) => self.among(cell, t.holding(set)),
            (Op::Property(Property::Cell), &[piece]) => self.among(piece, t.standing_in(set)),
            (Op::Lookup(table), &[at])
                if at.ty == TermType::Cell
                    && (look_up(&table, NOTHING) == NOTHING || !at.may_be_nothing()) =>
            {
                let graph = t.tables.relation(|cell| Mask::only(look_up(&table, cell.value())));
                self.among(at, self.preimage(graph, set))
            }
            _ => None,
        }
    }

    fn preimage(&self, rows: Rows<'a>, cells: Term<'a>) -> Term<'a> {
        self.terms.make(Op::Image(self.terms.tables.inverse(rows)), &[cells])
    }

    /// Those for which a set has a member in a fixed one.
    fn meeting(&self, set: Term<'a>, wanted: Term<'a>) -> Option<Term<'a>> {
        let (t, is_fixed) = (self.terms, |term: Term| !term.mentions(self.var));
        match set.parts() {
            _ if is_fixed(set) => self.solve(t.any(t.intersection([set, wanted]))),
            (Op::Single, &[value]) => self.among(value, wanted),
            (Op::Row(rows), &[at]) if at.ty == TermType::Cell => self.among(at, self.preimage(rows, wanted)),
            (Op::Image(rows), &[from]) => self.meeting(from, self.preimage(rows, wanted)),
            (Op::Flood(rows), &[from, open]) if is_fixed(open) => {
                self.meeting(from, t.make(Op::Flood(t.tables.inverse(rows)), &[wanted, open]))
            }
            (Op::Slide(headings), &[from, open]) if is_fixed(open) => {
                self.meeting(from, t.make(Op::Slide(headings.opposite()), &[wanted, open]))
            }
            (Op::Between(headings), &[from, ends])
                if is_fixed(from) && !t.rules.equipment.geometry.has_twin_rays() =>
            {
                let slide = |open| t.make(Op::Slide(headings), &[t.single(from), open]);
                // Only `passed` crosses holes, and its end always lies in line.
                let all = t.everything(TermType::Cells);
                self.meeting(
                    ends,
                    t.except(
                        if headings.crosses_holes { all } else { slide(all) },
                        slide(t.other_cells(wanted)),
                    ),
                )
            }
            (Op::Union, parts) => Some(
                t.union(parts.iter().map(|&part| self.meeting(part, wanted)).collect::<Option<Vec<_>>>()?),
            ),
            (Op::Intersection, parts) => self.meeting_all(parts, wanted),
            (Op::Filter(inner), &[members, condition])
                if is_fixed(members) && inner.index != self.var.index && !wanted.mentions(inner) =>
            {
                Some(for_all(t, t.intersection([members, wanted]), inner, self.solve(condition)?))
                    .filter(|_| self.var.ty == TermType::Cell)
            }
            _ => None,
        }
    }

    fn meeting_all(&self, parts: &[Term<'a>], wanted: Term<'a>) -> Option<Term<'a>> {
        let t = self.terms;
        let (mut own, general): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.mentions(self.var));
        let wanted = t.intersection(general.into_iter().chain([wanted]));
        // A way never ends where it began. That makes no difference if no such beginning is wanted.
        let not_itself = t.other_cells(t.single(t.var(self.var)));
        let leaves = |part: &Term<'a>| matches!(part.parts(), (Op::Row(rows), &[at]) if self.is_it(at) && (0..).zip(rows.0).all(|(cell, row)| !row.contains(cell)));
        let is_needed = !own.iter().any(leaves) && t.intersection([wanted, self.domain]) != t.empty();
        own.retain(|&part| part != not_itself || is_needed);
        let (conditions, own): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|part| matches!(part.op, Op::When(_)));
        let reached = match own[..] {
            [] => self.solve(t.any(wanted))?,
            [only] => self.meeting(only, wanted)?,
            _ => return None,
        };
        let solved = conditions.iter().map(|part| self.solve(part.args[0])).chain([Some(reached)]);
        Some(t.intersection(solved.collect::<Option<Vec<_>>>()?))
    }

    /// Those for which `value` compares so with a fixed value, which stands on the left if `is_flipped`.
    fn compared(&self, value: Term<'a>, fixed: Term<'a>, op: Op<'a>, is_flipped: bool) -> Option<Term<'a>> {
        let t = self.terms;
        let compare = |value| t.make(op, &if is_flipped { [fixed, value] } else { [value, fixed] });
        match value.parts() {
            (Op::Var(_) | Op::Known(_), _) if op == Op::Equal => self.among(value, t.single(fixed)),
            (Op::Property(Property::Top), _) if op == Op::Equal && self.is_its_top(value) => {
                let are_both_missing = t.provided(t.not(t.is_something(fixed)), t.other_cells(t.occupied()));
                Some(t.union([t.holding(t.single(fixed)), are_both_missing]))
            }
            (Op::Property(Property::Cell), &[piece]) if op == Op::Equal => {
                let off_board = self.among(piece, t.pieces_at(Places::WAITING | Places::OUT))?;
                Some(t.union([
                    self.among(value, t.single(fixed))?,
                    t.provided(t.not(t.is_something(fixed)), off_board),
                ]))
                .filter(|_| self.is_it(piece))
            }
            (Op::Property(property @ (Property::Colour | Property::Kind)), &[piece]) if op == Op::Equal => {
                let (anything, is_colour) = (t.anything(), property == Property::Colour);
                let having = |value: Value| {
                    t.pieces(if is_colour {
                        Class { colours: 1 << value, ..anything }
                    } else {
                        Class { kinds: 1 << value, ..anything }
                    })
                };
                let values =
                    Bits::<1>::from_words([if is_colour { anything.colours } else { anything.kinds }]);
                let alike = values.into_iter().fold(t.empty(), |others, it| {
                    t.branch(t.equal(fixed, t.constant(it)), having(it), others)
                });
                let are_both_missing = t.and([t.not(t.is_something(fixed)), t.not(t.is_something(piece))]);
                Some(t.union([self.among(piece, alike)?, self.solve(are_both_missing)?]))
            }
            (Op::Lookup(table), &[at]) if at.ty == TermType::Cell => {
                let holds = |entry, other| {
                    if op == Op::Equal {
                        entry == other
                    } else if is_flipped {
                        other < entry
                    } else {
                        entry < other
                    }
                };
                let (cells, missing) =
                    (self.inverted(table, fixed, holds)?, compare(t.constant(look_up(&table, NOTHING))));
                self.solve(t.or([t.member(at, cells), t.and([t.not(t.is_something(at)), missing])]))
            }
            _ => None,
        }
    }

    /// The cells whose entry in a table stands in a relation to a value.
    fn inverted(
        &self,
        table: Interned<'a, [Value]>,
        value: Term<'a>,
        holds: impl Fn(Value, Value) -> bool,
    ) -> Option<Term<'a>> {
        let t = self.terms;
        // One row below the lowest entry and one above the highest stand for all values further out.
        let (low, high) = (table.iter().min()?.checked_sub(1)?, table.iter().max()?.checked_add(1)?);
        (i64::from(high) - i64::from(low) < MOST_VALUES).then(|| {
            let row = |other| {
                t.tables.cells().into_iter().filter(|&cell| holds(look_up(&table, cell), other)).collect()
            };
            let index = t.make(Op::Arithmetic(Arithmetic::Subtract), &[value, t.constant(low)]);
            let index =
                t.make(Op::Lookup(t.tables.lookup((-1..=high - low).map(|index| index.max(0)))), &[index]);
            t.make(Op::Row(t.tables.rows((low..=high).map(row))), &[index])
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::Pass;
    use crate::fixture::condition;

    #[test]
    fn a_step_from_each_cell_is_one_image() {
        let phrase = "any empty where any step forward from it holds enemy";
        assert_eq!(condition(phrase, None), "IfImage");
        assert!(condition(phrase, Some(Pass::Vectorise)).contains("Next"));
    }

    #[test]
    fn slides_and_floods_run_backwards_from_the_ends() {
        assert_eq!(condition("any empty where any slide diagonal from it holds enemy", None), "IfSlide");
        assert_eq!(
            condition("any empty where no roam orthogonal from it holds own", None),
            "IfAny Flood AndNot IfAny"
        );
    }

    #[test]
    fn only_the_alternative_that_cannot_be_solved_keeps_its_loop() {
        let phrase = "any empty where any step forward from it holds enemy or count of (empty in slide diagonal from it) is 3";
        let code = condition(phrase, None);
        assert!(code.starts_with("IfImage") && code.matches("Next").count() == 1, "{code}");
    }
}
