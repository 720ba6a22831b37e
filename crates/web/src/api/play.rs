//! Playing actions, and choosing them for the dice and the bots.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;

use interpreter::{Action, PlayError, Position, Rng};
use players::Bot;
use serde::Deserialize;
use serde_json::json;

use super::Call;
use super::view::{step, view};
use crate::limits;
use crate::refusal::{Answer, Refusal};
use crate::rules::Table;
use crate::work::too_slow;

/// Actions from a position, or from the set-up.
#[derive(Deserialize)]
pub(super) struct Line {
    pub from: Option<String>,
    #[serde(default)]
    actions: Vec<String>,
}

impl Line {
    /// Shows each action to `each`, between the positions before and after it, and gives the last position.
    pub fn play(
        &self,
        call: &Call,
        table: &Table,
        mut each: impl FnMut(&Position, Action, &Position),
    ) -> Answer<Position> {
        if self.actions.len() > limits::ACTIONS {
            return Err(Refusal::input(format!(
                "a game at the table may have {} actions at most",
                limits::ACTIONS
            )));
        }
        let mut position = table.position(self.from.as_deref())?;
        for (number, text) in (1..).zip(&self.actions) {
            if call.stop.load(Ordering::Relaxed) {
                return Err(too_slow());
            }
            let action = table.game.read_action(text)?;
            let after = position.after(action).map_err(|error| match error {
                PlayError::Illegal => Refusal::input(format!("action {number}, `{text}`, is not legal")),
                PlayError::Fault(fault) => table.fault(fault),
            })?;
            each(&position, action, &after);
            position = after;
        }
        Ok(position)
    }
}

pub(super) fn replay(call: &Call) -> Answer {
    let (table, asked) = call.table::<Line>()?;
    let (words, mut steps) = (table.words(asked.lang), Vec::new());
    let last = asked
        .rest
        .play(call, &table, |before, action, after| steps.push(step(&words, before, action, after)))?;
    Ok(json!({"steps": steps, "view": view(&words, &last)}))
}

/// Plays one action, or says why not.
pub(super) fn act(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Attempt {
        position: String,
        action: String,
    }
    let (table, asked) = call.table::<Attempt>()?;
    let (words, position) = (table.words(asked.lang), table.position(Some(&asked.rest.position))?);
    let action = table.game.read_action(&asked.rest.action)?;
    match position.after(action) {
        Ok(after) => {
            Ok(json!({"step": step(&words, &position, action, &after), "view": view(&words, &after)}))
        }
        Err(PlayError::Fault(fault)) => Err(table.fault(fault)),
        Err(PlayError::Illegal) => {
            let why = words.explain(&position, action, &table.loaded.sources);
            let text = why.sentences.join(" ");
            Ok(json!({"refused": {"reason": why.reason, "text": text, "paragraphs": why.paragraphs}}))
        }
    }
}

fn fresh_rng() -> Rng {
    Rng::with_seed(RandomState::new().hash_one(0))
}

pub(super) fn throw(call: &Call) -> Answer {
    let (table, _) = call.table::<super::NothingMore>()?;
    let dice = table.game.equipment().dice.as_ref().ok_or_else(|| Refusal::input("this game has no dice"))?;
    Ok(table.game.show_action(Action::Roll(dice.throw(&mut fresh_rng()))).into())
}

/// What a bot would play.
pub(super) fn suggest(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Question {
        position: String,
        bot: String,
    }
    let (table, asked) = call.table::<Question>()?;
    let (bot, position) =
        (Bot::named(&asked.rest.bot).map_err(Refusal::input)?, table.position(Some(&asked.rest.position))?);
    let action = bot
        .act_until(&position, &mut fresh_rng(), &call.stop)
        .ok_or_else(|| Refusal::input("the game is over"))?;
    Ok(table.game.show_action(action).into())
}
