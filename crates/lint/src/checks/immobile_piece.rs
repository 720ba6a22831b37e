//! A player's piece with which nothing can ever be done.

use diagnostics::{Code, Diagnostic};
use interpreter::Id;
use rules_check::{Destination, Effect, Law, Node, Set, Slot, Value, Verb};

use crate::bounds::kinds_of;
use crate::subject::Subject;

pub(super) fn check(subject: &Subject) -> Vec<Diagnostic> {
    let kinds = subject.book.kinds.iter().enumerate().filter(|(_, kind)| subject.owns(kind.span));
    let warnings = kinds.filter_map(|(index, kind)| {
        let (message, help) = hindrance(subject, index, &kind.name)?;
        Some(Diagnostic::warning(Code::ImmobilePiece, kind.span, message).help(help))
    });
    warnings.collect()
}

fn hindrance(subject: &Subject, kind: usize, name: &str) -> Option<(String, String)> {
    let layouts = subject.layouts.iter();
    let pieces = layouts.flat_map(|it| {
        it.pieces.iter().filter(|(piece, _)| piece.kind == kind as Id && it.owner(piece.colour) >= 0)
    });
    let starts_on_board = pieces.map(|&(_, cell)| cell >= 0).max()?;
    let is_offered =
        |verb| subject.offers().any(|offer| offer.verb == verb && kinds_of(&offer.subject).has(kind));
    // A word of the moment, such as `piece`, only ever means a piece that is in play by other means.
    let is_sent = subject.effects().any(|effect| match effect {
        Effect::Send(Set::Only(_), _) => false,
        Effect::Send(pieces, Destination::Cell(_)) => kinds_of(pieces).has(kind),
        _ => false,
    });
    if is_sent || is_offered(Verb::Place) {
        None
    } else if !starts_on_board && !is_made(subject, kind) {
        let help = format!("put it under `setup`, or add a clause such as `allow place {name} on empty`");
        Some((format!("`{name}` waits in the reserve, and nothing brings it onto the board"), help))
    } else if subject.book.clauses.iter().any(|clause| is_only_forbidden(subject, clause, kind)) {
        Some((
            format!("`{name}` can never move: all its moves are forbidden"),
            "give the `forbid` clause a `when`".into(),
        ))
    } else if !is_offered(Verb::Move)
        && !subject.offers().any(|it| it.verb == Verb::Remove && names_kind(&it.subject, kind))
    {
        let way = if subject.book.equipment.grid.is_some() { "step forward" } else { "advance 1" };
        let help = format!(
            "add a clause such as `allow move {name} by {way}`; if it is meant to stand still, see `pravidla explain immobile-piece`"
        );
        Some((format!("`{name}` can never move: no clause allows it to"), help))
    } else {
        None
    }
}

fn names_kind(pieces: &Set, kind: usize) -> bool {
    Node::Set(pieces)
        .contains(&|node| matches!(node, Node::Set(Set::OfKind(it)) if it.constant() == Some(kind as Id)))
}

/// Whether another piece may turn into one of this kind.
pub(super) fn is_made(subject: &Subject, kind: usize) -> bool {
    let may_be = |value: &Value| value.constant().is_none_or(|it| it == kind as Id);
    let promotes = |law: &Law| matches!(law, Law::Promote { kinds, .. } if kinds.iter().any(may_be));
    subject.book.clauses.iter().any(|clause| promotes(&clause.law))
        || subject.effects().any(|effect| matches!(effect, Effect::ChangeKind(_, into) if may_be(into)))
}

/// `forbid move` or `forbid move KIND`, with no condition and nothing that waives it.
fn is_only_forbidden(subject: &Subject, clause: &rules_check::Clause, kind: usize) -> bool {
    let Law::Forbid(rules_check::Filter { verb: Verb::Move | Verb::Play, when: Value::And(parts) }) =
        &clause.law
    else {
        return false;
    };
    let its_kind = Value::Slot(Slot::PIECE).among(Set::OfKind(Box::new(Value::Const(kind as Id))));
    let waives = |law: &Law| matches!(law, Law::Waive { paragraph, .. } if *paragraph == clause.paragraph);
    parts.iter().all(|part| *part == Value::TRUE || *part == its_kind)
        && !subject.book.clauses.iter().any(|it| waives(&it.law))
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
        assert_finds(&[("game", &with_law(DUEL, "forbid move king"))], "immobile-piece", "forbidden");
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
