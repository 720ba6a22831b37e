//! Converts between an editor's lines and columns, and offsets in the decoded text.
//!
//! Decoding keeps the lines, but it composes accents and drops invisible characters, and editors count
//! columns in UTF-16.

use std::ops::Range;

use ide::Decoded;
use lsp_types::{Position, Range as LspRange};

/// One file as the editor has it, and decoded.
pub struct LineIndex {
    typed: Vec<String>,
    pub text: String,
    starts: Vec<usize>,
}

impl LineIndex {
    pub fn new(typed: &str) -> LineIndex {
        let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
        let text = Decoded::new(&typed).text;
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        LineIndex { typed: typed.split('\n').map(String::from).collect(), text, starts }
    }

    pub fn offset(&self, position: Position) -> usize {
        let (line, character) = (position.line as usize, position.character as usize);
        let (Some(typed), Some(start)) = (self.typed.get(line), self.starts.get(line)) else {
            return self.text.len();
        };
        let units: Vec<u16> = typed.encode_utf16().take(character).collect();
        self.text.floor_char_boundary(start + Decoded::new(&String::from_utf16_lossy(&units)).text.len())
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let (typed, wanted) = (self.typed.get(line).map_or("", String::as_str), offset - self.starts[line]);
        let end = Decoded::new(typed).typed_offset(wanted);
        Position { line: line as u32, character: typed[..end].encode_utf16().count() as u32 }
    }

    pub fn range(&self, range: Range<usize>) -> LspRange {
        LspRange { start: self.position(range.start), end: self.position(range.end) }
    }
}
