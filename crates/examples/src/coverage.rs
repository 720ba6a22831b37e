//! Switches clauses off one at a time, to see whether any example notices.

use std::collections::{BTreeMap, HashMap};

use diagnostics::{Code, Diagnostic};
use interpreter::Game;
use loader::Problems;
use rules_ir::{ClauseId, Effect, Law};

use crate::{ExampleStatus, Playthrough, Run};

#[derive(Clone, Debug)]
pub struct Coverage {
    /// How many clauses were switched off.
    pub clauses: usize,
    /// One for each clause without which every example still holds.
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
            untested.take_if(|_| is_covered(run, id));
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
fn is_covered(run: &Run, clause: ClauseId) -> bool {
    let book = &run.loaded.rulebook;
    let mut passed: Vec<_> = run.results.iter().filter(|it| it.status == ExampleStatus::Passed).collect();
    // Its own paragraph is the likeliest to notice.
    passed.sort_by_key(|result| result.paragraph != book.clauses[clause].paragraph);
    let mut games = HashMap::new();
    passed.into_iter().any(|result| {
        let Some(whole) = result.playthrough.before.as_ref().map(|before| before.game()) else {
            return false;
        };
        let without = || Game::with_values(book.clone(), whole.options(), Some(clause));
        !whole.law(clause).is_idle()
            && (games.entry(whole.options()).or_insert_with(without).as_ref())
                .is_ok_and(|game| !Playthrough::on(game, run.example(result)).holds())
    })
}
