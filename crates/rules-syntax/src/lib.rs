//! The grammar of the law, and the tree it yields. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod clause;
mod error;
mod expr;
mod folded;
mod grammar;
pub mod limits;
mod parse_node;
mod recovery;
mod template;
mod tree;
mod walk;

use std::ops::Range;

use diagnostics::{Diagnostic, Text};

pub use folded::folded_clause;
pub use grammar::{CLAUSE_WORDS, EFFECT_WORDS, MOTION_WORDS, RESERVED_WORDS};
pub use template::{ConditionNode, TemplateNode, parse_template};
pub use tree::*;
pub use walk::Written;

use grammar::Rule;

/// A clause that could not be read.
#[derive(Clone, Debug)]
pub struct Unreadable {
    pub error: Box<Diagnostic>,
    /// The names that it may have meant to declare, so that their uses need not be reported too.
    pub declares: Vec<String>,
}

/// Reads a law. A clause is a line, with any indented lines that follow it.
pub fn parse_law(law: &Text) -> Vec<Result<ClauseNode, Unreadable>> {
    parse_clauses(law).collect()
}

/// Like [`parse_law`], but a clause is read only when it is asked for.
pub fn parse_clauses(law: &Text) -> impl Iterator<Item = Result<ClauseNode, Unreadable>> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in law.value.split_inclusive('\n') {
        if !line.trim().is_empty() && (starts.is_empty() || !line.starts_with([' ', '\t'])) {
            starts.push(offset + line.len() - line.trim_start().len());
        }
        offset += line.len();
    }
    let ends = starts.clone().into_iter().skip(1).chain([law.value.len()]);
    // Lines that cannot begin a clause are kept with the one before, as they may only lack their indent.
    let mut runs: Vec<Vec<Range<usize>>> = Vec::new();
    for (start, end) in starts.into_iter().zip(ends) {
        match runs.last_mut().filter(|_| !recovery::may_begin_clause(&law.value[start..end])) {
            Some(run) => run.push(start..end),
            None => runs.push(Vec::from_iter(std::iter::once(start..end))),
        }
    }
    runs.into_iter().flat_map(move |run| {
        let whole = run[0].start..run[run.len() - 1].end;
        let unindented = run.get(1).filter(|_| read_clause(law, whole.clone()).is_ok());
        let error =
            unindented.map(|line| unreadable(&law.value[whole], recovery::unindented(law, line.start)));
        let separate = if error.is_some() { Vec::new() } else { run };
        error.map(Err).into_iter().chain(separate.into_iter().map(move |lines| read_clause(law, lines)))
    })
}

fn read_clause(law: &Text, lines: Range<usize>) -> Result<ClauseNode, Unreadable> {
    let source = law.value[lines.clone()].trim_end();
    let parsed = grammar::parse(Rule::clause, law, lines.start, source);
    parsed.and_then(|mut children| clause::clause(children.next())).map_err(|error| unreadable(source, error))
}

fn unreadable(source: &str, error: Diagnostic) -> Unreadable {
    Unreadable {
        error: Box::new(error),
        declares: source.split_whitespace().take(2).map(String::from).collect(),
    }
}

/// Reads a value of the equipment or the set-up.
pub fn parse_entry(text: &Text) -> Result<EntryNode, Diagnostic> {
    let mut children = grammar::parse(Rule::entry, text, 0, text.value.trim_end())?;
    let first = expr::expr(children.next())?;
    let joint = match children.next().rule {
        Rule::FROM => Joint::From,
        Rule::TO => Joint::To,
        Rule::ON => Joint::On,
        _ => return Ok(EntryNode { first, second: None }),
    };
    Ok(EntryNode { first, second: Some((joint, expr::expr(children.next())?)) })
}

/// Whether the law can say `word` as a name.
pub fn is_name(word: &str) -> bool {
    grammar::is_name(word)
}
