//! Ways to move, as operations on sets of cells.

use std::cell::Cell;

use core_board::{Colour, Heading, Id};
use rules_ir::{Arithmetic, Directions, Leg, SetExpr};
use terms::{Headings, Mask, Op, Term, TermType, Var};

use crate::{Environment, Translator};

/// A way with more different turnings than this is left to the evaluator.
pub(crate) const MOST_PATHS: usize = 64;

/// One family of paths: from the origin to any cell of each set in turn.
#[derive(Clone)]
pub struct PathFamily<'a> {
    /// Each cell at which a leg ends and another begins, with the set that it is one of.
    pub turns: Vec<(Var, Term<'a>)>,
    pub ends: Term<'a>,
    /// The cells passed, given the origin, the turns and the target.
    pub passed: Term<'a>,
}

/// What all legs of a way share.
pub(crate) struct Way<'w, 'a> {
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
        Leg::Leap(..) | Leg::Advance(..) | Leg::AdvanceTo(..) | Leg::Repeat(_) => None,
    }
}

/// Whether all legs go the way of the first.
pub(crate) fn is_one_line(legs: &[Leg]) -> bool {
    let goes_on = |leg| directions(leg) == Some(Directions { from_last: 1, ..Directions::default() });
    legs.iter().all(Leg::is_straight) && legs[1..].iter().all(goes_on)
}

impl<'a> Translator<'_, 'a> {
    /// The cells that a way leads to.
    pub(crate) fn walk(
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
    pub(crate) fn over_turns(&self, path: &PathFamily<'a>, set: Term<'a>) -> Term<'a> {
        path.turns.iter().rfold(set, |inner, &(var, cells)| self.terms.flat_map(cells, var, inner))
    }

    pub(crate) fn paths(&self, legs: &[Leg], way: &Way<'_, 'a>) -> Result<Vec<PathFamily<'a>>, &'static str> {
        let (t, equipment, mut env) = (self.terms, &self.terms.rules.equipment, *way.env);
        let headings = |leg, last| {
            directions(leg)
                .into_iter()
                .flat_map(move |it| evaluator::headings(it, way.colour, last, equipment))
        };
        let start = PathFamily { turns: Vec::new(), ends: t.empty(), passed: t.empty() };
        if let [Leg::Repeat(repeat)] = legs {
            return Ok(vec![PathFamily {
                ends: t.except(self.repeated(repeat, way)?, t.single(way.origin)),
                ..start
            }]);
        }
        // Where two rays join the same cells, the ends of a leg do not say what it passes.
        let has_twins = equipment.geometry.has_twin_rays();
        let (mut paths, mut at) = (vec![(start, Heading::UP)], way.origin);
        for (index, leg) in legs.iter().enumerate() {
            let next = legs.get(index + 1);
            let turn = next.map(|_| self.new_var(&mut env, TermType::Cell, false));
            let to = turn.map_or(way.target, |var| t.var(var));
            for (path, last) in std::mem::take(&mut paths) {
                // A leg is taken apart by heading only if that matters.
                let is_step = matches!(leg, Leg::Jump(length, _) if length.constant() == Some(1));
                let is_turned_from = next.and_then(directions).is_some_and(|next| next.from_last != 0);
                let groups = match is_turned_from || has_twins && leg.is_straight() && !is_step {
                    true => headings(leg, last)
                        .map(|heading| (Headings::of([heading].into_iter()), heading))
                        .collect(),
                    false => vec![(Headings::of(headings(leg, last)), last)],
                };
                for (group, heading) in groups {
                    for [ends, passed] in self.leg(leg, [at, to], group, next.is_none(), way)? {
                        let turns = path.turns.iter().copied().chain(turn.map(|var| (var, ends))).collect();
                        let passed = t.union([
                            path.passed,
                            passed,
                            if next.is_some() { t.single(to) } else { t.empty() },
                        ]);
                        paths.push((PathFamily { turns, ends, passed }, heading));
                    }
                }
            }
            if paths.len() > MOST_PATHS {
                return Err("its way can turn in too many ways");
            }
            at = to;
        }
        let is_one_line = is_one_line(legs) && !has_twins;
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

    /// The cells that one leg reaches, and those that it passes on its way to `to`. A route that forks gives
    /// several such pairs.
    fn leg(
        &self,
        leg: &Leg,
        [from, to]: [Term<'a>; 2],
        headings: Headings,
        is_last: bool,
        way: &Way<'_, 'a>,
    ) -> Result<Vec<[Term<'a>; 2]>, &'static str> {
        let (t, number) = (self.terms, |expr| self.value(expr, way.env));
        let (equipment, links) = (&t.rules.equipment, directions(leg).map_or(0, |it| it.links));
        let steps = |length: i32| match (t.tables.steps(headings, length), links) {
            (rows, 0) => rows,
            (rows, _) => t.tables.relation(|cell| {
                rows[cell.index()]
                    | equipment.linked(links, way.colour, cell).map(Id::value).collect::<Mask>()
            }),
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
                let (length, geometry) = (number(length), &equipment.geometry);
                let lines = geometry.lines().iter().map(|line| line.len() as i32);
                let longest =
                    lines.chain(geometry.grid().map(|size| size.files.max(size.ranks))).fold(2, i32::max);
                let lengths = (1..longest)
                    .map(|it| (it, t.equal(length, t.constant(it))))
                    .filter(|(_, is_it)| *is_it != t.truth(false));
                t.union(
                    lengths.map(|(length, is_it)| t.provided(is_it, t.make(Op::Row(steps(length)), &[from]))),
                )
            }
            Leg::Leap(one, other) => {
                let lengths = number(one).constant().zip(number(other).constant());
                let (a, b) = lengths.ok_or("the lengths of its leap change in play")?;
                t.make(Op::Row(t.tables.offsets(equipment.geometry.leaps(a, b))), &[from])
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
                return match way.colour {
                    Some(colour) if equipment.has_plain_route() => {
                        Ok(vec![self.advance([from, to], length, colour, way.env)])
                    }
                    Some(colour) => self.advance_with_turns(from, length, colour),
                    None => Ok(Vec::new()),
                };
            }
            Leg::AdvanceTo(cells, backwards) => {
                let wanted = self.set(cells, way.env);
                return Ok(Vec::from_iter(
                    way.colour.map(|colour| self.advance_to([from, to], wanted, *backwards, colour)),
                ));
            }
            Leg::Repeat(_) => unreachable!("a repeated way is the only leg of its walk"),
        };
        let is_step = matches!(leg, Leg::Jump(length, _) if length.constant() == Some(1));
        Ok(vec![[
            ends,
            if leg.is_straight() && !is_step { self.between(headings, from, to) } else { t.empty() },
        ]])
    }
}
