//! Splits a line into its indent, dashes, key and value.

use diagnostics::Diagnostic;

use crate::SourceText;
use crate::syntax_hints::{bad_indent, is_word};

/// A line that is neither blank nor a comment.
pub(super) struct SourceLine<'a> {
    pub whole: &'a str,
    pub indent: usize,
    /// What follows the indent and any dashes, and its column.
    pub content: &'a str,
    pub column: usize,
    pub key: Option<&'a str>,
    /// What follows the key's colon, or all the content if there is no key. An anchor is left out.
    pub value: &'a str,
}

impl<'a> SourceLine<'a> {
    pub fn new(whole: &'a str) -> Option<Self> {
        let mut content = whole.trim_start();
        if content.is_empty() || content.starts_with('#') || matches!(whole.trim_end(), "---" | "...") {
            return None;
        }
        let indent = whole.len() - content.len();
        while let Some(rest) =
            content.strip_prefix('-').filter(|rest| rest.is_empty() || rest.starts_with(' '))
        {
            content = rest.trim_start();
        }
        let (column, content) = (whole.len() - content.len(), content.trim_end());
        let rest = without_anchor(content);
        let key_end = match rest.chars().next() {
            Some('[' | '{') => None,
            Some('"' | '\'') => closing_quote(rest).filter(|&end| rest[end..].starts_with(':')),
            _ => key_colon(rest).filter(|&at| !rest[..at].contains('=')),
        };
        let value = key_end.map_or(rest, |at| without_anchor(rest[at + 1..].trim_start()));
        Some(SourceLine { whole, indent, content, column, key: key_end.map(|at| &rest[..at]), value })
    }

    pub fn has_dash(&self) -> bool {
        self.column > self.indent
    }

    /// Whether it begins with one word and a colon, as our keys do and sentences seldom do.
    pub fn looks_like_key(&self) -> bool {
        self.key.is_some() && self.content.split(':').next().is_some_and(is_word)
    }
}

/// The error for the indent of `line`, with the earlier line that it is measured against.
pub(crate) fn misaligned(source: SourceText, line: &str) -> Diagnostic {
    let indent = line.len() - line.trim_start().len();
    let earlier =
        || source.text[..source.span_of(line).start as usize].lines().rev().filter_map(SourceLine::new);
    let block = || earlier().take_while(|other| other.indent >= indent);
    let other =
        block().find(|other| other.indent == indent).or_else(|| block().last()).or_else(|| earlier().next());
    other.into_iter().fold(bad_indent(source.span_of(line.trim())), |error, other| {
        error.label(source.span_of(other.whole.trim()), "compare it with this line")
    })
}

/// The first colon that YAML takes for the end of a key.
pub(super) fn key_colon(text: &str) -> Option<usize> {
    let text = without_comment(text);
    let ends_key = |&at: &usize| text[at + 1..].chars().next().is_none_or(char::is_whitespace);
    text.match_indices(':').map(|(at, _)| at).find(ends_key)
}

/// The offset just past the quote that closes the one with which `text` begins.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let mut characters = text.char_indices();
    let (_, quote) = characters.next()?;
    while let Some((at, character)) = characters.next() {
        if quote == '"' && character == '\\' || quote == '\'' && text[at..].starts_with("''") {
            characters.next();
        } else if character == quote {
            return Some(at + 1);
        }
    }
    None
}

pub(super) fn without_anchor(value: &str) -> &str {
    if value.starts_with('&') { value.trim_start_matches(|c| c != ' ').trim_start() } else { value }
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split(" #").next().unwrap_or(line)
}
