//! A player's piece with which nothing can ever be done.

use core_board::Id;
use diagnostics::{Code, Diagnostic};
use interpreter::{Kind, Location};
use rules_ir::{Destination, Effect, Expr, Law, Node, SetExpr, Slot, Verb};

use crate::bounds::kinds_of;
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let kinds = Kind::first_n(context.book.kinds.len())
        .zip(&context.book.kinds)
        .filter(|(_, kind)| context.owns(kind.span));
    let warnings = kinds.filter_map(|(id, kind)| {
        let (message, help) = why_immobile(context, id, &kind.name)?;
        Some(Diagnostic::warning(Code::ImmobilePiece, kind.span, message).help(help))
    });
    warnings.collect()
}

fn why_immobile(context: &LintContext, kind: Kind, name: &str) -> Option<(String, String)> {
    let layouts = context.layouts.iter();
    let pieces = layouts.flat_map(|it| {
        it.pieces.iter().filter(|(piece, _)| piece.kind == kind && it.owner(piece.colour).is_some())
    });
    let starts_on_board = pieces.map(|(_, start)| matches!(start, Location::On(_))).max()?;
    let is_offered =
        |verb| context.offers().any(|offer| offer.verb == verb && kinds_of(&offer.subject).has(kind));
    // A bound word, such as `piece`, names a piece that some other clause has already brought into play.
    let is_sent = context.effects().any(|effect| match effect {
        Effect::Send(SetExpr::Only(_), _) => false,
        Effect::Send(pieces, Destination::Cell(_)) => kinds_of(pieces).has(kind),
        _ => false,
    });
    if is_sent || is_offered(Verb::Place) {
        None
    } else if !starts_on_board && !is_created_in_play(context, kind) {
        let help = format!("put it under `setup`, or add a clause such as `allow place {name} on empty`");
        Some((format!("`{name}` waits in the reserve, and nothing brings it onto the board"), help))
    } else if context.book.clauses.iter().any(|clause| is_only_forbidden(context, clause, kind)) {
        Some((
            format!("`{name}` can never move: all its moves are forbidden"),
            "give the `forbid` clause a `when`".into(),
        ))
    } else if !is_offered(Verb::Move)
        && !context.offers().any(|it| it.verb == Verb::Remove && names_kind(&it.subject, kind))
    {
        let way = if context.book.equipment.grid.is_some() { "step forward" } else { "advance 1" };
        let help = format!(
            "add a clause such as `allow move {name} by {way}`; if it is meant to stand still, see `pravidla explain immobile-piece`"
        );
        Some((format!("`{name}` can never move: no clause allows it to"), help))
    } else {
        None
    }
}

fn names_kind(pieces: &SetExpr, kind: Kind) -> bool {
    Node::Set(pieces).contains(
        &|node| matches!(node, Node::Set(SetExpr::OfKind(it)) if it.constant() == Some(kind.value())),
    )
}

/// Whether another piece may turn into one of this kind.
pub(super) fn is_created_in_play(context: &LintContext, kind: Kind) -> bool {
    let may_be = |value: &Expr| value.constant().is_none_or(|it| it == kind.value());
    let promotes = |law: &Law| matches!(law, Law::Promote { kinds, .. } if kinds.iter().any(may_be));
    context.book.clauses.iter().any(|clause| promotes(&clause.law))
        || context.effects().any(|effect| matches!(effect, Effect::ChangeKind(_, into) if may_be(into)))
}

/// `forbid move` or `forbid move KIND`, with no condition and nothing that waives it.
fn is_only_forbidden(context: &LintContext, clause: &rules_ir::Clause, kind: Kind) -> bool {
    let Law::Forbid(rules_ir::Filter { verb: Verb::Move | Verb::Play, when: Expr::And(parts), .. }) =
        &clause.law
    else {
        return false;
    };
    let its_kind = Expr::Slot(Slot::PIECE).among(SetExpr::OfKind(Box::new(Expr::Const(kind.value()))));
    parts.iter().all(|part| *part == Expr::TRUE || *part == its_kind) && !context.may_be_waived(clause)
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet, with_law};

    fn with_guard(setup: &str) -> String {
        DUEL.replace("{king: {count: 1}}", "{king: {count: 1}, guard: {count: 1}}")
            .replace("file 2}", &format!("file 2{setup}}}"))
    }

    #[test]
    fn a_piece_needs_a_move() {
        let game = with_guard(", guard: row 1 file 1");
        assert_finds(&[("game", &game)], "immobile-piece", "no clause allows it");
        assert_quiet(&[("game", &game.replace("move king", "move anything"))]);
        assert_finds(
            &[("game", &game.replace("move king", "move anything except guard"))],
            "immobile-piece",
            "`guard`",
        );
        let forbidden = with_law(&game.replace("move king", "move anything"), "forbid move guard");
        assert_finds(&[("game", &forbidden)], "immobile-piece", "forbidden");
    }

    #[test]
    fn a_waiting_piece_needs_a_way_in_but_no_move() {
        assert_finds(
            &[("game", &with_guard("").replace("move king", "move anything"))],
            "immobile-piece",
            "reserve",
        );
        assert_quiet(&[("game", &with_law(&with_guard(""), "allow place guard on empty"))]);
    }
}
