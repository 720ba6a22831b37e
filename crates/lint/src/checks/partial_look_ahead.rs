//! `can` leaves out the clauses that look ahead themselves, and one of them bears on its answer.

use diagnostics::{Code, Diagnostic};
use interpreter::Kind;
use rules_ir::{Can, Clause, Expr, Law, Node, Relation, SetExpr};

use crate::bounds::{colours_of, kinds_of};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for (id, clause) in context.own_clauses_by_id() {
        let mut phrases = Vec::new();
        clause.law.each_phrase(&mut |phrase| phrase.each_descendant(&mut |node| phrases.push(node)));
        for node in phrases {
            let Node::Expr(Expr::Can(can)) = node else { continue };
            let Some(left_out) = left_out(context, clause, can) else { continue };
            let is_it = |it: &&rules_check::WrittenPhrase| {
                it.clause == Some(id) && it.phrase.node().contains(&|inner| *inner == node)
            };
            let Some(span) =
                context.phrases().iter().find(is_it).map(|it| it.span).filter(|&it| context.owns(it))
            else {
                continue;
            };
            if found.iter().all(|it| it.span != Some(span)) {
                let message = format!(
                    "this `can` leaves out a clause of `{}`, which may change its answer",
                    context.paragraph_name(left_out)
                );
                let help = match clause.law {
                    Law::React { .. } => "write `can legally` to count every clause",
                    _ => {
                        "only `can legally` counts every clause, and it belongs after the action, as in `after move when no enemy can legally move do lose`"
                    }
                };
                found.push(
                    Diagnostic::warning(Code::PartialLookAhead, span, message)
                        .label(left_out.span, "this looks ahead itself, so `can` does not try it")
                        .help(help),
                );
            }
        }
    }
    found
}

/// Whether it asks what a piece attacks. A piece attacks even where it must not go, as a pinned one does.
pub(crate) fn is_attack_test(can: &Can) -> bool {
    let is_own = colours_of(&can.who).is_only(Relation::Own) || matches!(can.who, SetExpr::Only(_));
    can.condition != Expr::TRUE
        || can.to.as_ref().is_some_and(|to| !is_own || matches!(to, SetExpr::CellsOf(_)))
}

fn left_out<'a>(context: &LintContext<'a>, asker: &Clause, can: &Can) -> Option<&'a Clause> {
    let clauses = || context.book.clauses.iter().filter(|_| !can.legally);
    let forbid = clauses().filter(|it| it.span != asker.span && !is_attack_test(can)).find(|it| {
        matches!(&it.law, Law::Forbid(filter) if can.verb.covers(filter.verb) || filter.verb.covers(can.verb))
            && it.law.looks_ahead()
    });
    // A kind whose every way to act is left out seems never to be able to.
    let allows_of = |kind: Kind| {
        clauses().filter(move |it| {
            matches!(&it.law, Law::Allow(offer, _) if can.verb.covers(offer.verb) && kinds_of(&offer.subject).has(kind))
        })
    };
    let mut kinds = Kind::first_n(context.book.kinds.len()).filter(|&kind| kinds_of(&can.who).has(kind));
    forbid.or_else(|| {
        kinds.find_map(|kind| {
            allows_of(kind).next().filter(|_| allows_of(kind).all(|it| it.law.looks_ahead()))
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    const CHECK: &str = "define in_check as any enemy can move to own king\nforbid move when afterwards in_check\nwhen stuck do draw";

    #[test]
    fn a_test_of_mobility_must_count_the_rule_of_check() {
        for (law, help) in [
            ("after move when no enemy can move do win", "write `can legally`"),
            ("forbid move when afterwards no enemy can move", "belongs after the action"),
        ] {
            let found = findings(&[("game", &with_law(DUEL, &format!("{CHECK}\n{law}")))]);
            found.assert_has("partial-look-ahead", "no enemy can move", help);
        }
        assert_quiet(&[(
            "game",
            &with_law(DUEL, &format!("{CHECK}\nafter move when no enemy can legally move do win")),
        )]);
    }

    #[test]
    fn a_test_of_attack_needs_only_a_move_that_does_not_look_ahead() {
        assert_quiet(&[("game", &with_law(DUEL, CHECK))]);
        let game = DUEL.replace("diagonal]", "diagonal] when no enemy can move to target");
        findings(&[("game", &game)]).assert_has(
            "partial-look-ahead",
            "no enemy can move to target",
            "looks ahead itself",
        );
    }
}
