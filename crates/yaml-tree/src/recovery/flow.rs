//! Lists and maps in brackets.

use std::ops::Range;

use diagnostics::Diagnostic;

use super::line::{closing_quote, misaligned, without_anchor};
use super::scalars;
use crate::SourceText;
use crate::builder::{NO_ANCHOR, TreeBuilder};
use crate::syntax_hints::{QUOTE_IT, error, hex_colour, unclosed_bracket, unclosed_quote, unquoted_colour};

/// Adds `written`, which begins with a bracket, to the tree. Returns its first mistake, and fails at a limit.
pub(super) fn parse(
    source: SourceText,
    written: &str,
    tree: &mut TreeBuilder,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let (mut open, mut mistake): (Vec<&str>, _) = (Vec::new(), None);
    let mut note = |error: &dyn Fn() -> Diagnostic| _ = mistake.get_or_insert_with(error);
    let end_scalar = |scalar: Option<Range<usize>>, tree: &mut TreeBuilder| match scalar
        .map(|range| without_anchor(&written[range]))
    {
        None | Some("") => Ok(()),
        Some(scalar) => tree.scalar(scalars::node(source, scalar), NO_ANCHOR),
    };
    let (mut at, mut scalar, mut starts_value, mut colons) = (0, None, true, 0);
    let is_ever_closed = written.contains('}');
    while let Some(character) = written[at..].chars().next() {
        let (before, rest) = written.split_at(at);
        let (here, next) = rest.split_at(character.len_utf8());
        let (span, mut length) = (source.span_of(here), here.len());
        let ends_key = character == ':' && next.chars().next().is_none_or(char::is_whitespace);
        match character {
            _ if character.is_whitespace() => {}
            '#' if starts_value || before.ends_with([' ', '\n']) => {
                if let Some(colour) = hex_colour(rest) {
                    note(&|| unquoted_colour(colour, source.span_of(colour)));
                }
                length = rest.find('\n').unwrap_or(rest.len());
            }
            _ if open.is_empty() && at > 0 => {
                let before = before.trim_end_matches(' ');
                note(&|| match written[before.len()..].lines().next().filter(|_| before.ends_with('\n')) {
                    Some(line) => misaligned(source, line),
                    None => error(span, "this stands after the closing bracket", QUOTE_IT),
                });
                break;
            }
            '[' | '{' | ']' | '}' | ',' => {
                end_scalar(scalar.take(), tree)?;
                colons = 0;
                if character == ',' {
                    tree.pad(true)?;
                } else if matches!(character, '[' | '{') {
                    tree.begin(span, character == '{', NO_ANCHOR)?;
                    open.push(here);
                } else {
                    if let Some(bracket) =
                        open.pop().filter(|&bracket| (bracket == "[") != (character == ']'))
                    {
                        note(&|| unclosed_bracket(source, bracket));
                    }
                    tree.end(Some(span));
                }
            }
            // As in JSON, no space is needed after a key in quotes.
            ':' if tree.expects_key() && (ends_key || before.ends_with(['"', '\''])) => {
                end_scalar(scalar.take(), tree)?
            }
            _ => {
                if starts_value && matches!(character, '"' | '\'') {
                    length = closing_quote(rest).unwrap_or_else(|| {
                        note(&|| unclosed_quote(source, rest));
                        rest.len()
                    });
                }
                scalar.get_or_insert(at..at).end = at + length;
            }
        }
        colons += usize::from(ends_key && open.last() == Some(&"{"));
        if colons == 2 && is_ever_closed {
            let help = "put a comma before the next key, or put the text in \"quotes\"";
            note(&|| error(span, "a second `: ` stands in this entry", help));
        }
        if !character.is_whitespace() && character != '#' {
            starts_value = matches!(character, ',' | '[' | '{' | ':');
        }
        at += length;
    }
    end_scalar(scalar, tree)?;
    open.iter().for_each(|_| tree.end(None));
    Ok(mistake.or_else(|| Some(unclosed_bracket(source, open.pop()?))))
}
