//! A game in which, under some options, no clause can end play.

use diagnostics::{Code, Diagnostic};
use interpreter::Game;
use rules_check::{Effect, Law, Order};

use crate::bounds::{Bounds, Values};
use crate::subject::Subject;
use crate::sweep::{Choices, note_options, under};

const COMBINATIONS: usize = 256;

pub(crate) fn ends_game(law: &Law) -> bool {
    let ends = |effect: &Effect| {
        matches!(
            effect,
            Effect::RankBy(_) | Effect::Order(Order::Win | Order::Lose | Order::Draw | Order::Finish)
        )
    };
    matches!(law, Law::DrawWhen(_)) || law.effects().iter().any(ends)
}

pub(super) fn check(subject: &Subject, bounds: &Bounds) -> Option<Diagnostic> {
    let endings: Vec<_> = subject.book.clauses.iter().filter(|clause| ends_game(&clause.law)).collect();
    let Some(first) = endings.first() else {
        let help =
            "add a paragraph whose law has `win`, `lose`, `draw` or `finish`, as in `when stuck do lose`";
        return Some(
            Diagnostic::warning(Code::CannotEnd, subject.anchor(), "no paragraph says how the game ends")
                .help(help),
        );
    };
    let mut options = Vec::new();
    endings
        .iter()
        .for_each(|clause| clause.law.each_phrase(&mut |phrase| note_options(phrase, &mut options)));
    let choices = Choices::new(subject.book, &subject.request.settings);
    let mut bounds = bounds.clone();
    let endless = choices.combine(&options, COMBINATIONS).list.into_iter().find(|values| {
        options.iter().for_each(|&option| bounds.options[option] = Values::one(values[option]));
        // Options that `requires` rules out make no game at all.
        !endings.iter().any(|clause| bounds.may_apply(&clause.law))
            && Game::with_values(subject.loaded.rulebook.clone(), values, None).is_ok()
    })?;
    let span =
        endings.iter().map(|clause| clause.span).find(|&span| subject.owns(span)).unwrap_or(subject.anchor());
    let warning = Diagnostic::warning(
        Code::CannotEnd,
        span,
        "the game cannot end: no clause that ends it can ever apply",
    );
    let warning = if span == first.span { warning } else { warning.label(first.span, "this would end it") };
    Some(under(warning, subject.book, &endless))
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
