//! The names that are known in a document, even while it cannot be read.

use diagnostics::Sources;
use interpreter::Game;
use render::{Language, Words};
use rules_check::Symbol;
use rules_format::{Localised, Ruleset};

use crate::document::Document;

/// How many times lines with errors are left out before giving up.
const REPAIRS: usize = 3;

/// The game that the document is part of, loaded and checked.
#[derive(Default)]
pub struct Model {
    pub sources: Sources,
    /// With the paragraphs in force.
    pub ruleset: Ruleset,
    pub symbols: Vec<Symbol>,
    /// Of the game with its usual options, if it has no errors.
    words: Option<Words>,
    language: Language,
}

impl Model {
    /// The document's own game. The line at `offset`, and then lines with errors, are left out if need be.
    pub fn of(document: &Document, offset: usize, language: Language) -> Option<Model> {
        let path = document.path;
        let (game, overlays) = match document.header("overlay") {
            None => (path.to_owned(), Vec::new()),
            Some(_) => {
                let any_host = || lint::check(document, &lint::CheckRequest::new(path)).covered.pop();
                (document.parent().or_else(|| Some(any_host()?.game))?, vec![path.to_owned()])
            }
        };
        let mut repaired = document.clone();
        for repair in 0..=REPAIRS {
            let mut sources = Sources::default();
            let errors = match rules_format::load(&repaired, &game, &overlays, &mut sources) {
                Ok(ruleset) => return Some(Model::checked(ruleset, sources, language)),
                Err(_) if repair == 0 => vec![offset],
                Err(errors) => {
                    let spans = errors.iter().filter_map(|error| error.span);
                    let own = spans.filter(|span| sources.get(span.file).is_some_and(|it| it.name == path));
                    own.map(|span| span.start as usize).collect()
                }
            };
            errors.into_iter().for_each(|offset| blank_line(&mut repaired.text, offset));
        }
        None
    }

    /// The game that the document changes, without the document.
    pub fn of_parent(document: &Document, language: Language) -> Option<Model> {
        let mut sources = Sources::default();
        let ruleset = rules_format::load(document, &document.parent()?, &[], &mut sources).ok()?;
        Some(Model::checked(ruleset, sources, language))
    }

    fn checked(ruleset: Ruleset, sources: Sources, language: Language) -> Model {
        let checked = rules_check::check(ruleset.clone());
        let game = checked.rulebook.ok().and_then(|book| Game::new(book.into(), &[]).ok());
        let words = game.map(|game| Words::new(&game, language));
        Model { symbols: checked.symbols, ruleset, sources, words, language }
    }

    /// A text as players read it, or as it is written while the game has errors.
    pub fn text(&self, text: &Localised) -> String {
        self.words.as_ref().map_or_else(|| text.get(self.language).into(), |words| words.text(text))
    }

    /// A paragraph's text, and what amends it.
    pub fn paragraph_text(&self, index: usize) -> String {
        let amendments = self.words.iter().flat_map(|words| words.paragraph(index).amendments);
        amendments
            .fold(self.text(&self.ruleset.paragraphs[index].text), |text, note| format!("{text} {note}"))
    }
}

/// Turns a line into spaces, so that all else keeps its place. The dash of an item stays.
fn blank_line(text: &mut String, offset: usize) {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |at| offset + at);
    let line = text[start..end].trim_start();
    let length = line.strip_prefix("- ").filter(|rest| !rest.trim().is_empty()).unwrap_or(line).len();
    text.replace_range(end - length..end, &" ".repeat(length));
}
