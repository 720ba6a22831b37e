//! `after move when target holds enemy`: by then the target holds the piece that moved.

use diagnostics::{Code, Diagnostic, Span};
use rules_check::{Clause, Effect, Event, Law, Property, Relation, Set, Slot, Value, Verb};
use rules_syntax::{Expr, ExprKind};

use crate::bounds::colours_of;
use crate::subject::Subject;

pub(super) fn check(subject: &Subject) -> Vec<Diagnostic> {
    let plays_others = |offer: &rules_check::Offer| {
        matches!(offer.verb, Verb::Move | Verb::Place) && !colours_of(&offer.subject).is_only(Relation::Own)
    };
    if subject.offers().any(plays_others) {
        return Vec::new();
    }
    // Once an effect may have taken the mover away, the target can hold anything.
    let is_allow = |clause: &&Clause| matches!(clause.law, Law::Allow(..));
    let mut may_be_gone = subject.book.clauses.iter().filter(is_allow).any(shifts_mover);
    let mut found = Vec::new();
    for clause in &subject.book.clauses {
        let Law::React { event: Event::After(Verb::Move | Verb::Place | Verb::Play), when, .. } = &clause.law
        else {
            continue;
        };
        if let Some(instead) = trap(when).filter(|_| !may_be_gone && subject.owns(clause.span)) {
            let span = subject
                .condition(clause)
                .map_or(clause.span, |written| mention(written).unwrap_or(written.span));
            let message = "by now the target holds the piece that has just arrived";
            found.push(
                Diagnostic::warning(Code::TargetHoldsMover, span, message)
                    .help(format!("what stood there before is the `occupant`: write `{instead}`")),
            );
        }
        may_be_gone |= shifts_mover(clause);
    }
    found
}

fn shifts_mover(clause: &Clause) -> bool {
    clause.law.effects().iter().any(|effect| match effect {
        Effect::Capture(pieces, _) | Effect::Send(pieces, _) | Effect::ChangeColour(pieces, _) => {
            matches!(pieces, Set::Only(piece) if **piece == Value::Slot(Slot::PIECE))
        }
        _ => false,
    })
}

/// What to write in place of the first part of a condition that falls into the trap.
fn trap(condition: &Value) -> Option<&'static str> {
    let target = Value::Slot(Slot::TARGET);
    let stranger = |pieces: &Set| {
        let owners = colours_of(pieces);
        let each = [
            (Relation::Enemy, "occupant is enemy"),
            (Relation::Partner, "occupant is partner"),
            (Relation::Neutral, "occupant is neutral"),
        ];
        each.into_iter().find(|&(relation, _)| owners.is_only(relation)).map(|(_, instead)| instead)
    };
    match condition {
        Value::And(parts) | Value::Or(parts) => parts.iter().find_map(trap),
        Value::Not(inner) => trap(inner),
        Value::Member(member, set) if **member == target => match &**set {
            Set::Holding(pieces) => stranger(pieces),
            Set::Except(_, but) if **but == Set::Occupied => Some("occupant is nothing"),
            _ => None,
        },
        Value::Member(member, pieces) if **member == target.property(Property::Top) => stranger(pieces),
        _ => None,
    }
}

/// The part of a condition that says what the target holds.
fn mention(written: &Expr) -> Option<Span> {
    match &*written.kind {
        ExprKind::And(parts) | ExprKind::Or(parts) => parts.iter().find_map(mention),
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
    fn it_is_no_trap_before_the_move_or_once_the_mover_has_left() {
        assert_quiet(&[("game", &with_law(DUEL, "prefer move when target holds enemy"))]);
        let bounces = with_law(DUEL, "after move when target is a1 do send piece to origin");
        assert_quiet(&[("game", &bounces.replace("occupant is enemy", "target holds enemy"))]);
    }
}
