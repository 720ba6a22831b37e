//! Retrograde analysis of a game with no dice.

use std::collections::VecDeque;

use crate::Value;
use crate::graph::{Graph, Mover};
use crate::sides::Side;

/// The value of a position with no dice, in four bytes: 0 for a draw, or else the distance plus one, which is
/// negative for a loss.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score(i32);

impl Score {
    fn of(value: Value) -> Score {
        Score(value.distance().map_or(0, |distance| (distance as i32 + 1) * value.expectation() as i32))
    }

    pub fn value(self) -> Value {
        match self.0 {
            0 => Value::Draw,
            1.. => Value::Win(self.0 as u32 - 1),
            _ => Value::Loss(self.0.unsigned_abs() - 1),
        }
    }
}

/// Positions are decided in the order of their distances. So a win takes the nearest of its winning children, and a
/// loss the farthest of all its children. What is never decided is a draw.
pub(crate) fn analyse(graph: &Graph) -> Vec<Score> {
    let (count, parents) = (graph.movers.len(), graph.children.reversed());
    let mut scores = vec![Score::default(); count];
    let mut open_children = Vec::from_iter((0..count).map(|it| graph.children.of(it).len() as u32));
    graph.leaves.iter().for_each(|&(leaf, value)| scores[leaf as usize] = Score::of(value));
    let mut leaves = Vec::from_iter(graph.leaves.iter().filter(|it| it.1 != Value::Draw).map(|it| it.0));
    leaves.sort_by_key(|&leaf| scores[leaf as usize].0.abs());
    let (mut leaves, mut decided) = (VecDeque::from(leaves), VecDeque::new());
    loop {
        let distance =
            |queue: &VecDeque<u32>| queue.front().map_or(i32::MAX, |&it| scores[it as usize].0.abs());
        let nearer = if distance(&leaves) < distance(&decided) { &mut leaves } else { &mut decided };
        let Some(child) = nearer.pop_front() else { return scores };
        let Score(score) = scores[child as usize];
        let winner = Mover::Side(if score > 0 { Side::First } else { Side::Second });
        for &parent in parents.of(child as usize) {
            let index = parent as usize;
            if scores[index] == Score::default() {
                open_children[index] -= 1;
                if graph.movers[index] == winner || open_children[index] == 0 {
                    scores[index] = Score(score + score.signum());
                    decided.push_back(parent);
                }
            }
        }
    }
}
