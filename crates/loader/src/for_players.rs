//! Problems as plain sentences, for people who have never seen a rule file.

use std::cell::OnceCell;

use diagnostics::{Argument, Code, Diagnostic, FileId, PlayerMessage, Sources};
use i18n::Language;
use rules_format::{PartialHeader, partial_header};

use crate::{Problems, in_words};

impl Problems {
    /// A sentence or a few for each problem, with titles in place of names. Problems that read alike are told once,
    /// and warnings only if there is no error.
    pub fn for_players(&self, language: Language) -> Vec<String> {
        let (files, mut told) = (Files::new(&self.sources), Vec::new());
        let has_error = self.diagnostics.iter().any(Diagnostic::is_error);
        for diagnostic in self.diagnostics.iter().filter(|it| it.is_error() || !has_error) {
            let own = files.sentences(diagnostic, language);
            let sentences = if own.is_empty() { files.mistake(diagnostic, language) } else { own }.join(" ");
            if !told.contains(&sentences) {
                told.push(sentences);
            }
        }
        told
    }
}

/// The files that problems point into. A header is read only if it is needed.
pub(crate) struct Files<'a> {
    sources: &'a Sources,
    headers: Vec<OnceCell<PartialHeader>>,
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Files { sources, headers: sources.iter().map(|_| OnceCell::new()).collect() }
    }

    /// What can be said beyond the headline. Each message may use `$file`, the file that has the problem.
    pub fn sentences(&self, diagnostic: &Diagnostic, language: Language) -> Vec<String> {
        let conflict = diagnostic.for_players.is_empty().then(|| self.conflict(diagnostic)).flatten();
        let in_file = |message: &PlayerMessage| {
            let file = diagnostic.span.and_then(|span| self.title(span.file)).unwrap_or("".into());
            // A file's reason may end with a mark of its own.
            in_words(&message.clone().with("file", file), language).replace("!.", "!").replace("?.", "?")
        };
        diagnostic.for_players.iter().chain(&conflict).map(in_file).collect()
    }

    /// Which file has a mistake, and the headline.
    fn mistake(&self, diagnostic: &Diagnostic, language: Language) -> Vec<String> {
        let place = diagnostic.span.and_then(|span| {
            let has_title = self.header(span.file)?.title.is_some();
            let id = if has_title { "problem-in-rules" } else { "problem-in-file" };
            Some(PlayerMessage::new(id).with("file", self.title(span.file)?))
        });
        let messages = place.into_iter().chain([PlayerMessage::headline(diagnostic.code)]);
        messages.map(|message| in_words(&message, language)).collect()
    }

    /// Two overlays that are each sound, and claim the same thing.
    fn conflict(&self, diagnostic: &Diagnostic) -> Option<PlayerMessage> {
        let id = match diagnostic.code {
            Code::Contradiction => "problem-same-setting",
            Code::DuplicateName | Code::DuplicateId => "problem-same-name",
            Code::CircularOrder => "problem-circular-order",
            _ => return None,
        };
        let is_overlay = |file: &FileId| self.header(*file).is_some_and(|header| header.is_overlay);
        let other = diagnostic.span.map(|span| span.file).filter(is_overlay)?;
        let one = diagnostic
            .labels
            .iter()
            .map(|label| label.span.file)
            .find(|it| *it != other && is_overlay(it))?;
        Some(PlayerMessage::new(id).with("one", self.title(one)?).with("other", self.title(other)?))
    }

    fn header(&self, file: FileId) -> Option<&PartialHeader> {
        let source = self.sources.get(file)?;
        Some(self.headers[file.0 as usize].get_or_init(|| partial_header(&source.text)))
    }

    /// Or else its name, with no folder and no `.yaml`.
    fn title(&self, file: FileId) -> Option<Argument> {
        let name = self.sources.get(file)?.name.rsplit(['/', '\\']).next()?;
        let name = name.strip_suffix(".yaml").unwrap_or(name);
        Some(self.header(file)?.title.as_ref().map_or_else(|| name.into(), Argument::from))
    }
}
