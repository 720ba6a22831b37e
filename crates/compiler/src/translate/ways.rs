//! Ways to move, as operations on sets of cells.

use std::cell::Cell;

use core_board::{Colour, Heading, Id};
use rules_ir::{Arithmetic, Directions, Leg, SetExpr};
use terms::{Headings, Op, Term, TermType, Var};

use super::{Environment, Translator};

/// A way with more different turnings than this is left to the evaluator.
const MOST_PATHS: usize = 64;

/// One family of paths: from the origin to any cell of each set in turn.
#[derive(Clone)]
pub(crate) struct PathFamily<'a> {
    /// Each cell at which a leg ends and another begins, with the set that it is one of.
    pub turns: Vec<(Var, Term<'a>)>,
    pub ends: Term<'a>,
    /// The cells passed, given the origin, the turns and the target.
    pub passed: Term<'a>,
}

/// What all legs of a way share.
pub(super) struct Way<'w, 'a> {
    pub origin: Term<'a>,
    pub target: Term<'a>,
    pub colour: Option<Colour>,
    pub env: &'w Environment<'a>,
}

fn directions(leg: &Leg) -> Option<Directions> {
    match leg {
        Leg::Jump(_, directions)
        | Leg::Slide(directions, _)
        | Leg::Seek(directions)
        | Leg::Roam(directions, _) => Some(*directions),
        Leg::Leap(..) | Leg::Advance(..) => None,
    }
}

fn is_straight(leg: &Leg) -> bool {
    matches!(leg, Leg::Jump(..) | Leg::Slide(..) | Leg::Seek(_))
}

impl<'a> Translator<'_, 'a> {
    /// The cells that a way leads to.
    pub(super) fn walk(
        &self,
        legs: &[Leg],
        origin: Term<'a>,
        colour: Term<'a>,
        env: &Environment<'a>,
    ) -> Result<Term<'a>, &'static str> {
        let (t, failure) = (self.terms, Cell::new(Ok(())));
        let cells = self.by_colour(colour, &|colour| {
            let paths = self.paths(legs, &Way { origin, target: origin, colour, env });
            let paths = paths.inspect_err(|&why| failure.set(Err(why))).unwrap_or_default();
            t.union(paths.iter().map(|path| self.over_turns(path, path.ends)))
        });
        failure.get().map(|()| cells)
    }

    /// The union of a set over all the turns of a path.
    pub(super) fn over_turns(&self, path: &PathFamily<'a>, set: Term<'a>) -> Term<'a> {
        path.turns.iter().rfold(set, |inner, &(var, cells)| self.terms.flat_map(cells, var, inner))
    }

    pub(super) fn paths(&self, legs: &[Leg], way: &Way<'_, 'a>) -> Result<Vec<PathFamily<'a>>, &'static str> {
        let (t, equipment, mut env) = (self.terms, &self.terms.rules.equipment, *way.env);
        let headings = |leg, last| {
            directions(leg)
                .into_iter()
                .flat_map(move |it| evaluator::headings(it, way.colour, last, equipment))
        };
        let start = PathFamily { turns: Vec::new(), ends: t.empty(), passed: t.empty() };
        let (mut paths, mut at) = (vec![(start, Heading::UP)], way.origin);
        for (index, leg) in legs.iter().enumerate() {
            let next = legs.get(index + 1);
            let turn = next.map(|_| self.new_var(&mut env, TermType::Cell, false));
            let to = turn.map_or(way.target, |var| t.var(var));
            for (path, last) in std::mem::take(&mut paths) {
                // A leg is taken apart by heading only if the next one turns from it.
                let groups = match next.and_then(directions).is_some_and(|next| next.from_last != 0) {
                    true => headings(leg, last)
                        .map(|heading| (Headings::of([heading].into_iter()), heading))
                        .collect(),
                    false => vec![(Headings::of(headings(leg, last)), last)],
                };
                for (group, heading) in groups {
                    let [ends, passed] = self.leg(leg, [at, to], group, next.is_none(), way)?;
                    let turns = path.turns.iter().copied().chain(turn.map(|var| (var, ends))).collect();
                    let passed =
                        t.union([path.passed, passed, if next.is_some() { t.single(to) } else { t.empty() }]);
                    paths.push((PathFamily { turns, ends, passed }, heading));
                }
            }
            if paths.len() > MOST_PATHS {
                return Err("its way can turn in too many ways");
            }
            at = to;
        }
        let goes_on = |leg| directions(leg) == Some(Directions { from_facing: 0, from_last: 1 });
        let is_one_line = legs.iter().all(is_straight) && legs[1..].iter().all(goes_on);
        let line = self.between(Headings::of(headings(&legs[0], Heading::UP)), way.origin, way.target);
        let finished = |(path, _): (PathFamily<'a>, _)| {
            let passed = if legs.len() == 1 {
                path.passed
            } else {
                t.except(path.passed, t.union([way.origin, way.target].map(|end| t.single(end))))
            };
            match is_one_line {
                true => PathFamily { passed: line, ..path },
                false => PathFamily { ends: t.except(path.ends, t.single(way.origin)), passed, ..path },
            }
        };
        Ok(paths.into_iter().map(finished).collect())
    }

    /// A jump clears holes, and nothing else gets past one, so all that goes straight passes these cells.
    fn between(&self, headings: Headings, from: Term<'a>, to: Term<'a>) -> Term<'a> {
        self.terms
            .make(Op::Between(Headings { crosses_holes: true, ..headings }), &[from, self.terms.single(to)])
    }

    /// The cells that one leg reaches, and those that it passes on its way to `to`.
    fn leg(
        &self,
        leg: &Leg,
        [from, to]: [Term<'a>; 2],
        headings: Headings,
        is_last: bool,
        way: &Way<'_, 'a>,
    ) -> Result<[Term<'a>; 2], &'static str> {
        let (t, number) = (self.terms, |expr| self.value(expr, way.env));
        let steps = |length: i32| {
            t.tables
                .offsets(headings.each().map(Heading::delta).map(|(a, b)| (a * length, b * length)).collect())
        };
        let open = |over: &Option<SetExpr>| {
            over.as_ref().map_or_else(|| t.other_cells(t.occupied()), |over| self.set(over, way.env))
        };
        // Only the last leg may end on a cell that it could not pass.
        let spread = |op, open| {
            t.intersection(
                [t.make(op, &[t.single(from), open])].into_iter().chain((!is_last).then_some(open)),
            )
        };
        let ends = match leg {
            Leg::Jump(length, _) => {
                let (length, longest) = (
                    number(length),
                    t.rules.equipment.geometry.grid().map_or(0, |size| size.files.max(size.ranks)),
                );
                let lengths = (1..longest)
                    .map(|it| (it, t.equal(length, t.constant(it))))
                    .filter(|(_, is_it)| *is_it != t.truth(false));
                t.union(
                    lengths.map(|(length, is_it)| t.provided(is_it, t.make(Op::Row(steps(length)), &[from]))),
                )
            }
            Leg::Leap(one, other) => {
                let lengths = number(one).constant().zip(number(other).constant());
                let (a, b) = lengths
                    .map(|(a, b)| (a.saturating_abs(), b.saturating_abs()))
                    .ok_or("the lengths of its leap change in play")?;
                let offsets = vec![(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)];
                t.make(Op::Row(t.tables.offsets(offsets)), &[from])
            }
            Leg::Slide(_, over) => spread(Op::Slide(headings), open(over)),
            Leg::Seek(_) => {
                t.intersection([t.make(Op::Slide(headings), &[t.single(from), open(&None)]), t.occupied()])
            }
            Leg::Roam(_, over) => spread(Op::Flood(steps(1)), open(over)),
            Leg::Advance(length, backwards) => {
                let length = if *backwards {
                    t.make(Op::Arithmetic(Arithmetic::Subtract), &[t.constant(0), number(length)])
                } else {
                    number(length)
                };
                return Ok(way
                    .colour
                    .map_or([t.empty(); 2], |colour| self.advance([from, to], length, colour, way.env)));
            }
        };
        let is_step = matches!(leg, Leg::Jump(length, _) if length.constant() == Some(1));
        Ok([ends, if is_straight(leg) && !is_step { self.between(headings, from, to) } else { t.empty() }])
    }

    fn advance(
        &self,
        [from, to]: [Term<'a>; 2],
        length: Term<'a>,
        colour: Colour,
        env: &Environment<'a>,
    ) -> [Term<'a>; 2] {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let progress = |cell| self.of_cell(cell, |cell| equipment.progress(colour, cell));
        let route = t.fixed(equipment.route(colour).iter().map(|cell| cell.value()).collect());
        let (start, sum) =
            (progress(from), t.make(Op::Arithmetic(Arithmetic::Add), &[progress(from), length]));
        // The length may have changed by the time that `passed` is read, so it counts only if it is fixed.
        let end = if length.is_static() { sum } else { progress(to) };
        let var = t.fresh(
            Var { index: 0, ty: TermType::Cell, may_be_nothing: false },
            start.free | end.free | ((1 << env.next) - 1),
            1,
        );
        let lies_between =
            |low, high| t.and([t.less(low, progress(t.var(var))), t.less(progress(t.var(var)), high)]);
        let passed = t.filter(route, var, t.or([lies_between(start, end), lies_between(end, start)]));
        [t.provided(t.member(from, route), t.single(self.route_at(colour, sum))), passed]
    }
}
