use interpreter::{Action, PlayError, RuntimeError};
use notation::{Diagnose, Notation};

use crate::PlaytestPlan;

/// Why a playtest has no results.
#[derive(Clone, Debug, thiserror::Error)]
pub enum PlaytestError {
    /// What was asked for makes no sense, and no game was played.
    #[error("{0}")]
    InvalidPlan(String),
    /// The game with the lowest number that met a runtime error.
    #[error("in game {}: {}", .0.game, .0.error.message())]
    Rules(Box<FailedGame>),
    #[error("in game {game}, `{chooser}` chose an action that is not legal")]
    IllegalChoice { game: u64, chooser: String },
    #[error(
        "in game {game}, the interpreter's two paths disagree about `{action}`; this is a bug in Pravidla"
    )]
    BackendsDiffer { game: u64, action: String },
}

/// Why a comparison has no results.
#[derive(Clone, Debug)]
pub struct VariantError {
    /// Which of the variants failed.
    pub variant: usize,
    /// The names of those who played it, in the order of play.
    pub seats: Vec<String>,
    pub error: PlaytestError,
}

/// A runtime error, with the actions that led to it.
#[derive(Clone, Debug)]
pub struct FailedGame {
    /// The game's number in the run.
    pub game: u64,
    pub error: RuntimeError,
    /// The actions that went well.
    pub line: Vec<Action>,
    /// The one that did not. Nothing if the error came in the set-up.
    pub action: Option<Action>,
}

impl PlaytestError {
    /// The evaluator has refused the last action of `line`, which the compiled program had played.
    pub fn on_replay(plan: &PlaytestPlan, game: u64, error: PlayError, line: &[Action]) -> PlaytestError {
        match error {
            PlayError::Runtime(error) => PlaytestError::after(game, error, line),
            PlayError::Illegal => {
                let action = line.last().map(|&action| plan.game.show_action(action)).unwrap_or_default();
                PlaytestError::BackendsDiffer { game, action }
            }
        }
    }

    /// `line` ends with the action that met the error.
    pub(crate) fn after(game: u64, error: RuntimeError, line: &[Action]) -> PlaytestError {
        let mut line = line.to_vec();
        PlaytestError::Rules(Box::new(FailedGame { game, error, action: line.pop(), line }))
    }
}
