//! `advance throw - 4`, which goes backwards after a low throw.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Arithmetic, Clause, Expr, Law, Leg, Node, Offer, Reach};

use crate::bounds::{Bounds, NumberSet};
use crate::context::LintContext;
use crate::texts::says;

const BACK_WORDS: &str = "back*|retreat*|reverse*|negative|späť|naspäť|dozadu|vzad|cúv*";

pub(super) fn check(context: &LintContext, bounds: &Bounds) -> Vec<Diagnostic> {
    let each = |(id, clause): (usize, &Clause)| {
        let Law::Allow(Offer { reach: Reach::By(legs), conditions, .. }, _) = &clause.law else {
            return None;
        };
        // Bounds cannot follow a condition that compares the throw with something that varies.
        let is_guarded = |throw: i32| {
            conditions.iter().any(|it| !bounds.value(&it.value, &NumberSet::one(throw)).may_be_true())
        };
        legs.iter().find_map(|leg| {
            let Leg::Advance(length @ Expr::Arithmetic(Arithmetic::Subtract, ..), is_retreat) = leg else {
                return None;
            };
            let of = |throw: i32| bounds.value(length, &NumberSet::one(throw));
            let throws: Vec<_> = bounds.throw.listed()?.into_iter().filter(|&it| !is_guarded(it)).collect();
            let low = *throws.iter().find(|&&throw| of(throw).max < 0)?;
            let is_meant = !is_retreat && says(&context.rules.paragraphs[clause.paragraph], BACK_WORDS);
            (!is_meant && throws.iter().any(|&throw| of(throw).min > 0)).then(|| {
                let span = context.span_in_clause(id, Node::Expr(length));
                let message =
                    format!("after a throw of {low} this is below 0, and the piece goes the other way");
                Diagnostic::warning(Code::ReversedMove, span, message)
                    .help(format!("to allow no move then, add `when {} > 0`", context.source(span)))
            })
        })
    };
    context.own_clauses_by_id().filter_map(each).collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings, with_law};

    #[test]
    fn a_length_that_changes_its_sign_needs_a_condition_or_a_word() {
        let game = with_law(RACE, "allow move pawn by advance throw - 4");
        findings(&[("game", &game)]).assert_has("reversed-move", "throw - 4", "`when throw - 4 > 0`");
        assert_quiet(&[("game", &game.replace("- 4", "- 4 when throw - 4 > 0"))]);
        assert_quiet(&[("game", &game.replace("- 4", "- 1"))]);
        assert_quiet(&[("game", &game.replace("by the throw.", "by the throw, or perhaps backwards."))]);
    }
}
