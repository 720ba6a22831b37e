use std::sync::Arc;

use diagnostics::{Diagnostic, Sources};
use interpreter::{Game, Setting};
use notation::Diagnose;
use rules_check::Symbol;
use rules_format::{Library, Recording};
use rules_ir::{ClauseId, Rulebook};

use crate::Problems;

/// A checked rulebook, with the files that it was read from.
#[derive(Clone)]
pub struct Loaded {
    pub rulebook: Arc<Rulebook>,
    pub sources: Arc<Sources>,
    pub symbols: Arc<[Symbol]>,
    /// The same files in a form that a saved game can carry.
    pub recording: Arc<Recording>,
}

impl Loaded {
    /// `game` and each overlay is a shipped name or a path.
    pub fn new(library: &dyn Library, game: &str, overlays: &[String]) -> Result<Loaded, Problems> {
        let mut sources = Sources::default();
        let read = rules_format::load_recorded(library, game, overlays, &mut sources);
        Loaded::check(read, sources)
    }

    pub fn from_recording(recording: Recording) -> Result<Loaded, Problems> {
        let mut sources = Sources::default();
        let read = recording.load(&mut sources).map(|ruleset| (ruleset, recording));
        Loaded::check(read, sources)
    }

    fn check(
        read: Result<(rules_format::Ruleset, Recording), Vec<Diagnostic>>,
        sources: Sources,
    ) -> Result<Loaded, Problems> {
        let sources = Arc::new(sources);
        let problems = |diagnostics| Problems { diagnostics, sources: sources.clone() };
        let (ruleset, recording) = read.map_err(problems)?;
        let checked = rules_check::check(ruleset);
        let rulebook = Arc::new(checked.rulebook.map_err(problems)?);
        Ok(Loaded { rulebook, sources, symbols: checked.symbols.into(), recording: Arc::new(recording) })
    }

    pub fn game(&self, settings: &[Setting]) -> Result<Game, Problems> {
        Game::new(self.rulebook.clone(), settings).map_err(|diagnostics| self.problems(diagnostics))
    }

    /// A clause as it is written, on one line.
    pub fn clause_text(&self, clause: ClauseId) -> String {
        self.sources
            .slice(self.rulebook.clauses[clause].span)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// An error that showed in play, in words and with its places in these files.
    pub fn diagnose(&self, error: &impl Diagnose) -> Problems {
        self.problems(vec![error.diagnostic()])
    }

    pub fn problems(&self, diagnostics: Vec<Diagnostic>) -> Problems {
        Problems { diagnostics, sources: self.sources.clone() }
    }
}
