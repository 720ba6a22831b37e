use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Severity, Sources};
use rules_check::Symbol;
use rules_format::{Header, Kind, Library, Ruleset};

use crate::hosts::stem;
use crate::sweep::Sweep;
use crate::{Covered, Request};

/// The check of one game: the file itself, or one that the overlay is laid on.
#[derive(Default)]
pub(crate) struct Trial {
    pub game: String,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    pub symbols: Vec<Symbol>,
    pub covered: Option<Covered>,
}

impl Trial {
    pub fn run(library: &dyn Library, request: &Request, header: &Header, game: &str) -> Trial {
        let mut trial = Trial { game: stem(game).to_owned(), ..Trial::default() };
        if let Err(errors) = trial.examine(library, request, header, game) {
            trial.diagnostics.extend(errors);
        }
        trial
    }

    fn examine(
        &mut self,
        library: &dyn Library,
        request: &Request,
        header: &Header,
        game: &str,
    ) -> Result<(), Vec<Diagnostic>> {
        let mut overlays = request.overlays.clone();
        overlays.extend((header.kind == Kind::Overlay).then(|| request.file.clone()));
        let ruleset = rules_format::load(library, game, &overlays, &mut self.sources)?;
        let base = (!ruleset.playable).then(|| ruleset.clone());
        let checked = rules_check::check(Ruleset { playable: true, ..ruleset });
        self.symbols = checked.symbols;
        let book = Arc::new(checked.rulebook.map_err(|errors| match &base {
            Some(base) => allow_for_heirs(base, errors),
            None => errors,
        })?);
        let sweep = Sweep::run(&book, &request.settings)?;
        self.covered = Some(sweep.covered);
        self.diagnostics.extend(sweep.errors);
        Ok(())
    }
}

/// A base may leave its equipment, and some names, to the games that extend it.
fn allow_for_heirs(base: &Ruleset, mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    errors.retain(|error| error.code != Code::MissingEquipment);
    for error in errors.iter_mut().filter(|error| error.code == Code::UnknownName) {
        error.severity = Severity::Warning;
        error.help.push("otherwise each game that extends this base must declare it".into());
    }
    let laws = base.paragraphs.iter().filter_map(|paragraph| paragraph.law.as_ref());
    errors.extend(laws.flat_map(rules_syntax::parse_law).filter_map(|clause| Some(clause.err()?.error)));
    errors
}
