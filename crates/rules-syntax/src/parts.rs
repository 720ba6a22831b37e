use diagnostics::{Span, Text};
use pest::iterators::Pairs;

use crate::Name;
use crate::grammar::Rule;

/// One node of pest's tree, placed in the rule file.
pub(crate) struct Part<'a> {
    pub rule: Rule,
    pub word: &'a str,
    pub span: Span,
    pub parts: Parts<'a>,
}

impl Part<'_> {
    pub fn name(&self) -> Name {
        Name { word: self.word.into(), span: self.span }
    }
}

/// The children of a node, read from left to right. Commas and closing brackets are left out.
pub(crate) struct Parts<'a> {
    pairs: Option<Pairs<'a, Rule>>,
    text: &'a Text,
    offset: usize,
}

impl<'a> Parts<'a> {
    pub fn new(pairs: Pairs<'a, Rule>, text: &'a Text, offset: usize) -> Self {
        Parts { pairs: Some(pairs), text, offset }
    }

    pub fn peek(&mut self) -> Rule {
        let Some(pairs) = &mut self.pairs else { return Rule::EOI };
        loop {
            match pairs.peek().map(|pair| pair.as_rule()) {
                Some(Rule::COMMA | Rule::CLOSE | Rule::CLOSE_LIST) => pairs.next(),
                rule => return rule.unwrap_or(Rule::EOI),
            };
        }
    }

    /// Past the last child, every part is the end of the input.
    pub fn next(&mut self) -> Part<'a> {
        let (rule, text, offset) = (self.peek(), self.text, self.offset);
        let Some(pair) = self.pairs.as_mut().and_then(Iterator::next) else {
            return Part { rule, word: "", span: text.span, parts: Parts { pairs: None, text, offset } };
        };
        let (word, start) = (pair.as_str().trim_end(), offset + pair.as_span().start());
        Part {
            rule,
            word,
            span: text.span_of(start..start + word.len()),
            parts: Parts::new(pair.into_inner(), text, offset),
        }
    }

    pub fn only_child(&mut self) -> Option<Part<'a>> {
        (self.pairs.as_ref()?.len() == 1).then(|| self.next())
    }

    pub fn take(&mut self, rule: Rule) -> Option<Part<'a>> {
        (self.peek() == rule).then(|| self.next())
    }

    /// The part after `keyword`, if that comes next.
    pub fn after(&mut self, keyword: Rule) -> Option<Part<'a>> {
        self.take(keyword).map(|_| self.next())
    }

    /// The part after the next, which is a keyword.
    pub fn second(&mut self) -> Part<'a> {
        self.next();
        self.next()
    }

    /// Every remaining part of one kind.
    pub fn all(mut self, rule: Rule) -> impl Iterator<Item = Part<'a>> {
        std::iter::from_fn(move || (self.peek() != Rule::EOI).then(|| self.next()))
            .filter(move |part| part.rule == rule)
    }
}
