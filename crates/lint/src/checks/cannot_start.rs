//! A game that fails, is over or goes round for ever before anybody has had a choice.

use std::collections::HashSet;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Game, PlayError, Position, RuntimeError, Stage, TraceEvent};

use crate::context::LintContext;
use crate::sweep::name_options;

/// Starting a game costs far more than laying it out, so only the layouts nearest to the defaults are started.
const MAX_STARTS: usize = 16;
/// The throws that are tried in search of a first choice.
const MAX_THROWS: usize = 300;

pub(super) fn check(context: &LintContext) -> Option<Diagnostic> {
    context.layout_options.iter().take(MAX_STARTS).find_map(|options| {
        let game = Game::with_values(context.loaded.rulebook.clone(), options, None).ok()?;
        let mut finding = match game.start() {
            Ok(start) if start.stage() != Stage::Over => match why_nobody_chooses(start)? {
                Some(error) => failure(context, &error),
                None => never_begun(context),
            },
            Ok(over) => already_over(context, &over),
            Err(error) => failure(context, &error),
        };
        if let Some(place) = finding.span.filter(|&span| !context.owns(span)) {
            finding.span = Some(change_to_start(context).unwrap_or(context.anchor()));
            finding = finding.label(place, "this is inherited");
        }
        Some(name_options(finding, context.book, options))
    })
}

fn never_begun(context: &LintContext) -> Diagnostic {
    let message = "the game cannot start: whatever is thrown, nobody ever has an action";
    Diagnostic::warning(Code::NeverEnds, context.anchor(), message)
        .help("a piece that `setup` does not place needs a `count` and an `allow place`")
}

fn already_over(context: &LintContext, start: &Position) -> Diagnostic {
    let span = start.trace().last().map_or(context.anchor(), |it| context.book.clauses[it.clause].span);
    let warning = Diagnostic::warning(Code::InstantEnd, span, "this ends the game before anybody has played")
        .help(
            "the set-up may leave the first player with no action, or already meet a condition for the end",
        );
    let struck = start.trace().iter().filter(|it| it.event == TraceEvent::Struck);
    struck.fold(warning, |warning, it| {
        warning.label(context.book.clauses[it.clause].span, "this refuses a first action")
    })
}

fn failure(context: &LintContext, error: &RuntimeError) -> Diagnostic {
    let error = context.describe(error);
    Diagnostic { message: format!("the game cannot start: {}", error.message), ..error }
}

/// If no throws lead to a choice or to an end: a hole in the rules that some of them meet, if there is one.
fn why_nobody_chooses(start: Position) -> Option<Option<RuntimeError>> {
    let (mut seen, mut waiting, mut hole, mut throws) = (HashSet::new(), vec![start], None, 0..MAX_THROWS);
    while let Some(position) = waiting.pop() {
        (position.stage() == Stage::Throw).then_some(())?;
        // The highest throw is the likeliest to let a piece in.
        for throw in position.legal().into_iter().rev() {
            throws.next()?;
            match position.after(throw) {
                Ok(next) if next.stage() != Stage::Throw => return None,
                Ok(next) => waiting.extend(seen.insert(next.playout().fingerprint()).then_some(next)),
                Err(PlayError::Runtime(error)) => hole = hole.or(Some(error)),
                Err(PlayError::Illegal) => {}
            }
        }
    }
    Some(hole)
}

/// The file's last change to the set-up, or else to the equipment.
fn change_to_start(context: &LintContext) -> Option<Span> {
    let own = || context.rules.changes.iter().rev().filter(|it| context.owns(it.at));
    ["setup", "equipment"].into_iter().find_map(|key| own().find(|it| it.path[0] == key)).map(|it| it.at)
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_finds, findings, with_law};

    #[test]
    fn the_change_that_breaks_the_start_is_marked() {
        let parent = with_law(DUEL, "always count of own king is 1");
        let variant = "format: 1\nextends: duel\noverturns: all\nequipment:\n  grid: {holes: b3}\n  pieces: {king: {count: null}}";
        let found = findings(&[("mine", variant), ("duel", &parent)]);
        assert_eq!((found.errors(), found.diagnostics[0].span.unwrap().file.0), (1, 0));
        assert!(
            found.render(false).contains("the game cannot start: what §1 moving says"),
            "{}",
            found.render(false)
        );
    }

    #[test]
    fn so_are_dice_of_which_no_throw_can_be_played() {
        let blocked = with_law(RACE, "forbid move when origin is t1");
        findings(&[("game", &blocked)]).assert_has("never-ends", "winning", "nobody ever has an action");
        assert_finds(
            &[("game", &blocked.replace("      when stuck do end turn\n", ""))],
            "stuck",
            "the game cannot start",
        );
    }

    #[test]
    fn a_first_player_with_no_action_is_found_without_play() {
        let blocked = with_law(DUEL, "forbid move when row of origin is 1");
        findings(&[("game", &blocked)]).assert_has(
            "stuck",
            "allow move king by step [orthogonal, diagonal]",
            "the game cannot start: red has no action",
        );
        assert_finds(
            &[("game", &with_law(&blocked, "when stuck do lose"))],
            "instant-end",
            "before anybody has played",
        );
    }
}
