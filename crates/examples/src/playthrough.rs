//! One example, played out.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Span, Text};
use interpreter::{Action, Game, PlayError, Position, RuntimeError, Setting};
use notation::{ActionList, Diagnose, ListedAction, Notation, NotationError};
use rules_format::Example;
use rules_ir::Rulebook;

use crate::expect::{self, CheckedExpectation};
use crate::verdict;

/// What happened when an example was played.
#[derive(Clone, Default)]
pub struct Playthrough {
    /// Its starting position, if that could be read.
    pub before: Option<Position>,
    /// The actions of `play`, as far as they were legal.
    pub played: Vec<Action>,
    /// The position after all of `play`.
    pub after: Option<Position>,
    pub checks: Vec<CheckedExpectation>,
    /// Empty if the example holds.
    pub problems: Vec<Diagnostic>,
}

/// Plays an example. Its own `set` comes after `settings`, and so wins.
pub fn try_example(book: &Arc<Rulebook>, example: &Example, settings: &[Setting]) -> Playthrough {
    ExampleGames::new(book, settings).try_example(example)
}

/// Compiles a rulebook once for each `set` that its examples have.
pub(crate) struct ExampleGames<'a> {
    book: &'a Arc<Rulebook>,
    settings: &'a [Setting],
    compiled: HashMap<Vec<(String, String)>, Game>,
}

impl<'a> ExampleGames<'a> {
    pub fn new(book: &'a Arc<Rulebook>, settings: &'a [Setting]) -> Self {
        ExampleGames { book, settings, compiled: HashMap::new() }
    }

    pub fn try_example(&mut self, example: &Example) -> Playthrough {
        match self.game_for(example) {
            Ok(game) => Playthrough::on(&game, example),
            Err(problems) => {
                let in_example = |problem: Diagnostic| match problem.code {
                    Code::BadSetting => problem,
                    _ => problem.label(example.span, "with the options of this example"),
                };
                Playthrough {
                    problems: problems.into_iter().map(in_example).collect(),
                    ..Playthrough::default()
                }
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

impl Playthrough {
    pub fn holds(&self) -> bool {
        self.problems.is_empty()
    }

    pub(crate) fn on(game: &Game, example: &Example) -> Playthrough {
        let mut playthrough = Playthrough::default();
        match playthrough.play(game, example) {
            Ok(after) => {
                (playthrough.checks, playthrough.problems) = expect::check(&after, example);
                playthrough.after = Some(after);
            }
            Err(problem) => playthrough.problems.push(*problem),
        }
        playthrough
    }

    fn play(&mut self, game: &Game, example: &Example) -> Result<Position, Box<Diagnostic>> {
        let runtime_error =
            |error: RuntimeError, span| Box::new(error.diagnostic().label(span, "this example gets there"));
        let parts: Vec<_> = example.play.iter().map(|text| text.value.as_str()).collect();
        let in_play = |range| span_in(&example.play, range).unwrap_or(example.span);
        let unreadable = |error: NotationError| Box::new(located_error(in_play(error.range.clone()), error));
        let mut list = ActionList::new(game, &parts).map_err(unreadable)?;
        let mut position = match (&example.from, list.start(game)) {
            (Some(_), Some((tag, _))) => {
                return Err(unreadable(NotationError::new(
                    "this example has both a `FEN` tag and `from`",
                    tag,
                )));
            }
            (Some(from), None) => {
                game.read_position(&from.value).map_err(|error| notation_error(from, error))?
            }
            (None, Some((_, tagged))) => tagged.map_err(unreadable)?,
            (None, None) => game.start().map_err(|error| runtime_error(error, example.span))?,
        };
        self.before = Some(position.clone());
        while let Some(ListedAction { range, action }) = list.read_next(&position) {
            let (span, action) = (in_play(range), action.map_err(unreadable)?);
            position = position.after(action).map_err(|error| match error {
                PlayError::Illegal => {
                    Box::new(verdict::unexpected_verdict(&position, action, span, "cannot be played"))
                }
                PlayError::Runtime(error) => runtime_error(error, span),
            })?;
            self.played.push(action);
        }
        Ok(position)
    }
}

/// The place in the file of a range of `words` joined with spaces.
fn span_in(words: &[Text], range: Range<usize>) -> Option<Span> {
    let mut next = 0;
    let placed = words.iter().map(|word| {
        let start = next;
        next = start + word.value.len() + 1;
        (start, next - 1, word)
    });
    placed
        .take_while(|&(start, ..)| start <= range.end)
        .filter(|&(_, end, _)| range.start <= end)
        .map(|(start, end, word)| word.span_of(range.start.max(start) - start..range.end.min(end) - start))
        .reduce(Span::to)
}

pub(crate) fn notation_error(text: &Text, error: NotationError) -> Diagnostic {
    located_error(text.span_of(error.range.clone()), error)
}

fn located_error(span: Span, error: NotationError) -> Diagnostic {
    match error.runtime_error {
        Some(error) => error.diagnostic().label(span, "this example gets there"),
        None => error
            .help
            .into_iter()
            .fold(Diagnostic::error(Code::BadExample, span, error.message), Diagnostic::help),
    }
}
