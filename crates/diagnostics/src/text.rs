use std::borrow::Cow;
use std::ops::Range;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use crate::Span;

/// A scalar of a rule file that knows where each of its characters stands.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Text {
    pub value: String,
    pub span: Span,
    /// Ascending pairs of an offset in `value` and the same place in the file. Quotes, indents and
    /// escapes make the two drift apart; between two anchors they run in step.
    pub anchors: Vec<(u32, u32)>,
}

impl Text {
    /// The place in the file of a range of bytes in `value`.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        let start = self.in_file(range.start);
        let end = if range.is_empty() { start } else { self.in_file(range.end - 1) + 1 };
        let end = end.min(self.span.end);
        Span { file: self.span.file, start: start.min(end), end }
    }

    /// A range of bytes in `value` as a text of its own.
    pub fn part(&self, range: Range<usize>) -> Text {
        let (start, end) = (range.start as u32, range.end as u32);
        let later = &self.anchors[self.anchors.partition_point(|&(value, _)| value <= start)..];
        let inside = later.iter().take_while(|&&(value, _)| value < end);
        let anchors = inside.map(|&(value, file)| (value - start, file)).collect();
        Text { value: self.value[range.clone()].to_owned(), span: self.span_of(range), anchors }
    }

    /// The words of `value`, each with its own place.
    pub fn words(&self) -> impl Iterator<Item = Text> {
        self.value.split_whitespace().map(|word| {
            let start = word.as_ptr().addr() - self.value.as_ptr().addr();
            self.part(start..start + word.len())
        })
    }

    fn in_file(&self, offset: usize) -> u32 {
        let offset = offset as u32;
        let after = self.anchors.partition_point(|&(value, _)| value <= offset);
        let (value, file) = after.checked_sub(1).map_or((0, self.span.start), |index| self.anchors[index]);
        file + (offset - value)
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn inline_schema() -> bool {
        true
    }

    /// An editor reads `8` and `true` as a number and a truth, though to us they are texts.
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["string", "number", "boolean"]})
    }
}
