use std::ops::Range;

use serde::Deserialize;

/// A file among [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub struct FileId(pub u32);

/// A range of bytes in the decoded text of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Whether it begins inside `outer`.
    pub fn starts_in(self, outer: Span) -> bool {
        self.file == outer.file && (outer.start..outer.end).contains(&self.start)
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        if self.file == last.file { Span { end: last.end.max(self.end), ..self } } else { self }
    }
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The file as messages name it.
    pub name: String,
    pub text: String,
}

/// Every file that spans point into.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    /// For each file, where its lines begin.
    line_starts: Vec<Vec<usize>>,
}

impl Sources {
    pub fn add(&mut self, name: impl Into<String>, text: impl Into<String>) -> FileId {
        let text = text.into();
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        self.line_starts.push(std::iter::once(0).chain(later_lines).collect());
        self.files.push(SourceFile { name: name.into(), text });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn get(&self, file: FileId) -> Option<&SourceFile> {
        self.files.get(file.0 as usize)
    }

    /// The text under `span`, or nothing if it points outside its file.
    pub fn slice(&self, span: Span) -> &str {
        self.get(span.file)
            .and_then(|file| file.text.get(span.start as usize..span.end as usize))
            .unwrap_or("")
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        (0..).map(FileId).zip(&self.files)
    }

    /// Where `span` begins. Both count from 1, and columns count characters.
    pub fn line_column(&self, span: Span) -> (usize, usize) {
        let Some((source, range)) = self.clamp(span) else { return (1, 1) };
        let starts = &self.line_starts[span.file.0 as usize];
        let line = starts.partition_point(|&start| start <= range.start);
        (line, source.text[starts[line - 1]..range.start].chars().count() + 1)
    }

    /// The file of `span`, and the nearest range in it that cuts no character.
    pub(crate) fn clamp(&self, span: Span) -> Option<(&SourceFile, Range<usize>)> {
        let source = self.get(span.file)?;
        let start = source.text.floor_char_boundary(span.start as usize);
        let end = source.text.ceil_char_boundary(span.end as usize);
        Some((source, start..end.max(start)))
    }
}
