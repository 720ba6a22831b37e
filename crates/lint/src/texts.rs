//! The words of a paragraph's text, for the checks that hold it against the law.

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::ParagraphSpec;

use crate::context::LintContext;

/// The `t` is that of "can't".
const NEGATIONS: &str =
    "not|no|never|cannot|t|nor|except|instead|unlike|nie|nikdy|nesm*|nemô*|nevr*|okrem|ani";
/// The words that a `…` in a cue stands for, at most.
const MAX_GAP: usize = 4;

pub(crate) struct Word {
    /// In lower case.
    pub text: String,
    pub span: Span,
    /// The sign that comes before it and the one that comes after, spaces aside.
    pub signs: [Option<char>; 2],
}

impl Word {
    /// `pattern` is some words with `|` between them. A `*` at the end of one stands for any ending.
    pub fn is(&self, pattern: &str) -> bool {
        fits(&self.text, pattern)
    }
}

pub(crate) fn fits(word: &str, pattern: &str) -> bool {
    pattern.split('|').any(|it| it.strip_suffix('*').map_or(word == it, |stem| word.starts_with(stem)))
}

/// What stands in braces is a placeholder, and no word.
pub(crate) fn words(text: &Text) -> Vec<Word> {
    let (all, mut words, mut from, mut is_in_braces) = (text.value.as_str(), Vec::new(), 0, false);
    let sign = |next: Option<char>| next.filter(|it| !it.is_alphanumeric());
    while let Some(start) = all[from..].find(char::is_alphanumeric).map(|it| from + it) {
        is_in_braces =
            all[from..start].rfind(['{', '}']).map_or(is_in_braces, |at| all[from + at..].starts_with('{'));
        from = all[start..].find(|it: char| !it.is_alphanumeric()).map_or(all.len(), |it| start + it);
        let signs = [all[..start].trim_end().chars().next_back(), all[from..].trim_start().chars().next()];
        if !is_in_braces {
            words.push(Word {
                text: all[start..from].to_lowercase(),
                span: text.span_of(start..from),
                signs: signs.map(sign),
            });
        }
    }
    words
}

/// Its text and its ruling, in English and Slovak. The cues are words of these two.
pub(crate) fn texts_of(paragraph: &ParagraphSpec) -> impl Iterator<Item = &Text> {
    let both = [Some(&paragraph.text), paragraph.ruling.as_ref()].into_iter().flatten();
    both.flat_map(|it| it.en.iter().chain(&it.sk))
}

/// Whether the text or the ruling has a word that fits a pattern.
pub(crate) fn says(paragraph: &ParagraphSpec, pattern: &str) -> bool {
    texts_of(paragraph).flat_map(words).any(|word| word.is(pattern))
}

/// Where the text has a cue, with no "not" beside it. A cue is patterns for words in a row, and `…` for a few others.
pub(crate) fn asserts(paragraph: &ParagraphSpec, cue: &str) -> Option<Span> {
    find(paragraph, cue, NEGATIONS)
}

/// The same, whether the text asserts it or denies it.
pub(crate) fn mentions(paragraph: &ParagraphSpec, cue: &str) -> Option<Span> {
    find(paragraph, cue, "")
}

fn find(paragraph: &ParagraphSpec, cue: &str, negations: &str) -> Option<Span> {
    let patterns: Vec<_> = cue.split(' ').collect();
    paragraph.text.en.iter().chain(&paragraph.text.sk).map(words).find_map(|words| {
        let is_joined = |_: &Word, next: &Word| {
            !matches!(next.signs[0], Some(',' | '.' | ';' | ':')) && !next.is("and|but|ale")
        };
        let parts =
            words.chunk_by(is_joined).map(|part| (part.len(), part.iter().any(|it| it.is(negations))));
        let is_negated = parts.flat_map(|(length, is_negated)| std::iter::repeat_n(is_negated, length));
        let mut starts = is_negated.enumerate().filter(|(_, is_negated)| !is_negated);
        starts.find_map(|(start, _)| Some(words[start].span.to(match_end(&words[start..], &patterns)?)))
    })
}

fn match_end(words: &[Word], patterns: &[&str]) -> Option<Span> {
    match (words, patterns) {
        ([word, ..], [last]) => word.is(last).then_some(word.span),
        (_, ["…", rest @ ..]) => {
            let skipped = (0..=MAX_GAP.min(words.len()))
                .take_while(|&gap| gap == 0 || words[gap - 1].signs[1] != Some('.'));
            skipped.into_iter().find_map(|gap| match_end(&words[gap..], rest))
        }
        ([word, words @ ..], [first, rest @ ..]) if word.is(first) && word.signs[1] != Some('.') => {
            match_end(words, rest)
        }
        _ => None,
    }
}

/// The warning for a text and a law that disagree, at whichever of the two places the file has written.
pub(crate) fn contradiction(context: &LintContext, said: Span, written: Span) -> Option<Diagnostic> {
    let message =
        format!("the text says `{}`, and the law says `{}`", context.source(said), context.source(written));
    let (span, other, note) = match context.owns(written) {
        true => (written, said, "the text has this"),
        false => (said, written, "the law has this"),
    };
    let help = "players read the text, and the game follows the law; change the one that is wrong";
    context
        .owns(span)
        .then(|| Diagnostic::warning(Code::TextContradictsLaw, span, message).label(other, note).help(help))
}
