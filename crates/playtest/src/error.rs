use interpreter::{Action, RuntimeError};
use notation::Diagnose;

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
    /// `line` ends with the action that met the error.
    pub(crate) fn after(game: u64, error: RuntimeError, line: &[Action]) -> PlaytestError {
        let mut line = line.to_vec();
        PlaytestError::Rules(Box::new(FailedGame { game, error, action: line.pop(), line }))
    }
}
