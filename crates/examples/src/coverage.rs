//! Switches clauses off one at a time, to see whether any example notices.

use std::collections::{BTreeMap, HashMap};

use diagnostics::{Code, Diagnostic};
use interpreter::Game;
use rules_check::{ClauseId, Effect, Law};
use shelf::Problems;

use crate::{Run, Status, Trial};

#[derive(Clone, Debug)]
pub struct Coverage {
    /// How many clauses were switched off.
    pub clauses: usize,
    /// One for each clause whose loss no example notices.
    pub untested: Vec<Problems>,
}

/// Covers the clauses that the files with these names wrote. It is enough that one of the runs notices.
pub(crate) fn cover(runs: &[Run], authors: &[String]) -> Coverage {
    let mut clauses: BTreeMap<(&str, u32), Option<Problems>> = BTreeMap::new();
    for run in runs {
        for (id, clause) in run.loaded.rulebook.clauses.iter().enumerate() {
            let paragraph = &run.rules().paragraphs[clause.paragraph];
            let author = &run.rules().layers[paragraph.law_by].name;
            if !changes_play(&clause.law) || !authors.contains(author) {
                continue;
            }
            let untested = clauses.entry((author, clause.span.start)).or_insert_with(|| {
                let message = "every example still holds without this clause";
                let problem = Diagnostic::error(Code::UntestedClause, clause.span, message).help(format!(
                    "add an example to `{}` in which this clause makes the difference",
                    paragraph.name.value
                ));
                Some(run.loaded.problems(vec![problem]))
            });
            untested.take_if(|_| is_missed(run, id));
        }
    }
    Coverage { clauses: clauses.len(), untested: clauses.into_values().flatten().collect() }
}

fn changes_play(law: &Law) -> bool {
    match law {
        Law::React { effects, .. } => !effects.iter().all(|effect| matches!(effect, Effect::Measure(..))),
        Law::Always(_) | Law::RememberPositions { .. } | Law::Declaration => false,
        _ => true,
    }
}

/// Whether an example that passed stops holding without the clause.
fn is_missed(run: &Run, clause: ClauseId) -> bool {
    let book = &run.loaded.rulebook;
    let mut passed: Vec<_> = run.outcomes.iter().filter(|it| it.status == Status::Passed).collect();
    // Its own paragraph is the likeliest to notice.
    passed.sort_by_key(|outcome| outcome.paragraph != book.clauses[clause].paragraph);
    let mut games = HashMap::new();
    passed.into_iter().any(|outcome| {
        let Some(whole) = outcome.trial.before.as_ref().map(|before| before.game()) else { return false };
        let without = || Game::with_values(book.clone(), whole.options(), Some(clause));
        !whole.is_idle(clause)
            && (games.entry(whole.options()).or_insert_with(without).as_ref())
                .is_ok_and(|game| !Trial::on(game, run.example(outcome)).holds())
    })
}
