//! A variable that every `set` leaves at its first value.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Arithmetic, Effect, Expr, Lifetime, Variable};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let is_filled_by_fen = |number: usize| {
        let fen = &context.book.equipment.fen;
        [fen.en_passant, fen.halfmoves, fen.fullmoves].contains(&Some(number))
    };
    let single = context.book.variables.iter().enumerate().filter(|(number, it)| {
        context.owns(it.span) && !it.is_set && it.lifetime != Lifetime::PerPiece && !is_filled_by_fen(*number)
    });
    single.filter_map(|(_, variable)| finding(context, variable)).collect()
}

fn finding(context: &LintContext, variable: &Variable) -> Option<Diagnostic> {
    let (initial, mut first) = (variable.initial.constant()?, None);
    for clause in &context.book.clauses {
        for (index, effect) in clause.law.effects().iter().enumerate() {
            match effect {
                Effect::Set(set, _, value) if *set == variable.index => {
                    (value_from(value, variable.index, initial)? == initial).then_some(())?;
                    first = first.or(Some(context.effect_span(clause, index)));
                }
                Effect::AskThrow(ask) if ask.first == variable.index => return None,
                _ => {}
            }
        }
    }
    let message =
        format!("`{}` never changes: each `set` gives it the value that it begins with", variable.name);
    Some(
        Diagnostic::warning(Code::NoEffect, first?, message)
            .label(variable.span, "it is declared here")
            .help("a number begins as 0 and a truth as `false`, unless `remember` says `from`"),
    )
}

/// The value of a phrase that reads nothing but this variable, while that has the value `old`.
fn value_from(value: &Expr, variable: usize, old: i32) -> Option<i32> {
    match value {
        Expr::Const(value) => Some(*value),
        Expr::Variable(index) | Expr::PlayerVariable(index, _) if *index == variable => Some(old),
        Expr::Arithmetic(operator, left, right) => {
            match (operator, value_from(left, variable, old), value_from(right, variable, old)) {
                (Arithmetic::Multiply, Some(0), _) | (Arithmetic::Multiply, _, Some(0)) => Some(0),
                (_, left, right) => operator.apply(left?, right?),
            }
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings, with_law};

    #[test]
    fn some_set_must_change_it() {
        let game = |first: &str, effect: &str| {
            with_law(RACE, &format!("remember n as number{first}\nafter move do {effect}\ndraw when n > 50"))
        };
        for effect in ["set n to 0", "set n to n * throw", "set n to n"] {
            findings(&[("game", &game("", effect))]).assert_has("no-effect", effect, "`n` never changes");
        }
        assert_quiet(&[("game", &game(" from 1", "set n to n * throw"))]);
        assert_quiet(&[("game", &game("", "set n to n + 1"))]);
    }
}
