//! The placeholders of a text: `{size}`, `{tries|try|tries}` and `{if …}…{else}…{end}`.

use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span, Text};

use crate::{ExprNode, limits, parse_entry};

#[derive(Clone, Debug)]
pub enum TemplateNode {
    Literal(Text),
    /// `source` has the braces. `forms` are the words that may follow a number, if any are given.
    Value {
        source: Text,
        phrase: ExprNode,
        forms: Vec<String>,
    },
    /// The first branch whose condition holds is shown.
    Branches(Vec<(ConditionNode, Vec<TemplateNode>)>),
}

#[derive(Clone, Debug)]
pub enum ConditionNode {
    Phrase(ExprNode),
    /// `on GAME`.
    On(Text),
    /// A plain `{else}`.
    Otherwise,
}

/// An `{if}` whose `{end}` is still to come.
struct OpenIf {
    span: Span,
    preceding: Vec<TemplateNode>,
    branches: Vec<(ConditionNode, Vec<TemplateNode>)>,
    condition: ConditionNode,
}

fn error(span: Span, message: &str, help: &str) -> Diagnostic {
    Diagnostic::error(Code::BadPlaceholder, span, message).help(help)
}

/// Reads a text of a file that has `placeholders: true`.
pub fn parse_template(text: &Text) -> Result<Vec<TemplateNode>, Diagnostic> {
    let (mut parser, mut at) = (TemplateParser { text, nodes: Vec::new(), open: Vec::new() }, 0);
    while at < text.value.len() {
        let rest = &text.value[at..];
        let next_brace = |from: usize| rest[from..].find(['{', '}']).map_or(rest.len(), |found| from + found);
        at += match next_brace(0) {
            0 if rest.starts_with("{{") || rest.starts_with("}}") => {
                parser.nodes.push(TemplateNode::Literal(text.part(at..at + 1)));
                2
            }
            0 if rest.starts_with('{') && rest[next_brace(1)..].starts_with('}') => {
                parser.placeholder(at..at + next_brace(1) + 1)?;
                next_brace(1) + 1
            }
            0 => {
                let help = "a placeholder is written `{size}`; to print a brace, write it twice";
                return Err(error(text.span_of(at..at + 1), "this brace has no partner", help));
            }
            length => {
                parser.nodes.push(TemplateNode::Literal(text.part(at..at + length)));
                length
            }
        };
    }
    match parser.open.last() {
        Some(open) => {
            Err(error(open.span, "this `{if}` has no `{end}`", "write `{end}` after its last word"))
        }
        None => Ok(parser.nodes),
    }
}

struct TemplateParser<'a> {
    text: &'a Text,
    /// Those of the innermost open branch.
    nodes: Vec<TemplateNode>,
    open: Vec<OpenIf>,
}

impl TemplateParser<'_> {
    fn placeholder(&mut self, range: Range<usize>) -> Result<(), Diagnostic> {
        let source = self.text.part(range);
        let (inner, span) = (source.part(1..source.value.len() - 1), source.span);
        let words: Vec<_> = inner.value.split_whitespace().collect();
        match words[..] {
            ["end"] => {
                let open = self.close_branch(span)?;
                self.nodes = open.preceding;
                self.nodes.push(TemplateNode::Branches(open.branches));
            }
            ["else"] | ["else", "if", ..] => {
                let open = self.close_branch(span)?;
                if matches!(open.condition, ConditionNode::Otherwise) {
                    return Err(error(span, "this `{if}` has had its `{else}`", "write `{end}` here"));
                }
                let condition = if words.len() == 1 { ConditionNode::Otherwise } else { condition(&inner)? };
                self.open.push(OpenIf { condition, ..open });
            }
            // With `then` it is the law's own `if`, which gives a value.
            ["if", ..] if !words.contains(&"then") => {
                if self.open.len() == limits::NESTED_IFS {
                    let message = format!("at most {} `{{if}}` can be inside each other", limits::NESTED_IFS);
                    return Err(error(span, &message, "`{else if …}` adds a case, and needs no `{end}`"));
                }
                let (preceding, condition) = (std::mem::take(&mut self.nodes), condition(&inner)?);
                self.open.push(OpenIf { span, preceding, branches: Vec::new(), condition });
            }
            _ => {
                let mut parts = inner.value.split('|');
                let phrase = phrase(&inner.part(0..parts.next().map_or(0, str::len)), span)?;
                let forms: Vec<_> = parts.map(|form| form.trim().to_owned()).collect();
                if !matches!(forms.len(), 0 | 2 | 3) || forms.iter().any(String::is_empty) {
                    let help = "write `{tries|try|tries}`, or in Slovak `{tries|pokus|pokusy|pokusov}`";
                    return Err(error(span, "a number takes two forms of a word, or three", help));
                }
                self.nodes.push(TemplateNode::Value { source, phrase, forms });
            }
        }
        Ok(())
    }

    fn close_branch(&mut self, span: Span) -> Result<OpenIf, Diagnostic> {
        let help = "write `{if CONDITION}…{else}…{end}`";
        let mut open = self.open.pop().ok_or_else(|| error(span, "no `{if}` is open here", help))?;
        open.branches.push((open.condition.clone(), std::mem::take(&mut self.nodes)));
        Ok(open)
    }
}

/// What follows the word `if`.
fn condition(inner: &Text) -> Result<ConditionNode, Diagnostic> {
    let written = inner.part(inner.value.find("if").map_or(0, |at| at + 2)..inner.value.len());
    match &written.words().take(3).collect::<Vec<_>>()[..] {
        [on, game] if on.value == "on" => Ok(ConditionNode::On(game.clone())),
        _ => phrase(&written, inner.span).map(ConditionNode::Phrase),
    }
}

fn phrase(written: &Text, placeholder: Span) -> Result<ExprNode, Diagnostic> {
    let help = "a placeholder holds a phrase of the law, as in `{size}`; to print a brace, write it twice";
    let start = written.value.len() - written.value.trim_start().len();
    if start == written.value.len() {
        return Err(error(placeholder, "this placeholder lacks its phrase", help));
    }
    let entry = parse_entry(&written.part(start..written.value.len())).map_err(|mut error| {
        // Advice on how to write a clause does not apply here.
        error.help = vec![help.into()];
        error
    })?;
    match entry.second {
        Some((_, second)) => Err(error(second.span, "this second part does not fit here", help)),
        None => Ok(entry.first),
    }
}
