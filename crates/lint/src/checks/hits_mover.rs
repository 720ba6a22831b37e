//! An effect that takes the piece that has moved, where the piece that it landed on is meant.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Destination, Effect, Event, Expr, Fate, Law, Node, Property, SetExpr, Slot, Verb};

use super::target_holds_mover::may_move_mover;
use crate::bounds::kinds_of;
use crate::conditions::{condition_of, conjuncts, said_of_occupant};
use crate::context::LintContext;
use crate::texts::says;

/// Words with which a text says that the mover suffers too.
const BOTH_WORDS: &str = "both|too|also|itself|attacker|mover|capturer|captor|instead|explo*|sacrific*|obe|oba|obidv*|tiež|aj|sám|sama|útočník*|namiesto";

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let takes_occupant = context.effects().filter_map(taken_by).any(|pieces| {
        Node::Set(pieces).contains(&|it| {
            matches!(it, Node::Expr(Expr::Slot(Slot::OCCUPANT) | Expr::Property(Property::Below, _)))
        })
    });
    let (mut found, mut may_be_gone) = (Vec::new(), false);
    for clause in &context.book.clauses {
        let is_landing = match &clause.law {
            Law::Allow(offer, _) => Verb::Play.covers(offer.verb),
            Law::React { event, .. } => {
                matches!(event, Event::After(verb) if Verb::Play.covers(*verb))
                    || *event == Event::AfterArrival
            }
            _ => false,
        };
        let is_meant = || says(&context.rules.paragraphs[clause.paragraph], BOTH_WORDS);
        // Only the first effect that takes anything is sure to find the mover on top.
        let first =
            clause.law.effects().iter().enumerate().find_map(|(index, it)| Some((index, taken_by(it)?)));
        if let Some((index, pieces)) = first.filter(|_| is_landing && context.owns(clause.span)) {
            let needs_occupant = condition_of(&clause.law).is_some_and(|it| is_about_any_occupant(&it));
            let is_allow = matches!(clause.law, Law::Allow(..));
            let message = match who(pieces) {
                Some(Hit::Top) if is_allow || !may_be_gone => {
                    Some("by now the top of the target is the piece that has just arrived")
                }
                Some(Hit::Piece) if needs_occupant && !takes_occupant && !is_meant() => {
                    Some("`piece` is the one that has just arrived, and not the one that it landed on")
                }
                Some(Hit::Stack) if needs_occupant && !is_meant() => {
                    Some("by now the piece that has just arrived is on the target too")
                }
                _ => None,
            };
            let written = context.source(context.effect_span(clause, index));
            let wrong = context
                .phrases()
                .iter()
                .filter(|it| it.phrase.node() == Node::Set(pieces))
                .map(|it| context.source(it.span));
            found.extend(message.map(|message| {
                let mended = wrong
                    .filter(|it| written.contains(it))
                    .map(|it| written.replacen(&it, "occupant", 1))
                    .next();
                Diagnostic::warning(Code::HitsMover, context.effect_span(clause, index), message).help(
                    format!(
                        "what stood there before is the `occupant`: write `{}`",
                        mended.as_deref().unwrap_or("capture occupant")
                    ),
                )
            }));
        }
        may_be_gone |= is_landing && may_move_mover(clause);
    }
    found
}

enum Hit {
    Piece,
    Top,
    Stack,
}

fn who(pieces: &SetExpr) -> Option<Hit> {
    let target = || Expr::Slot(Slot::TARGET);
    match pieces {
        SetExpr::Only(piece) if **piece == Expr::Slot(Slot::PIECE) => Some(Hit::Piece),
        SetExpr::Only(piece) if **piece == target().property(Property::Top) => Some(Hit::Top),
        SetExpr::StandingIn(cells) if **cells == SetExpr::Only(Box::new(target())) => Some(Hit::Stack),
        SetExpr::Intersection(parts) => {
            let mut narrowing = parts.iter().filter(|it| !is_everything(it));
            narrowing.next().filter(|_| narrowing.next().is_none()).and_then(who)
        }
        _ => None,
    }
}

fn is_everything(pieces: &SetExpr) -> bool {
    match pieces {
        SetExpr::Intersection(parts) => parts.iter().all(is_everything),
        _ => matches!(pieces, SetExpr::Anything | SetExpr::InGame),
    }
}

/// The pieces that an effect takes from their cell or from their owner.
fn taken_by(effect: &Effect) -> Option<&SetExpr> {
    match effect {
        Effect::Capture(_, Fate::InPlace) | Effect::Send(_, Destination::Top) => None,
        Effect::Capture(pieces, _) | Effect::Send(pieces, _) | Effect::ChangeColour(pieces, _) => {
            Some(pieces)
        }
        _ => None,
    }
}

/// Whether it asks for a piece on the target, and for nothing that sets one such piece apart, as its kind does.
fn is_about_any_occupant(condition: &Expr) -> bool {
    let parts = conjuncts(condition);
    let is_any = |part: &&Expr| match said_of_occupant(part) {
        Some(pieces) => {
            kinds_of(pieces).is_all()
                && !crate::bounds::colours_of(pieces).is_only(rules_ir::Relation::Neutral)
        }
        None => **part == Expr::Slot(Slot::OCCUPANT).equals(Expr::NOTHING).negated(),
    };
    let reads_occupant = |part: &&Expr| {
        Node::Expr(part).contains(&|it| matches!(it, Node::Expr(it) if crate::conditions::is_occupant(it)))
    };
    parts.iter().any(is_any) && parts.iter().all(|part| is_any(part) || !reads_occupant(part))
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn the_occupant_is_suggested() {
        for (clause, effect, mended) in [
            ("after move when occupant is enemy do", "capture piece", "`capture occupant`"),
            (
                "after move when occupant is not nothing do",
                "send piece to reserve",
                "`send occupant to reserve`",
            ),
            ("after move do", "capture top of target to reserve", "`capture occupant to reserve`"),
            (
                "allow move king by jump 2 forward when target holds enemy do",
                "capture top of target",
                "`capture occupant`",
            ),
            ("after move when occupant is enemy do", "capture anything in target", "`capture occupant`"),
        ] {
            let file = with_law(DUEL, &format!("{clause} {effect}"));
            findings(&[("game", &file)]).assert_has("hits-mover", effect, mended);
        }
    }

    #[test]
    fn the_mover_may_be_meant() {
        for law in [
            "after move when occupant is enemy do capture occupant, capture piece",
            "after move when occupant is enemy king do capture piece",
            "after move when target is a2 do send piece to origin, capture top of target",
            "after move when target is a2 do capture piece",
        ] {
            assert_quiet(&[("game", &with_law(DUEL, law))]);
        }
    }
}
