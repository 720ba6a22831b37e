//! What is being written where the cursor stands.

use std::ops::Range;

use yaml_tree::{Leaf, SourceText};

use crate::keys;

/// Put at the cursor, so that even an empty place has a node. No rule file can hold it.
const CURSOR_MARKER: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorContext {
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
    pub context: CursorContext,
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
        let marked = format!("{}{CURSOR_MARKER}{}", &text[..offset], &text[offset..]);
        let root = yaml_tree::parse(SourceText::detached(&marked)).root;
        let leaf = root.leaves().into_iter().find(|leaf| leaf.text.value.contains(CURSOR_MARKER))?;
        let (path, (before, after)) = (&leaf.path, leaf.text.value.split_once(CURSOR_MARKER)?);
        let (before, after) = (last_clause(before), after.lines().next().unwrap_or(""));
        let is_bare = is_bare(&leaf, &marked);
        let lacks_colon = is_bare && keys::takes_only_keys(path);
        let mut context = if leaf.is_key && !is_bare || lacks_colon { of_key(path) } else { of_value(path) };
        if context == CursorContext::Law && before.split_whitespace().next() == Some("waive") {
            let is_second_word = !before.trim_start()["waive".len()..].trim_start().contains(' ');
            context = if is_second_word && before.contains(' ') { CursorContext::Paragraph } else { context };
        }
        let is_letter = |c: char| match context {
            CursorContext::File => c.is_alphanumeric() || "_-./".contains(c),
            CursorContext::Paragraph => c.is_alphanumeric() || "_-".contains(c),
            _ => c.is_alphanumeric() || c == '_',
        };
        let (earlier, later) = (before.trim_end_matches(is_letter), after.trim_start_matches(is_letter));
        let range = offset - (before.len() - earlier.len())..offset + (after.len() - later.len());
        Some(Cursor {
            context,
            path: path.iter().map(|&key| key.to_owned()).collect(),
            lacks_colon,
            word: text.get(range.clone())?.to_owned(),
            range,
            before: earlier.to_owned(),
            after: later.to_owned(),
        })
    }

    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }
}

/// Whether the leaf stands where a key could, but has no colon.
fn is_bare(leaf: &Leaf, text: &str) -> bool {
    let (before, from) = text.split_at(leaf.text.span.start as usize);
    if leaf.is_key {
        return !text[leaf.text.span.end as usize..].trim_start_matches(' ').starts_with(':');
    }
    let before = before.trim_end_matches([' ', '\t', '-']);
    (before.is_empty() || before.ends_with('\n')) && !from.starts_with(['|', '>'])
}

/// The text from its last line that is not indented, which in a law is where the clause begins.
fn last_clause(text: &str) -> &str {
    let mut starts = text.rmatch_indices('\n').map(|(at, _)| &text[at + 1..]);
    starts.find(|rest| !rest.starts_with([' ', '\t', '\n'])).unwrap_or(text)
}

fn of_key(path: &[&str]) -> CursorContext {
    match path {
        ["conflicts"] => CursorContext::File,
        _ if keys::under(path).is_empty() => CursorContext::Name,
        _ => CursorContext::Key,
    }
}

fn of_value(path: &[&str]) -> CursorContext {
    match path {
        [_, "law"] => CursorContext::Law,
        ["extends" | "fits"] | [_, "examples", "on"] => CursorContext::File,
        ["remove" | "overturns" | "amends"]
        | ["replace", "name"]
        | ["rules" | "add" | "replace", "before"] => CursorContext::Paragraph,
        _ if keys::is_truth(path) => CursorContext::Truth,
        ["requires", "that"] | ["setup", ..] | ["equipment", "seats" | "impossible", .., "when"] => {
            CursorContext::Phrase
        }
        ["equipment", "zones" | "route" | "grid" | "dice", ..] => CursorContext::Phrase,
        ["equipment", "tracks" | "pieces", _, "cells" | "count"] => CursorContext::Phrase,
        ["equipment", "colours" | "neutral" | "seats" | "teams" | "first" | "fen", ..] => CursorContext::Name,
        [_, "examples", key, ..] if *key != "text" => CursorContext::Name,
        _ => CursorContext::Prose,
    }
}
