//! Looks for a short line of play after which two games differ.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use interpreter::{Action, PlayError, Position, Rng, RuntimeError};
use notation::{Notation, PositionText};

use crate::lockstep::Lockstep;
use crate::{Difference, VisibleState};

/// The most actions of one random game.
const MAX_GAME_ACTIONS: usize = 5_000;
/// Comparing the boards at the end of a line is about as much work as this many actions.
const LINE_COST: u64 = 40;

#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// Positions that are reached breadth first.
    pub positions: usize,
    /// Actions of random games. As many again go to shortening what they find.
    pub actions: u64,
    pub seed: u64,
}

#[derive(Clone, Default)]
pub struct SearchResult {
    pub divergence: Option<Divergence>,
    /// The games are alike after every line of up to this many actions.
    pub depth: usize,
    /// Whether every position that can be reached was compared.
    pub is_exhaustive: bool,
    pub games: u64,
    pub actions: u64,
}

#[derive(Clone)]
pub struct Divergence {
    pub line: Vec<String>,
    pub difference: Difference,
    /// Where the line leads on each side.
    pub reached: [Result<Position, RuntimeError>; 2],
}

impl SearchResult {
    /// Whether no shorter line can make the games diverge.
    pub fn is_shortest(&self) -> bool {
        self.divergence.as_ref().is_some_and(|divergence| divergence.line.len() <= self.depth + 1)
    }
}

pub fn search(starts: &[Position; 2], limits: SearchLimits) -> SearchResult {
    let mut search = breadth_first(starts, limits.positions);
    if search.divergence.is_some() || search.is_exhaustive {
        return search;
    }
    let (mut pair, mut rng, mut best) = (Lockstep::new(starts), Rng::with_seed(limits.seed), None::<Vec<_>>);
    while pair.spent + search.games * LINE_COST < limits.actions {
        let mut left = best.as_ref().map_or(MAX_GAME_ACTIONS, |best| best.len() - 1);
        if left <= search.depth {
            break;
        }
        let random = |legal: &[Action]| {
            left = left.checked_sub(1)?;
            rng.choice(legal).copied()
        };
        best = pair.play(random).filter(|line| !line.is_empty()).or(best);
        search.games += 1;
    }
    search.actions = pair.spent;
    search.divergence = best.and_then(|line| replay(starts, &shorten(&mut pair, line, limits.actions)));
    search
}

enum StepResult {
    Same(Box<[Position; 2]>),
    Diverged(Box<Divergence>),
    /// The law of both has failed.
    BothFailed,
}

fn compare(reached: [Result<Position, RuntimeError>; 2], line: &[String]) -> StepResult {
    let difference = match &reached {
        [Ok(a), Ok(b)] => match VisibleState::of(a).difference(&VisibleState::of(b)) {
            Some(difference) => difference,
            None => return StepResult::Same(Box::new([a.clone(), b.clone()])),
        },
        [Err(_), Err(_)] => return StepResult::BothFailed,
        _ => Difference::RuntimeError,
    };
    StepResult::Diverged(Box::new(Divergence { line: line.to_vec(), difference, reached }))
}

/// Plays the last action of `line`, which both sides offer.
fn step(positions: &[Position; 2], line: &[String]) -> StepResult {
    let after = |position: &Position| match position.after(position.game().read_action(line.last()?).ok()?) {
        Ok(next) => Some(Ok(next)),
        Err(PlayError::Runtime(error)) => Some(Err(error)),
        Err(PlayError::Illegal) => None,
    };
    match positions.each_ref().map(after) {
        [Some(a), Some(b)] => compare([a, b], line),
        _ => StepResult::BothFailed,
    }
}

fn breadth_first(starts: &[Position; 2], most: usize) -> SearchResult {
    let (mut search, mut seen, mut reached) = (SearchResult::default(), HashSet::new(), 0);
    if let StepResult::Diverged(divergence) = compare(starts.clone().map(Ok), &[]) {
        return SearchResult { divergence: Some(*divergence), ..search };
    }
    // Positions are large, so a pair waits as the pair before it, which its siblings share, and is known by a hash.
    let hash = |pair: &[Position; 2]| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(pair.each_ref().map(Position::text))
    };
    let mut level = vec![(Rc::new(starts.clone()), Vec::new())];
    while !level.is_empty() {
        for (parents, line) in std::mem::take(&mut level) {
            let positions = match step(&parents, &line) {
                StepResult::Same(positions) => Rc::from(positions),
                _ => parents,
            };
            for action in positions[0].legal() {
                reached += 1;
                if reached > most {
                    return search;
                }
                let line = [&line[..], &[positions[0].game().show_action(action)]].concat();
                match step(&positions, &line) {
                    StepResult::Diverged(divergence) => {
                        return SearchResult { divergence: Some(*divergence), ..search };
                    }
                    StepResult::Same(next) if seen.insert(hash(&next)) => {
                        level.push((positions.clone(), line))
                    }
                    StepResult::Same(_) | StepResult::BothFailed => {}
                }
            }
        }
        search.depth += 1;
    }
    SearchResult { is_exhaustive: true, ..search }
}

/// Cuts runs of actions out for as long as the games still diverge. What a cut makes illegal is skipped.
fn shorten(pair: &mut Lockstep, mut line: Vec<Action>, actions: u64) -> Vec<Action> {
    let (limit, mut lines) = (pair.spent.saturating_add(actions), 0);
    loop {
        let length = line.len();
        for cut in [256, 128, 64, 32, 16, 12, 8, 7, 6, 5, 4, 3, 2, 1] {
            let mut at = 0;
            while at + cut < line.len() && pair.spent + lines * LINE_COST < limit {
                let mut rest = line[..at].iter().chain(&line[at + cut..]).copied();
                match pair.play(|legal| rest.find(|action| legal.contains(action))) {
                    Some(shorter) => line = shorter,
                    None => at += cut.div_ceil(16),
                }
                lines += 1;
            }
        }
        if line.len() == length {
            return line;
        }
    }
}

/// Confirms a line on the evaluator, and cuts it at the first difference.
fn replay(starts: &[Position; 2], actions: &[Action]) -> Option<Divergence> {
    let line: Vec<_> = actions.iter().map(|&action| starts[0].game().show_action(action)).collect();
    let mut positions = Box::new(starts.clone());
    for played in 1..=line.len() {
        match step(&positions, &line[..played]) {
            StepResult::Same(next) => positions = next,
            StepResult::Diverged(divergence) => return Some(*divergence),
            StepResult::BothFailed => break,
        }
    }
    None
}
