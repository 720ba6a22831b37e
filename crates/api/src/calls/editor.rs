//! Completion and hover. The page counts offsets in UTF-16 units, and `ide` counts bytes.

use ide::{Completions, Hover};
use rules_format::Recording;
use serde::Deserialize;
use ts_rs::TS;

use super::Call;
use crate::error::ApiResult;
use crate::rules::{RecordingShape, RequestLibrary};

#[derive(Deserialize, TS)]
pub(super) struct CursorRequest {
    #[ts(as = "RecordingShape")]
    rules: Recording,
    path: String,
    text: String,
    offset: usize,
}

impl CursorRequest {
    fn byte_offset(&self) -> usize {
        let mut units = 0;
        let is_before = |letter: &char| {
            units += letter.len_utf16();
            units <= self.offset
        };
        self.text.chars().take_while(is_before).map(char::len_utf8).sum()
    }

    fn units(&self, bytes: usize) -> usize {
        self.text[..self.text.floor_char_boundary(bytes)].encode_utf16().count()
    }
}

pub(super) fn complete(_: &Call, at: CursorRequest) -> ApiResult<Option<Completions>> {
    let found = ide::complete(&RequestLibrary(&at.rules.library), &at.path, &at.text, at.byte_offset());
    Ok(found.map(|it| Completions { start: at.units(it.start), end: at.units(it.end), ..it }))
}

pub(super) fn hover(call: &Call, at: CursorRequest) -> ApiResult<Option<Hover>> {
    let library = RequestLibrary(&at.rules.library);
    let found = ide::hover(&library, &at.path, &at.text, at.byte_offset(), call.language);
    Ok(found.map(|it| Hover { start: at.units(it.start), end: at.units(it.end), ..it }))
}
