//! A question about one place in a document, and the choice of the model that answers it.

use std::ops::Range;

use rules_format::{Language, Library};

use crate::complete::{Completion, Completions, completions};
use crate::cursor::{Cursor, CursorContext};
use crate::decoded::Decoded;
use crate::describe::{Description, describe};
use crate::document::Document;
use crate::model::Model;

/// The last model of one document that loaded. It serves while the document is broken beyond repair.
#[derive(Default)]
pub struct ModelCache(Option<Model>);

pub struct Query<'a> {
    document: Document<'a>,
    /// In the decoded text.
    offset: usize,
    cursor: Cursor,
    range: Range<usize>,
    language: Language,
}

impl<'a> Query<'a> {
    /// `None` in a comment.
    pub fn new(
        library: &'a dyn Library,
        path: &'a str,
        text: &str,
        offset: usize,
        language: Language,
    ) -> Option<Self> {
        let decoded = Decoded::new(text);
        let offset = decoded.offset(offset);
        let cursor = Cursor::at(&decoded.text, offset)?;
        let range = decoded.typed_offset(cursor.range.start)..decoded.typed_offset(cursor.range.end);
        Some(Query {
            document: Document { library, path, text: decoded.text },
            offset,
            cursor,
            range,
            language,
        })
    }

    /// Of the word at the place.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// `neighbours` gives the names of files beside the document that the library does not list.
    pub fn complete(
        &self,
        cache: Option<&mut ModelCache>,
        neighbours: impl FnOnce() -> Vec<String>,
    ) -> Completions {
        let words =
            self.with_model(cache, |model| completions(&self.cursor, model, &self.document, neighbours));
        let colon = if self.cursor.lacks_colon { ": " } else { "" };
        let item =
            |(label, (kind, detail))| Completion { insert: format!("{label}{colon}"), label, kind, detail };
        Completions {
            start: self.range.start,
            end: self.range.end,
            items: words.0.into_iter().map(item).collect(),
        }
    }

    pub fn describe(&self, cache: Option<&mut ModelCache>) -> Option<Description> {
        self.with_model(cache, |model| describe(&self.cursor, model, &self.document, self.language))
    }

    fn with_model<T>(&self, cache: Option<&mut ModelCache>, answer: impl FnOnce(&Model) -> T) -> T {
        use CursorContext::{File, Key, Paragraph, Prose, Truth};
        // Loading is most of the work, and here it could only serve a later query.
        if cache.is_none() && matches!(self.cursor.context, Key | File | Truth | Prose) {
            return answer(&Model::default());
        }
        let mut unkept = ModelCache::default();
        let ModelCache(last) = cache.unwrap_or(&mut unkept);
        *last = Model::of(&self.document, self.offset, self.language).or(last.take());
        // What is removed or replaced is found as the parent has it.
        let is_inherited = self.cursor.context == Paragraph
            && matches!(self.cursor.path()[..], ["remove" | "overturns" | "amends"] | ["replace", "name"]);
        match last.as_ref().filter(|_| !is_inherited) {
            Some(own) => answer(own),
            None => answer(&Model::of_parent(&self.document, self.language).unwrap_or_default()),
        }
    }
}
