//! What must hold of any game and any position that is accepted.

use diagnostics::Code;
use fastrand::Rng;
use interpreter::{Action, Fault, Game, NotationError, PlayError, Position, Verdict};

use crate::Complaint;

fn same<T: PartialEq + std::fmt::Debug>(what: &str, one: T, other: T, at: &str) -> Result<(), Complaint> {
    if one == other { Ok(()) } else { Err(format!("{what}\n{one:?}\n{other:?}\nat {at}")) }
}

fn shown(game: &Game, actions: &[Action]) -> String {
    let mut texts: Vec<_> = actions.iter().map(|&action| game.show_action(action)).collect();
    texts.sort();
    texts.join(" ")
}

/// The two paths count work differently, and only the plain one reads `always`.
fn may_differ(fault: &Fault) -> bool {
    matches!(fault.diagnostic.code, Code::TooMuchWork | Code::BrokenAlways)
}

/// Lets the fast path choose for itself, which it does with no list of the actions, and follows it plainly.
fn follow_sprint(start: &Position, actions: usize, rng: &mut Rng) -> Result<(), Complaint> {
    let (mut fast, mut line) = (start.playout(), Vec::new());
    let reached = fast.play_out_noting(rng, actions as u32, &mut line).and_then(|()| fast.position());
    let followed = line.iter().try_fold(start.clone(), |position, &action| position.after(action));
    let written: Vec<_> = line.iter().map(|&action| start.game().show_action(action)).collect();
    let at = format!("{start}\nafter {}", written.join(" "));
    match (&followed, &reached.map_err(PlayError::from)) {
        (Err(PlayError::Fault(fault)), _) | (_, Err(PlayError::Fault(fault))) if may_differ(fault) => Ok(()),
        (Err(PlayError::Fault(_)), Err(_)) => Ok(()),
        (followed, reached) => {
            same("a random line leads elsewhere", outcome(followed), outcome(reached), &at)
        }
    }
}

/// Plays random actions on the plain and the fast path, and from each position as it is printed.
pub(crate) fn play_on(mut plain: Position, actions: usize, rng: &mut Rng) -> Result<(), Complaint> {
    follow_sprint(&plain, actions, rng)?;
    let (game, mut fast, mut found) = (plain.game().clone(), plain.playout(), Vec::new());
    for _ in 0..actions {
        let (text, legal) = (plain.to_string(), plain.legal());
        fast.legal(&mut found);
        same(
            "the plain and the fast path allow other actions",
            shown(&game, &legal),
            shown(&game, &found),
            &text,
        )?;
        let reread = match game.read_position(&text) {
            Ok(reread) => reread,
            Err(error) if error.message.contains("steps of work") => return Ok(()),
            Err(error) => return Err(format!("a printed position is refused\n{error}\nat {text}")),
        };
        same("a position reads back as another", &text, &reread.to_string(), "")?;
        same(
            "a position reads back with other actions",
            shown(&game, &legal),
            shown(&game, &reread.legal()),
            &text,
        )?;
        same(
            "play stops before the end, or goes on after it",
            legal.is_empty(),
            plain.result().is_some(),
            &text,
        )?;
        let Some(&action) = rng.choice(&legal) else { break };
        let written = game.show_action(action);
        let at = format!("{text}\nafter {written}");
        same("an action reads back as another", Some(action), game.read_action(&written).ok(), &at)?;

        let next = plain.after(action);
        let others = [
            ("the fast path leads elsewhere", fast.play(action).and_then(|()| Ok(fast.position()?))),
            ("a position that was read back leads elsewhere", reread.after(action)),
        ];
        for (what, other) in others {
            match (&next, &other) {
                (Err(PlayError::Illegal), _) => return Err(format!("a legal action is refused\nat {at}")),
                (Err(PlayError::Fault(fault)), _) | (_, Err(PlayError::Fault(fault)))
                    if may_differ(fault) =>
                {
                    return Ok(());
                }
                (Err(_), Err(PlayError::Fault(_))) => {}
                _ => same(what, outcome(&next), outcome(&other), &at)?,
            }
        }
        let Ok(next) = next else { break };
        same("the plain and the fast path count differently", next.tally(), fast.tally(), &at)?;
        plain = next;
    }
    Ok(())
}

fn outcome(result: &Result<Position, PlayError>) -> String {
    result.as_ref().map_or_else(PlayError::to_string, Position::to_string)
}

fn refused(text: &str, error: &NotationError) -> Result<bool, Complaint> {
    let words = format!("{error} {}", error.help.as_deref().unwrap_or(""));
    if text.get(error.range.clone()).is_none() || words.contains(char::is_control) {
        return Err(format!("a refusal has a wrong place or a control character\n{error:?}"));
    }
    Ok(false)
}

/// Whether the text is a position.
pub(crate) fn read_position(game: &Game, text: &str, rng: &mut Rng) -> Result<bool, Complaint> {
    match game.read_position(text) {
        Ok(position) => play_on(position, 4, rng).map(|()| true),
        Err(error) => refused(text, &error),
    }
}

/// Whether the text is an action.
pub(crate) fn read_action(position: &Position, text: &str) -> Result<bool, Complaint> {
    let (game, at) = (position.game(), position.to_string());
    let action = match game.read_action(text) {
        Ok(action) => action,
        Err(error) => return refused(text, &error),
    };
    let is_legal = position.legal().contains(&action);
    let is_played = |result| !matches!(result, Err(PlayError::Illegal));
    same(
        "an action reads back as another",
        Some(action),
        game.read_action(&game.show_action(action)).ok(),
        &at,
    )?;
    same(
        "`why` disagrees with the list",
        is_legal,
        matches!(position.why(action), Verdict::Allowed(_)),
        &at,
    )?;
    same(
        "the plain path disagrees with the list",
        is_legal,
        is_played(position.after(action).map(drop)),
        &at,
    )?;
    same("the fast path disagrees with the list", is_legal, is_played(position.playout().play(action)), &at)?;
    Ok(true)
}
