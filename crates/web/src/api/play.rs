//! Playing actions, and choosing them for the dice and the bots.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;

use bots::{Analysis, BuiltInBot, Training};
use interpreter::{Action, Rng};
use notation::Notation;
use serde::Deserialize;
use serde_json::json;
use session::{ActionError, Session, Step};

use super::Call;
use super::view::{step, view};
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::rules::LoadedGame;
use crate::work::too_slow;

/// Actions from a position, or from the set-up.
#[derive(Deserialize)]
pub(super) struct ActionList {
    from: Option<String>,
    #[serde(default)]
    actions: Vec<String>,
}

impl ActionList {
    /// Plays the actions in a new session, and shows each to `visit`.
    pub fn play(
        &self,
        call: &Call,
        loaded_game: &LoadedGame,
        mut visit: impl FnMut(&Step),
    ) -> ApiResult<Session> {
        if self.actions.len() > limits::ACTIONS {
            return Err(ApiError::input(format!(
                "a game at the table may have {} actions at most",
                limits::ACTIONS
            )));
        }
        let mut session = loaded_game.session(self.from.as_deref())?;
        for (number, text) in (1..).zip(&self.actions) {
            if call.stop.load(Ordering::Relaxed) {
                return Err(too_slow());
            }
            visit(&session.play_text(text).map_err(|error| match error {
                ActionError::Unreadable(error) => error.into(),
                ActionError::Illegal(_) => {
                    ApiError::input(format!("action {number}, `{text}`, is not legal"))
                }
                ActionError::Runtime(error) => loaded_game.runtime_error(error),
            })?);
        }
        Ok(session)
    }
}

pub(super) fn replay(call: &Call) -> ApiResult {
    let (loaded_game, request) = call.loaded_game::<ActionList>()?;
    let (words, mut steps) = (loaded_game.words(request.lang), Vec::new());
    let session = request.params.play(call, &loaded_game, |played| steps.push(step(&words, played)))?;
    Ok(json!({"steps": steps, "view": view(&words, session.position())}))
}

/// Plays one action, or says why not.
pub(super) fn act(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct ActParams {
        position: String,
        action: String,
    }
    let (loaded_game, request) = call.loaded_game::<ActParams>()?;
    let (words, mut session) =
        (loaded_game.words(request.lang), loaded_game.session(Some(&request.params.position))?);
    match session.play_text(&request.params.action) {
        Ok(played) => Ok(json!({"step": step(&words, &played), "view": view(&words, &played.after)})),
        Err(ActionError::Unreadable(error)) => Err(error.into()),
        Err(ActionError::Runtime(error)) => Err(loaded_game.runtime_error(error)),
        Err(ActionError::Illegal(action)) => {
            let why = session.explain(&words, action);
            let text = why.sentences.join(" ");
            Ok(json!({"refused": {"reason": why.reason, "text": text, "paragraphs": why.paragraphs}}))
        }
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(super) fn throw(call: &Call) -> ApiResult {
    let (loaded_game, _) = call.loaded_game::<super::NoParams>()?;
    let dice =
        loaded_game.game.equipment().dice.as_ref().ok_or_else(|| ApiError::input("this game has no dice"))?;
    Ok(loaded_game.game.show_action(Action::Roll(dice.throw(&mut Rng::with_seed(random_seed())))).into())
}

/// What a bot would play at the end of some actions, and for a hint, why.
pub(super) fn suggest(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct SuggestParams {
        #[serde(flatten)]
        played: ActionList,
        bot: String,
        #[serde(default)]
        explained: bool,
    }
    let (loaded_game, request) = call.loaded_game::<SuggestParams>()?;
    let level = BuiltInBot::named(&request.params.bot).map_err(ApiError::input)?;
    let bot = call.state.models.bot(level, &loaded_game.game, Training::Short);
    let mut session = request.params.played.play(call, &loaded_game, |_| {})?;
    session.seed = Some(random_seed());
    let analysis = request.params.explained.then(|| session.analysis(&bot, &call.stop)).flatten();
    let action = analysis.as_ref().map(Analysis::action).or_else(|| session.bot_action(&bot, &call.stop));
    let reasons = analysis.map(|it| it.reasons(session.position())).unwrap_or_default();
    Ok(json!({
        "action": loaded_game.game.show_action(action.ok_or_else(|| ApiError::input("the game is over"))?),
        "why": loaded_game.words(request.lang).reasons(&reasons),
    }))
}
