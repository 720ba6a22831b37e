//! The file's clauses that have not been seen to take effect.

use std::collections::BTreeSet;

use diagnostics::{Code, Diagnostic};
use interpreter::{Position, Verdict};
use rules_check::ClauseId;

use crate::subject::{Subject, acts};

pub(super) struct Idle(BTreeSet<ClauseId>);

impl Idle {
    /// Those that no example sets off, and about which reading has not complained already.
    pub fn new(subject: &Subject, known: &[Diagnostic]) -> Idle {
        let is_known = |at: diagnostics::Span| {
            known
                .iter()
                .filter_map(|found| found.span)
                .any(|span| span.file == at.file && (at.start..at.end).contains(&span.start))
        };
        let clauses = subject.book.clauses.iter().enumerate();
        let own = clauses.filter(|(_, it)| {
            subject.is_whole() && subject.owns(it.span) && acts(&it.law) && !is_known(it.span)
        });
        let mut idle = Idle(own.map(|(id, _)| id).collect());
        for trial in subject.examples().outcomes.iter().map(|outcome| &outcome.trial) {
            let Some(mut position) = trial.before.clone().filter(|_| idle.has_any()) else { continue };
            idle.note(&position);
            for &action in &trial.played {
                position = position.after(action).unwrap_or(position);
                idle.note(&position);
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

    pub fn note(&mut self, position: &Position) {
        position.told().iter().for_each(|told| _ = self.0.remove(&told.clause));
    }

    pub fn warnings(&self, subject: &Subject) -> Vec<Diagnostic> {
        let warning = |&clause: &ClauseId| {
            Diagnostic::warning(
                Code::IdleClause,
                subject.book.clauses[clause].span,
                "this clause took effect neither in play nor in an example",
            )
            .help("if it is for a rare case, give its paragraph an example of that case, or try a larger `--budget`")
            .help("if not, its condition may be wrong, or an earlier clause may always get there first")
        };
        self.0.iter().map(warning).collect()
    }
}
