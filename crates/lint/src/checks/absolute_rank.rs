//! A goal on `rank 8`, in a game whose sides face each other: it is the far row for one and the home row for the other.

use diagnostics::{Code, Diagnostic};
use interpreter::Location;
use rules_format::PerColourSpec;
use rules_ir::{Law, Verb};
use rules_syntax::{ExprKind, ExprNode, Predicate, Written};

use super::ends_game;
use crate::context::{LintContext, has_like_armies};

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let Some(layout) = context.layouts.first() else { return Vec::new() };
    let (Some(grid), [one, other]) = (layout.geometry.grid(), &layout.players[..]) else { return Vec::new() };
    let [one, other] = [one, other].map(|side| side.colours[0]);
    // Where pieces are only placed, no side has a home.
    let has_homes = layout.pieces.iter().any(|it| it.1 != Location::Waiting)
        && context.offers().any(|it| it.verb == Verb::Move);
    if layout.facing[one.index()].opposite() != layout.facing[other.index()]
        || !has_like_armies(layout)
        || !has_homes
    {
        return Vec::new();
    }
    let shared_zones = context.rules.equipment.zones.iter().flat_map(|(_, spec)| match spec {
        PerColourSpec::Same(texts) => &texts[..],
        PerColourSpec::Each(_) => &[],
    });
    let zones: Vec<_> = shared_zones
        .filter(|it| context.owns(it.span))
        .filter_map(|it| rules_syntax::parse_entry(it).ok())
        .collect();
    let in_zones = || zones.iter().flat_map(|it| Written::Expr(&it.first).descendants());
    let in_clauses = |is_goal: bool| {
        let clauses = context
            .own_clauses()
            .filter(move |it| !is_goal || ends_game(&it.law) || matches!(it.law, Law::Promote { .. }));
        let written = clauses.filter_map(|it| context.written(it)).map(|it| it.descendants());
        written.filter(move |parts| !is_goal || !parts.iter().any(|it| names_colour(context, it))).flatten()
    };
    let named: Vec<_> = in_zones().chain(in_clauses(false)).filter_map(rank).map(|it| it.1).collect();
    let is_end =
        |number: i32| [1, grid.ranks].contains(&number) && !named.contains(&(grid.ranks + 1 - number));
    let warning = |(expr, number): (&ExprNode, i32)| {
        let [one, other] = [one, other].map(|it| &context.book.colours[it.index()]);
        Diagnostic::warning(
            Code::OneSided,
            expr.span,
            format!(
                "rank {number} is the far row for one of {one} and {other}, and the home row for the other"
            ),
        )
        .help(format!("`row` counts from the player's own side: the far row is `row {}`", grid.ranks))
    };
    in_zones().chain(in_clauses(true)).filter_map(rank).filter(|it| is_end(it.1)).map(warning).collect()
}

fn names_colour(context: &LintContext, part: &Written) -> bool {
    matches!(part, Written::Expr(it) if matches!(&*it.kind, ExprKind::Name(word) if context.book.colours.contains(word)))
}

/// `rank 8` or `rank of target is 8`.
fn rank(part: Written<'_>) -> Option<(&ExprNode, i32)> {
    let Written::Expr(expr) = part else { return None };
    let (word, number) = match &*expr.kind {
        ExprKind::Phrase(words)
            if let [word, number] = &words[..]
                && let ExprKind::Name(word) = &*word.kind =>
        {
            (word, number)
        }
        ExprKind::Statement {
            subject,
            predicate: Some(Predicate::Is { negated: false, object, .. }),
            ..
        } if let ExprKind::Property(name, _) = &*subject.kind => (&name.word, object),
        _ => return None,
    };
    if let ("rank", ExprKind::Number(number)) = (word.as_str(), &*number.kind) {
        Some((expr, *number))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn a_goal_on_one_end_rank_needs_its_mirror() {
        let winning = with_law(DUEL, "after move when rank of target is 3 do win");
        findings(&[("game", &winning)]).assert_has("one-sided", "rank of target is 3", "`row 3`");
        assert_quiet(&[("game", &with_law(&winning, "after move when target is in rank 1 do win"))]);
        assert_quiet(&[("game", &winning.replace("move when rank", "move red king when rank"))]);
        let zoned = with_law(DUEL, "after move when target is in goal do win")
            .replace("  pieces:", "  zones: {goal: rank 3}\n  pieces:");
        findings(&[("game", &zoned)]).assert_has("one-sided", "rank 3", "the home row for the other");
    }
}
