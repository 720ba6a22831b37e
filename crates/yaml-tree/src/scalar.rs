//! Finds where each character of a scalar stands in the file.
//!
//! Decoding a scalar changes only whitespace and escapes. So the other characters of the value can be matched,
//! in order, with their spellings in the file.

use std::ops::Range;

use diagnostics::Text;
use saphyr_parser::ScalarStyle;

use crate::SourceText;

/// `written` is the scalar's range in the file, with its quotes or its header.
pub(crate) fn locate(value: String, style: ScalarStyle, written: Range<usize>, source: SourceText) -> Text {
    let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
    let mut at = written.start;
    match style {
        ScalarStyle::Plain => {}
        _ if is_quoted => at += 1,
        _ => at += source.text[written.clone()].find('\n').unwrap_or(written.len()),
    }
    let mut anchors: Vec<(u32, u32)> = Vec::new();
    let mut anchor = |offset: usize, place: usize| {
        let (offset, place) = (offset as u32, place as u32);
        if anchors.last().is_none_or(|&(value, file)| file + (offset - value) != place) {
            anchors.push((offset, place));
        }
    };
    let mut first = None;
    for (offset, character) in value.char_indices().filter(|&(_, character)| !is_whitespace(character)) {
        at = skip_whitespace(source.text, at, style);
        let (length, _) = spelling(&source.text[at..], style);
        first.get_or_insert(at);
        anchor(offset, at);
        at += length;
        if character.len_utf8() > 1 {
            // A span that ends with an escaped letter then covers the whole escape.
            anchor(offset + character.len_utf8() - 1, at - 1);
        }
    }
    let span = match first {
        _ if is_quoted => source.span(written.start, skip_whitespace(source.text, at, style) + 1),
        Some(first) => source.span(first, at),
        None => source.span(written.start, written.start),
    };
    if anchors.first() == Some(&(0, span.start)) {
        anchors.remove(0);
    }
    Text { value, span, anchors }
}

/// The parser's range for a scalar begins at its `&anchor`. This is where the scalar itself begins.
pub(crate) fn past_anchor(source: SourceText, written: Range<usize>) -> usize {
    let mut rest = &source.text[written.clone()];
    if rest.starts_with('&') {
        rest = rest.trim_start_matches(|c| !is_whitespace(c)).trim_start_matches(is_whitespace);
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches(is_whitespace);
        }
    }
    written.end - rest.len()
}

fn is_whitespace(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r')
}

fn skip_whitespace(text: &str, mut at: usize, style: ScalarStyle) -> usize {
    while let (length, true) = spelling(&text[at..], style) {
        at += length;
    }
    at
}

/// The length of the first character's spelling, and whether it stands for white space or for nothing.
fn spelling(rest: &str, style: ScalarStyle) -> (usize, bool) {
    let mut characters = rest.chars();
    let Some(first) = characters.next() else { return (0, false) };
    let number = |digits: usize| u32::from_str_radix(rest.get(2..2 + digits)?, 16).ok();
    let by_number =
        |digits: usize| (2 + digits, number(digits).and_then(char::from_u32).is_some_and(is_whitespace));
    match (style, first, characters.next()) {
        (ScalarStyle::SingleQuoted, '\'', Some('\'')) => (2, false),
        (ScalarStyle::DoubleQuoted, '\\', Some(escape)) => match escape {
            'x' => by_number(2),
            'u' if matches!(number(4), Some(0xd800..0xdc00)) && rest.get(6..12).is_some() => (12, false),
            'u' => by_number(4),
            'U' => by_number(8),
            _ => (1 + escape.len_utf8(), is_whitespace(escape) || matches!(escape, 'n' | 't' | 'r')),
        },
        _ => (first.len_utf8(), is_whitespace(first)),
    }
}
