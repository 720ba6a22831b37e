//! Value iteration for a game with dice.
//!
//! The *lead* of a position is the first side's chance of winning less that of losing. Where the players can keep a
//! game going for ever, the equations for the leads have many solutions: a cycle of choices confirms any lead that
//! it is given. The true one is that in which the side that leads can always bring the game nearer to an end.

use std::collections::VecDeque;

use crate::graph::{Graph, Lists, Mover};
use crate::sides::Side;
use crate::value::TOLERANCE;
use crate::{Chances, Progress, SolveError, Value, limits};

/// Iteration stops when a sweep changes no number by more than this.
const PRECISION: f64 = 1e-13;

pub(crate) struct Strategy {
    pub chances: Vec<Chances>,
    /// For each position in which a side chooses, the child that it should choose.
    pub best: Vec<u32>,
}

struct Iteration<'a> {
    graph: &'a Graph,
    /// The chance of each outcome of the dice.
    weights: &'a [f64],
    sweeps: u64,
    progress: &'a mut dyn FnMut(Progress),
}

pub(crate) fn analyse(
    graph: &Graph,
    weights: &[f64],
    progress: &mut dyn FnMut(Progress),
) -> Result<Strategy, SolveError> {
    let (mut iteration, parents) =
        (Iteration { graph, weights, sweeps: 0, progress }, graph.children.reversed());
    let mut leads = at_leaves(graph, Value::expectation);
    let best = loop {
        iteration
            .converge(&mut leads, |leads, position, side| leads[best_child(graph, leads, position, side)])?;
        let (best, unproved) = choices_towards_an_end(graph, &parents, &leads);
        if unproved.is_empty() {
            break best;
        }
        unproved.into_iter().for_each(|position| leads[position] = 0.0);
    };
    drop((leads, parents));
    let mut chance_of = |end: Value| {
        let mut chances = at_leaves(graph, |value| f64::from(value == end));
        iteration
            .converge(&mut chances, |chances, position, _| chances[best[position] as usize])
            .map(|()| chances)
    };
    let (wins, losses) = (chance_of(Value::Win(0))?, chance_of(Value::Loss(0))?);
    Ok(Strategy {
        chances: wins.into_iter().zip(losses).map(|(win, loss)| Chances { win, loss }).collect(),
        best,
    })
}

fn at_leaves(graph: &Graph, number: impl Fn(Value) -> f64) -> Vec<f64> {
    let mut numbers = vec![0.0; graph.movers.len()];
    graph.leaves.iter().for_each(|&(leaf, value)| numbers[leaf as usize] = number(value));
    numbers
}

fn best_child(graph: &Graph, leads: &[f64], position: usize, side: Side) -> usize {
    let sign = if side == Side::First { 1.0 } else { -1.0 };
    let children = graph.children.of(position).iter().map(|&child| child as usize);
    children
        .reduce(|best, it| if sign * leads[it] > sign * leads[best] { it } else { best })
        .unwrap_or(position)
}

impl Iteration<'_> {
    /// Sweeps from the last position to the first, since most actions lead to later ones.
    fn converge(
        &mut self,
        numbers: &mut [f64],
        of_choice: impl Fn(&[f64], usize, Side) -> f64,
    ) -> Result<(), SolveError> {
        let Graph { movers, children, .. } = self.graph;
        loop {
            self.sweeps += 1;
            if self.sweeps > limits::SWEEPS || self.sweeps * children.total() as u64 > limits::SWEPT_ACTIONS {
                return Err(SolveError::NoConvergence);
            }
            (self.progress)(Progress::Valuing { positions: movers.len(), sweep: self.sweeps });
            let mut change = 0.0_f64;
            for position in (0..movers.len()).rev() {
                let weighted = |(&child, weight): (&u32, &f64)| weight * numbers[child as usize];
                let number = match movers[position] {
                    Mover::Nobody => continue,
                    Mover::Dice => children.of(position).iter().zip(self.weights).map(weighted).sum(),
                    Mover::Side(side) => of_choice(numbers, position, side),
                };
                change = change.max((number - numbers[position]).abs());
                numbers[position] = number;
            }
            if change <= PRECISION {
                return Ok(());
            }
        }
    }
}

/// Picks a best child for each choice, such that no lead is kept by going round in a cycle. Also lists the
/// positions for which there is no such choice: their leads are too large.
fn choices_towards_an_end(graph: &Graph, parents: &Lists, leads: &[f64]) -> (Vec<u32>, Vec<usize>) {
    let is_best = |parent: usize, child: u32| {
        graph.movers[parent] == Mover::Dice || (leads[parent] - leads[child as usize]).abs() <= TOLERANCE
    };
    let is_leading =
        |it: usize| graph.movers[it] == Mover::Side(if leads[it] > 0.0 { Side::First } else { Side::Second });
    // The side that is behind would be glad of endless play, so all of its best children have to be proved.
    let children_to_prove = |position: usize| match graph.movers[position] {
        Mover::Nobody => 0,
        _ if leads[position].abs() <= TOLERANCE => 0,
        Mover::Side(_) if !is_leading(position) => {
            graph.children.of(position).iter().filter(|&&child| is_best(position, child)).count() as u32
        }
        _ => 1,
    };
    let any_best = |position: usize| match graph.movers[position] {
        Mover::Side(side) => best_child(graph, leads, position, side) as u32,
        Mover::Dice | Mover::Nobody => position as u32,
    };
    let all = || 0..leads.len();
    let (mut missing, mut best) =
        (Vec::from_iter(all().map(children_to_prove)), Vec::from_iter(all().map(any_best)));
    let mut proved = VecDeque::from_iter(all().filter(|&it| missing[it] == 0).map(|it| it as u32));
    while let Some(child) = proved.pop_front() {
        for parent in parents.of(child as usize).iter().map(|&parent| parent as usize) {
            if missing[parent] > 0 && is_best(parent, child) {
                missing[parent] -= 1;
                if missing[parent] == 0 {
                    best[parent] = child;
                    proved.push_back(parent as u32);
                }
            }
        }
    }
    (best, all().filter(|&it| missing[it] > 0).collect())
}

#[cfg(test)]
mod tests {
    use interpreter::Rng;

    use super::*;

    const INNER: usize = 7;

    /// Each inner position has two children, among all the positions.
    fn random_graph(rng: &mut Rng) -> Graph {
        let mut graph = Graph::default();
        for _ in 0..INNER {
            graph
                .movers
                .push([Mover::Dice, Mover::Side(Side::First), Mover::Side(Side::Second)][rng.usize(..3)]);
            (0..2).for_each(|_| graph.children.push(rng.u32(..INNER as u32 + 3)));
            graph.children.close_list();
        }
        for value in [Value::Win(0), Value::Loss(0), Value::Draw] {
            graph.leaves.push((graph.movers.len() as u32, value));
            graph.movers.push(Mover::Nobody);
            graph.children.close_list();
        }
        graph
    }

    /// The lead at the first position, if each choice takes the child that its bit in `picks` names.
    fn lead_with(graph: &Graph, picks: usize) -> f64 {
        let mut leads = at_leaves(graph, Value::expectation);
        for position in (0..INNER).cycle().take(INNER * 3000) {
            let child = |index: usize| leads[graph.children.of(position)[index] as usize];
            leads[position] = match graph.movers[position] {
                Mover::Dice => (child(0) + child(1)) / 2.0,
                _ => child(picks >> position & 1),
            };
        }
        leads[0]
    }

    #[test]
    fn the_lead_is_the_best_of_all_strategies_against_the_best_reply() {
        let rng = &mut Rng::with_seed(1);
        for case in 0..1500 {
            let graph = random_graph(rng);
            let strategies = |side| {
                let own: usize =
                    (0..INNER).filter(|&it| graph.movers[it] == Mover::Side(side)).map(|it| 1 << it).sum();
                (0..1 << INNER).filter(move |picks| picks & !own == 0)
            };
            let worst =
                |first| strategies(Side::Second).map(|it| lead_with(&graph, first | it)).fold(1.0, f64::min);
            let expected = strategies(Side::First).map(worst).fold(-1.0, f64::max);
            let Chances { win, loss } = analyse(&graph, &[0.5, 0.5], &mut |_| {}).unwrap().chances[0];
            assert!((win - loss - expected).abs() < 1e-7, "case {case}: {win} - {loss}, not {expected}");
        }
    }
}
