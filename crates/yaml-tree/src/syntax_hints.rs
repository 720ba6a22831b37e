//! The messages for common mistakes in YAML.

use diagnostics::{Code, Diagnostic, Span, Text};

use crate::{SourceText, limits};

pub(crate) const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];
pub(crate) const QUOTE_IT: &str = "if this is a text, put all of it in \"quotes\"";

pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_lowercase() || c.is_ascii_digit() || matches!(c, '_' | '-'))
}

/// The `#rrggbb` with which `text` begins.
pub fn hex_colour(text: &str) -> Option<&str> {
    let digits = text.strip_prefix('#')?.split(|c: char| !c.is_alphanumeric()).next()?;
    (digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit())).then(|| &text[..7])
}

pub(crate) fn is_in_curly_quotes(text: &str) -> bool {
    text.starts_with(CURLY_QUOTES) && text.ends_with(CURLY_QUOTES) && text.matches(CURLY_QUOTES).count() == 2
}

/// The error for `Rule #3`, where what YAML takes for a comment is surely more of the text.
pub(crate) fn cut_by_comment(source: SourceText, text: &Text) -> Option<Diagnostic> {
    let comment =
        source.text[text.span.end as usize..].strip_prefix(' ').filter(|_| !text.value.is_empty())?;
    let is_text =
        comment.strip_prefix('#')?.starts_with(|c: char| c.is_ascii_digit()) || hex_colour(comment).is_some();
    let help = "put the whole text in \"quotes\"; if it is a comment, put a space after the `#`";
    is_text.then(|| {
        error(source.span_of(&comment[..1]), "this `#` begins a comment, and cuts the text short", help)
    })
}

pub(crate) fn error(span: Span, message: &str, help: &str) -> Diagnostic {
    Diagnostic::error(Code::YamlSyntax, span, message).help(help)
}

/// The error for `key = value` or `key:value`, if `text` is one of them.
pub fn wrong_separator(text: &str, span: Span) -> Option<Diagnostic> {
    let at = text.find(['=', ':'])?;
    let (key, value) = (text[..at].trim(), text[at + 1..].lines().next().unwrap_or("").trim());
    let message = if text[at..].starts_with('=') {
        "a key is followed by `:`, not by `=`"
    } else {
        "a space must follow the `:`"
    };
    is_word(key).then(|| error(span, message, &format!("write `{}`", format!("{key}: {value}").trim_end())))
}

pub(crate) fn no_colon(span: Span) -> Diagnostic {
    let help = "write `key: value`; if the line goes on from the one above, indent it further";
    error(span, "this line stands among keys, but has no `: `", help)
}

pub(crate) fn unclosed_quote(source: SourceText, from_quote: &str) -> Diagnostic {
    let quote = &from_quote[..1];
    let help = format!("end the text with a straight `{quote}`; further lines of it must be indented");
    error(source.span_of(quote), "this quote is never closed", &help)
}

pub fn unquoted_colour(colour: &str, span: Span) -> Diagnostic {
    error(
        span,
        &format!("`{colour}` is read as a comment, because of its `#`"),
        &format!("write `\"{colour}\"`"),
    )
}

pub(crate) fn curly_quotes(span: Span) -> Diagnostic {
    let help =
        "use straight ones: \"…\"; if the curly ones belong to the text, put straight ones around them";
    error(span, "curly quotes do not work as quotes", help)
}

pub(crate) fn tab(span: Span) -> Diagnostic {
    error(span, "a tab cannot indent a line", "use spaces in place of tabs, here and on every other line")
}

pub(crate) fn bad_indent(span: Span) -> Diagnostic {
    let help = "keys that belong together begin in the same column, and so do the dashes of one list";
    error(span, "this line's indent does not match the lines above it", help)
}

pub(crate) fn unclosed_bracket(source: SourceText, bracket: &str) -> Diagnostic {
    let closing = if bracket == "[" { ']' } else { '}' };
    let help = format!("end it with `{closing}`; further lines of it must be indented");
    error(source.span_of(bracket), &format!("this `{bracket}` is never closed"), &help)
}

/// The error for the first tag from an offset on.
pub(crate) fn tag(source: SourceText, from: usize) -> Diagnostic {
    let start = from + source.text[from..].find('!').unwrap_or(0);
    let word = source.text[start..].split([' ', '\n']).next().unwrap_or("");
    let message = "a leading `!` makes a YAML tag, and a rule file has none";
    Diagnostic::error(Code::YamlSyntax, source.span_of(word), message).help(format!("remove it; {QUOTE_IT}"))
}

pub(crate) fn too_deep(span: Span) -> Diagnostic {
    let message = format!("lists and keys stand more than {} deep in each other", limits::NESTING);
    Diagnostic::error(Code::FileTooLarge, span, message)
}

pub(crate) fn is_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
}

pub(crate) fn control_character(found: &str, span: Span) -> Diagnostic {
    let number = found.chars().next().map_or(0, u32::from);
    let message = format!("a rule file cannot hold the control character U+{number:04X}");
    Diagnostic::error(Code::BadEncoding, span, message).help("delete it")
}
