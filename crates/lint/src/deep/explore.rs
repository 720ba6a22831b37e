//! Visits the states that can be reached from one, the nearest first.

use std::collections::{HashMap, HashSet, VecDeque};

use interpreter::{Action, Fault, PlayError, Playout, Stage};
use rules_check::Law;

/// Each state that waits to be visited is kept whole, so this bounds the memory.
const MOST_STATES: usize = 20_000;
/// What it costs to copy a state, play an action and look the result up; a fast action costs 1.
const EDGE: u64 = 8;
/// What it costs to judge a state on the plain path.
pub(super) const PLAIN: u64 = 50;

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
pub(super) struct Map {
    /// By state: the state and the action that first led to it.
    first_way: Vec<Option<(usize, Action)>>,
    /// By state: where it leads. Nothing if the game ends or breaks there, or if it was not visited.
    leads_to: Vec<Vec<usize>>,
    pub faults: Vec<(Fault, Vec<Action>)>,
    pub is_complete: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Everything,
    /// Only whether the first state is a trap.
    FirstWayOut,
}

pub(super) fn has_always(playout: &Playout) -> bool {
    playout.game().rulebook().clauses.iter().any(|clause| matches!(clause.law, Law::Always(_)))
}

pub(super) fn explore(from: &Playout, aim: Aim, budget: &mut Budget) -> Map {
    let mut map = Map { first_way: vec![None], leads_to: vec![Vec::new()], ..Map::default() };
    let (mut known, mut waiting) =
        (HashMap::from([(from.fingerprint(), 0)]), VecDeque::from([(0, from.clone())]));
    let (checks_always, mut actions, mut next) =
        (aim == Aim::Everything && has_always(from), Vec::new(), from.clone());
    while let Some((state, playout)) = waiting.pop_front() {
        playout.legal(&mut actions);
        actions.sort_unstable();
        let cost = EDGE * actions.len() as u64 + if checks_always { PLAIN } else { 0 };
        if known.len() > MOST_STATES || !budget.spend(cost) {
            return map;
        }
        if checks_always && let Err(fault) = playout.position() {
            map.note(fault, map.line_to(state));
            continue;
        }
        let (mut targets, mut is_way_out) = (Vec::new(), false);
        for &action in &actions {
            next.reset(&playout);
            match next.play(action) {
                Ok(()) if next.stage() != Stage::Over => {
                    targets.push(*known.entry(next.fingerprint()).or_insert_with(|| {
                        waiting.push_back((map.first_way.len(), next.clone()));
                        map.first_way.push(Some((state, action)));
                        map.leads_to.push(Vec::new());
                        map.first_way.len() - 1
                    }));
                    continue;
                }
                Err(PlayError::Fault(fault)) => map.note(fault, [map.line_to(state), vec![action]].concat()),
                _ => {}
            }
            is_way_out = true;
        }
        match is_way_out {
            true if aim == Aim::FirstWayOut => return map,
            true => {}
            false => map.leads_to[state] = targets,
        }
    }
    Map { is_complete: true, ..map }
}

impl Map {
    fn note(&mut self, fault: Fault, line: Vec<Action>) {
        if !self.faults.iter().any(|(known, _)| is_same(known, &fault)) {
            self.faults.push((fault, line));
        }
    }

    fn line_to(&self, state: usize) -> Vec<Action> {
        let steps = std::iter::successors(self.first_way[state], |&(earlier, _)| self.first_way[earlier]);
        let mut line: Vec<_> = steps.map(|(_, action)| action).collect();
        line.reverse();
        line
    }

    /// The line to the nearest state from which no end can be reached, and how many states lie beyond it.
    /// This is a proof: a state that was not visited counts as a way out.
    pub fn trap(&self) -> Option<(Vec<Action>, usize)> {
        let mut comes_from = vec![Vec::new(); self.leads_to.len()];
        for (state, targets) in self.leads_to.iter().enumerate() {
            targets.iter().for_each(|&target| comes_from[target].push(state));
        }
        let ways_out = (0..self.leads_to.len()).filter(|&state| self.leads_to[state].is_empty());
        let can_end = closure(ways_out.collect(), &comes_from);
        let trap = (0..self.leads_to.len()).find(|state| !can_end.contains(state))?;
        Some((self.line_to(trap), closure(vec![trap], &self.leads_to).len()))
    }
}

fn closure(mut pending: Vec<usize>, links: &[Vec<usize>]) -> HashSet<usize> {
    let mut reached: HashSet<_> = pending.iter().copied().collect();
    while let Some(state) = pending.pop() {
        pending.extend(links[state].iter().filter(|&&next| reached.insert(next)));
    }
    reached
}

pub(super) fn is_same(one: &Fault, other: &Fault) -> bool {
    (one.diagnostic.code, &one.clauses) == (other.diagnostic.code, &other.clauses)
}
