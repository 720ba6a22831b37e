//! Words side by side that belong together otherwise than the grammar groups them.

use rules_syntax::{ExprKind, ExprNode, Name};

use crate::SymbolKind;
use crate::checker::Checker;

fn side_by_side(words: Vec<ExprNode>) -> ExprNode {
    let span = words[0].span.to(words[words.len() - 1].span);
    ExprNode { span, kind: Box::new(ExprKind::Phrase(words)) }
}

impl Checker<'_> {
    /// The phrase that some words mean, if it is not that they narrow each other.
    pub fn regrouped(&self, words: &[ExprNode]) -> Option<ExprNode> {
        let ([first, rest @ ..], [before @ .., last]) = (words, words) else { return None };
        let whole = |kind| Some(ExprNode { span: first.span.to(last.span), kind: Box::new(kind) });
        match (&*first.kind, &*last.kind) {
            _ if rest.is_empty() => None,
            _ if let Some(extended) = self.extended(first, rest) => whole(extended),
            _ if let Some((start, extended)) =
                (1..before.len()).find_map(|at| Some((at, self.extended(&words[at], &words[at + 1..])?))) =>
            {
                let extended = ExprNode { span: words[start].span.to(last.span), kind: Box::new(extended) };
                Some(side_by_side([&words[..start], &[extended]].concat()))
            }
            // `own route at 3` counts along all the words before `at`.
            (_, ExprKind::At(cells, number))
                if !self.takes_number_last(before) || matches!(*cells.kind, ExprKind::Number(_)) =>
            {
                whole(ExprKind::At(
                    side_by_side([before, std::slice::from_ref(cells)].concat()),
                    number.clone(),
                ))
            }
            _ => None,
        }
    }

    fn takes_number_last(&self, words: &[ExprNode]) -> bool {
        matches!(words.last().map(|word| &*word.kind), Some(ExprKind::Name(word)) if self.takes_number(word))
    }

    /// A property or a way whose operand goes on with `rest`, as in `one of own pawn` and `cell of own king`.
    fn extended(&self, word: &ExprNode, rest: &[ExprNode]) -> Option<ExprKind> {
        let node = |of: &ExprNode, kind| ExprNode {
            span: of.span.to(rest[rest.len() - 1].span),
            kind: Box::new(kind),
        };
        let joined = |of: &ExprNode| side_by_side([std::slice::from_ref(of), rest].concat());
        let operand = |of: &ExprNode, is_one: bool| match &*of.kind {
            ExprKind::Name(word) if self.is_owner(word) && is_one => {
                Some(node(of, ExprKind::Property(Name { word: "one".into(), span: of.span }, joined(of))))
            }
            ExprKind::Name(word) if self.is_owner(word) => Some(joined(of)),
            _ => self.extended(of, rest).map(|kind| node(of, kind)),
        };
        match &*word.kind {
            ExprKind::Property(name, of) if name.word == "one" => {
                Some(ExprKind::Property(name.clone(), joined(of)))
            }
            // These are said of a colour or a player, and what they give can be narrowed.
            ExprKind::Property(name, _) if ["colour", "owner", "route"].contains(&name.word.as_str()) => None,
            ExprKind::Property(name, of) => {
                let takes_several = match self.kind_of(&name.word) {
                    Some(SymbolKind::Zone | SymbolKind::Variable) => return None,
                    kind => {
                        kind == Some(SymbolKind::Definition)
                            || ["group", "neighbours"].contains(&name.word.as_str())
                    }
                };
                Some(ExprKind::Property(name.clone(), operand(of, !takes_several)?))
            }
            ExprKind::Walk(legs, from) => Some(ExprKind::Walk(legs.clone(), operand(from, true)?)),
            _ => None,
        }
    }

    pub fn kind_of(&self, word: &str) -> Option<SymbolKind> {
        self.declared.get(word).map(|found| self.symbols[found.symbol].kind)
    }

    fn is_owner(&self, word: &str) -> bool {
        ["own", "enemy", "partner", "neutral"].contains(&word)
            || self.kind_of(word) == Some(SymbolKind::Colour)
    }
}
