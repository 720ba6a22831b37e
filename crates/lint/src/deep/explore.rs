//! Visits the states that can be reached from one, the nearest first.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use interpreter::{Action, PlayError, Playout, RuntimeError, Stage};
use notation::Diagnose;
use rules_ir::Law;

/// Bounds the memory.
const MAX_STATES: usize = 20_000;
/// What it costs to copy a state, play an action and look the result up; an action on the compiled program costs 1.
const EDGE_COST: u64 = 8;
/// The least that an action on the evaluator costs.
pub(super) const EVALUATOR_COST: u64 = 50;

/// The work that is left. It is counted in actions and not in time, so that every run is the same.
pub(super) struct Budget(pub u64);

impl Budget {
    /// Whether there was any left.
    pub fn spend(&mut self, work: u64) -> bool {
        let had_some = self.0 > 0;
        self.0 = self.0.saturating_sub(work);
        had_some
    }
}

#[derive(Default)]
pub(super) struct StateGraph {
    /// By state: the state and the action that first led to it.
    parents: Vec<Option<(usize, Action)>>,
    /// By state: where it leads. Nothing if the game ends or breaks there, or if it was not visited.
    successors: Vec<Vec<usize>>,
    pub errors: Vec<(RuntimeError, Vec<Action>)>,
    pub is_complete: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Everything,
    /// Only whether the first state is a trap.
    FirstExit,
}

pub(super) fn has_always(playout: &Playout) -> bool {
    playout.game().rulebook().clauses.iter().any(|clause| matches!(clause.law, Law::Always(_)))
}

pub(super) fn explore(from: &Playout, goal: Goal, budget: &mut Budget) -> StateGraph {
    let mut graph = StateGraph { parents: vec![None], successors: vec![Vec::new()], ..StateGraph::default() };
    // A playout is large, so a state waits as the one before it, which its siblings share.
    let (mut known, mut waiting) =
        (HashMap::from([(from.fingerprint(), 0)]), VecDeque::from([(0, Rc::new(from.clone()))]));
    let (checks_always, mut actions, mut next) =
        (goal == Goal::Everything && has_always(from), Vec::new(), from.clone());
    while let Some((state, parent)) = waiting.pop_front() {
        let mut playout = Rc::unwrap_or_clone(parent);
        graph.parents[state].into_iter().for_each(|(_, action)| _ = playout.play(action));
        playout.legal(&mut actions);
        actions.sort_unstable();
        let cost = EDGE_COST * actions.len() as u64 + if checks_always { EDGE_COST } else { 0 };
        if known.len() > MAX_STATES || !budget.spend(cost) {
            return graph;
        }
        if checks_always && let Err(error) = playout.check_always() {
            graph.record(error, graph.line_to(state));
            continue;
        }
        let (playout, mut targets, mut is_exit) = (Rc::new(playout), Vec::new(), false);
        for &action in &actions {
            next.reset(&playout);
            match next.play(action) {
                Ok(()) if next.stage() != Stage::Over => {
                    targets.push(*known.entry(next.fingerprint()).or_insert_with(|| {
                        waiting.push_back((graph.parents.len(), playout.clone()));
                        graph.parents.push(Some((state, action)));
                        graph.successors.push(Vec::new());
                        graph.parents.len() - 1
                    }));
                    continue;
                }
                Err(PlayError::Runtime(error)) => {
                    graph.record(error, [graph.line_to(state), vec![action]].concat())
                }
                _ => {}
            }
            is_exit = true;
        }
        match is_exit {
            true if goal == Goal::FirstExit => return graph,
            true => {}
            false => graph.successors[state] = targets,
        }
    }
    StateGraph { is_complete: true, ..graph }
}

impl StateGraph {
    fn record(&mut self, error: RuntimeError, line: Vec<Action>) {
        if !self.errors.iter().any(|(known, _)| is_same_error(known, &error)) {
            self.errors.push((error, line));
        }
    }

    fn line_to(&self, state: usize) -> Vec<Action> {
        let steps = std::iter::successors(self.parents[state], |&(earlier, _)| self.parents[earlier]);
        let mut line: Vec<_> = steps.map(|(_, action)| action).collect();
        line.reverse();
        line
    }

    /// The line to the nearest state from which no end can be reached, and how many states lie beyond it.
    /// This is a proof: a state that was not visited counts as an exit.
    pub fn trap(&self) -> Option<(Vec<Action>, usize)> {
        let mut predecessors = vec![Vec::new(); self.successors.len()];
        for (state, targets) in self.successors.iter().enumerate() {
            targets.iter().for_each(|&target| predecessors[target].push(state));
        }
        let exits = (0..self.successors.len()).filter(|&state| self.successors[state].is_empty());
        let can_end = closure(exits.collect(), &predecessors);
        let trap = (0..self.successors.len()).find(|state| !can_end.contains(state))?;
        Some((self.line_to(trap), closure(vec![trap], &self.successors).len()))
    }
}

fn closure(mut pending: Vec<usize>, links: &[Vec<usize>]) -> HashSet<usize> {
    let mut reached: HashSet<_> = pending.iter().copied().collect();
    while let Some(state) = pending.pop() {
        pending.extend(links[state].iter().filter(|&&next| reached.insert(next)));
    }
    reached
}

pub(super) fn is_same_error(one: &RuntimeError, other: &RuntimeError) -> bool {
    one.clauses == other.clauses && one.diagnostic().code == other.diagnostic().code
}
