use game_state::{Cause, Halt};
use rules_ir::ClauseId;

use crate::Game;

/// A hole in the rules that showed in play. The crate `notation` puts it into words.
#[derive(Clone, Debug)]
pub struct RuntimeError {
    pub game: Game,
    pub cause: Cause,
    /// The clauses to blame, if any.
    pub clauses: Vec<ClauseId>,
}

#[derive(Clone, Debug)]
pub enum PlayError {
    /// [`crate::Position::why`] says more.
    Illegal,
    Runtime(RuntimeError),
}

impl RuntimeError {
    pub(crate) fn new(game: &Game, Halt { cause, clauses }: Halt) -> Self {
        RuntimeError { game: game.clone(), cause, clauses }
    }
}

impl From<RuntimeError> for PlayError {
    fn from(error: RuntimeError) -> Self {
        PlayError::Runtime(error)
    }
}
