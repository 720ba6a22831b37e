//! A `rank by` whose number, or a term of it, is the same for every player.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Arithmetic, Dependencies, Effect, Expr, Node, Slot};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (id, clause) in context.own_clauses_by_id() {
        for effect in clause.law.effects() {
            let Effect::RankBy(whole) = effect else { continue };
            if let Some(score) = shared_term(whole) {
                let message = match score == whole {
                    true => "this is the same for every player, so the game is always drawn",
                    false => "this is the same for every player, so it makes no difference",
                };
                let warning = Diagnostic::warning(
                    Code::NoEffect,
                    context.span_in_clause(id, Node::Expr(score)),
                    message,
                );
                let warning = warning.help("count the `own` pieces, or remember the number `per player`");
                let read = context
                    .book
                    .variables
                    .iter()
                    .filter(|it| it.sets() == 0 && score.reads().meets(Dependencies::variable(it.index)));
                found.push(
                    read.fold(warning, |warning, it| warning.label(it.span, "all the players share this")),
                );
            }
        }
    }
    found
}

/// What a score is taken from may be shared, as in `count of cells - count of enemy`.
fn shared_term(score: &Expr) -> Option<&Expr> {
    match score {
        _ if !score.reads().meets(Dependencies::slot(Slot::PLAYER)) => {
            score.reads().meets(Dependencies::STATE).then_some(score)
        }
        Expr::Arithmetic(sign @ (Arithmetic::Add | Arithmetic::Subtract), left, right) => {
            shared_term(left).filter(|_| *sign == Arithmetic::Add).or_else(|| shared_term(right))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn a_score_must_say_whose_it_is() {
        let game = with_law(DUEL, "when stuck do rank by count of king in file 1");
        findings(&[("game", &game)]).assert_has("no-effect", "count of king in file 1", "always drawn");
        let sum = game.replace("file 1", "file 1 + count of own in row 3");
        findings(&[("game", &sum)]).assert_has("no-effect", "count of king in file 1", "makes no difference");
        assert_quiet(&[("game", &game.replace("of king", "of own king"))]);
    }
}
