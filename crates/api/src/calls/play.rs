//! Playing actions, and choosing them for the dice and the bots.

use std::sync::atomic::Ordering;

use bots::{Analysis, BuiltInBot, Training};
use interpreter::{Action, Rng};
use notation::Notation;
use serde::{Deserialize, Serialize};
use session::{ActionError, Session};
use ts_rs::TS;

use super::Call;
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::rules::GameSpec;
use crate::view::{Step, View};

/// Actions from a position, or from the set-up.
#[derive(Deserialize, TS)]
pub(super) struct Line {
    #[serde(flatten)]
    pub spec: GameSpec,
    pub from: Option<String>,
    #[serde(default)]
    pub actions: Vec<String>,
}

impl Line {
    /// Plays the actions in a new session, and shows each to `visit`.
    pub fn play(&self, call: &Call, mut visit: impl FnMut(&session::Step)) -> ApiResult<Session> {
        if self.actions.len() > limits::ACTIONS {
            return Err(ApiError::input(
                "api-too-many-actions",
                format!("{} actions at most", limits::ACTIONS),
            ));
        }
        let loaded_game = call.game(&self.spec)?;
        let mut session = loaded_game.session(self.from.as_deref())?;
        for (number, text) in (1..).zip(&self.actions) {
            if call.control.stop.load(Ordering::Relaxed) {
                return Err(ApiError::TooSlow);
            }
            visit(&session.play_text(text).map_err(|error| match error {
                ActionError::Unreadable(error) => error.into(),
                ActionError::Illegal(_) => {
                    ApiError::input("api-illegal-line", format!("action {number}, `{text}`, is not legal"))
                }
                ActionError::Runtime(error) => loaded_game.runtime_error(error),
            })?);
        }
        Ok(session)
    }
}

#[derive(Serialize, TS)]
pub(super) struct Replayed {
    steps: Vec<Step>,
    view: View,
}

pub(super) fn replay(call: &Call, line: Line) -> ApiResult<Replayed> {
    let (words, mut steps) = (call.words(&call.game(&line.spec)?), Vec::new());
    let session = line.play(call, |played| steps.push(Step::new(&words, played)))?;
    Ok(Replayed { steps, view: View::new(&words, session.position()) })
}

#[derive(Deserialize, TS)]
pub(super) struct ActRequest {
    #[serde(flatten)]
    spec: GameSpec,
    position: String,
    action: String,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum Acted {
    Played { step: Box<Step>, view: Box<View> },
    Refused { refused: Refused },
}

#[derive(Serialize, TS)]
pub(super) struct Refused {
    text: String,
    paragraphs: Vec<usize>,
}

/// Plays one action, or says why not.
pub(super) fn act(call: &Call, request: ActRequest) -> ApiResult<Acted> {
    let loaded_game = call.game(&request.spec)?;
    let (words, mut session) = (call.words(&loaded_game), loaded_game.session(Some(&request.position))?);
    match session.play_text(&request.action) {
        Ok(played) => Ok(Acted::Played {
            step: Step::new(&words, &played).into(),
            view: View::new(&words, &played.after).into(),
        }),
        Err(ActionError::Unreadable(error)) => Err(error.into()),
        Err(ActionError::Runtime(error)) => Err(loaded_game.runtime_error(error)),
        Err(ActionError::Illegal(action)) => {
            let why = session.explain(&words, action);
            Ok(Acted::Refused {
                refused: Refused { text: why.sentences.join(" "), paragraphs: why.paragraphs },
            })
        }
    }
}

/// WebAssembly has no source of chance, so the page gives a seed.
#[derive(Deserialize, TS)]
pub(super) struct ThrowRequest {
    #[serde(flatten)]
    spec: GameSpec,
    seed: u32,
}

pub(super) fn throw(call: &Call, request: ThrowRequest) -> ApiResult<String> {
    let game = call.game(&request.spec)?.game;
    let dice = game.equipment().dice.as_ref().ok_or_else(|| ApiError::malformed("this game has no dice"))?;
    Ok(game.show_action(Action::Roll(dice.throw(&mut Rng::with_seed(request.seed.into())))))
}

#[derive(Deserialize, TS)]
pub(super) struct SuggestRequest {
    #[serde(flatten)]
    line: Line,
    bot: String,
    seed: u32,
    explained: bool,
}

#[derive(Serialize, TS)]
pub(super) struct Suggestion {
    action: String,
    why: String,
}

/// What a bot would play at the end of some actions, and for a hint, why.
pub(super) fn suggest(call: &Call, request: SuggestRequest) -> ApiResult<Suggestion> {
    let (loaded_game, stop) = (call.game(&request.line.spec)?, &call.control.stop);
    let level = BuiltInBot::named(&request.bot).map_err(ApiError::malformed)?;
    let bot = call.api.models.bot(level, &loaded_game.game, Training::Short);
    let mut session = request.line.play(call, |_| {})?;
    session.seed = Some(request.seed.into());
    let analysis = request.explained.then(|| session.analysis(&bot, stop)).flatten();
    let action = analysis.as_ref().map(Analysis::action).or_else(|| session.bot_action(&bot, stop));
    let reasons = analysis.map(|it| it.reasons(session.position())).unwrap_or_default();
    Ok(Suggestion {
        action: loaded_game.game.show_action(action.ok_or_else(|| ApiError::malformed("the game is over"))?),
        why: call.words(&loaded_game).reasons(&reasons),
    })
}
