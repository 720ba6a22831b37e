//! The games through which a file is tested.

use std::iter::once;

use diagnostics::{Code, Diagnostic, SourceFile, Sources, Span};
use loader::{Loaded, Problems};
use rules_format::{FileKind, Header, Library, RuleFile, read_header};

use crate::SuiteRequest;

/// A file that is to be tested.
pub(crate) struct TestedFile<'a> {
    library: &'a dyn Library,
    request: &'a SuiteRequest<'a>,
    pub header: Header,
    sources: Sources,
}

impl<'a> TestedFile<'a> {
    pub fn open(library: &'a dyn Library, request: &'a SuiteRequest<'a>) -> Result<Self, Problems> {
        let mut sources = Sources::default();
        match read_header(library, request.file, &mut sources) {
            Ok(header) => Ok(TestedFile { library, request, header, sources }),
            Err(diagnostics) => Err(Problems { diagnostics, sources: sources.into() }),
        }
    }

    pub fn games(&self) -> Result<Vec<Loaded>, Problems> {
        let (games, help) = match self.header.kind {
            FileKind::Game => return Ok(vec![self.load(self.request.file)?]),
            FileKind::Base => {
                Loaded::new(self.library, self.request.file, &[])?;
                let children = self.descendants(self.request.file);
                let games: Result<_, _> = children.iter().map(|child| self.load(child)).collect();
                (games?, format!("put a game beside it that says `extends: {}`", self.header.name))
            }
            FileKind::Overlay => (self.fitted()?, "name its games, as in `fits: [GAME]`".into()),
        };
        if !games.is_empty() {
            return Ok(games);
        }
        let message = format!("there is no game on which to test `{}`", self.header.name);
        let problem =
            Diagnostic::error(Code::NotPlayable, Span { file: self.header.file, start: 0, end: 0 }, message);
        Err(Problems { diagnostics: vec![problem.help(help)], sources: self.sources.clone().into() })
    }

    fn load(&self, game: &str) -> Result<Loaded, Problems> {
        let own = once(self.request.file.to_owned()).filter(|_| self.header.kind == FileKind::Overlay);
        let overlays: Vec<_> = own.chain(self.request.overlays.iter().cloned()).collect();
        Loaded::new(self.library, game, &overlays)
    }

    /// The games that an overlay names in `fits` and in `on`. If it names none, all that can take it.
    fn fitted(&self) -> Result<Vec<Loaded>, Problems> {
        let mut games = Vec::new();
        for fit in &self.header.fits {
            let reference = self.resolve(&fit.value);
            let references = if self.kind_of(&reference) == Some(FileKind::Base) {
                self.descendants(&reference)
            } else {
                vec![reference]
            };
            for reference in references {
                games.push(self.load(&reference)?);
            }
        }
        if self.header.fits.is_empty() {
            let tried: Vec<_> = self.known_games().map(|game| self.load(&game)).collect();
            if let Some(Err(problems)) = tried.first().filter(|_| tried.iter().all(Result::is_err)) {
                return Err(problems.clone());
            }
            games.extend(tried.into_iter().flatten());
        }
        let paragraphs = games.first().into_iter().flat_map(|game| &game.rulebook.ruleset.paragraphs);
        let named: Vec<_> = paragraphs.flat_map(|it| &it.examples).flat_map(|it| it.on.clone()).collect();
        for name in named {
            let mut layers = games.iter().flat_map(|game| &game.rulebook.ruleset.layers);
            if !layers.any(|layer| layer.name == name.value) {
                // A name that leads to no game is reported with its example.
                games.extend(self.load(&self.resolve(&name.value)).ok());
            }
        }
        Ok(games)
    }

    /// A name in the file as its user would give it: the file beside it, or else the shipped one.
    fn resolve(&self, name: &str) -> String {
        let own_name = self.sources.get(self.header.file).map_or("", |source| &source.name);
        let own = RuleFile { id: own_name.into(), name: own_name.into(), bytes: Vec::new() };
        let beside = [format!("{name}.yaml"), name.into()].into_iter();
        let beside = beside.filter(|_| self.library.shipped(self.request.file).is_none());
        let mut found = beside.filter_map(|path| self.library.open(&path, Some(&own)).ok().flatten());
        found.next().map_or(name.into(), |file| file.name)
    }

    fn kind_of(&self, reference: &str) -> Option<FileKind> {
        read_header(self.library, reference, &mut Sources::default()).ok().map(|header| header.kind)
    }

    fn known_games(&self) -> impl Iterator<Item = String> {
        let known = self.request.neighbours.iter().cloned().chain(self.library.names(None));
        known.filter(|reference| self.kind_of(reference) == Some(FileKind::Game))
    }

    /// The games that extend this very file, one of each name.
    fn descendants(&self, base: &str) -> Vec<String> {
        let mut sources = Sources::default();
        let Ok(header) = read_header(self.library, base, &mut sources) else { return Vec::new() };
        let text = |source: Option<&SourceFile>| source.map(|source| source.text.clone());
        let (base, mut names) = (text(sources.get(header.file)), Vec::new());
        let extends_it = |game: &String| {
            let mut sources = Sources::default();
            let Ok(rules) = rules_format::load(self.library, game, &[], &mut sources) else { return false };
            let is_new = !names.contains(&rules.name);
            names.push(rules.name);
            is_new && rules.layers.iter().any(|layer| text(sources.get(layer.file)) == base)
        };
        self.known_games().filter(extends_it).collect()
    }
}
