//! Says in our own words why a file is not YAML.

use diagnostics::{Code, Diagnostic, Span};

use super::slips::{self, QUOTE_IT};
use super::{Page, damage};
use crate::limits;
use crate::problems::Problems;

/// The parser stopped `at` an offset with `complaint`. The damage is often on an earlier line.
pub(super) fn explain(page: Page, at: usize, complaint: &str) -> Vec<Diagnostic> {
    let line_start = page.text[..at].rfind('\n').map_or(0, |before| before + 1);
    let line = page.text[line_start..].split('\n').next().unwrap_or("");
    let word = page.text[at..].split([' ', '\n']).next().unwrap_or("");
    let here = page.span_of(word);
    if complaint.contains("recursion") {
        return vec![too_deep(here)];
    }
    let found = damage::search(page);
    if found.first().and_then(|first| first.span).is_some_and(|first| first.start <= page.span_of(line).end) {
        let mut problems = Problems::default();
        problems.extend(found);
        return problems.check().err().unwrap_or_default();
    }
    let says = |words: &str| complaint.contains(words);
    let starts_line = page.text[line_start..at].trim_start_matches([' ', '-']).is_empty();
    let (span, message, help) = if says("tab") {
        return vec![slips::tab(
            page.text[line_start..].matches('\t').next().map_or(here, |tab| page.span_of(tab)),
        )];
    } else if says("escape") || says("hexadecimal") {
        (
            bad_escape(&page.text[at..]).map_or(here, |escape| page.span_of(escape)),
            "a `\\` in this text begins no known escape",
            "inside \"quotes\", write a backslash as `\\\\`",
        )
    } else if says("unknown anchor") {
        (here, "`*` repeats a value that was marked with `&`, and none has this name", QUOTE_IT)
    } else if says("scanning a block scalar") {
        (
            here,
            "nothing may follow `|` or `>` on its line",
            "begin the text on the next line, further indented",
        )
    } else if says("tag") || says("handle") {
        return vec![tag(page, at)];
    } else if says("unexpected character") || says("directive") || says("anchor") {
        (here, "a text cannot begin with this character", QUOTE_IT)
    } else if says("comment") {
        (here, "a `#` begins a comment, which cannot stand here", QUOTE_IT)
    } else if says("flow") || says("bracket") || says("node content") {
        (
            here,
            "a comma, a bracket or a value is missing or extra here",
            "a text with any of `, [ ] { }` in it needs \"quotes\"",
        )
    } else if says("sequence entries") && !starts_line {
        (
            here,
            "a list cannot begin on the line of its key",
            "put each `- ` item on a line of its own, or write `[a, b]`",
        )
    } else if starts_line || says("indent") || says("mapping values") {
        return vec![damage::misaligned(page, line)];
    } else {
        (here, "this cannot be read as a key, a value or an item of a list", QUOTE_IT)
    };
    vec![Diagnostic::error(Code::YamlSyntax, span, message).help(help)]
}

/// The first backslash that is not followed by a whole escape of one letter.
fn bad_escape(text: &str) -> Option<&str> {
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == '\\'
            && !characters.next().is_some_and(|(_, next)| "0abtnvfre \"/\\N_LP\t\n".contains(next))
        {
            return Some(&text[at..=at]);
        }
    }
    None
}

/// The error for the first tag from an offset on.
pub(super) fn tag(page: Page, from: usize) -> Diagnostic {
    let start = from + page.text[from..].find('!').unwrap_or(0);
    let word = page.text[start..].split([' ', '\n']).next().unwrap_or("");
    let message = "a leading `!` makes a YAML tag, and a rule file has none";
    Diagnostic::error(Code::YamlSyntax, page.span_of(word), message).help(format!("remove it; {QUOTE_IT}"))
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    let message = format!("lists and keys stand more than {} deep in each other", limits::NESTING);
    Diagnostic::error(Code::FileTooLarge, span, message)
}
