use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Severity, Sources};
use rules_check::Symbol;
use rules_format::{Header, Kind, Library, Ruleset};
use shelf::Loaded;

use crate::hosts::stem;
use crate::subject::Subject;
use crate::sweep::Sweep;
use crate::{Covered, Request, accepted, checks, deep};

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
        let (ruleset, recording) = rules_format::load_recorded(library, game, &overlays, &mut self.sources)?;
        let base = (!ruleset.playable).then(|| ruleset.clone());
        let checked = rules_check::check(Ruleset { playable: true, ..ruleset });
        self.symbols = checked.symbols;
        let rulebook = Arc::new(checked.rulebook.map_err(|errors| match &base {
            Some(base) => allow_for_heirs(base, errors),
            None => errors,
        })?);
        let Sweep { layouts, first_options, errors, mut covered } = Sweep::run(&rulebook, &request.settings)?;
        let (sources, symbols) = (self.sources.clone().into(), self.symbols.clone().into());
        let loaded = Loaded { rulebook, sources, symbols, recording: recording.into() };
        let subject = Subject::new(&loaded, header, request, &layouts, base.is_some());
        // The other checks reason from all the layouts, and would be misled by a few.
        let mut found = if errors.is_empty() { checks::run(&subject) } else { errors };
        found.extend(checks::run_on_texts(&subject));
        if let Some(deep) = request.deep.filter(|_| base.is_none() && !found.iter().any(Diagnostic::is_error))
        {
            let (holes, played) = deep::run(&subject, &first_options, game, &overlays, deep, &found);
            found.extend(holes);
            covered.played = Some(played);
        }
        covered.accepted = accepted::sift(&subject, &mut found);
        self.covered = Some(covered);
        self.diagnostics.extend(found);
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
    errors.extend(
        laws.flat_map(rules_syntax::parse_clauses)
            .filter_map(|clause| Some(clause.err()?.error))
            .take(rules_format::limits::ERRORS),
    );
    errors
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_finds, assert_quiet};

    #[test]
    fn a_base_is_checked_as_far_as_it_goes() {
        let bare = "format: 1\nbase: true\nrules:\n  - {name: moving, text: Go., law: allow move pawn by advance throw}";
        assert_quiet(&[("base", bare)]);
        assert_finds(&[("base", &bare.replace("allow", "alow"))], "law-syntax", "mean `allow`?");
        let open_ended = format!("base: true\n{}", &RACE[..RACE.find("  - name: winning").unwrap()]);
        assert_quiet(&[("base", &open_ended)]);
        assert_finds(&[("base", &open_ended.replace("pawn: t1", "pawn: t99"))], "off-the-board", "t99");
    }
}
