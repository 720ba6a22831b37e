//! One example, played out.

use std::collections::HashMap;
use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Text};
use interpreter::{Action, Fault, Game, NotationError, PlayError, Position, Setting};
use rules_check::Rulebook;
use rules_format::Example;

use crate::expect::{self, Check};
use crate::verdict;

/// What happened when an example was played.
#[derive(Clone, Default)]
pub struct Trial {
    /// The scene that it sets, if that could be done.
    pub before: Option<Position>,
    /// The actions of `play`, as far as they were legal.
    pub played: Vec<Action>,
    /// The position after all of `play`.
    pub after: Option<Position>,
    pub checks: Vec<Check>,
    /// Empty if the example holds.
    pub problems: Vec<Diagnostic>,
}

/// Plays an example. Its own `set` comes after `settings`, and so wins.
pub fn try_example(book: &Arc<Rulebook>, example: &Example, settings: &[Setting]) -> Trial {
    Games::new(book, settings).try_example(example)
}

/// Compiles a rulebook once for each `set` that its examples have.
pub(crate) struct Games<'a> {
    book: &'a Arc<Rulebook>,
    settings: &'a [Setting],
    compiled: HashMap<Vec<(String, String)>, Game>,
}

impl<'a> Games<'a> {
    pub fn new(book: &'a Arc<Rulebook>, settings: &'a [Setting]) -> Self {
        Games { book, settings, compiled: HashMap::new() }
    }

    pub fn try_example(&mut self, example: &Example) -> Trial {
        match self.game_for(example) {
            Ok(game) => Trial::on(&game, example),
            Err(problems) => {
                let in_example = |problem: Diagnostic| match problem.code {
                    Code::BadSetting => problem,
                    _ => problem.label(example.span, "with the options of this example"),
                };
                Trial { problems: problems.into_iter().map(in_example).collect(), ..Trial::default() }
            }
        }
    }

    fn game_for(&mut self, example: &Example) -> Result<Game, Vec<Diagnostic>> {
        let key: Vec<_> =
            example.set.iter().map(|(name, value)| (name.value.clone(), value.value.clone())).collect();
        if let Some(game) = self.compiled.get(&key) {
            return Ok(game.clone());
        }
        let own = example.set.iter().map(|(name, value)| Setting {
            spans: Some((name.span, value.span)),
            ..Setting::new(&name.value, &value.value)
        });
        let settings: Vec<_> = self.settings.iter().cloned().chain(own).collect();
        let game = Game::new(self.book.clone(), &settings)?;
        self.compiled.insert(key, game.clone());
        Ok(game)
    }
}

impl Trial {
    pub fn holds(&self) -> bool {
        self.problems.is_empty()
    }

    pub(crate) fn on(game: &Game, example: &Example) -> Trial {
        let mut trial = Trial::default();
        match trial.play(game, example) {
            Ok(after) => {
                (trial.checks, trial.problems) = expect::check(&after, example);
                trial.after = Some(after);
            }
            Err(problem) => trial.problems.push(*problem),
        }
        trial
    }

    fn play(&mut self, game: &Game, example: &Example) -> Result<Position, Box<Diagnostic>> {
        let faulty = |fault: Fault, span| Box::new(fault.diagnostic.label(span, "this example gets there"));
        let mut position = match &example.from {
            Some(from) => game.read_position(&from.value).map_err(|error| misread(from, error))?,
            None => game.start().map_err(|fault| faulty(fault, example.span))?,
        };
        self.before = Some(position.clone());
        for text in &example.play {
            let action = game.read_action(&text.value).map_err(|error| misread(text, error))?;
            position = position.after(action).map_err(|error| match error {
                PlayError::Illegal => {
                    Box::new(verdict::surprise(&position, action, text.span, "cannot be played"))
                }
                PlayError::Fault(fault) => faulty(fault, text.span),
            })?;
            self.played.push(action);
        }
        Ok(position)
    }
}

pub(crate) fn misread(text: &Text, error: NotationError) -> Diagnostic {
    let problem = Diagnostic::error(Code::BadExample, text.span_of(error.range), error.message);
    error.help.into_iter().fold(problem, Diagnostic::help)
}
