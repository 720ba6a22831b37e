//! An ending that reads a counter before the clause of the same event that counts.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Clause, Effect, Event, Law, Lifetime, Node};

use crate::conditions::counter_of;
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let each = |(id, clause): (usize, &Clause)| {
        let Law::React { event: event @ Event::After(_), when, effects } = &clause.law else { return None };
        let mut counters = context.book.variables.iter().filter(|it| it.lifetime == Lifetime::PerPlayer);
        let is_read = |index: usize| {
            Node::Expr(when).contains(
                &|it| matches!(it, Node::Expr(rules_ir::Expr::PlayerVariable(read, _)) if *read == index),
            )
        };
        let counter =
            counters.find(|it| is_read(it.index)).filter(|_| effects.iter().any(Effect::awards_places))?;
        let counts = |it: &(usize, &Clause)| {
            it.1.law.effects().iter().filter_map(counter_of).any(|(index, _)| index == counter.index)
        };
        let counting: Vec<_> = context.book.clauses.iter().enumerate().filter(counts).collect();
        let is_later = |&(other, it): &(usize, &Clause)| {
            other > id && matches!(it.law, Law::React { event: its, .. } if its == *event)
        };
        let (_, first) = counting.first().filter(|_| counting.iter().all(is_later))?;
        let message = format!(
            "this reads `{}` before the action has been counted, so the game ends a turn late",
            counter.name
        );
        Some(
            Diagnostic::warning(Code::LateEnd, clause.span, message)
                .label(first.span, "this runs later")
                .help("clauses run in the order of the file; put the one that counts first"),
        )
    };
    context.own_clauses_by_id().filter_map(each).collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings, with_law};

    #[test]
    fn the_count_must_come_first() {
        let (count, test) = ("after move do set n to n + throw", "after move when n >= 9 do win");
        let game =
            |first, second| with_law(RACE, &format!("remember n as number per player\n{first}\n{second}"));
        findings(&[("game", &game(test, count))]).assert_has("late-end", test, "a turn late");
        assert_quiet(&[("game", &game(count, test))]);
    }
}
