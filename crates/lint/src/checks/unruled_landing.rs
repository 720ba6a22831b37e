//! A game on a grid whose law never says what happens when a piece lands on an enemy.

use diagnostics::{Code, Diagnostic};
use rules_ir::{
    Dependencies, Effect, Expr, Law, Node, Offer, Property, Reach, Relation, SetExpr, Slot, Verb,
};

use crate::bounds::colours_of;
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Option<Diagnostic> {
    let has_enemies = context.layouts.iter().any(|layout| layout.teams > 1);
    let is_ruled = context.mentions(&reads_other_pieces)
        || context
            .effects()
            .any(|it| matches!(it, Effect::Capture(..) | Effect::Send(_, rules_ir::Destination::Top)));
    if context.book.equipment.grid.is_none() || !has_enemies || is_ruled {
        return None;
    }
    let lands = |law: &Law| {
        matches!(
            law,
            Law::Allow(Offer { verb: Verb::Move | Verb::Place, reach: Reach::By(_) | Reach::To(_), .. }, _)
        )
    };
    let clause =
        context.book.clauses.iter().find(|clause| lands(&clause.law)).filter(|it| context.owns(it.span))?;
    let message = "a piece can land on an enemy, and no paragraph says what happens then";
    Some(
        Diagnostic::warning(Code::UnruledLanding, clause.span, message)
            .help("as it is, the piece goes on top, and the enemy is stuck beneath it")
            .help("to capture, add `after play when occupant is enemy do capture occupant`")
            .help("to keep off, add `forbid play when target holds enemy`"),
    )
}

fn reads_other_pieces(node: &Node) -> bool {
    match node {
        Node::Set(SetExpr::Holding(pieces)) => !colours_of(pieces).is_only(Relation::Own),
        Node::Set(SetExpr::Occupied | SetExpr::Covered) | Node::Expr(Expr::Slot(Slot::OCCUPANT)) => true,
        Node::Set(SetExpr::StandingIn(cells)) => matches!(**cells, SetExpr::Only(_)),
        Node::Expr(Expr::Property(property, _)) => {
            use Property::{Cell, Colour, Kind, Line};
            property.reads().meets(Dependencies::BOARD) && !matches!(property, Cell | Colour | Kind | Line)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet, with_law};

    #[test]
    fn any_word_about_it_will_do() {
        let silent = DUEL.replace("occupant is enemy", "row of target is 3");
        assert_finds(&[("game", &silent)], "unruled-landing", "capture occupant");
        assert_finds(
            &[("game", &with_law(&silent, "forbid move when target holds own"))],
            "unruled-landing",
            "on top",
        );
        for clause in [
            "forbid move when target is not empty",
            "forbid move when target holds enemy",
            "after move do capture occupant",
            "before turn do raise own",
        ] {
            assert_quiet(&[("game", &with_law(&silent, clause))]);
        }
    }
}
