//! Rewords the errors of `saphyr-parser`.

use diagnostics::Diagnostic;

use crate::syntax_hints::{self, QUOTE_IT, error, tag, too_deep};
use crate::{SourceText, recovery};

/// The parser stopped `at` an offset. The errors `found` by recovery are more exact, and are used instead if
/// the first of them can be the cause, that is, if it is not on a later line.
pub(crate) fn explain(
    source: SourceText,
    at: usize,
    parser_message: &str,
    found: Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let line_start = source.text[..at].rfind('\n').map_or(0, |before| before + 1);
    let line = source.text[line_start..].split('\n').next().unwrap_or("");
    let word = source.text[at..].split([' ', '\n']).next().unwrap_or("");
    let here = source.span_of(word);
    if parser_message.contains("recursion") {
        return vec![too_deep(here)];
    }
    if found.first().and_then(|first| first.span).is_some_and(|first| first.start <= source.span_of(line).end)
    {
        return found;
    }
    let says = |words: &str| parser_message.contains(words);
    let starts_line = source.text[line_start..at].trim_start_matches([' ', '-']).is_empty();
    let (span, message, help) = if says("tab") {
        return vec![syntax_hints::tab(
            source.text[line_start..].matches('\t').next().map_or(here, |tab| source.span_of(tab)),
        )];
    } else if says("escape") || says("hexadecimal") {
        (
            bad_escape(&source.text[at..]).map_or(here, |escape| source.span_of(escape)),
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
        return vec![tag(source, at)];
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
        return vec![recovery::misaligned(source, line)];
    } else {
        (here, "this cannot be read as a key, a value or an item of a list", QUOTE_IT)
    };
    vec![error(span, message, help)]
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
