use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Severity, Sources};
use loader::Loaded;
use rules_check::Symbol;
use rules_format::{FileKind, Header, Library, Ruleset};

use crate::context::LintContext;
use crate::overlay_games::stem;
use crate::sweep::LayoutSweep;
use crate::{CheckRequest, CheckScope, accepted, checks, deep};

/// The check of one game: the file itself, or one that the overlay is laid on.
#[derive(Default)]
pub(crate) struct GameCheck {
    pub game: String,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    pub symbols: Vec<Symbol>,
    pub covered: Option<CheckScope>,
}

impl GameCheck {
    pub fn run(library: &dyn Library, request: &CheckRequest, header: &Header, game: &str) -> GameCheck {
        let mut game_check = GameCheck { game: stem(game).to_owned(), ..GameCheck::default() };
        if let Err(errors) = game_check.check_game(library, request, header, game) {
            game_check.diagnostics.extend(errors);
        }
        game_check
    }

    fn check_game(
        &mut self,
        library: &dyn Library,
        request: &CheckRequest,
        header: &Header,
        game: &str,
    ) -> Result<(), Vec<Diagnostic>> {
        let mut overlays = request.overlays.clone();
        overlays.extend((header.kind == FileKind::Overlay).then(|| request.file.clone()));
        let (ruleset, recording) = rules_format::load_recorded(library, game, &overlays, &mut self.sources)?;
        let base = (!ruleset.playable).then(|| ruleset.clone());
        let checked = rules_check::check(Ruleset { playable: true, ..ruleset });
        self.symbols = checked.symbols;
        let rulebook = Arc::new(checked.rulebook.map_err(|errors| match &base {
            Some(base) => relax_for_base(base, errors),
            None => errors,
        })?);
        let LayoutSweep { layouts, options, errors, mut covered } =
            LayoutSweep::run(&rulebook, &request.settings)?;
        let (sources, symbols) = (self.sources.clone().into(), self.symbols.clone().into());
        let loaded = Loaded { rulebook, sources, symbols, recording: recording.into() };
        let context = LintContext::new(&loaded, header, request, (&layouts, &options), base.is_some());
        // The other checks reason from all the layouts, and would be misled by a few.
        let mut found = if errors.is_empty() { checks::run(&context) } else { errors };
        found.extend(checks::run_on_texts(&context));
        if let Some(deep) = request.deep.filter(|_| base.is_none() && !found.iter().any(Diagnostic::is_error))
        {
            let (counterexamples, played) = deep::run(&context, game, &overlays, deep, &found);
            found.extend(counterexamples);
            covered.played = Some(played);
        }
        covered.accepted = accepted::filter_accepted(&context, &mut found);
        self.covered = Some(covered);
        self.diagnostics.extend(found);
        Ok(())
    }
}

/// A base may leave its equipment, and some names, to the games that extend it.
fn relax_for_base(base: &Ruleset, mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    errors.retain(|error| error.code != Code::MissingEquipment);
    for error in errors.iter_mut().filter(|error| error.code == Code::UnknownName) {
        error.severity = Severity::Warning;
        error.help.push("otherwise each game that extends this base must declare it".into());
    }
    let laws = base.paragraphs.iter().filter_map(|paragraph| paragraph.law.as_ref());
    errors.extend(
        laws.flat_map(rules_syntax::parse_clauses)
            .filter_map(|clause| Some(*clause.err()?.error))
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
