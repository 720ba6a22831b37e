//! What is being written where the cursor stands.

use std::ops::Range;

use crate::keys;
use crate::outline::{Role, Token, scan};

/// Put at the cursor, so that even an empty place has a token. No rule file can hold it.
const MARK: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A key of the format.
    Key,
    Law,
    /// A phrase of law outside a paragraph, as in the equipment.
    Phrase,
    /// A name that the game declares, as in a position or as a key of `setup`.
    Name,
    Paragraph,
    File,
    Truth,
    Prose,
}

#[derive(Debug)]
pub struct Cursor {
    pub subject: Subject,
    pub path: Vec<String>,
    /// Whether a key is wanted here and has no colon yet.
    pub lacks_colon: bool,
    pub word: String,
    pub range: Range<usize>,
    /// The clause or value so far, without the word.
    pub before: String,
    /// What follows the word in its value.
    pub after: String,
}

impl Cursor {
    /// `None` in a comment.
    pub fn at(text: &str, offset: usize) -> Option<Cursor> {
        let marked = format!("{}{MARK}{}", &text[..offset], &text[offset..]);
        let tokens = scan(&marked);
        let index = tokens.iter().position(|token| token.text.contains(MARK))?;
        let Token { text: written, role, path, .. } = &tokens[index];
        let (before, after) = written.split_once(MARK)?;
        let lacks_colon = *role == Role::Bare && keys::takes_only_keys(path);
        let mut subject = if *role == Role::Key || lacks_colon { of_key(path) } else { of_value(path) };
        if subject == Subject::Law && before.split_whitespace().next() == Some("waive") {
            let is_second_word = !before.trim_start()["waive".len()..].trim_start().contains(' ');
            subject = if is_second_word && before.contains(' ') { Subject::Paragraph } else { subject };
        }
        let is_letter = |c: char| match subject {
            Subject::File => c.is_alphanumeric() || "_-./".contains(c),
            Subject::Paragraph => c.is_alphanumeric() || "_-".contains(c),
            _ => c.is_alphanumeric() || c == '_',
        };
        let (earlier, later) = (before.trim_end_matches(is_letter), after.trim_start_matches(is_letter));
        let range = offset - (before.len() - earlier.len())..offset + (after.len() - later.len());
        let first = tokens[..=index].iter().rposition(|token| !token.continues).unwrap_or(0);
        let lines = tokens[first..index].iter().filter(|token| token.role != Role::Key);
        Some(Cursor {
            subject,
            path: path.iter().map(|&key| key.to_owned()).collect(),
            lacks_colon,
            word: text.get(range.clone())?.to_owned(),
            range,
            before: lines.map(|token| token.text).chain([earlier]).collect::<Vec<_>>().join(" "),
            after: later.to_owned(),
        })
    }

    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }
}

fn of_key(path: &[&str]) -> Subject {
    match path {
        ["conflicts"] => Subject::File,
        _ if keys::under(path).is_empty() => Subject::Name,
        _ => Subject::Key,
    }
}

fn of_value(path: &[&str]) -> Subject {
    match path {
        [_, "law"] => Subject::Law,
        ["extends" | "fits"] | [_, "examples", "on"] => Subject::File,
        ["remove" | "overturns"] | ["replace", "name"] | ["rules" | "add" | "replace", "before"] => {
            Subject::Paragraph
        }
        _ if keys::is_truth(path) => Subject::Truth,
        ["requires", "that"] | ["setup", ..] | ["equipment", "seats", "when"] => Subject::Phrase,
        ["equipment", "zones" | "route" | "grid" | "dice", ..] => Subject::Phrase,
        ["equipment", "tracks" | "pieces", _, "cells" | "count"] => Subject::Phrase,
        ["equipment", "colours" | "neutral" | "seats" | "teams" | "first" | "fen", ..] => Subject::Name,
        [_, "examples", key, ..] if *key != "text" => Subject::Name,
        _ => Subject::Prose,
    }
}
