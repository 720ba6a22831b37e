//! Scalars of each style, and the mistakes in them.

use diagnostics::{Diagnostic, Text};

use super::line::{SourceLine, closing_quote, key_colon, without_comment};
use crate::syntax_hints::{CURLY_QUOTES, bad_indent, curly_quotes, error, tab, unclosed_quote};
use crate::{SourceText, YamlNode};

/// A block scalar keeps its line breaks and relative indents. The lines of any other are joined by spaces.
pub(super) fn node(source: SourceText, written: &str) -> YamlNode {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let (lines, separator): (Vec<&str>, _) = if written.starts_with(['|', '>']) {
        let lines = || written.lines().skip(1).skip_while(|line| line.trim().is_empty());
        let first = lines().next().map_or(0, indent);
        (lines().map(|line| &line[indent(line).min(first)..]).collect(), "\n")
    } else if written.starts_with(['"', '\'']) {
        let inside = &written[1..closing_quote(written).map_or(written.len(), |end| end - 1)];
        (inside.lines().map(str::trim).collect(), " ")
    } else {
        let lines = written.lines().map(|line| without_comment(line).trim());
        (lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect(), " ")
    };
    YamlNode::from_text(Text {
        value: lines.join(separator),
        span: source.span_of(written),
        anchors: Vec::new(),
    })
}

pub(super) fn check_block(source: SourceText, lines: &[SourceLine]) -> Option<Diagnostic> {
    let first = lines.first()?;
    if let Some(found) = lines.iter().find_map(|line| {
        line.whole[..line.whole.floor_char_boundary(line.indent.min(first.indent))].matches('\t').next()
    }) {
        return Some(tab(source.span_of(found)));
    }
    let stray = lines.iter().find(|line| line.indent < first.indent)?;
    let message = "this line is indented less than the first line of its text";
    let problem = error(source.span_of(stray.whole.trim()), message, "begin both in the same column");
    Some(problem.label(source.span_of(first.whole.trim()), "the first line"))
}

pub(super) fn check_quoted(source: SourceText, written: &str) -> Option<Diagnostic> {
    let Some(end) = closing_quote(written) else { return Some(unclosed_quote(source, written)) };
    let after = written[end..].split('\n').next().unwrap_or("").trim();
    if after.is_empty() || after.starts_with('#') {
        None
    } else if written[..end].contains('\n') {
        Some(unclosed_quote(source, written))
    } else {
        let help = "a text that begins with a quote ends with it; write a quote inside as `\\\"` in \"…\", and as `''` in '…'";
        Some(error(source.span_of(after), "this stands after the closing quote", help))
    }
}

pub(super) fn check_plain(source: SourceText, first: &str, further: &[SourceLine]) -> Option<Diagnostic> {
    let colon_in = |text: &str| key_colon(text).map(|at| source.span_of(&text[at..=at]));
    let span = match colon_in(first) {
        Some(_) if first.starts_with(CURLY_QUOTES) => return Some(curly_quotes(source.span_of(first))),
        Some(span) => span,
        None => {
            let line = further.iter().find(|line| key_colon(line.content).is_some())?;
            if line.looks_like_key() {
                let problem = bad_indent(source.span_of(line.whole.trim()));
                return Some(problem.label(source.span_of(first), "so it is read as more of this value"));
            }
            colon_in(line.content)?
        }
    };
    let help = "put the whole text in \"quotes\", or write `|` after the key and the text on the lines below";
    Some(error(span, "a text with `: ` in it is read as a key and a value", help))
}
