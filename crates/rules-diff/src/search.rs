//! Looks for a short line of play after which two games differ.

use std::collections::HashSet;

use interpreter::{Action, Fault, PlayError, Position, Rng};

use crate::lockstep::Lockstep;
use crate::{Difference, View};

/// The most actions of one random game.
const LONGEST_GAME: usize = 5_000;
/// Comparing the boards at the end of a line is about as much work as this many actions.
const LINE_COST: u64 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Positions that are reached breadth first.
    pub positions: usize,
    /// Actions of random games. As many again go to shortening what they find.
    pub actions: u64,
    pub seed: u64,
}

#[derive(Clone, Default)]
pub struct Search {
    pub parting: Option<Parting>,
    /// The games are alike after every line of up to this many actions.
    pub depth: usize,
    /// Whether every position that can be reached was compared.
    pub is_exhaustive: bool,
    pub games: u64,
    pub actions: u64,
}

#[derive(Clone)]
pub struct Parting {
    pub line: Vec<String>,
    pub difference: Difference,
    /// Where the line leads on each side.
    pub reached: [Result<Position, Fault>; 2],
}

impl Search {
    /// Whether no shorter line can part the games.
    pub fn is_shortest(&self) -> bool {
        self.parting.as_ref().is_some_and(|parting| parting.line.len() <= self.depth + 1)
    }
}

pub fn search(starts: &[Position; 2], effort: Effort) -> Search {
    let mut search = breadth_first(starts, effort.positions);
    if search.parting.is_some() || search.is_exhaustive {
        return search;
    }
    let (mut both, mut rng, mut best) = (Lockstep::new(starts), Rng::with_seed(effort.seed), None::<Vec<_>>);
    while both.spent + search.games * LINE_COST < effort.actions {
        let mut left = best.as_ref().map_or(LONGEST_GAME, |best| best.len() - 1);
        if left <= search.depth {
            break;
        }
        let random = |legal: &[Action]| {
            left = left.checked_sub(1)?;
            rng.choice(legal).copied()
        };
        best = both.play(random).filter(|line| !line.is_empty()).or(best);
        search.games += 1;
    }
    search.actions = both.spent;
    search.parting = best.and_then(|line| replay(starts, &shorten(&mut both, line, effort.actions)));
    search
}

enum Step {
    Together(Box<[Position; 2]>),
    Parted(Box<Parting>),
    /// The law of both has failed.
    Broken,
}

fn judge(reached: [Result<Position, Fault>; 2], line: &[String]) -> Step {
    let difference = match &reached {
        [Ok(a), Ok(b)] => match View::of(a).difference(&View::of(b)) {
            Some(difference) => difference,
            None => return Step::Together(Box::new([a.clone(), b.clone()])),
        },
        [Err(_), Err(_)] => return Step::Broken,
        _ => Difference::Fault,
    };
    Step::Parted(Box::new(Parting { line: line.to_vec(), difference, reached }))
}

/// Plays the last action of `line`, which both sides offer.
fn step(positions: &[Position; 2], line: &[String]) -> Step {
    let after = |position: &Position| match position.after(position.game().read_action(line.last()?).ok()?) {
        Ok(next) => Some(Ok(next)),
        Err(PlayError::Fault(fault)) => Some(Err(fault)),
        Err(PlayError::Illegal) => None,
    };
    match positions.each_ref().map(after) {
        [Some(a), Some(b)] => judge([a, b], line),
        _ => Step::Broken,
    }
}

fn breadth_first(starts: &[Position; 2], most: usize) -> Search {
    let (mut search, mut seen, mut reached) = (Search::default(), HashSet::new(), 0);
    if let Step::Parted(parting) = judge(starts.clone().map(Ok), &[]) {
        return Search { parting: Some(*parting), ..search };
    }
    let mut level = vec![(Box::new(starts.clone()), Vec::new())];
    while !level.is_empty() {
        for (positions, line) in std::mem::take(&mut level) {
            for action in positions[0].legal() {
                reached += 1;
                if reached > most {
                    return search;
                }
                let line = [&line[..], &[positions[0].game().show_action(action)]].concat();
                match step(&positions, &line) {
                    Step::Parted(parting) => return Search { parting: Some(*parting), ..search },
                    Step::Together(next) if seen.insert(next.each_ref().map(Position::to_string)) => {
                        level.push((next, line))
                    }
                    Step::Together(_) | Step::Broken => {}
                }
            }
        }
        search.depth += 1;
    }
    Search { is_exhaustive: true, ..search }
}

/// Cuts runs of actions out for as long as the games still part. What a cut makes illegal is skipped.
fn shorten(both: &mut Lockstep, mut line: Vec<Action>, actions: u64) -> Vec<Action> {
    let (limit, mut lines) = (both.spent.saturating_add(actions), 0);
    loop {
        let length = line.len();
        for cut in [256, 128, 64, 32, 16, 12, 8, 7, 6, 5, 4, 3, 2, 1] {
            let mut at = 0;
            while at + cut < line.len() && both.spent + lines * LINE_COST < limit {
                let mut rest = line[..at].iter().chain(&line[at + cut..]).copied();
                match both.play(|legal| rest.find(|action| legal.contains(action))) {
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

/// The plain path has the last word, and stops at the first difference.
fn replay(starts: &[Position; 2], actions: &[Action]) -> Option<Parting> {
    let line: Vec<_> = actions.iter().map(|&action| starts[0].game().show_action(action)).collect();
    let mut positions = Box::new(starts.clone());
    for played in 1..=line.len() {
        match step(&positions, &line[..played]) {
            Step::Together(next) => positions = next,
            Step::Parted(parting) => return Some(*parting),
            Step::Broken => break,
        }
    }
    None
}
