//! Reads YAML into a tree with spans, even if it is broken. Internal to Pravidla.
//!
//! `saphyr-parser` decides what is valid and what it means, but stops at the first error. Then `recovery`
//! builds the tree instead, and finds the mistakes on its way.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod builder;
mod decode;
mod events;
pub mod limits;
mod node;
mod parser_errors;
mod recovery;
mod scalar;
pub mod syntax_hints;
#[cfg(test)]
mod tests;

use diagnostics::{Diagnostic, FileId, Span};

pub use decode::{Undecodable, decode};
pub use node::{Leaf, YamlKind, YamlNode};

use events::ParseFailure;

/// The text of one file, as [`decode`] gives it.
#[derive(Clone, Copy, Default)]
pub struct SourceText<'a> {
    pub file: FileId,
    pub text: &'a str,
}

impl<'a> SourceText<'a> {
    /// A text that is not among the sources, for a caller that needs only offsets.
    pub fn detached(text: &'a str) -> Self {
        SourceText { file: FileId::default(), text }
    }

    pub fn span(self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: start as u32, end: end as u32 }
    }

    /// The span of `part`, which must be a slice of the text.
    pub fn span_of(self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.span(start, start + part.len())
    }
}

pub struct YamlTree {
    pub root: YamlNode,
    pub errors: Vec<Diagnostic>,
    /// Whether the text was refused, so that `root` is a guess: good for an editor, but not to be loaded. Keys
    /// may then repeat, aliases and escapes stay as written, and only the ends of a scalar are located.
    pub is_recovered: bool,
}

pub fn parse(source: SourceText) -> YamlTree {
    events::parse(source).unwrap_or_else(|failure| {
        let recovered = recovery::parse(source);
        let errors = match failure {
            ParseFailure::Refused(error) => vec![error],
            ParseFailure::Syntax(at, message) => {
                parser_errors::explain(source, at, &message, recovered.errors)
            }
        };
        YamlTree { errors, ..recovered }
    })
}
