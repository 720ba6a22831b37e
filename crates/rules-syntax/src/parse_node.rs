use diagnostics::{Span, Text};
use pest::iterators::Pairs;

use crate::Name;
use crate::grammar::Rule;

/// One node of pest's tree, placed in the rule file.
pub(crate) struct ParseNode<'a> {
    pub rule: Rule,
    pub word: &'a str,
    pub span: Span,
    pub children: ParseChildren<'a>,
}

impl ParseNode<'_> {
    pub fn name(&self) -> Name {
        Name { word: self.word.into(), span: self.span }
    }
}

/// The children of a node, read from left to right. Commas and closing brackets are left out.
pub(crate) struct ParseChildren<'a> {
    pairs: Option<Pairs<'a, Rule>>,
    text: &'a Text,
    offset: usize,
}

impl<'a> ParseChildren<'a> {
    pub fn new(pairs: Pairs<'a, Rule>, text: &'a Text, offset: usize) -> Self {
        ParseChildren { pairs: Some(pairs), text, offset }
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

    /// Past the last child, every node is the end of the input.
    pub fn next(&mut self) -> ParseNode<'a> {
        let (rule, text, offset) = (self.peek(), self.text, self.offset);
        let Some(pair) = self.pairs.as_mut().and_then(Iterator::next) else {
            return ParseNode {
                rule,
                word: "",
                span: text.span,
                children: ParseChildren { pairs: None, text, offset },
            };
        };
        let (word, start) = (pair.as_str().trim_end(), offset + pair.as_span().start());
        ParseNode {
            rule,
            word,
            span: text.span_of(start..start + word.len()),
            children: ParseChildren::new(pair.into_inner(), text, offset),
        }
    }

    pub fn only_child(&mut self) -> Option<ParseNode<'a>> {
        (self.pairs.as_ref()?.len() == 1).then(|| self.next())
    }

    pub fn take(&mut self, rule: Rule) -> Option<ParseNode<'a>> {
        (self.peek() == rule).then(|| self.next())
    }

    /// The node after `keyword`, if that comes next.
    pub fn after(&mut self, keyword: Rule) -> Option<ParseNode<'a>> {
        self.take(keyword).map(|_| self.next())
    }

    /// Skips a keyword, and returns the node after it.
    pub fn second(&mut self) -> ParseNode<'a> {
        self.next();
        self.next()
    }

    /// Every remaining node of one kind.
    pub fn all(mut self, rule: Rule) -> impl Iterator<Item = ParseNode<'a>> {
        std::iter::from_fn(move || (self.peek() != Rule::EOI).then(|| self.next()))
            .filter(move |node| node.rule == rule)
    }
}
