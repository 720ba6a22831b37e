//! `after move when target holds enemy`: by then the target holds the piece that moved.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Clause, Effect, Event, Expr, Law, Property, Relation, SetExpr, Slot, Verb};
use rules_syntax::{ExprKind, ExprNode};

use crate::bounds::colours_of;
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let plays_others = |offer: &rules_ir::Offer| {
        matches!(offer.verb, Verb::Move | Verb::Place) && !colours_of(&offer.subject).is_only(Relation::Own)
    };
    if context.offers().any(plays_others) {
        return Vec::new();
    }
    // Once an effect may have taken the mover away, the target can hold anything.
    let is_allow = |clause: &&Clause| matches!(clause.law, Law::Allow(..));
    let mut may_be_gone = context.book.clauses.iter().filter(is_allow).any(may_move_mover);
    let mut found = Vec::new();
    for clause in &context.book.clauses {
        let Law::React { event: Event::After(Verb::Move | Verb::Place | Verb::Play), when, .. } = &clause.law
        else {
            continue;
        };
        if let Some(instead) = suggested_fix(when).filter(|_| !may_be_gone && context.owns(clause.span)) {
            let span = context
                .condition(clause)
                .map_or(clause.span, |written| holds_span(written).unwrap_or(written.span));
            let message = "by now the target holds the piece that has just arrived";
            found.push(
                Diagnostic::warning(Code::TargetHoldsMover, span, message)
                    .help(format!("what stood there before is the `occupant`: write `{instead}`")),
            );
        }
        may_be_gone |= may_move_mover(clause);
    }
    found
}

pub(super) fn may_move_mover(clause: &Clause) -> bool {
    clause.law.effects().iter().any(|effect| match effect {
        Effect::Capture(pieces, _) | Effect::Send(pieces, _) | Effect::ChangeColour(pieces, _) => {
            matches!(pieces, SetExpr::Only(piece) if **piece == Expr::Slot(Slot::PIECE))
        }
        _ => false,
    })
}

/// What to write in place of the first part of a condition that makes this mistake.
fn suggested_fix(condition: &Expr) -> Option<&'static str> {
    let target = Expr::Slot(Slot::TARGET);
    let occupant_test = |pieces: &SetExpr| {
        let owners = colours_of(pieces);
        let each = [
            (Relation::Own, "occupant is own"),
            (Relation::Enemy, "occupant is enemy"),
            (Relation::Partner, "occupant is partner"),
            (Relation::Neutral, "occupant is neutral"),
        ];
        let by_owner = each.into_iter().find(|&(relation, _)| owners.is_only(relation));
        Some(by_owner.map_or("occupant is …", |(_, instead)| instead))
    };
    match condition {
        Expr::And(parts) | Expr::Or(parts) => parts.iter().find_map(suggested_fix),
        Expr::Not(inner) => suggested_fix(inner),
        Expr::Member(member, set) if **member == target => match &**set {
            SetExpr::Holding(pieces) => occupant_test(pieces),
            SetExpr::Except(_, but) if **but == SetExpr::Occupied => Some("occupant is nothing"),
            _ => None,
        },
        Expr::Member(member, pieces) if **member == target.property(Property::Top) => occupant_test(pieces),
        _ => None,
    }
}

/// The part of a condition that says what the target holds.
fn holds_span(written: &ExprNode) -> Option<Span> {
    match &*written.kind {
        ExprKind::And(parts) | ExprKind::Or(parts) => parts.iter().find_map(holds_span),
        ExprKind::Statement { subject, predicate: Some(rules_syntax::Predicate::Holds(_)), .. } => {
            matches!(&*subject.kind, ExprKind::Name(word) if word == "target").then_some(written.span)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn the_occupant_is_suggested() {
        for (condition, marked, instead) in [
            (
                "row of target is 2 and target holds enemy king",
                "target holds enemy king",
                "`occupant is enemy`",
            ),
            ("top of target is enemy", "top of target is enemy", "`occupant is enemy`"),
            ("target is empty", "target is empty", "`occupant is nothing`"),
        ] {
            let file = DUEL.replace("occupant is enemy", condition);
            findings(&[("game", &file)]).assert_has("target-holds-mover", marked, instead);
        }
    }

    #[test]
    fn it_is_no_mistake_before_the_move_or_once_the_mover_has_left() {
        assert_quiet(&[("game", &with_law(DUEL, "prefer move when target holds enemy"))]);
        let bounces = with_law(DUEL, "after move when target is a1 do send piece to origin");
        assert_quiet(&[("game", &bounces.replace("occupant is enemy", "target holds enemy"))]);
    }
}
