use std::num::NonZeroUsize;

use diagnostics::{Code, Diagnostic, Text};
use pest::Parser;

use crate::limits;
use crate::parse_node::ParseChildren;

#[derive(pest_derive::Parser)]
#[grammar = "law.pest"]
struct LawParser;

pub const CLAUSE_WORDS: &[&str] = &[
    "allow", "forbid", "prefer", "promote", "after", "before", "when", "draw", "define", "widen", "waive",
    "remember", "always", "measure",
];

pub const EFFECT_WORDS: &[&str] = &[
    "set", "capture", "send", "raise", "change", "ask", "throw", "play", "cancel", "end", "forget", "rank",
    "win", "lose", "draw", "finish", "for", "repeat", "while", "give",
];

pub const MOTION_WORDS: &[&str] = &["step", "jump", "leap", "slide", "seek", "roam", "advance", "retreat"];

/// The words that can never be names.
pub const RESERVED_WORDS: &[&str] = &[
    "above",
    "afterwards",
    "and",
    "any",
    "as",
    "at",
    "below",
    "between",
    "by",
    "can",
    "cannot",
    "do",
    "else",
    "every",
    "except",
    "from",
    "has",
    "holds",
    "if",
    "in",
    "is",
    "mod",
    "no",
    "not",
    "of",
    "off",
    "on",
    "or",
    "over",
    "per",
    "supposing",
    "then",
    "to",
    "when",
    "where",
    "with",
];

const NESTING: &[&str] = &[
    "not",
    "afterwards",
    "supposing",
    "if",
    "where",
    "has",
    "of",
    "at",
    "below",
    "above",
    "between",
    "from",
    "in",
    "except",
    "mod",
    "over",
    "advance",
    "retreat",
    "repeated",
    "most",
    "least",
];

pub(crate) fn is_name(word: &str) -> bool {
    LawParser::parse(Rule::name, word).is_ok_and(|pairs| pairs.as_str() == word)
}

pub(crate) fn is_clause(source: &str) -> bool {
    LawParser::parse(Rule::clause, source).is_ok()
}

/// Parses `source`, which stands at `offset` in `text`.
pub(crate) fn parse<'a>(
    rule: Rule,
    text: &'a Text,
    offset: usize,
    source: &'a str,
) -> Result<ParseChildren<'a>, Diagnostic> {
    if let Some(exceeded_limit) = exceeded_limit(source) {
        let span = text.span_of(offset..offset + source.len());
        return Err(Diagnostic::error(
            Code::LawTooLarge,
            span,
            format!("this clause has more than {exceeded_limit}"),
        )
        .help("give parts of it names with `define`"));
    }
    pest::set_call_limit(NonZeroUsize::new(limits::PARSER_CALLS));
    match LawParser::parse(rule, source) {
        Ok(pairs) => Ok(ParseChildren::new(pairs, text, offset)),
        Err(error) => Err(crate::error::explain(&error, source, rule, |range| {
            text.span_of(offset + range.start..offset + range.end)
        })),
    }
}

fn exceeded_limit(source: &str) -> Option<String> {
    if source.len() > limits::CLAUSE_BYTES {
        return Some(format!("{} characters", limits::CLAUSE_BYTES));
    }
    let depths = source.chars().scan(0_usize, |depth, sign| {
        *depth = (*depth + usize::from("([".contains(sign))).saturating_sub(usize::from(")]".contains(sign)));
        Some(*depth)
    });
    if depths.max().unwrap_or(0) > limits::BRACKET_DEPTH {
        return Some(format!("{} brackets inside each other", limits::BRACKET_DEPTH));
    }
    let words =
        source.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| NESTING.contains(word));
    (words.count() + source.matches(['+', '-', '*', '/']).count() > limits::NESTING_WORDS)
        .then(|| format!("{} phrases inside each other", limits::NESTING_WORDS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_reserves_the_listed_words_and_no_longer_ones() {
        for word in RESERVED_WORDS {
            assert!(!is_name(word), "{word}");
            assert!(is_name(&format!("{word}x")), "{word}");
        }
        let quoted = include_str!("law.pest").split('"').filter(|word| word.starts_with(char::is_lowercase));
        for word in quoted.filter(|word| word.chars().all(char::is_lowercase)) {
            assert_eq!(is_name(word), !RESERVED_WORDS.contains(&word), "{word}");
        }
        assert!(is_name("kôň") && !is_name("two words") && !is_name("1st"));
    }
}
