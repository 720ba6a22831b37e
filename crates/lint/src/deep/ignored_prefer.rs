//! A `can` in an `after` clause whose answer a `prefer` would have changed.

use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Moment};
use rules_ir::{Clause, ClauseId, Expr, Law, Node, NodeMut, Relation};

use super::probe::Folded;
use crate::bounds::colours_of;
use crate::checks::is_attack_test;
use crate::context::LintContext;

/// The condition of a clause, or a phrase of one of its effects.
pub(super) struct IgnoredPrefer {
    pub clause: ClauseId,
    pub effect: Option<usize>,
    written: Folded,
    /// The same with `can legally`.
    legal: Folded,
    differs: bool,
}

/// Whose turn it is decides what is preferred, so only the player's own pieces are asked again.
fn is_concerned(node: &Node) -> bool {
    let Node::Expr(Expr::Can(can)) = node else { return false };
    !(can.legally || is_attack_test(can) && colours_of(&can.who).is_only(Relation::Enemy))
}

fn make_legal(node: NodeMut) {
    match node {
        NodeMut::Expr(expr) if is_concerned(&Node::Expr(expr)) => {
            if let Expr::Can(can) = expr {
                can.legally = true;
            }
        }
        _ => node.each_child(&mut make_legal),
    }
}

impl IgnoredPrefer {
    pub fn of(context: &LintContext, id: ClauseId, clause: &Clause) -> Vec<IgnoredPrefer> {
        let Law::React { when, effects, .. } = &clause.law else { return Vec::new() };
        let laws = || context.book.clauses.iter().map(|it| &it.law);
        // With these, `can legally` differs for another reason, which the static check weighs.
        let has_other_omissions = laws().any(|law| {
            matches!(law, Law::Forbid(_) | Law::Allow(..)) && law.contains(&|it| it.looks_ahead())
        });
        let mut phrases = vec![(None, Node::Expr(when))];
        for (index, effect) in effects.iter().enumerate().filter(|(_, it)| !it.asks()) {
            effect.each_phrase(&mut |phrase| phrases.push((Some(index), phrase)));
        }
        phrases.retain(|it| {
            it.1.contains(&is_concerned)
                && !has_other_omissions
                && laws().any(|law| matches!(law, Law::Prefer(_)))
        });
        let watch = |(effect, phrase): (_, Node)| {
            let mut legal = Folded::new(phrase);
            make_legal(legal.written.node_mut());
            IgnoredPrefer { clause: id, effect, written: Folded::new(phrase), legal, differs: false }
        };
        phrases.into_iter().map(watch).collect()
    }

    pub fn prepare(&mut self, game: &Game) {
        self.written.prepare(game);
        self.legal.prepare(game);
    }

    pub fn read(&mut self, moment: &dyn Moment) {
        self.differs = self.differs || self.written.read(moment) != self.legal.read(moment);
    }

    pub fn finding(&self, context: &LintContext) -> Option<Diagnostic> {
        let mut can = None;
        self.written
            .written
            .node()
            .each_descendant(&mut |node| can = can.or(Some(node).filter(is_concerned)));
        let span = context.span_in_clause(self.clause, can.filter(|_| self.differs)?);
        let prefers = context.book.clauses.iter().filter(|it| matches!(it.law, Law::Prefer(_))).take(3);
        let message = "this `can` leaves out `prefer`, which changes its answer in play";
        let warning = Diagnostic::warning(Code::PartialLookAhead, span, message)
            .help("it counts an action that the player is not free to choose; write `can legally`");
        Some(prefers.fold(warning, |warning, prefer| warning.label(prefer.span, "`can` does not try this")))
    }
}
