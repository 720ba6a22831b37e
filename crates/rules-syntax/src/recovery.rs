//! Finds mistakes that the parser notices only some words later, by trying one-word repairs until one parses.

use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span, Text};

use crate::grammar::{CLAUSE_WORDS, EFFECT_WORDS, MOTION_WORDS, is_clause};

/// Each try parses the clause again, so only clauses of a usual length get any, and only a few.
const LONGEST_CLAUSE: usize = 300;
const MOST_TRIES: usize = 8;

/// The words that may stand first in a condition, and so show where a `when` is missing.
const CONDITION_WORDS: &[&str] =
    &["target", "origin", "piece", "occupant", "throw", "any", "every", "no", "not"];

enum Repair {
    Insert(&'static str),
    /// The new word, and the reason.
    Replace(&'static str, &'static str),
}

/// The repairs worth trying at a word, given the one after it.
fn candidate_repairs(word: &str, next: &str, index: usize) -> Vec<Repair> {
    use Repair::{Insert, Replace};
    let is_effect =
        |word: &str, next: &str| EFFECT_WORDS.contains(&word) && (word != "throw" || next == "again");
    match word {
        "and" if EFFECT_WORDS.contains(&next) => {
            vec![Replace(",", "commas part effects"), Replace("do", "effects begin with `do`")]
        }
        "on" | "at" if index > 2 => vec![Replace("in", "a piece `is in` a cell or a zone")],
        "when" if index > 1 => vec![Replace("and", "a further condition begins with `and`")],
        "unless" => vec![Replace("when not", "the law has no `unless`")],
        "roll" => vec![Replace("throw", "the law calls it a `throw`")],
        _ if is_effect(word, next) && index > 1 => vec![Insert("do"), Insert(",")],
        _ if MOTION_WORDS.contains(&word) => vec![Insert("by")],
        _ if CONDITION_WORDS.contains(&word) && index > 1 => vec![Insert("when")],
        _ => Vec::new(),
    }
}

/// The error for the first repair, at or before the offset `stop`, that makes the clause parse.
pub(crate) fn repair(source: &str, stop: usize, place: &impl Fn(Range<usize>) -> Span) -> Option<Diagnostic> {
    if source.len() > LONGEST_CLAUSE {
        return None;
    }
    let words: Vec<_> =
        source.split_whitespace().map(|word| (word.as_ptr().addr() - source.as_ptr().addr(), word)).collect();
    let candidates = words.iter().enumerate().skip(1).filter(|(_, (at, _))| *at <= stop).rev();
    let mut tries: Vec<_> = candidates
        .flat_map(|(index, &(at, word))| {
            let next = words.get(index + 1).map_or("", |(_, next)| next.trim_end_matches(','));
            candidate_repairs(word.trim_end_matches(','), next, index)
                .into_iter()
                .map(move |fix| (at, word.trim_end_matches(','), fix))
        })
        .take(MOST_TRIES)
        .collect();
    // A wrong word explains more than a missing one: `unless target …` would also parse with a `when` put in.
    tries.sort_by_key(|(.., fix)| matches!(fix, Repair::Insert(_)));
    tries.into_iter().find_map(|(at, word, fix)| {
        let (new, rest) = match fix {
            Repair::Insert(new) => (new, at),
            Repair::Replace(new, _) => (new, at + word.len()),
        };
        // If the word before is a typo of the new one, that is the mistake, and nothing is missing.
        let last = source[..at].split_whitespace().last().unwrap_or("");
        if rest == at && last.len() > 1 && diagnostics::is_one_slip(last, new) {
            return None;
        }
        let gap = if new == "," { "" } else { " " };
        let repaired = format!("{}{gap}{new} {}", source[..at].trim_end(), source[rest..].trim_start());
        let error = |message| Diagnostic::error(Code::LawSyntax, place(at..at + word.len()), message);
        let error = is_clause(&repaired).then(|| match fix {
            Repair::Insert(_) => error(format!("`{new}` is missing before `{word}`")),
            Repair::Replace(_, reason) => error(format!("`{word}` does not fit here: {reason}")),
        })?;
        Some(error.help(format!("write `{}`", repaired.split_whitespace().collect::<Vec<_>>().join(" "))))
    })
}

pub(crate) fn may_begin_clause(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match (words.next().unwrap_or(""), words.next()) {
        ("when", next) => next == Some("stuck"),
        ("draw", next) => next == Some("when"),
        (first, _) => {
            CLAUSE_WORDS.contains(&first)
                || CLAUSE_WORDS.iter().any(|known| diagnostics::is_one_slip(first, known))
        }
    }
}

pub(crate) fn unindented(law: &Text, start: usize) -> Diagnostic {
    let word = law.value[start..].split_whitespace().next().unwrap_or("");
    let message = "this line seems to go on with the clause above, but it is not indented";
    Diagnostic::error(Code::LawSyntax, law.span_of(start..start + word.len()), message)
        .help("put two more spaces before it, and before each further line of the clause")
}
