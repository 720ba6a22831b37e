//! `passed` or `distance`, said of moves that pass no cell.

use diagnostics::{Code, Diagnostic};
use interpreter::Kind;
use rules_ir::{Clause, Dependencies, Event, Expr, Filter, Law, Leg, Node, Offer, Reach, SetExpr, Verb};

use crate::bounds::kinds_of;
use crate::conditions::{condition_of, may_be_about};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let each = |(id, clause): (usize, &Clause)| {
        let condition = condition_of(&clause.law)?;
        let mut reads = condition.reads();
        let effects = clause.law.effects().iter().take_while(|it| !it.asks());
        effects.for_each(|effect| effect.each_phrase(&mut |phrase| reads |= phrase.reads()));
        let offers = offers_concerned(context, &clause.law, &condition)
            .filter(|_| reads.meets(Dependencies::PASSED))?;
        let reasons: Vec<_> = offers.into_iter().map(why_nothing_is_passed).collect::<Option<_>>()?;
        let (reason, span) =
            (reasons.into_iter().min()?, context.span_in_clause(id, Node::Set(&SetExpr::Passed)));
        // A definition may be there for other clauses, whose moves do pass cells.
        let word = context.source(span);
        let value = [("passed", "is always empty"), ("distance", "is always 1")]
            .into_iter()
            .find(|it| it.0 == word)?
            .1;
        Some(Diagnostic::warning(Code::NoEffect, span, format!("`{word}` {value} here")).help(reason))
    };
    context.own_clauses_by_id().filter_map(each).collect()
}

/// The offers of whose actions a clause speaks.
fn offers_concerned<'a>(context: &LintContext<'a>, law: &'a Law, condition: &Expr) -> Option<Vec<&'a Offer>> {
    let verb = match law {
        Law::Allow(offer, _) => return Some(vec![offer]),
        Law::Forbid(Filter { verb, .. })
        | Law::Prefer(Filter { verb, .. })
        | Law::React { event: Event::After(verb), .. } => *verb,
        Law::Promote { .. } => Verb::Move,
        _ => return None,
    };
    let kinds = || Kind::first_n(context.book.kinds.len()).filter(|&kind| may_be_about(condition, kind));
    Some(
        context
            .offers()
            .filter(|it| verb.covers(it.verb) && kinds().any(|kind| kinds_of(&it.subject).has(kind)))
            .collect(),
    )
}

fn why_nothing_is_passed(offer: &Offer) -> Option<&'static str> {
    let Reach::By(legs) = &offer.reach else {
        return Some(
            "a piece that goes straight `to` or `on` a cell passes nothing; the cells on the line are `between origin and target`",
        );
    };
    match &legs[..] {
        [Leg::Leap(..)] => Some(
            "a `leap` passes nothing; for a move that can be blocked, spell out its way, as in `step orthogonal then step outward`",
        ),
        [Leg::Jump(Expr::Const(1), _)] => {
            Some("a `step` goes to a neighbour; to go over a cell, write `jump 2`")
        }
        [Leg::Roam(..)] => Some("a `roam` counts as passing nothing; say what it may cross with `over`"),
        [Leg::Repeat(repeat)] if repeat.over.is_none() => Some(
            "a way that is `repeated` counts as passing nothing; say what each round must meet with `over` or `while`",
        ),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn the_way_that_passes_nothing_is_named() {
        for (law, marked, help) in [
            ("allow move king by leap 1 2 when every passed is empty", "passed", "then step outward"),
            ("allow move king to empty when distance < 3", "distance", "`between origin and target`"),
            ("forbid move king when any enemy in passed", "passed", "`jump 2`"),
            ("after move king do capture enemy in passed", "passed", "`jump 2`"),
        ] {
            findings(&[("game", &with_law(DUEL, law))]).assert_has("no-effect", marked, help);
        }
        assert_quiet(&[(
            "game",
            &with_law(DUEL, "allow move king by jump 2 forward\nafter move do capture enemy in passed"),
        )]);
    }
}
