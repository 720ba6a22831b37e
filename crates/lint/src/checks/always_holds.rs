//! A condition that cannot fail, such as `throw is not 5 or throw is not 6`.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Dependencies, Expr};

use crate::bounds::Bounds;
use crate::conditions::{condition_of, conjuncts};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext, bounds: &Bounds) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (id, clause) in context.own_clauses_by_id() {
        let condition = condition_of(&clause.law).unwrap_or(Expr::TRUE);
        // A constant, such as a definition that is `true` until a variant changes it, is deliberate.
        let varies = |part: &&Expr| !part.reads().within(Dependencies::OPTIONS);
        let Some(part) = conjuncts(&condition).into_iter().filter(varies).find(|it| !bounds.may_fail(it))
        else {
            continue;
        };
        let span = context.span_in_clause(id, rules_ir::Node::Expr(part));
        let help = match part {
            Expr::Or(parts) if parts.iter().all(|it| matches!(it, Expr::Not(_))) => {
                Some("whatever is one of them is not the other; for neither, join them with `and`".into())
            }
            _ => bounds.hint(part, context),
        };
        let warning = Diagnostic::warning(
            Code::NoEffect,
            span,
            "this condition always holds, so it makes no difference",
        );
        found.push(help.into_iter().fold(warning, Diagnostic::help));
    }
    found
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_quiet, findings, with_law};

    #[test]
    fn the_part_that_cannot_fail_is_marked() {
        for (game, part, words) in [
            (RACE, "(throw is not 5 or throw is not 6)", "join them with `and`"),
            (RACE, "throw < 7", "a throw is from 1 to 6"),
            (DUEL, "(piece is not own or piece is not enemy)", "join them with `and`"),
            (DUEL, "count of own king <= 1", "no more than 1"),
        ] {
            let file = with_law(game, &format!("forbid move when target holds own and {part}"));
            findings(&[("game", &file)]).assert_has("no-effect", part, words);
        }
        assert_quiet(&[("game", &with_law(RACE, "forbid move when throw is not 5 and throw is not 6"))]);
    }
}
