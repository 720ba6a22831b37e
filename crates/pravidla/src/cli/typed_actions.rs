//! Actions that are listed on the command line.

use diagnostics::{Code, printable};
use interpreter::{Action, PlayError};
use notation::{Notation, NotationError};
use render::Words;
use session::{Session, Step};

use crate::error::{CliError, CliResult};
use crate::game_args::ChosenGame;

pub struct TypedActions<'a> {
    chosen: &'a ChosenGame,
    words: &'a Words,
    texts: Vec<&'a str>,
}

impl<'a> TypedActions<'a> {
    /// One argument may hold several actions, as the `play` of an example does.
    pub fn new(chosen: &'a ChosenGame, words: &'a Words, arguments: &'a [String]) -> Self {
        let split = |text: &'a String| {
            let is_one = chosen.game.read_action(text).is_ok() || text.trim().is_empty();
            if is_one { vec![text.as_str()] } else { text.split_whitespace().collect() }
        };
        TypedActions { chosen, words, texts: arguments.iter().flat_map(split).collect() }
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }

    pub fn read(&self, index: usize) -> CliResult<Action> {
        self.chosen.game.read_action(self.texts[index]).map_err(|error| {
            let message = format!("{} {}: {}", self.words.pick("action", "ťah"), index + 1, error.message);
            self.point_at(index, Code::BadAction, NotationError { message, ..error })
        })
    }

    pub fn play_all_but_last(&self, session: &mut Session) -> CliResult {
        (0..self.count().saturating_sub(1)).try_for_each(|index| self.play(index, session).map(drop))
    }

    /// Plays the action with this index.
    pub fn play(&self, index: usize, session: &mut Session) -> CliResult<Step> {
        let action = self.read(index)?;
        match session.play(action) {
            Ok(step) => Ok(step),
            Err(PlayError::Runtime(error)) => Err(self.chosen.runtime_error(error)),
            Err(PlayError::Illegal) => {
                let (number, text) = (index + 1, printable(self.texts[index].trim()));
                let message = self.words.pick(
                    format!("action {number}, `{text}`, is not legal"),
                    format!("{number}. ťah, `{text}`, nie je dovolený"),
                );
                let why = session.explain(self.words, action).to_text(self.words);
                let error = NotationError { message, range: 0..self.texts[index].len(), help: Some(why) };
                Err(self.point_at(index, Code::IllegalAction, error))
            }
        }
    }

    fn point_at(&self, index: usize, code: Code, error: NotationError) -> CliError {
        let start: usize = self.texts[..index].iter().map(|text| text.len() + 1).sum();
        let range = start + error.range.start..start + error.range.end;
        CliError::notation(code, "actions", &self.texts.join(" "), NotationError { range, ..error })
    }
}
