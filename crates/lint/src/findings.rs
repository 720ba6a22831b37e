use std::collections::HashMap;
use std::fmt;

use diagnostics::{Code, Diagnostic, FileId, Sources, Span};
use rules_check::Symbol;
use serde::Serialize;

use crate::game_check::GameCheck;
use crate::wording::{counted, listed};
use crate::{AcceptedFinding, DeepStats};

/// What a check found.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Errors and then warnings, each in the order of their places.
    pub diagnostics: Vec<Diagnostic>,
    /// Each file once. The first is the file that was checked, if it could be opened.
    pub sources: Sources,
    /// The names that the game declares (for an overlay, the first game), even if its law is wrong.
    pub symbols: Vec<Symbol>,
    /// One for each game that got as far as being laid out.
    pub covered: Vec<CheckScope>,
}

/// How much of one game was looked at.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CheckScope {
    pub game: String,
    /// The options that shape the equipment, and so were combined. The others are reasoned about.
    pub options: Vec<String>,
    /// The combinations of their values.
    pub combinations: u64,
    pub tried: usize,
    /// The options with too many values for each to be tried.
    pub sampled: Vec<String>,
    /// Only in a deep check.
    pub played: Option<DeepStats>,
    /// The findings that a paragraph accepts.
    pub accepted: Vec<AcceptedFinding>,
}

impl fmt::Display for CheckScope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.tried as u64 >= self.combinations {
            return write!(f, "every value of every option");
        }
        let (all, options) = (counted(self.combinations, "combination"), listed(&self.options));
        write!(f, "{} of {all} of {options}, with each value at least once", self.tried)?;
        if self.sampled.is_empty() { Ok(()) } else { write!(f, " except for {}", listed(&self.sampled)) }
    }
}

/// What an overlay leaves unused on one game may be there for another.
fn needs_every_game(code: Code) -> bool {
    matches!(
        code,
        Code::Unused | Code::NeverHolds | Code::NoEffect | Code::IdleClause | Code::StaleAcceptance
    )
}

impl Findings {
    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count()
    }

    pub fn warnings(&self) -> usize {
        self.diagnostics.len() - self.errors()
    }

    /// The diagnostics as people read them, with an empty line between two.
    pub fn render(&self, colour: bool) -> String {
        let each = self.diagnostics.iter().map(|diagnostic| self.sources.render(diagnostic, colour));
        each.collect::<Vec<_>>().join("\n\n")
    }

    /// Takes in what each game showed, and says what several of them showed only once.
    pub(crate) fn gather(&mut self, game_checks: Vec<GameCheck>) {
        let total = game_checks.len();
        let mut found: Vec<(Diagnostic, Vec<String>)> = Vec::new();
        let mut known = HashMap::new();
        for (number, mut game_check) in game_checks.into_iter().enumerate() {
            self.adopt_files(&mut game_check);
            for diagnostic in game_check.diagnostics {
                let key = (diagnostic.code, diagnostic.span, diagnostic.message.clone());
                let index = *known.entry(key).or_insert(found.len());
                if index == found.len() {
                    found.push((diagnostic, Vec::new()));
                }
                if found[index].1.last() != Some(&game_check.game) {
                    found[index].1.push(game_check.game.clone());
                }
            }
            if number == 0 {
                self.symbols = game_check.symbols;
            }
            self.covered.extend(game_check.covered);
        }
        for (diagnostic, games) in found {
            if games.len() == total {
                self.diagnostics.push(diagnostic);
            } else if !needs_every_game(diagnostic.code) {
                self.diagnostics.push(diagnostic.help(format!("this shows on {}", listed(games))));
            }
        }
        self.diagnostics.sort_by_key(|diagnostic| (diagnostic.severity, diagnostic.span));
    }

    /// Makes the spans of one game's check point into our own sources.
    fn adopt_files(&mut self, game_check: &mut GameCheck) {
        let mut ids: Vec<FileId> = Vec::new();
        for (_, source) in game_check.sources.iter() {
            let same =
                self.sources.iter().find(|(_, own)| own.name == source.name && own.text == source.text);
            let same = same.map(|(id, _)| id);
            ids.push(same.unwrap_or_else(|| self.sources.add(&source.name, &source.text)));
        }
        let adopt = |span: &mut Span| span.file = ids.get(span.file.0 as usize).copied().unwrap_or(span.file);
        for diagnostic in &mut game_check.diagnostics {
            let labels = diagnostic.labels.iter_mut().map(|label| &mut label.span);
            diagnostic.span.iter_mut().chain(labels).for_each(adopt);
        }
        for symbol in &mut game_check.symbols {
            symbol.uses.iter_mut().chain([&mut symbol.span]).for_each(adopt);
        }
    }
}
