//! The passes that rewrite terms, and their order. Each keeps the meaning, so any of them can be left out.

mod hoist;
mod lookahead;
mod stacks;
mod tabulate;
mod vectorise;

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use terms::{Term, Terms};

pub(crate) use hoist::TablePlan;
pub(crate) use vectorise::Solver;

use translator::{EffectStep, Reaction};

/// A pass that can be left out. Normalising and hoisting cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Asks about cells where the law asks about pieces.
    Stacks,
    /// Turns a relation between cells into a table.
    Tabulate,
    /// Works on whole sets.
    Vectorise,
    /// Finds the actions that need no check, or no `afterwards`.
    Lookahead,
    /// Computes a costly term once, and only if it is needed.
    Share,
}

impl Pass {
    pub const ALL: [Pass; 5] = [Pass::Stacks, Pass::Tabulate, Pass::Vectorise, Pass::Lookahead, Pass::Share];
}

/// Solving a condition brings tables together, and merging those can make more to solve.
const ORDER: [Pass; 5] = [Pass::Stacks, Pass::Tabulate, Pass::Vectorise, Pass::Tabulate, Pass::Vectorise];

pub(crate) struct Optimiser<'t, 'a> {
    pub terms: &'t Terms<'a>,
    passes: &'t [Pass],
    /// What each of the first three passes has made of each term.
    done: [RefCell<FxHashMap<Term<'a>, Term<'a>>>; 3],
}

impl<'t, 'a> Optimiser<'t, 'a> {
    pub fn new(terms: &'t Terms<'a>, passes: &'t [Pass]) -> Self {
        Optimiser { terms, passes, done: Default::default() }
    }

    pub fn runs(&self, pass: Pass) -> bool {
        self.passes.contains(&pass)
    }

    /// As [`Self::optimise`], for a term that no later step takes apart.
    pub fn finish(&self, term: Term<'a>) -> Term<'a> {
        let term = self.optimise(term);
        if self.runs(Pass::Stacks) { stacks::flat_first(self.terms, term) } else { term }
    }

    pub fn finish_reaction(&self, Reaction { clause, when, steps }: &Reaction<'a>) -> Reaction<'a> {
        let step = |step: &EffectStep<'a>| EffectStep {
            set: self.finish(step.set),
            values: step.values.map(|it| self.finish(it)),
            ..*step
        };
        Reaction { clause: *clause, when: self.finish(*when), steps: steps.iter().map(step).collect() }
    }

    pub fn optimise(&self, term: Term<'a>) -> Term<'a> {
        let t = self.terms;
        ORDER.into_iter().filter(|&pass| self.runs(pass)).fold(term, |term, pass| {
            let rule = match pass {
                Pass::Stacks => stacks::split_stacks,
                Pass::Tabulate => tabulate::tabulate,
                _ => vectorise::vectorise,
            };
            t.rewrite_with(
                term,
                &|term, recur| rule(t, term, recur),
                &mut self.done[pass as usize].borrow_mut(),
            )
        })
    }
}
