//! Looks line by line for the slips that people make, once the parser has refused a file.
//! The parser knows only where it gave up, which may be many lines past an unclosed quote.

use diagnostics::Diagnostic;

use super::Page;
use super::slips::{
    CURLY, QUOTE_IT, bad_indent, curly_quotes, error, is_word, no_colon, paint, tab, unclosed_quote,
    unquoted_paint, wrong_separator,
};
use crate::limits;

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
    // The columns of the keys that enclose the line.
    let mut keys: Vec<usize> = Vec::new();
    let mut rest = &lines[..];
    while let [line, later @ ..] = rest
        && found.len() < limits::ERRORS
    {
        if let Some(first) = line.whole[..line.column].matches('\t').next() {
            // With a tab the depth of later lines is unknown.
            found.push(tab(page.span_of(first)));
            break;
        }
        let before = keys.last().copied();
        keys.retain(|&column| column <= line.indent);
        let among_keys = !line.has_dash() && keys.last().is_some_and(|&column| column == line.indent);
        // The lines that belong to this line's value are those indented past its key.
        let owner = match line.value {
            Some(_) => Some(line.column),
            None if line.has_dash() || among_keys => Some(line.indent),
            None => keys.last().copied(),
        };
        let value = without_anchor(line.value.unwrap_or(line.content));
        let is_open = value.is_empty() || value.starts_with('#');
        if line.value.is_some() {
            keys.retain(|&column| column < line.column);
            keys.push(line.column);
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
        if lacks_key {
            let span = page.span_of(line.content);
            if let Some(problem) = wrong_separator(line.content, span) {
                // It was meant as a key, so the lines after it can be read as if it were one.
                found.push(problem);
                keys.push(line.column);
                rest = later;
            } else {
                found.push(no_colon(span));
                rest =
                    &rest[rest.iter().take_while(|next| next.value.is_none() && !next.has_dash()).count()..];
            }
            continue;
        }
        found.extend(match value.chars().next() {
            Some('|' | '>') => block(page, inside),
            Some(quote @ ('"' | '\'')) => quoted(page, all, quote),
            Some('[' | '{') => bracketed(page, all),
            _ => misplaced_key(page, line, before, inside).or_else(|| plain(page, value, inside)),
        });
    }
    found
}

/// The error for the indent of `line`, with the earlier line that it is measured against.
pub(super) fn misaligned(page: Page, line: &str) -> Diagnostic {
    let indent = line.len() - line.trim_start().len();
    let earlier = || page.text[..page.span_of(line).start as usize].lines().rev().filter_map(Line::new);
    let block = || earlier().take_while(|other| other.indent >= indent);
    let other =
        block().find(|other| other.indent == indent).or_else(|| block().last()).or_else(|| earlier().next());
    let problem = bad_indent(page.span_of(line.trim()));
    other.into_iter().fold(problem, |problem, other| {
        problem.label(page.span_of(other.whole.trim()), "compare it with this line")
    })
}

fn block(page: Page, lines: &[Line]) -> Option<Diagnostic> {
    let first = lines.first()?;
    if let Some(found) = lines.iter().find_map(|line| {
        line.whole[..line.whole.floor_char_boundary(line.indent.min(first.indent))].matches('\t').next()
    }) {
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
    let is_ever_closed = all.contains('}');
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
                let before = all[..at].trim_end_matches(' ');
                return Some(if before.ends_with('\n') {
                    misaligned(page, all[before.len()..].lines().next().unwrap_or(here))
                } else {
                    error(page.span_of(here), "this stands after the closing bracket", QUOTE_IT)
                });
            }
            '[' | '{' => open.push(here),
            ']' | '}' if open.last() == Some(&if character == ']' { "[" } else { "{" }) => _ = open.pop(),
            ']' | '}' => break,
            ':' if colon(&rest[..rest.ceil_char_boundary(2)]) == Some(0) && open.last() == Some(&"{") => {
                colons += 1;
                if colons == 2 && is_ever_closed {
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

/// The error for a line that is itself at fault, where the next seems to be indented too far. `before` is the
/// column of the key above it.
fn misplaced_key(page: Page, line: &Line, before: Option<usize>, inside: &[Line]) -> Option<Diagnostic> {
    let next = inside.first().filter(|next| next.looks_like_key() && !next.has_dash() && !line.has_dash())?;
    let span = page.span_of(line.content);
    if line.content.starts_with(['–', '—', '•']) {
        Some(error(span, "this is not the dash that begins an item of a list", "write a short one: `- `"))
    } else if line.content.starts_with("name:") && next.column == line.column + 2 {
        Some(error(span, "a paragraph begins with a dash", "put `- ` before `name`"))
    } else if before == Some(next.column) && next.column > line.column + 2 {
        Some(bad_indent(span).label(page.span_of(next.content), "compare it with this line"))
    } else {
        None
    }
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
