//! A game in which, under some options, no clause can end play.

use diagnostics::{Code, Diagnostic};
use interpreter::Game;
use rules_ir::{Effect, Law};

use crate::bounds::{Bounds, NumberSet};
use crate::context::LintContext;
use crate::sweep::{OptionDomains, collect_options, name_options};

const MAX_COMBINATIONS: usize = 256;

pub(crate) fn ends_game(law: &Law) -> bool {
    matches!(law, Law::DrawWhen(_)) || law.effects().iter().any(Effect::awards_places)
}

pub(super) fn check(context: &LintContext, bounds: &Bounds) -> Option<Diagnostic> {
    let endings: Vec<_> = context.book.clauses.iter().filter(|clause| ends_game(&clause.law)).collect();
    let Some(first) = endings.first() else {
        let help =
            "add a paragraph whose law has `win`, `lose`, `draw` or `finish`, as in `when stuck do lose`";
        return Some(
            Diagnostic::warning(Code::CannotEnd, context.anchor(), "no paragraph says how the game ends")
                .help(help),
        );
    };
    let mut options = Vec::new();
    endings
        .iter()
        .for_each(|clause| clause.law.each_phrase(&mut |phrase| collect_options(phrase, &mut options)));
    let choices = OptionDomains::new(context.book, &context.request.settings);
    let mut bounds = bounds.clone();
    let endless = choices.combine(&options, MAX_COMBINATIONS).list.into_iter().find(|values| {
        options.iter().for_each(|&option| bounds.options[option] = NumberSet::one(values[option]));
        // Options that `requires` rules out make no game at all.
        !endings.iter().any(|clause| bounds.may_apply(&clause.law))
            && Game::with_values(context.loaded.rulebook.clone(), values, None).is_ok()
    })?;
    let span =
        endings.iter().map(|clause| clause.span).find(|&span| context.owns(span)).unwrap_or(context.anchor());
    let warning = Diagnostic::warning(
        Code::CannotEnd,
        span,
        "the game cannot end: no clause that ends it can ever apply",
    );
    let warning = if span == first.span { warning } else { warning.label(first.span, "this would end it") };
    Some(name_options(warning, context.book, &endless))
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_finds, assert_quiet, findings};

    #[test]
    fn a_game_needs_an_ending() {
        assert_finds(
            &[("game", &RACE.replace("do win", "do throw again"))],
            "cannot-end",
            "how the game ends",
        );
        let no_captures = RACE.replace("after move when target is t12", "after capture");
        findings(&[("game", &no_captures)]).assert_has(
            "cannot-end",
            "after capture do win",
            "can ever apply",
        );
    }

    #[test]
    fn it_needs_one_under_every_option_that_is_allowed() {
        let file = format!(
            "options: {{limit: {{default: 9, min: 0, max: 5000}}}}\n{}",
            RACE.replace("do win", "and limit > 0 do win")
        );
        assert_finds(&[("game", &file)], "cannot-end", "with `--set limit=0`");
        assert_quiet(&[("game", &format!("requires: [{{that: limit > 0}}]\n{file}"))]);
    }
}
