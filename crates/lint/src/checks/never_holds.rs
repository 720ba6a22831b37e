//! A condition, a moment or a move that can never come about, whatever the options.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Clause, Event, Expr, Law, Leg, Offer, Reach, Verb};
use rules_syntax::{ExprKind, ExprNode};

use crate::bounds::{Bounds, colours_of, kinds_of};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext, bounds: &Bounds) -> Vec<Diagnostic> {
    let each = |clause| {
        impossible_event(clause, bounds)
            .or_else(|| impossible_move(clause, bounds))
            .or_else(|| condition(context, clause, bounds))
    };
    context.own_clauses().filter_map(each).collect()
}

fn warning(span: Span, message: &str) -> Diagnostic {
    Diagnostic::warning(Code::NeverHolds, span, message)
}

fn impossible_event(clause: &Clause, bounds: &Bounds) -> Option<Diagnostic> {
    let event = match &clause.law {
        Law::React { event, .. } => *event,
        Law::Forbid(filter) | Law::Prefer(filter) => Event::After(filter.verb),
        _ => return None,
    };
    let help = match event {
        _ if bounds.may_happen(event) => return None,
        Event::AfterCapture => {
            "nothing is captured unless the law says so, as in `after move when occupant is enemy do capture occupant`"
        }
        Event::After(Verb::Move) => "no clause says `allow move`; a piece from the reserve is a `place`",
        Event::After(Verb::Place) => "no clause says `allow place`",
        Event::After(Verb::Remove) => "no clause says `allow remove`",
        Event::After(Verb::Pass) => "no clause says `allow pass`",
        _ => "no clause says `allow move` or `allow place`",
    };
    Some(warning(clause.span, "this clause is about something that never happens").help(help))
}

fn impossible_move(clause: &Clause, bounds: &Bounds) -> Option<Diagnostic> {
    let Law::Allow(Offer { subject, reach, .. }, _) = &clause.law else { return None };
    if kinds_of(subject).is_none() || colours_of(subject).is_none() {
        return Some(
            warning(clause.span, "no piece is all that this clause says of it").help(SIDE_BY_SIDE_HELP),
        );
    }
    let Reach::By(legs) = reach else { return None };
    let (side, of) = (bounds.files.max(bounds.ranks), |length| bounds.value(length, &bounds.throw));
    let squares = format!("the board is {} by {} squares", bounds.files, bounds.ranks);
    let help = legs.iter().find_map(|leg| match leg {
        Leg::Jump(length, _) if of(length).max < 1 => Some("a jump is of 1 square or more".into()),
        // Links and lines reach further than the grid does.
        Leg::Jump(_, ways) if ways.links != 0 || ways.around => None,
        Leg::Jump(length, _) if of(length).min >= side => Some(squares.clone()),
        Leg::Leap(one, other) if of(one).min.max(of(other).min) >= side => Some(squares.clone()),
        Leg::Advance(length, _) if of(length).min >= bounds.route => {
            Some(format!("the route has {} cells", bounds.route))
        }
        _ => None,
    })?;
    Some(warning(clause.span, "there is never room for this move").help(help))
}

const SIDE_BY_SIDE_HELP: &str =
    "words side by side must all be true of one piece; for any of several, write `[one, other]`";

fn condition(context: &LintContext, clause: &Clause, bounds: &Bounds) -> Option<Diagnostic> {
    // `whole` also says which pieces the clause is about.
    let (whole, when) = match &clause.law {
        Law::Allow(offer, _) => {
            let all = Expr::And(offer.conditions.iter().map(|it| it.value.clone()).collect());
            (all.clone(), if let [only] = &offer.conditions[..] { only.value.clone() } else { all })
        }
        Law::Forbid(rules_ir::Filter { when, .. })
        | Law::Prefer(rules_ir::Filter { when, .. })
        | Law::React { when, .. }
        | Law::Promote { when, .. } => {
            (when.clone(), if let Expr::And(parts) = when { parts.last()?.clone() } else { when.clone() })
        }
        Law::Waive { when, .. } | Law::DrawWhen(when) => (when.clone(), when.clone()),
        _ => return None,
    };
    let written = context.condition(clause);
    let (span, value) = match written.and_then(|written| impossible_part(written, &when, bounds)) {
        // A literal `false` is deliberate.
        Some((part, _)) if matches!(&*part.kind, ExprKind::Name(word) if word == "false") => return None,
        Some((part, value)) => (part.span, value),
        None if bounds.may_hold(&whole) => return None,
        None => (clause.span, &whole),
    };
    let help = bounds.hint(value, context).unwrap_or_else(|| {
        "it asks for two things that exclude each other, or for cells that the board does not have".into()
    });
    Some(warning(span, "this condition can never hold").help(help))
}

/// The smallest part of a condition that cannot hold.
fn impossible_part<'a>(
    written: &'a ExprNode,
    value: &'a Expr,
    bounds: &Bounds,
) -> Option<(&'a ExprNode, &'a Expr)> {
    let inner = match (&*written.kind, value) {
        (ExprKind::And(parts), Expr::And(values)) | (ExprKind::Or(parts), Expr::Or(values))
            if parts.len() == values.len() =>
        {
            parts.iter().zip(values).find_map(|(part, value)| impossible_part(part, value, bounds))
        }
        _ => None,
    };
    inner.or_else(|| (!bounds.may_hold(value)).then_some((written, value)))
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_quiet, findings, with_law};

    #[test]
    fn the_part_that_cannot_hold_is_marked() {
        for (game, condition, marked, words) in [
            (RACE, "throw is 7", "throw is 7", "a throw is from 1 to 6"),
            (RACE, "target is t5 and (throw is 6 or throw > 6)", "throw > 6", "from 1 to 6"),
            (RACE, "throw is 5 and throw is 6", "throw is 5 and throw is 6", "never hold"),
            (RACE, "progress of piece is 13", "progress of piece is 13", "12 cells"),
            (DUEL, "row of target is 4", "row of target is 4", "3 by 3"),
            (DUEL, "target is in row 4", "target is in row 4", "board does not have"),
            (DUEL, "target holds own enemy", "target holds own enemy", "exclude"),
            (DUEL, "target is empty and target holds own", "target is empty and target holds own", "exclude"),
        ] {
            let file = with_law(game, &format!("forbid move when {condition}"));
            findings(&[("game", &file)]).assert_has("never-holds", marked, words);
        }
    }

    #[test]
    fn so_is_a_moment_or_a_move_that_never_comes() {
        for (clause, words) in [
            ("after capture do win", "unless the law says so"),
            ("forbid place", "`allow place`"),
            ("allow move king by jump 3 forward", "never room"),
        ] {
            findings(&[("game", &with_law(DUEL, clause))]).assert_has("never-holds", clause, words);
        }
    }

    #[test]
    fn a_line_can_lie_along_a_track() {
        let lined = RACE.replace("  pieces:", "  lines: [t]\n  pieces:");
        let found = findings(&[("game", &with_law(&lined, "after move when line of target > 1 do win"))])
            .render(false);
        assert!(!found.contains("[never-holds]") && !found.contains("error["), "{found}");
    }

    #[test]
    fn what_an_option_or_an_effect_makes_possible_is_fine() {
        let seven = with_law(RACE, "forbid move when throw is 7");
        let options = "options: {faces: {default: 6, values: [6, 8]}}\n";
        assert_quiet(&[("game", &format!("{options}{}", seven.replace("1 to 6", "1 to faces")))]);
        assert_quiet(&[("game", &with_law(&seven, "after throw do set throw to throw + 1"))]);
        assert_quiet(&[(
            "game",
            &with_law(RACE, "forbid move when false\nforbid move when throw is not 6 and target is t4"),
        )]);
    }
}
