//! Finds clauses that have lines of their own in the file, and that YAML has joined into one.

use diagnostics::{Code, Diagnostic, Text};

use crate::grammar::CLAUSE_WORDS;
use crate::recovery::may_begin_clause;

/// The error for the first such clause. Joined lines may happen to be one sound clause, so ask only about a law that
/// has errors.
pub fn folded_clause(law: &Text) -> Option<Diagnostic> {
    // An anchor after a space is where a line of the file begins, with its indent dropped.
    let (at, word) = law.anchors.iter().find_map(|&(at, _)| {
        let (before, line) = law.value.split_at_checked(at as usize)?;
        let is_joined = before.ends_with(' ') && !before.trim_end_matches(' ').ends_with('\n');
        let word = line.split_whitespace().next().filter(|word| CLAUSE_WORDS.contains(word))?;
        (is_joined && may_begin_clause(line)).then_some((before.len(), word))
    })?;
    let message = "this line begins a new clause, but YAML joins it to the line above";
    let help = "write `law: |` with the clauses below it; only `|` keeps the lines apart";
    Some(Diagnostic::error(Code::LawSyntax, law.span_of(at..at + word.len()), message).help(help))
}
