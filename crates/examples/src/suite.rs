//! All that tests one file.

use std::collections::BTreeMap;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::Setting;
use loader::Problems;
use rules_format::{FileKind, Library};

use crate::coverage::{Coverage, cover};
use crate::tested_file::TestedFile;
use crate::{Run, run};

#[derive(Clone, Copy, Default)]
pub struct SuiteRequest<'a> {
    /// A game, a base or an overlay, by name or path.
    pub file: &'a str,
    pub overlays: &'a [String],
    pub settings: &'a [Setting],
    /// The paths of the rule files beside it, among which a base may have children.
    pub neighbours: &'a [String],
}

pub struct Suite {
    pub name: String,
    pub kind: FileKind,
    /// One for a game. An overlay has one for each game that it fits, and a base for each that extends it.
    pub runs: Vec<Run>,
    /// What only all the runs together show: a needless `overturns`, or an example that is `on` no game.
    pub problems: Vec<Problems>,
}

impl Suite {
    pub fn run(library: &dyn Library, request: &SuiteRequest) -> Result<Suite, Problems> {
        let file = TestedFile::open(library, request)?;
        let games = file.games()?;
        // With several games, a setting need only suit one of them.
        let (suited, refused): (Vec<_>, Vec<_>) =
            games.iter().map(|game| (game, game.game(request.settings).err())).partition(|it| it.1.is_none());
        if let Some((_, Some(problems))) =
            refused.first().filter(|_| suited.is_empty() || request.settings.is_empty())
        {
            return Err(problems.clone());
        }
        let runs = suited.into_iter().map(|(game, _)| run(game, request.settings)).collect();
        let mut suite = Suite { name: file.header.name, kind: file.header.kind, runs, problems: Vec::new() };
        if request.overlays.is_empty() && request.settings.is_empty() {
            suite.problems = [suite.needless_overturns(), suite.unknown_games()].concat();
        }
        Ok(suite)
    }

    /// Covers the clauses that the file wrote, or for a game with overlays, those that the overlays wrote.
    pub fn coverage(&self) -> Coverage {
        let layers = self.runs.iter().take(1).flat_map(|run| &run.rules().layers);
        let overlays = layers.filter(|layer| layer.is_overlay && self.kind == FileKind::Game);
        let mut authors: Vec<_> = overlays.map(|layer| layer.name.clone()).collect();
        if authors.is_empty() {
            authors.push(self.name.clone());
        }
        cover(&self.runs, &authors)
    }

    /// Each run, with the index of this file among its layers.
    fn own_layers(&self) -> impl Iterator<Item = (&Run, usize)> {
        let own = |run: &Run| run.rules().layers.iter().rposition(|layer| layer.name == self.name);
        self.runs.iter().filter_map(move |run| Some((run, own(run)?)))
    }

    fn needless_overturns(&self) -> Vec<Problems> {
        let mut declared: BTreeMap<u32, (&Run, Span, bool)> = BTreeMap::new();
        for (run, layer) in self.own_layers() {
            for (span, is_needed) in run.overturns(layer) {
                declared.entry(span.start).or_insert((run, span, false)).2 |= is_needed;
            }
        }
        let warn = |(run, span, _): (&Run, Span, bool)| {
            let message = "this overturns nothing: the examples still hold";
            let help = "take it out of `overturns`, so that they go on guarding the rules";
            run.loaded.problems(vec![Diagnostic::warning(Code::NeedlessOverturn, span, message).help(help)])
        };
        declared.into_values().filter(|(.., is_needed)| !is_needed).map(warn).collect()
    }

    fn unknown_games(&self) -> Vec<Problems> {
        let Some((run, layer)) = self.own_layers().next() else { return Vec::new() };
        let layers = self.runs.iter().flat_map(|run| &run.rules().layers).filter(|layer| !layer.is_overlay);
        let known: Vec<_> = layers.map(|layer| layer.name.as_str()).collect();
        let own = run.rules().paragraphs.iter().filter(|paragraph| paragraph.examples_by == layer);
        let named = own.flat_map(|paragraph| &paragraph.examples).flat_map(|example| &example.on);
        let unknown = named.filter(|name| !known.contains(&name.value.as_str())).map(|name| {
            let message = format!("`{}` is not a game on which `{}` is played", name.value, self.name);
            let problem = Diagnostic::error(Code::BadExample, name.span, message);
            run.loaded.problems(vec![problem.suggest(&name.value, known.iter().copied())])
        });
        unknown.collect()
    }
}
