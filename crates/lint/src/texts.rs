//! The words of a paragraph's text, for the checks that hold it against the law.

use diagnostics::{Span, Text};
use rules_format::ParagraphSpec;

pub(crate) struct Word {
    /// In lower case.
    pub text: String,
    pub span: Span,
    /// The sign that comes before it and the one that comes after, spaces aside.
    pub signs: [Option<char>; 2],
}

/// What stands in braces is a placeholder, and no word.
pub(crate) fn words(text: &Text) -> Vec<Word> {
    let (all, mut words, mut from) = (text.value.as_str(), Vec::new(), 0);
    let sign = |next: Option<char>| next.filter(|it| !it.is_alphanumeric());
    while let Some(start) = all[from..].find(char::is_alphanumeric).map(|it| from + it) {
        from = all[start..].find(|it: char| !it.is_alphanumeric()).map_or(all.len(), |it| start + it);
        if all[..start].rfind(['{', '}']).is_some_and(|brace| all[brace..].starts_with('{')) {
            continue;
        }
        let signs = [all[..start].trim_end().chars().next_back(), all[from..].trim_start().chars().next()];
        words.push(Word {
            text: all[start..from].to_lowercase(),
            span: text.span_of(start..from),
            signs: signs.map(sign),
        });
    }
    words
}

/// Its text and its ruling, in each language.
pub(crate) fn texts_of(paragraph: &ParagraphSpec) -> impl Iterator<Item = &Text> {
    [Some(&paragraph.text), paragraph.ruling.as_ref()]
        .into_iter()
        .flatten()
        .flat_map(|it| it.en.iter().chain(&it.sk))
}

/// Whether a word of the text or the ruling fits one of some patterns. A `*` at the end stands for any ending.
pub(crate) fn says(paragraph: &ParagraphSpec, patterns: &[&str]) -> bool {
    texts_of(paragraph).flat_map(words).any(|word| fits(&word.text, patterns))
}

pub(crate) fn fits(word: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|&it| it.strip_suffix('*').map_or(word == it, |stem| word.starts_with(stem)))
}
