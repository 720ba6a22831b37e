use std::ops::Range;

use crate::Span;

/// A scalar of a rule file that knows where each of its characters stands.
#[derive(Clone, Debug, Default)]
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

    fn in_file(&self, offset: usize) -> u32 {
        let offset = offset as u32;
        let after = self.anchors.partition_point(|&(value, _)| value <= offset);
        let (value, file) = after.checked_sub(1).map_or((0, self.span.start), |index| self.anchors[index]);
        file + (offset - value)
    }
}
