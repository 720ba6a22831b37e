//! A way that is gone several times over.

use rules_ir::{Dependencies, Leg, Offer, Reach, Repeat, Rounds, SetExpr, Slot, Spanned};
use terms::{Headings, Op, Places, Term, TermType};

use crate::ways::Way;
use crate::{Environment, Translator};

impl<'a> Translator<'_, 'a> {
    /// The cells on which it can end.
    pub(crate) fn repeated(&self, repeat: &Repeat, way: &Way<'_, 'a>) -> Result<Term<'a>, &'static str> {
        let (t, mut env) = (self.terms, *way.env);
        let (start, empty) = (t.single(way.origin), t.other_cells(t.occupied()));
        if repeat.over.is_some() {
            return Err("its way is repeated over pieces");
        } else if repeat.rounds != Rounds::Any {
            return Err("its way is repeated a number of times, or to the end");
        } else if repeat.onward {
            let courses = self
                .courses(repeat, way)
                .ok_or("its way goes onward under a condition, or by a length that changes")?;
            return Ok(t.union(courses.into_iter().map(|rows| t.make(Op::Flood(rows), &[start, empty]))));
        }
        let [from, to, passed] =
            [TermType::Cell, TermType::Cell, TermType::Cells].map(|ty| self.new_var(&mut env, ty, false));
        let paths =
            self.paths(&repeat.legs, &Way { origin: t.var(from), target: t.var(to), env: &env, ..*way })?;
        let round = Environment { passed: t.var(passed), ..env };
        let round = round
            .with(Slot::ORIGIN, t.var(from))
            .with(Slot::TARGET, t.var(to))
            .with(Slot::OCCUPANT, t.top(t.var(to)));
        let condition = repeat.condition.as_ref().map_or(t.truth(true), |it| self.condition(it, &round));
        let ends = t.union(paths.iter().map(|path| {
            self.over_turns(path, t.filter(path.ends, to, t.substitute(condition, passed, path.passed)))
        }));
        Ok(match (&repeat.condition, ends.parts()) {
            (Some(_), _) => t.make(Op::Closure(from), &[start, ends]),
            (None, (Op::Row(rows), &[at])) if at == t.var(from) => t.make(Op::Flood(rows), &[start, empty]),
            (None, _) => t.make(
                Op::Closure(from),
                &[start, t.provided(t.member(t.var(from), t.union([start, empty])), ends)],
            ),
        })
    }

    /// One relation for each way in which the first round can go.
    fn courses(&self, repeat: &Repeat, way: &Way<'_, 'a>) -> Option<Vec<terms::Rows<'a>>> {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let number = |length| self.value(length, way.env).constant().filter(|_| repeat.condition.is_none());
        Some(match &repeat.legs[0] {
            Leg::Leap(a, b) => equipment
                .geometry
                .leaps(number(a)?, number(b)?)
                .into_iter()
                .map(|by| t.tables.offsets(vec![by]))
                .collect(),
            Leg::Jump(length, directions) => {
                let (length, headings) = (
                    number(length)?,
                    evaluator::headings(*directions, way.colour, Default::default(), equipment),
                );
                headings.map(|heading| t.tables.steps(Headings::of([heading].into_iter()), length)).collect()
            }
            _ => return None,
        })
    }

    /// A condition without which an offer that is repeated over pieces has no action: that a first round is possible.
    pub fn may_go_over(
        &self,
        (clause, offer): (usize, &Offer),
        repeat: &Repeat,
        outer: &Environment<'a>,
    ) -> Term<'a> {
        let t = self.terms;
        let (target, over) =
            (rules_ir::Expr::Slot(Slot::TARGET), repeat.over.clone().unwrap_or(SetExpr::Cells));
        let conditions = [target.among(SetExpr::Occupied).negated(), SetExpr::Passed.and(over).exists()];
        let conditions =
            conditions.map(|value| Spanned { span: t.rules.book.clauses[clause].span, value }).into();
        let first = Offer { reach: Reach::By(repeat.legs.clone()), conditions, ..offer.clone() };
        // The piece has left its origin, which only a way that turns could find out.
        let offers = self.offers((clause, &first), t.pieces(t.anything()), outer, outer, true).ok();
        match offers.filter(|_| {
            crate::ways::is_one_line(&repeat.legs)
                && !offer.from_below
                && t.rules.equipment.geometry.lines().iter().all(|it| it.first() != it.last())
        }) {
            Some(all) => t.or(all.iter().map(|it| self.exists(it, it.condition))),
            None => t.any(self.set(&offer.subject, outer)),
        }
    }

    /// A condition without which an offer moves no covered piece among `who`.
    pub fn may_move_covered(&self, offer: &Offer, who: Term<'a>, outer: &Environment<'a>) -> Term<'a> {
        let t = self.terms;
        let general = offer
            .conditions
            .iter()
            .filter(|it| !it.value.reads().meets(Dependencies::action() | Dependencies::TRIED));
        let covered = t.intersection([who, self.set(&offer.subject, outer), t.pieces_at(Places::COVERED)]);
        self.all(general.map(|it| self.condition(&it.value, outer)).chain([t.any(covered)]))
    }
}
