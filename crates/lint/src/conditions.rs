//! Questions about checked conditions that several checks ask.

use interpreter::Kind;
use rules_ir::{Arithmetic, Effect, Expr, Filter, Law, Node, Offer, Order, Property, SetExpr, Slot};

use crate::bounds::kinds_of;

/// The condition of a clause. That of `forbid move pawn when …` includes that the piece is a pawn.
pub(crate) fn condition_of(law: &Law) -> Option<Expr> {
    match law {
        Law::Allow(Offer { conditions, .. }, _) => {
            Some(Expr::And(conditions.iter().map(|it| it.value.clone()).collect()))
        }
        Law::Forbid(Filter { when, .. })
        | Law::Prefer(Filter { when, .. })
        | Law::React { when, .. }
        | Law::Promote { when, .. }
        | Law::Waive { when, .. }
        | Law::DrawWhen(when) => Some(when.clone()),
        Law::Always(_) | Law::RememberPositions { .. } | Law::Declaration => None,
    }
}

/// The parts that must all hold.
pub(crate) fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::And(parts) => parts.iter().flat_map(conjuncts).collect(),
        Expr::Or(parts) if parts.len() == 1 => conjuncts(&parts[0]),
        Expr::Const(1) => Vec::new(),
        _ => vec![condition],
    }
}

/// Whether a part of a condition says which pieces the clause is about.
pub(crate) fn is_subject(part: &Expr) -> bool {
    matches!(part, Expr::Member(piece, _) if **piece == Expr::Slot(Slot::PIECE))
}

/// Whether a condition leaves room for `piece` to be of a kind.
pub(crate) fn may_be_about(condition: &Expr, kind: Kind) -> bool {
    conjuncts(condition).into_iter().all(|part| match part {
        Expr::Member(piece, pieces) if **piece == Expr::Slot(Slot::PIECE) => kinds_of(pieces).has(kind),
        _ => true,
    })
}

/// `not condition`, with the `not` pushed inside `and` and `or`.
pub(crate) fn opposite(condition: &Expr) -> Expr {
    match condition {
        Expr::Not(inner) => (**inner).clone(),
        Expr::And(parts) => Expr::Or(parts.iter().map(opposite).collect()),
        Expr::Or(parts) => Expr::And(parts.iter().map(opposite).collect()),
        other => other.clone().negated(),
    }
}

/// Whether no later effect of its event runs.
pub(crate) fn is_final(effect: &Effect) -> bool {
    effect.awards_places() || matches!(effect, Effect::Order(Order::EndTurn | Order::CancelThrow))
}

/// The variable that an effect counts up or down, and whether it is up.
pub(crate) fn counter_of(effect: &Effect) -> Option<(usize, bool)> {
    let Effect::Set(index, _, Expr::Arithmetic(sign, old, _)) = effect else { return None };
    let is_old = matches!(**old, Expr::Variable(it) | Expr::PlayerVariable(it, _) if it == *index);
    (is_old && matches!(sign, Arithmetic::Add | Arithmetic::Subtract))
        .then_some((*index, *sign == Arithmetic::Add))
}

/// Whether it is the piece that the target holds, or held when the action was chosen.
pub(crate) fn is_occupant(piece: &Expr) -> bool {
    *piece == Expr::Slot(Slot::OCCUPANT) || *piece == Expr::Slot(Slot::TARGET).property(Property::Top)
}

/// The pieces of which a condition says that the target holds one, as `target holds enemy` and `occupant is enemy` do.
pub(crate) fn said_of_occupant(condition: &Expr) -> Option<&SetExpr> {
    match condition {
        Expr::Member(piece, pieces) if is_occupant(piece) => Some(pieces),
        Expr::Member(cell, cells) if **cell == Expr::Slot(Slot::TARGET) => {
            if let SetExpr::Holding(pieces) = &**cells { Some(pieces) } else { None }
        }
        _ => None,
    }
}

/// Whether a phrase is about the action and the cells near it alone. If such a condition can hold at all, random
/// positions soon show it, which is not so for one that counts, remembers or looks ahead.
pub(crate) fn is_local(phrase: Node) -> bool {
    let reads_contents = |node: &Node| {
        matches!(node, Node::Set(SetExpr::Occupied | SetExpr::Holding(_) | SetExpr::StandingIn(_)))
            || matches!(node, Node::Expr(Expr::Property(Property::Top, _)))
    };
    !phrase.contains(&|node| match node {
        Node::Expr(Expr::Count(set)) => **set != SetExpr::Passed,
        Node::Set(SetExpr::Where(members, _, condition)) => {
            **members != SetExpr::Cells || Node::Expr(condition).contains(&reads_contents)
        }
        Node::Expr(Expr::Property(property, _)) => {
            matches!(property, Property::Line | Property::Height | Property::Below | Property::Above)
        }
        Node::Expr(
            Expr::Variable(_)
            | Expr::PlayerVariable(..)
            | Expr::Repetitions
            | Expr::Unspent
            | Expr::Sum(..)
            | Expr::Exists(_)
            | Expr::FirstPiece(_)
            | Expr::Can(_)
            | Expr::Afterwards(_)
            | Expr::Supposing(..)
            | Expr::AnyChoice(_),
        )
        | Node::Set(
            SetExpr::Variable(_) | SetExpr::Covered | SetExpr::Connected(..) | SetExpr::Between(..),
        ) => true,
        _ => false,
    })
}
