//! A clause or an effect that never runs, because an earlier one always ends its event.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Clause, Effect, Event, Law};

use crate::conditions::{conjuncts, is_final};
use crate::context::{LintContext, acts};

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (id, clause) in context.own_clauses_by_id().filter(|(_, it)| acts(&it.law)) {
        let earlier = context.book.clauses[..id].iter().find(|it| shadows(context, it, clause));
        found.extend(earlier.map(|earlier| shadowed(context, clause, earlier)));
        let effects = clause.law.effects();
        if let Some(last) = effects.iter().position(is_final).filter(|last| last + 1 < effects.len()) {
            let ending = context.source(context.effect_span(clause, last));
            let message = format!("this never runs, since no effect runs after `{ending}`");
            found.push(
                Diagnostic::warning(Code::NoEffect, context.effect_span(clause, last + 1), message)
                    .help(format!("put `{ending}` last")),
            );
        }
    }
    found
}

/// Whether `earlier` fits whenever `later` does, and leaves it no turn.
fn shadows(context: &LintContext, earlier: &Clause, later: &Clause) -> bool {
    let (first, second) = match (&earlier.law, &later.law) {
        (Law::Promote { when: first, .. }, Law::Promote { when: second, .. }) => (first, second),
        (Law::React { event, when: first, effects }, Law::React { event: other, when: second, .. }) => {
            let is_sure = |effect: &&Effect| !matches!(effect, Effect::Loop(_));
            let stops = *event == Event::Stuck || effects.iter().take_while(is_sure).any(is_final);
            // The clauses between may make a condition true that was false for the earlier one.
            let is_settled = *event == Event::Stuck || !first.reads().meets(rules_ir::Dependencies::STATE);
            if !stops || !event.covers(*other) || !is_settled || context.may_be_waived(earlier) {
                return false;
            }
            (first, second)
        }
        _ => return false,
    };
    conjuncts(first).iter().all(|part| conjuncts(second).contains(part))
}

pub(crate) fn shadowed(context: &LintContext, clause: &Clause, earlier: &Clause) -> Diagnostic {
    let why = match clause.law {
        Law::React { event: Event::Stuck, .. } => "only the first `when stuck` that fits is run",
        Law::Promote { .. } => "only the first `promote` that fits counts",
        _ => "no later clause runs once the turn or the game has ended",
    };
    let (name, is_apart) = (context.paragraph_name(earlier), earlier.paragraph != clause.paragraph);
    let how = if is_apart {
        format!("give this paragraph `before: {name}`")
    } else {
        "write this clause first".into()
    };
    Diagnostic::warning(
        Code::NoEffect,
        clause.span,
        "this clause never runs, since an earlier one always comes first",
    )
    .label(earlier.span, "this one")
    .help(format!("{why}; {how}"))
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings, with_law};

    #[test]
    fn the_earlier_clause_is_shown() {
        for (law, marked, help) in [
            (
                "when stuck and throw is 6 do throw again",
                "when stuck and throw is 6 do throw again",
                "write this clause first",
            ),
            ("after play do end turn", "after move when target is t12 do win", "`before: moving`"),
            (
                "after move when throw is 2 do end turn, send piece to t1",
                "send piece to t1",
                "put `end turn` last",
            ),
        ] {
            findings(&[("game", &with_law(RACE, law))]).assert_has("no-effect", marked, help);
        }
        assert_quiet(&[(
            "game",
            &RACE.replace("when stuck do", "when stuck and throw is 6 do throw again\n      when stuck do"),
        )]);
    }
}
