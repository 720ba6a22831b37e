use std::sync::OnceLock;

use interpreter::{Action, Game, PlayError, Position, RuntimeError};
use loader::Loaded;
use notation::{Notation, NotationError};
use render::{Explanation, Words};

use crate::saved::SaveError;
use crate::{Controller, Step};

/// A game so far, and how it is being played.
#[derive(Clone)]
pub struct Session {
    loaded: Loaded,
    start: Position,
    /// Each is legal after those before it.
    pub(crate) actions: Vec<Action>,
    /// Where `actions` lead from `start`.
    pub(crate) position: Position,
    /// The key of the position before each of `actions`, by which a bot avoids repeating one.
    pub(crate) past: Vec<u64>,
    /// How many of `actions` are throws.
    pub(crate) throws: usize,
    /// Whether the rules and `start` can be read back from a saved game. Finding out means loading the rules.
    pub(crate) start_reads_back: OnceLock<Result<(), SaveError>>,
    /// By player, or empty if nobody has said who plays.
    pub seats: Vec<Controller>,
    /// Decides the dice and the bots' choices.
    pub seed: Option<u64>,
    /// Whether people type in what they throw with real dice.
    pub typed_dice: bool,
}

/// Why an action that was given as text was not played.
#[derive(Clone, Debug)]
pub enum ActionError {
    Unreadable(NotationError),
    /// [`Session::explain`] says why.
    Illegal(Action),
    Runtime(RuntimeError),
}

impl Session {
    /// `start` is a position of a game made from `loaded`.
    pub fn new(loaded: Loaded, start: Position) -> Session {
        Session {
            loaded,
            position: start.clone(),
            start,
            actions: Vec::new(),
            past: Vec::new(),
            throws: 0,
            start_reads_back: OnceLock::new(),
            seats: Vec::new(),
            seed: None,
            typed_dice: false,
        }
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn game(&self) -> &Game {
        self.start.game()
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Where the game stands now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_over(&self) -> bool {
        self.position.to_act().is_none()
    }

    /// After an error the session is as it was.
    pub fn play(&mut self, action: Action) -> Result<Step, PlayError> {
        let after = self.position.after(action)?;
        let before = std::mem::replace(&mut self.position, after.clone());
        self.actions.push(action);
        self.past.push(before.key());
        self.throws += usize::from(matches!(action, Action::Roll(_)));
        Ok(Step { number: self.actions.len(), before, action, after })
    }

    /// Reads an action and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<Step, ActionError> {
        let action = self.game().read_action(text).map_err(ActionError::Unreadable)?;
        self.play(action).map_err(|error| match error {
            PlayError::Illegal => ActionError::Illegal(action),
            PlayError::Runtime(error) => ActionError::Runtime(error),
        })
    }

    /// Why an action is legal now, or why not.
    pub fn explain(&self, words: &Words, action: Action) -> Explanation {
        words.explain(&self.position, action, &self.loaded.sources)
    }
}

#[cfg(test)]
mod tests {
    use notation::PositionText;

    use super::*;
    use crate::testing::{RACE, from_rules, race};

    #[test]
    fn a_step_has_its_number_its_player_and_both_positions() {
        let mut session = race("2");
        let step = session.play_text("r1-r3").unwrap();
        assert_eq!((step.number, session.game().player_name(step.player())), (2, "red"));
        assert_eq!(step.before.text(), "turn=red r1=red.runner r2=blue.runner throw=2");
        assert_eq!(step.after.text(), "turn=blue r2=blue.runner r3=red.runner");
        assert_eq!(session.position().text(), step.after.text());
    }

    #[test]
    fn an_action_that_fails_changes_nothing() {
        let mut session = from_rules(&format!("{RACE}      always no runner is in r3\n"), "2");
        let before = session.to_saved();
        assert!(matches!(session.play_text("hop"), Err(ActionError::Unreadable(_))));
        assert!(matches!(session.play_text("pass"), Err(ActionError::Illegal(Action::Pass))));
        assert!(matches!(session.play_text("r1-r3"), Err(ActionError::Runtime(_))));
        assert_eq!((session.to_saved(), session.position().throw()), (before, Some(2)));
    }

    #[test]
    fn an_action_is_explained_in_the_current_position() {
        let reason = |session: Session| {
            let words = Words::new(session.game(), render::Language::English);
            session.explain(&words, session.game().read_action("r1-r3").unwrap()).reason
        };
        assert_eq!(["", "2", "1"].map(race).map(reason), ["throw-first", "allowed", "unproposed"]);
    }
}
