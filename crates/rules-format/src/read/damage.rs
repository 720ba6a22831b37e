//! Looks line by line for the slips that people make, once the parser has refused a file.
//! The parser knows only where it gave up, which may be many lines past an unclosed quote.

use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span};

use super::Page;
use super::syntax::QUOTE_IT;
use crate::limits;

const CURLY: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

/// A line that is neither blank nor a comment.
struct Line<'a> {
    whole: &'a str,
    indent: usize,
    /// What follows the indent and any dashes, and its column.
    content: &'a str,
    column: usize,
    /// What follows `key:`, if the content begins so.
    value: Option<&'a str>,
}

impl<'a> Line<'a> {
    fn new(whole: &'a str) -> Option<Self> {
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
        let key_end = match content.chars().next() {
            Some('[' | '{') => None,
            Some(quote @ ('"' | '\'')) => {
                closing_quote(content, quote).filter(|&end| content[end..].starts_with(':'))
            }
            _ => colon(content).filter(|&at| !content[..at].contains('=')),
        };
        let value = key_end.map(|at| content[at + 1..].trim());
        Some(Line { whole, indent, content: content.trim_end(), column: whole.len() - content.len(), value })
    }

    fn has_dash(&self) -> bool {
        self.column > self.indent
    }

    /// Whether it begins with one word and a colon, as our keys do and sentences seldom do.
    fn looks_like_key(&self) -> bool {
        self.value.is_some() && self.content.split(':').next().is_some_and(is_word)
    }
}

/// Every slip that is found, in the order of the file.
pub(super) fn search(page: Page) -> Vec<Diagnostic> {
    let lines: Vec<Line> = page.text.lines().filter_map(Line::new).collect();
    let mut found = Vec::new();
    // The columns of the keys that enclose the line, each with whether its value is still to come.
    let mut keys: Vec<(usize, bool)> = Vec::new();
    let mut rest = &lines[..];
    while let [line, later @ ..] = rest
        && found.len() < limits::ERRORS
    {
        if let Some(first) = line.whole[..line.column].matches('\t').next() {
            // With a tab the depth of later lines is unknown.
            found.push(tab(page.span_of(first)));
            break;
        }
        keys.retain(|&(column, _)| column <= line.indent);
        let among_keys = !line.has_dash() && keys.last().is_some_and(|&(column, _)| column == line.indent);
        // The lines that belong to this line's value are those indented past its key.
        let owner = match line.value {
            Some(_) => Some(line.column),
            None if line.has_dash() || among_keys => Some(line.indent),
            None => keys.last().map(|&(column, _)| column),
        };
        let value = without_anchor(line.value.unwrap_or(line.content));
        let is_open = value.is_empty() || value.starts_with('#');
        if line.value.is_some() {
            keys.retain(|&(column, _)| column < line.column);
            keys.push((line.column, is_open));
        }
        rest = later;
        if is_open {
            continue;
        }
        let is_bracketed = value.starts_with(['[', '{']);
        let belongs = |next: &&Line| {
            owner.is_none_or(|owner| next.indent > owner)
                || is_bracketed && next.content.starts_with([']', '}'])
        };
        let (inside, after) = later.split_at(later.iter().take_while(belongs).count());
        rest = after;
        let end = page.span_of(inside.last().map_or(value, |last| last.whole)).end;
        let all = &page.text[page.span_of(value).start as usize..end as usize];
        let lacks_key = line.value.is_none()
            && (among_keys
                || !is_bracketed
                    && inside
                        .first()
                        .is_some_and(|next| next.looks_like_key() && next.column == line.column));
        found.extend(match value.chars().next() {
            _ if lacks_key => Some(no_colon(line.content, page.span_of(line.content))),
            Some('|' | '>') => block(page, inside),
            Some(quote @ ('"' | '\'')) => quoted(page, all, quote),
            Some('[' | '{') => bracketed(page, all),
            _ => plain(page, value, inside),
        });
    }
    found
}

fn block(page: Page, lines: &[Line]) -> Option<Diagnostic> {
    let first = lines.first()?;
    if let Some(found) =
        lines.iter().find_map(|line| line.whole[..line.indent.min(first.indent)].matches('\t').next())
    {
        return Some(tab(page.span_of(found)));
    }
    let stray = lines.iter().find(|line| line.indent < first.indent)?;
    let message = "this line is indented less than the first line of its text";
    let problem = error(page.span_of(stray.whole.trim()), message, "begin both in the same column");
    Some(problem.label(page.span_of(first.whole.trim()), "the first line"))
}

fn quoted(page: Page, all: &str, quote: char) -> Option<Diagnostic> {
    let Some(end) = closing_quote(all, quote) else { return Some(unclosed_quote(page, all)) };
    let after = all[end..].split('\n').next().unwrap_or("").trim();
    if after.is_empty() || after.starts_with('#') {
        None
    } else if all[..end].contains('\n') {
        Some(unclosed_quote(page, all))
    } else {
        let help = "a text that begins with a quote ends with it; write a quote inside as `\\\"` in \"…\", and as `''` in '…'";
        Some(error(page.span_of(after), "this stands after the closing quote", help))
    }
}

fn bracketed(page: Page, all: &str) -> Option<Diagnostic> {
    let mut open: Vec<&str> = Vec::new();
    let (mut at, mut starts_value, mut colons) = (0, true, 0);
    while let Some(character) = all[at..].chars().next() {
        let (rest, mut length) = (&all[at..], character.len_utf8());
        let here = &rest[..length];
        match character {
            '"' | '\'' if starts_value => match closing_quote(rest, character) {
                Some(end) => length = end,
                None => return Some(unclosed_quote(page, rest)),
            },
            '#' if all[..at].ends_with([' ', '\n']) || starts_value => match paint(rest) {
                Some(paint) => return Some(unquoted_paint(paint, page.span_of(paint))),
                None => length = rest.find('\n').unwrap_or(rest.len()),
            },
            _ if open.is_empty() && at > 0 && !character.is_whitespace() => {
                return Some(error(page.span_of(here), "this stands after the closing bracket", QUOTE_IT));
            }
            '[' | '{' => open.push(here),
            ']' | '}' if open.last() == Some(&if character == ']' { "[" } else { "{" }) => _ = open.pop(),
            ']' | '}' => break,
            ':' if colon(&rest[..rest.ceil_char_boundary(2)]) == Some(0) && open.last() == Some(&"{") => {
                colons += 1;
                if colons == 2 && all.contains('}') {
                    let help = "put a comma before the next key, or put the text in \"quotes\"";
                    return Some(error(page.span_of(here), "a second `: ` stands in this entry", help));
                }
            }
            _ => {}
        }
        if matches!(character, ',' | '[' | '{' | ']' | '}') {
            colons = 0;
        }
        if !character.is_whitespace() && character != '#' {
            starts_value = matches!(character, ',' | '[' | '{' | ':');
        }
        at += length;
    }
    let bracket = open.pop()?;
    let help = format!(
        "end it with `{}`; further lines of it must be indented",
        if bracket == "[" { ']' } else { '}' }
    );
    Some(error(page.span_of(bracket), &format!("this `{bracket}` is never closed"), &help))
}

fn plain(page: Page, value: &str, inside: &[Line]) -> Option<Diagnostic> {
    let colon_in = |text: &str| colon(text).map(|at| page.span_of(&text[at..=at]));
    let span = match colon_in(value) {
        Some(_) if value.starts_with(CURLY) => return Some(curly_quotes(page.span_of(value))),
        Some(span) => span,
        None => {
            let line = inside.iter().find(|line| colon(line.content).is_some())?;
            if line.looks_like_key() {
                let problem = bad_indent(page.span_of(line.whole.trim()));
                return Some(problem.label(page.span_of(value), "so it is read as more of this value"));
            }
            colon_in(line.content)?
        }
    };
    let help = "put the whole text in \"quotes\", or write `|` after the key and the text on the lines below";
    Some(error(span, "a text with `: ` in it is read as a key and a value", help))
}

/// The first colon that YAML takes for the end of a key.
fn colon(text: &str) -> Option<usize> {
    let text = text.split(" #").next().unwrap_or(text);
    let ends_key = |&at: &usize| text[at + 1..].chars().next().is_none_or(char::is_whitespace);
    text.match_indices(':').map(|(at, _)| at).find(ends_key)
}

/// The offset just past the quote that closes the one with which `text` begins.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if quote == '"' && character == '\\' || quote == '\'' && text[at..].starts_with("''") {
            characters.next();
        } else if character == quote {
            return Some(at + 1);
        }
    }
    None
}

fn without_anchor(value: &str) -> &str {
    if value.starts_with('&') { value.trim_start_matches(|c| c != ' ').trim_start() } else { value }
}

fn is_word(text: &str) -> bool {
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

pub(super) fn inside_quotes(text: &str) -> Range<usize> {
    text.len() - text.trim_start_matches(CURLY).len()
        ..text.trim_end_matches(CURLY).len().max(text.len() - text.trim_start_matches(CURLY).len())
}

fn error(span: Span, message: &str, help: &str) -> Diagnostic {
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

fn no_colon(content: &str, span: Span) -> Diagnostic {
    wrong_separator(content, span).unwrap_or_else(|| {
        let help = "write `key: value`; if the line goes on from the one above, indent it further";
        error(span, "this line stands among keys, but has no `: `", help)
    })
}

fn unclosed_quote(page: Page, from_quote: &str) -> Diagnostic {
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
