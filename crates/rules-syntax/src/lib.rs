//! The grammar of the law, and the tree it yields. Internal to Pravidla.

mod clause;
mod error;
mod expr;
mod grammar;
pub mod limits;
mod parts;
mod tree;

use diagnostics::{Diagnostic, Text};

pub use grammar::{CLAUSE_WORDS, EFFECT_WORDS, MOTION_WORDS, RESERVED_WORDS};
pub use tree::*;

use grammar::Rule;

/// A clause that could not be read.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub error: Diagnostic,
    /// The names that it may have meant to declare, so that their uses need not be reported too.
    pub declares: Vec<String>,
}

/// Reads a law. A clause is a line, with any indented lines that follow it.
pub fn parse_law(law: &Text) -> Vec<Result<Clause, Unreadable>> {
    parse_clauses(law).collect()
}

/// Like [`parse_law`], but a clause is read only when it is asked for.
pub fn parse_clauses(law: &Text) -> impl Iterator<Item = Result<Clause, Unreadable>> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in law.value.split_inclusive('\n') {
        if !line.trim().is_empty() && (starts.is_empty() || !line.starts_with([' ', '\t'])) {
            starts.push(offset + line.len() - line.trim_start().len());
        }
        offset += line.len();
    }
    let ends = starts.clone().into_iter().skip(1).chain([law.value.len()]);
    let read = move |(start, end): (usize, usize)| {
        let source = law.value[start..end].trim_end();
        let parsed = grammar::parse(Rule::clause, law, start, source);
        parsed.and_then(|mut parts| clause::clause(parts.next())).map_err(|error| {
            let declares = source.split_whitespace().take(2).map(String::from).collect();
            Unreadable { error, declares }
        })
    };
    starts.into_iter().zip(ends).map(read)
}

/// Reads a value of the equipment or the set-up.
pub fn parse_entry(text: &Text) -> Result<Entry, Diagnostic> {
    let mut parts = grammar::parse(Rule::entry, text, 0, text.value.trim_end())?;
    let first = expr::expr(parts.next())?;
    let joint = match parts.next().rule {
        Rule::FROM => Joint::From,
        Rule::TO => Joint::To,
        Rule::ON => Joint::On,
        _ => return Ok(Entry { first, second: None }),
    };
    Ok(Entry { first, second: Some((joint, expr::expr(parts.next())?)) })
}

/// Whether the law can say `word` as a name.
pub fn is_name(word: &str) -> bool {
    grammar::is_name(word)
}
