//! A `rank by` whose number is the same for every player.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Dependencies, Effect, Node, Slot};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (id, clause) in context.own_clauses_by_id() {
        for effect in clause.law.effects() {
            if let Effect::RankBy(score) = effect
                && !score.reads().meets(Dependencies::slot(Slot::PLAYER))
                && score.constant().is_none()
            {
                let message = "this is the same for every player, so the game is always drawn";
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

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn a_score_must_say_whose_it_is() {
        let game = with_law(DUEL, "when stuck do rank by count of king in file 1");
        findings(&[("game", &game)]).assert_has("no-effect", "count of king in file 1", "always drawn");
        assert_quiet(&[("game", &game.replace("of king", "of own king"))]);
    }
}
