//! What Tab completes: commands, legal actions, and the names of paragraphs.

use interpreter::{Action, Position};
use notation::Notation;
use render::Words;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::commands::{PromptCommand, command, command_names};
use super::shorthand::fold_case_and_accents as fold;

/// The words that make sense in one position.
pub struct Completions {
    commands: Vec<String>,
    actions: Vec<String>,
    paragraphs: Vec<String>,
}

impl Completions {
    /// Throws are offered only if people type them.
    pub fn new(words: &Words, position: &Position, typed_dice: bool) -> Completions {
        let legal =
            position.legal().into_iter().filter(|action| typed_dice || !matches!(action, Action::Roll(_)));
        let paragraphs = words.game.rulebook().ruleset.paragraphs.iter();
        Completions {
            commands: command_names(words),
            actions: legal.map(|action| words.game.show_action(action)).collect(),
            paragraphs: paragraphs.map(|paragraph| diagnostics::printable(&paragraph.name.value)).collect(),
        }
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].rfind(' ').map_or(0, |space| space + 1);
        let (before, begun) = (line[..start].trim(), line[start..cursor].to_lowercase());
        // Accents may be left out, but one that is typed counts.
        let fits =
            |word: &String| [fold(word), word.to_lowercase()].iter().any(|word| word.starts_with(&begun));
        let lists: &[&[String]] = match command(before) {
            None if before.is_empty() => &[&self.actions, &self.commands],
            Some(PromptCommand::Why | PromptCommand::Example) => &[&self.actions],
            Some(PromptCommand::Rule) => &[&self.paragraphs],
            _ => &[],
        };
        Ok((start, lists.concat().into_iter().filter(fits).collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}

impl Validator for Completions {}

impl Helper for Completions {}
