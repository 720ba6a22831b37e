//! What must hold of any game and any position that is accepted.

use fastrand::Rng;
use interpreter::{Action, Cause, Game, PlayError, Position, RuntimeError, Verdict};
use notation::{Diagnose, Notation, NotationError, PositionText};

use crate::FailureMessage;

fn expect_equal<T: PartialEq + std::fmt::Debug>(
    what: &str,
    one: T,
    other: T,
    at: &str,
) -> Result<(), FailureMessage> {
    if one == other { Ok(()) } else { Err(format!("{what}\n{one:?}\n{other:?}\nat {at}")) }
}

fn shown(game: &Game, actions: &[Action]) -> String {
    let mut texts: Vec<_> = actions.iter().map(|&action| game.show_action(action)).collect();
    texts.sort();
    texts.join(" ")
}

/// The two back ends count work differently, the compiler leaves out a number that it does not need, and only the
/// evaluator reads `always`.
fn may_differ(error: &RuntimeError) -> bool {
    matches!(error.cause, Cause::TooMuchWork | Cause::Overflow | Cause::BrokenAlways(_))
}

/// A rollout samples its actions without listing them, so its line is replayed on the evaluator.
fn check_rollout(start: &Position, actions: usize, rng: &mut Rng) -> Result<(), FailureMessage> {
    let (mut compiled, mut line) = (start.playout(), Vec::new());
    let reached = compiled.play_out_noting(rng, actions as u32, &mut line).and_then(|()| compiled.position());
    let followed = line.iter().try_fold(start.clone(), |position, &action| position.after(action));
    let written: Vec<_> = line.iter().map(|&action| start.game().show_action(action)).collect();
    let at = format!("{}\nafter {}", start.text(), written.join(" "));
    match (&followed, &reached.map_err(PlayError::from)) {
        (Err(PlayError::Runtime(error)), _) | (_, Err(PlayError::Runtime(error))) if may_differ(error) => {
            Ok(())
        }
        (Err(PlayError::Runtime(_)), Err(_)) => Ok(()),
        (followed, reached) => {
            expect_equal("a random line leads elsewhere", outcome(followed), outcome(reached), &at)
        }
    }
}

/// Plays random actions on both back ends, and from each position as it reads back from its text.
pub fn compare_backends(
    mut evaluated: Position,
    actions: usize,
    rng: &mut Rng,
) -> Result<(), FailureMessage> {
    check_rollout(&evaluated, actions, rng)?;
    let (game, mut compiled, mut found) = (evaluated.game().clone(), evaluated.playout(), Vec::new());
    for _ in 0..actions {
        let (text, legal) = (evaluated.text(), evaluated.legal());
        compiled.legal(&mut found);
        expect_equal(
            "the evaluator and the compiled program allow other actions",
            shown(&game, &legal),
            shown(&game, &found),
            &text,
        )?;
        let reread = match game.read_position(&text) {
            Ok(reread) => reread,
            Err(error) if error.message.contains("steps of work") => return Ok(()),
            Err(error) => return Err(format!("a printed position is refused\n{error}\nat {text}")),
        };
        expect_equal("a position reads back as another", &text, &reread.text(), "")?;
        expect_equal(
            "a position reads back with other actions",
            shown(&game, &legal),
            shown(&game, &reread.legal()),
            &text,
        )?;
        expect_equal(
            "play stops before the end, or goes on after it",
            legal.is_empty(),
            evaluated.result().is_some(),
            &text,
        )?;
        let Some(&action) = rng.choice(&legal) else { break };
        let written = game.show_action(action);
        let at = format!("{text}\nafter {written}");
        expect_equal("an action reads back as another", Some(action), game.read_action(&written).ok(), &at)?;

        let next = evaluated.after(action);
        let others = [
            (
                "the compiled program leads elsewhere",
                compiled.play(action).and_then(|()| Ok(compiled.position()?)),
            ),
            ("a position that was read back leads elsewhere", reread.after(action)),
        ];
        for (what, other) in others {
            match (&next, &other) {
                (Err(PlayError::Illegal), _) => return Err(format!("a legal action is refused\nat {at}")),
                (Err(PlayError::Runtime(error)), _) | (_, Err(PlayError::Runtime(error)))
                    if may_differ(error) =>
                {
                    return Ok(());
                }
                (Err(_), Err(PlayError::Runtime(_))) => {}
                _ => expect_equal(what, outcome(&next), outcome(&other), &at)?,
            }
        }
        let Ok(next) = next else { break };
        expect_equal(
            "the evaluator and the compiled program count differently",
            next.tally(),
            compiled.tally(),
            &at,
        )?;
        evaluated = next;
    }
    Ok(())
}

fn outcome(result: &Result<Position, PlayError>) -> String {
    result.as_ref().map_or_else(PlayError::message, Position::text)
}

fn check_refusal(text: &str, error: &NotationError) -> Result<bool, FailureMessage> {
    let words = format!("{error} {}", error.help.as_deref().unwrap_or(""));
    if text.get(error.range.clone()).is_none() || words.contains(char::is_control) {
        return Err(format!("a refusal has a wrong place or a control character\n{error:?}"));
    }
    Ok(false)
}

/// Whether the text is a position.
pub(crate) fn read_position(game: &Game, text: &str, rng: &mut Rng) -> Result<bool, FailureMessage> {
    match game.read_position(text) {
        Ok(position) => compare_backends(position, 4, rng).map(|()| true),
        Err(error) => check_refusal(text, &error),
    }
}

/// Whether the text is an action.
pub(crate) fn read_action(position: &Position, text: &str) -> Result<bool, FailureMessage> {
    let (game, at) = (position.game(), position.text());
    let action = match game.read_action(text) {
        Ok(action) => action,
        Err(error) => return check_refusal(text, &error),
    };
    let is_legal = position.legal().contains(&action);
    let is_played = |result| !matches!(result, Err(PlayError::Illegal));
    expect_equal(
        "an action reads back as another",
        Some(action),
        game.read_action(&game.show_action(action)).ok(),
        &at,
    )?;
    expect_equal(
        "`why` disagrees with the list",
        is_legal,
        matches!(position.why(action), Verdict::Allowed(_)),
        &at,
    )?;
    expect_equal(
        "the evaluator disagrees with the list",
        is_legal,
        is_played(position.after(action).map(drop)),
        &at,
    )?;
    expect_equal(
        "the compiled program disagrees with the list",
        is_legal,
        is_played(position.playout().play(action)),
        &at,
    )?;
    Ok(true)
}
