//! Actions that are listed on the command line.

use diagnostics::{Code, printable};
use interpreter::{Action, NotationError, PlayError, Position};
use render::Words;

use crate::choice::Chosen;
use crate::failure::{Failure, Outcome};

pub struct Listed<'a> {
    chosen: &'a Chosen,
    words: &'a Words,
    texts: Vec<&'a str>,
}

impl<'a> Listed<'a> {
    /// One argument may hold several actions, as the `play` of an example does.
    pub fn new(chosen: &'a Chosen, words: &'a Words, arguments: &'a [String]) -> Self {
        let split = |text: &'a String| {
            let is_one = chosen.game.read_action(text).is_ok() || text.trim().is_empty();
            if is_one { vec![text.as_str()] } else { text.split_whitespace().collect() }
        };
        Listed { chosen, words, texts: arguments.iter().flat_map(split).collect() }
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }

    pub fn read(&self, index: usize) -> Outcome<Action> {
        self.chosen.game.read_action(self.texts[index]).map_err(|error| {
            let message = format!("{} {}: {}", self.words.pick("action", "ťah"), index + 1, error.message);
            self.point_at(index, Code::BadAction, NotationError { message, ..error })
        })
    }

    /// The action with this index, and the position after it.
    pub fn play(&self, index: usize, position: &Position) -> Outcome<(Action, Position)> {
        let action = self.read(index)?;
        match position.after(action) {
            Ok(next) => Ok((action, next)),
            Err(PlayError::Fault(fault)) => Err(self.chosen.fault(fault)),
            Err(PlayError::Illegal) => {
                let (number, text) = (index + 1, printable(self.texts[index].trim()));
                let message = self.words.pick(
                    format!("action {number}, `{text}`, is not legal"),
                    format!("{number}. ťah, `{text}`, nie je dovolený"),
                );
                let why =
                    self.words.explain(position, action, &self.chosen.loaded.sources).to_text(self.words);
                let error = NotationError { message, range: 0..self.texts[index].len(), help: Some(why) };
                Err(self.point_at(index, Code::IllegalAction, error))
            }
        }
    }

    fn point_at(&self, index: usize, code: Code, error: NotationError) -> Failure {
        let start: usize = self.texts[..index].iter().map(|text| text.len() + 1).sum();
        let range = start + error.range.start..start + error.range.end;
        Failure::misread(code, "actions", &self.texts.join(" "), NotationError { range, ..error })
    }
}
