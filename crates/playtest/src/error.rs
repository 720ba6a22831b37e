use interpreter::{Action, Fault};

/// Why a playtest has no results.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// What was asked for makes no sense, and no game was played.
    #[error("{0}")]
    Refused(String),
    /// The game with the lowest number in which the rules broke.
    #[error("in game {}: {}", .0.game, .0.fault)]
    Rules(Box<Mishap>),
    #[error("in game {game}, `{chooser}` chose an action that is not legal")]
    IllegalChoice { game: u64, chooser: String },
    #[error(
        "in game {game}, the interpreter's two paths disagree about `{action}`; this is a bug in Pravidla"
    )]
    PathsDiffer { game: u64, action: String },
}

/// A hole in the rules, with the way to it.
#[derive(Clone, Debug)]
pub struct Mishap {
    /// The game's number in the run.
    pub game: u64,
    pub fault: Fault,
    /// The actions that went well.
    pub line: Vec<Action>,
    /// The one that did not. Nothing if the set-up is at fault.
    pub action: Option<Action>,
}

impl Error {
    /// `line` ends with the action that met the fault.
    pub(crate) fn after(game: u64, fault: Fault, line: &[Action]) -> Error {
        let mut line = line.to_vec();
        Error::Rules(Box::new(Mishap { game, fault, action: line.pop(), line }))
    }
}
