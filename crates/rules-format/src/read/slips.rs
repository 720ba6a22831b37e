//! The slips that people make in YAML, and what we say about each.

use diagnostics::{Code, Diagnostic, Span, Text};

use super::Page;

pub(super) const CURLY: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];
pub(super) const QUOTE_IT: &str = "if this is a text, put all of it in \"quotes\"";

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_lowercase() || c.is_ascii_digit() || matches!(c, '_' | '-'))
}

/// The `#rrggbb` with which `text` begins.
pub(super) fn paint(text: &str) -> Option<&str> {
    let digits = text.strip_prefix('#')?.split(|c: char| !c.is_alphanumeric()).next()?;
    (digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit())).then(|| &text[..7])
}

pub(super) fn is_in_curly_quotes(text: &str) -> bool {
    text.starts_with(CURLY) && text.ends_with(CURLY) && text.matches(CURLY).count() == 2
}

/// The error for `Rule #3`, where what YAML takes for a comment is surely more of the text.
pub(super) fn cut_by_comment(page: Page, text: &Text) -> Option<Diagnostic> {
    let comment = page.text[text.span.end as usize..].strip_prefix(' ').filter(|_| !text.value.is_empty())?;
    let is_text =
        comment.strip_prefix('#')?.starts_with(|c: char| c.is_ascii_digit()) || paint(comment).is_some();
    let help = "put the whole text in \"quotes\"; if it is a comment, put a space after the `#`";
    is_text.then(|| {
        error(page.span_of(&comment[..1]), "this `#` begins a comment, and cuts the text short", help)
    })
}

pub(super) fn error(span: Span, message: &str, help: &str) -> Diagnostic {
    Diagnostic::error(Code::YamlSyntax, span, message).help(help)
}

/// The error for `key = value` or `key:value`, if `text` is one of them.
pub(super) fn wrong_separator(text: &str, span: Span) -> Option<Diagnostic> {
    let at = text.find(['=', ':'])?;
    let (key, value) = (text[..at].trim(), text[at + 1..].lines().next().unwrap_or("").trim());
    let message = if text[at..].starts_with('=') {
        "a key is followed by `:`, not by `=`"
    } else {
        "a space must follow the `:`"
    };
    is_word(key).then(|| error(span, message, &format!("write `{}`", format!("{key}: {value}").trim_end())))
}

pub(super) fn no_colon(span: Span) -> Diagnostic {
    let help = "write `key: value`; if the line goes on from the one above, indent it further";
    error(span, "this line stands among keys, but has no `: `", help)
}

pub(super) fn unclosed_quote(page: Page, from_quote: &str) -> Diagnostic {
    let quote = &from_quote[..1];
    let help = format!("end the text with a straight `{quote}`; further lines of it must be indented");
    error(page.span_of(quote), "this quote is never closed", &help)
}

pub(super) fn unquoted_paint(paint: &str, span: Span) -> Diagnostic {
    error(
        span,
        &format!("`{paint}` is read as a comment, because of its `#`"),
        &format!("write `\"{paint}\"`"),
    )
}

pub(super) fn curly_quotes(span: Span) -> Diagnostic {
    let help =
        "use straight ones: \"…\"; if the curly ones belong to the text, put straight ones around them";
    error(span, "curly quotes do not work as quotes", help)
}

pub(super) fn tab(span: Span) -> Diagnostic {
    error(span, "a tab cannot indent a line", "use spaces in place of tabs, here and on every other line")
}

pub(super) fn bad_indent(span: Span) -> Diagnostic {
    let help = "keys that belong together begin in the same column, and so do the dashes of one list";
    error(span, "this line's indent does not match the lines above it", help)
}
