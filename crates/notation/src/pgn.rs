//! Finds the moves of a PGN among its tags, comments, variations, numbers and annotations.

use game_setup::is_gap;

use crate::Read;
use crate::algebraic::without_annotations;
use crate::word::Word;

const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "*", "1–0", "0–1", "1/2–1/2", "½–½"];

pub(crate) enum Token<'a> {
    Tag {
        name: Word<'a>,
        value: Word<'a>,
    },
    Result,
    /// A comment, a variation, a move number or an annotation.
    Skipped,
    Move,
}

/// The first token of a text that does not begin with a gap, and its length.
pub(crate) fn token(rest: Word) -> Read<(Token, usize)> {
    let text = rest.text;
    let digits = |text: &str| text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    let after_dots = text[digits(text)..].trim_start_matches(['.', '…']);
    let length = match text.chars().next() {
        Some('[') => return tag(rest),
        Some('{' | ';' | '%') => comment(rest)?,
        Some('(') => variation(rest)?,
        Some(')' | '}' | ']') => {
            let bracket = rest.part(&text[..1]);
            return Err(bracket.error(format!("this `{}` closes nothing", bracket.text)));
        }
        Some('$') if digits(&text[1..]) > 0 => 1 + digits(&text[1..]),
        _ if after_dots.len() < text.len() - digits(text) => text.len() - after_dots.len(),
        _ => {
            let word = &text[..word_length(text)];
            let token = match without_annotations(word) {
                _ if RESULTS.contains(&word) => Token::Result,
                "" | "=" => Token::Skipped,
                _ => Token::Move,
            };
            return Ok((token, word.len()));
        }
    };
    Ok((Token::Skipped, length))
}

fn word_length(text: &str) -> usize {
    let ends = |&(at, sign): &(usize, char)| match sign {
        // As in `e8(Q)`.
        '(' => !matches!(text.as_bytes()[at..], [_, b'A'..=b'Z', b')', ..]),
        ')' => !matches!(text.as_bytes()[..at], [.., b'(', b'A'..=b'Z']),
        _ => is_gap(sign) || "{}[;$".contains(sign),
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}

fn unclosed(rest: Word) -> crate::NotationError {
    let bracket = rest.part(&rest.text[..1]);
    bracket.error(format!("this `{}` is never closed", bracket.text))
}

fn comment(rest: Word) -> Read<usize> {
    match rest.text.starts_with('{') {
        true => rest.text.find('}').map(|at| at + 1).ok_or_else(|| unclosed(rest)),
        false => Ok(rest.text.find('\n').unwrap_or(rest.text.len())),
    }
}

fn variation(rest: Word) -> Read<usize> {
    let (mut at, mut depth) = (0, 0);
    while let Some(gap) = rest.text[at..].find(['(', ')', '{', ';']) {
        at += gap;
        match rest.text.as_bytes()[at] {
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(at + 1),
            b')' => depth -= 1,
            _ => at += comment(rest.part(&rest.text[at..]))? - 1,
        }
        at += 1;
    }
    Err(unclosed(rest))
}

/// As in `[Event "Open"]`. A shell may have taken the quotes away.
fn tag(rest: Word) -> Read<(Token, usize)> {
    let (mut is_quoted, mut is_escaped, mut depth) = (false, false, 0);
    let closes = |&(_, sign): &(usize, char)| {
        match sign {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = is_quoted,
            '"' => is_quoted = !is_quoted,
            '[' if !is_quoted => depth += 1,
            ']' if !is_quoted => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    let (end, _) = rest.text.char_indices().find(closes).ok_or_else(|| unclosed(rest))?;
    let inside = rest.text[1..end].trim_start();
    let (name, value) = inside.split_at(inside.find(|c| is_gap(c) || c == '"').unwrap_or(inside.len()));
    let value = value.trim_matches(|c| is_gap(c) || c == '"');
    Ok((Token::Tag { name: rest.part(name), value: rest.part(value) }, end + 1))
}
