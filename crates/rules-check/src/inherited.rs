//! Keeps a parent's clauses sound when a variant or an overlay takes the parent apart.

use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::Ruleset;
use rules_syntax::{ClauseKind, ClauseNode};

use crate::checker::Checker;
use crate::{Symbol, limits};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The words of a clause, which lies in `law`.
fn words_of_clause(law: &Text, clause: Span) -> Vec<String> {
    let own = law.words().filter(|word| (clause.start..clause.end).contains(&word.span.start));
    own.flat_map(|text| words(&text.value).map(String::from).collect::<Vec<_>>()).collect()
}

impl Checker<'_> {
    /// Declares each `remember` and `define` of a removed or replaced law that something inherited still names,
    /// unless the name is taken. Returns those clauses.
    pub fn declare_superseded(&mut self) -> Vec<ClauseNode> {
        let rules = self.rules;
        let (mut spare, mut budget) = (HashMap::new(), limits::LAW_BYTES);
        for superseded in &rules.superseded {
            // These have a budget of their own, so that a game near the limit of its law still loads.
            let Some(left) = budget.checked_sub(superseded.law.value.len()) else { continue };
            budget = left;
            for clause in rules_syntax::parse_clauses(&superseded.law).flatten() {
                if let ClauseKind::Define { name, .. } | ClauseKind::Remember { name, .. } = &clause.kind {
                    spare.insert(name.word.clone(), (superseded, clause));
                }
            }
        }
        spare.retain(|name, _| !self.declared.contains_key(name) && !self.poisoned.contains(name));
        let fen = rules.equipment.fen.iter();
        let fields = fen
            .flat_map(|fen| [&fen.castling, &fen.en_passant, &fen.halfmoves, &fen.fullmoves, &fen.promoted]);
        let texts = rules.paragraphs.iter().map(|paragraph| &paragraph.law).chain(fields).flatten();
        let mut named: Vec<(String, Span)> = texts
            .flat_map(|text| words(&text.value).map(|word| (word, text.span)))
            .filter(|(word, _)| spare.contains_key(*word))
            .map(|(word, span)| (word.to_owned(), span))
            .collect();
        let mut kept = Vec::new();
        while let Some((word, user)) = named.pop() {
            if spare.get(&word).is_some_and(|(superseded, _)| rules.builds_on(superseded.at, user))
                && let Some((superseded, clause)) = spare.remove(&word)
                && self.declare_clause(&clause).is_ok()
            {
                named.extend(
                    words_of_clause(&superseded.law, clause.span).into_iter().map(|it| (it, clause.span)),
                );
                kept.push(clause);
            }
        }
        kept
    }

    /// Gives the variables among such clauses their first values.
    pub fn initialise_superseded(&mut self, kept: &[ClauseNode]) {
        for clause in kept {
            if let ClauseKind::Remember { name, initial: Some(initial), .. } = &clause.kind {
                self.initial(name, initial).ok();
            }
        }
    }

    /// Whether a clause was written for a game with no throw, and a later file has brought one in.
    pub fn predates_dice(&self, clause: Span) -> bool {
        let mut changes = self.rules.changes.iter();
        self.throws_each_turn()
            && changes.any(|it| {
                it.path.get(..2).is_some_and(|path| path == ["equipment", "dice"])
                    && self.rules.builds_on(it.at, clause)
            })
    }
}

/// If a phrase of a parent fails over a name that a later file declares, says where that is.
pub(crate) fn label_redeclaration(error: &mut Diagnostic, rules: &Ruleset, symbols: &[Symbol]) {
    let Some(place) = error.span.filter(|_| matches!(error.code, Code::WrongType | Code::OutOfPlace)) else {
        return;
    };
    let is_inside = |used: &Span| used.file == place.file && (place.start..place.end).contains(&used.start);
    let later = symbols.iter().find(|it| rules.builds_on(it.span, place) && it.uses.iter().any(is_inside));
    if let Some(symbol) = later {
        error.labels.push(diagnostics::Label { span: symbol.span, message: "declared here".into() });
    }
}
