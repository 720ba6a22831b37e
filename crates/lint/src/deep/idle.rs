//! The file's clauses that have not been seen to take effect.

use std::collections::BTreeSet;

use diagnostics::{Code, Diagnostic};
use interpreter::{Position, Verdict};
use rules_ir::ClauseId;

use crate::context::{LintContext, acts};

pub(super) struct IdleClauses(BTreeSet<ClauseId>);

impl IdleClauses {
    /// Those that no example sets off, and about which no static check has warned.
    pub fn new(context: &LintContext, known: &[Diagnostic]) -> IdleClauses {
        let is_known = |at: diagnostics::Span| {
            known
                .iter()
                .filter_map(|found| found.span)
                .any(|span| span.file == at.file && (at.start..at.end).contains(&span.start))
        };
        let clauses = context.book.clauses.iter().enumerate();
        let own = clauses.filter(|(_, it)| {
            context.is_unrestricted() && context.owns(it.span) && acts(&it.law) && !is_known(it.span)
        });
        let mut idle = IdleClauses(own.map(|(id, _)| id).collect());
        for playthrough in context.examples().results.iter().map(|result| &result.playthrough) {
            let Some(mut position) = playthrough.before.clone().filter(|_| idle.has_any()) else { continue };
            idle.record(&position);
            for &action in &playthrough.played {
                position = position.after(action).unwrap_or(position);
                idle.record(&position);
            }
            // An example may only say that an action is legal, without playing it.
            for action in position.legal() {
                if let Verdict::Allowed(clauses) = position.why(action) {
                    idle.0.retain(|clause| !clauses.contains(clause));
                }
            }
        }
        idle
    }

    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn record(&mut self, position: &Position) {
        position.trace().iter().for_each(|entry| _ = self.0.remove(&entry.clause));
    }

    pub fn warnings(&self, context: &LintContext) -> Vec<Diagnostic> {
        let warning = |&clause: &ClauseId| {
            Diagnostic::warning(
                Code::IdleClause,
                context.book.clauses[clause].span,
                "this clause took effect neither in play nor in an example",
            )
            .help("if it is for a rare case, give its paragraph an example of that case, or try a larger `--budget`")
            .help("if not, its condition may be wrong, or an earlier clause may always get there first")
        };
        self.0.iter().map(warning).collect()
    }
}
