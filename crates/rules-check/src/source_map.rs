//! Where each checked phrase was written. The checked law keeps no places, so `check` looks them up here.

use diagnostics::{FileId, Span};
use rules_ir::{ClauseId, Phrase, Type};

use crate::checker::Checker;

/// Each phrase is kept with a copy of all its parts, so a huge law is mapped only up to this many.
const MAX_PARTS: usize = 500_000;

#[derive(Clone, Debug)]
pub struct WrittenPhrase {
    /// None in the equipment, and in a definition that is read by itself.
    pub clause: Option<ClauseId>,
    /// A definition's phrases lie outside the clause that uses it.
    pub span: Span,
    /// Of the value, or of the set's members.
    pub ty: Type,
    pub phrase: Phrase,
}

/// The phrases of one file's clauses and equipment. The parts of a phrase come before it.
#[derive(Clone, Debug)]
pub struct SourceMap {
    pub phrases: Vec<WrittenPhrase>,
    file: FileId,
    parts: usize,
}

impl SourceMap {
    pub(crate) fn new(file: FileId) -> Self {
        SourceMap { phrases: Vec::new(), file, parts: 0 }
    }
}

impl Checker<'_> {
    pub fn note_written(&mut self, span: Span, ty: Type, phrase: impl FnOnce() -> Phrase) {
        let (clause, file) =
            self.clause.map_or((None, span.file), |it| (Some(self.book.clauses.len()), it.file));
        if let Some(map) = self.source_map.as_mut().filter(|map| map.file == file && map.parts < MAX_PARTS) {
            let phrase = phrase();
            map.parts += phrase.node().size();
            map.phrases.push(WrittenPhrase { clause, span, ty, phrase });
        }
    }
}
