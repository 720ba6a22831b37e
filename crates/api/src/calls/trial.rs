//! The same actions with a house rule and without it, to see what it does.

use interpreter::{Action, Position, Stage};
use notation::{Notation, PositionText};
use pictures::{AnnotationStyle, Picture};
use render::{NarrationKind, Words, capital};
use rules_diff::{Difference, SearchLimits, VisibleState};
use rules_format::Recording;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use super::play::Line;
use crate::error::ApiResult;
use crate::rules::{GameSpec, LoadedGame, RecordingShape};
use crate::view::{Die, Offer, Step, View};

/// About a tenth of a second, since it is searched after each change of a blank.
const SEARCH: SearchLimits = SearchLimits { positions: 60, actions: 60_000, seed: 1 };

/// A rule may ask again and again.
const FORCED_ANSWERS: usize = 8;

#[derive(Deserialize, TS)]
pub(super) struct TrialRequest {
    /// With the rule.
    #[serde(flatten)]
    line: Line,
    #[ts(as = "RecordingShape")]
    without: Recording,
}

#[derive(Serialize, TS)]
pub(super) struct Trial {
    /// The position at which it began.
    from: String,
    /// Those of the request, and then any that the rule forces.
    steps: Vec<Step>,
    view: View,
    /// What the dice may show, if they are to be thrown.
    throws: Vec<Throw>,
    /// None for as long as the rule has made no difference.
    effect: Option<Effect>,
}

#[derive(Serialize, TS)]
struct Throw {
    action: String,
    dice: Vec<Die>,
}

#[derive(Serialize, TS)]
#[serde(tag = "sort", rename_all = "snake_case")]
enum Effect {
    /// The actions that are legal only with the rule, and only without it.
    Legal { gained: Vec<Offer>, lost: Vec<Offer> },
    /// The last action is legal only with the rule.
    Allowed,
    /// What follows the last action, in sentences.
    Outcome { with: Vec<String>, without: Vec<String> },
}

fn game_without(call: &Call, request: &TrialRequest) -> ApiResult<LoadedGame> {
    let spec = GameSpec { rules: request.without.clone(), set: request.line.spec.set.clone() };
    call.game(&call.api.games.without_bad_settings(spec)?)
}

fn after(position: &Position, action: &str) -> Option<Position> {
    position.after(position.game().read_action(action).ok()?).ok()
}

pub(super) fn play(call: &Call, request: TrialRequest) -> ApiResult<Trial> {
    let (plain, line) = (game_without(call, &request)?, &request.line);
    let (words, plain_words) = (call.words(&call.game(&line.spec)?), call.words(&plain));
    let mut steps = Vec::new();
    let mut session = line.play(call, |played| steps.push(Step::new(&words, played)))?;
    let other =
        line.actions.iter().try_fold(plain.position(line.from.as_deref())?, |it, text| after(&it, text));
    let mut with = events(&words, session.position());
    // A question that only the rule asks, and that has one answer, is a part of what the rule does.
    while let [answer] = session.position().legal()[..]
        && session.position().asked_by().is_some()
        && other.as_ref().is_some_and(|it| it.asked_by().is_none())
        && steps.len() < line.actions.len() + FORCED_ANSWERS
        && let Ok(played) = session.play(answer)
    {
        with.push(capital(&words.action(&played.before, answer)) + ".");
        with.extend(events(&words, &played.after));
        steps.push(Step::new(&words, &played));
    }
    let (game, position) = (session.game(), session.position());

    let mut picture = Picture::of(position);
    let effect = match other {
        None => Some(Effect::Allowed),
        Some(other) => match VisibleState::of(position).difference(&VisibleState::of(&other)) {
            None => None,
            Some(Difference::Legal) if position.stage() == other.stage() => {
                let (gained, lost) = (only_in(position, &other), only_in(&other, position));
                let refused =
                    lost.iter().filter_map(|&it| game.read_action(&plain.game.show_action(it)).ok());
                picture = refused.fold(picture, |it, action| it.action(action, AnnotationStyle::Refused));
                picture =
                    gained.iter().fold(picture, |it, &action| it.action(action, AnnotationStyle::Legal));
                Some(Effect::Legal {
                    gained: gained.into_iter().map(|action| Offer::new(&words, position, action)).collect(),
                    lost: lost.into_iter().map(|action| Offer::new(&plain_words, &other, action)).collect(),
                })
            }
            Some(_) => Some(Effect::Outcome {
                with: [with, vec![words.status(position)]].concat(),
                without: [events(&plain_words, &other), vec![plain_words.status(&other)]].concat(),
            }),
        },
    };
    let throws = position.legal().into_iter().filter(|_| position.stage() == Stage::Throw);
    let throw =
        |action| Throw { action: game.show_action(action), dice: Die::thrown(&words, position, action) };
    Ok(Trial {
        from: session.start().text(),
        steps,
        view: View::with_picture(&words, position, picture),
        throws: throws.map(throw).collect(),
        effect,
    })
}

/// What followed the last action. A question is left out, since the status tells of it.
fn events(words: &Words, position: &Position) -> Vec<String> {
    let told = words.narrate(position).into_iter().filter(|it| it.kind != NarrationKind::Question);
    told.map(|it| words.tell(&it)).collect()
}

/// The legal actions of one position that the other lacks. They may be of two games, so they are compared as text.
fn only_in(position: &Position, other: &Position) -> Vec<Action> {
    let others = VisibleState::of(other).legal;
    position.legal().into_iter().filter(|&it| !others.contains(&position.game().show_action(it))).collect()
}

#[derive(Serialize, TS)]
pub(super) struct FoundExample {
    from: String,
    actions: Vec<String>,
}

/// A few actions in which the rule makes a difference, if random play comes across any.
pub(super) fn find_example(call: &Call, request: TrialRequest) -> ApiResult<Option<FoundExample>> {
    let starts =
        [game_without(call, &request)?.position(None)?, call.game(&request.line.spec)?.position(None)?];
    let Some(divergence) = rules_diff::search(&starts, SEARCH).divergence else { return Ok(None) };
    // It begins at the last start of a turn at which the rule has left no trace, not even in a variable.
    let (mut pair, mut found) = (starts.clone(), (starts[0].text(), 0));
    for (index, action) in divergence.line.iter().enumerate() {
        let is_fresh = pair[0].throw().is_none() && pair[0].asked_by().is_none();
        if is_fresh && pair[0].text() == pair[1].text() {
            found = (pair[0].text(), index);
        }
        let (Some(plain), Some(changed)) = (after(&pair[0], action), after(&pair[1], action)) else { break };
        pair = [plain, changed];
    }
    Ok(Some(FoundExample { from: found.0, actions: divergence.line[found.1..].to_vec() }))
}
