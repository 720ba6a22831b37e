//! Fits a second set of weights, for choosing between actions in a game with dice.
//!
//! Weights that foresee a result well may still compare two actions badly, since a feature can go with winning
//! without causing it. So self-play sometimes tosses a coin between two actions, and these weights are fitted to
//! what followed from the toss alone. This is the natural actor-critic method.

use crate::Budget;
use crate::cholesky::Cholesky;
use crate::fit::Fitter;
use crate::samples::Episode;

/// How often the toss goes to the action that was not rated best.
pub(crate) const UPSET: f32 = 0.15;
/// As in the critic, but lower: what a choice does shows soon, and later luck only hides it.
const LAMBDA: f32 = 0.5;
/// What is kept of older trials after each generation, since the policy has changed.
const DECAY: f32 = 0.95;

/// The normal equations of the regression, over all weights.
pub(crate) struct PolicyFitter {
    size: usize,
    /// The lower triangle.
    matrix: Vec<f32>,
    vector: Vec<f32>,
    /// The sum of the squares of what is regressed, and the number of trials.
    noise: (f64, f64),
}

impl PolicyFitter {
    pub fn new(size: usize) -> PolicyFitter {
        PolicyFitter { size, matrix: vec![0.0; size * size], vector: vec![0.0; size], noise: (0.0, 0.0) }
    }

    /// Adds the trials of some new games.
    pub fn add(&mut self, episodes: &[Episode], critic: &Fitter, budget: &mut Budget) {
        self.matrix.iter_mut().chain(&mut self.vector).for_each(|sum| *sum *= DECAY);
        for episode in episodes.iter().filter(|episode| !episode.trials.is_empty()) {
            let mut after = Vec::from_iter(episode.result);
            critic.each_target(episode, LAMBDA, |_, chances, target| {
                after.push(std::array::from_fn(|team| {
                    chances[team] + LAMBDA * (target[team] - chances[team])
                }));
            });
            after.reverse();
            budget.spend(episode.size() as u64);
            for trial in episode.trials.iter().filter(|it| it.position < after.len()) {
                let gain = after[trial.position][trial.team] - trial.chance;
                let entries = episode.contrast(trial);
                for (count, &(row, value)) in entries.iter().enumerate() {
                    self.vector[usize::from(row)] += value * gain;
                    let cells = &mut self.matrix[usize::from(row) * self.size..][..self.size];
                    entries[..=count]
                        .iter()
                        .for_each(|&(column, other)| cells[usize::from(column)] += value * other);
                }
                self.noise = (self.noise.0 + f64::from(gain * gain), self.noise.1 + 1.0);
                budget.spend((entries.len() * entries.len() / 2) as u64);
            }
        }
    }

    /// The critic's weights, corrected as far as the trials show that they should be.
    pub fn weights(&self, critic: &Fitter, budget: &mut Budget) -> Vec<f32> {
        let at =
            |row: usize, column: usize| f64::from(self.matrix[row.max(column) * self.size + row.min(column)]);
        let used: Vec<_> = (0..self.size).filter(|&index| at(index, index) > 0.0).collect();
        let variance = (self.noise.0 / self.noise.1.max(1.0)).max(1e-4);
        let mut matrix: Vec<_> =
            used.iter().flat_map(|&row| used.iter().map(move |&it| at(row, it))).collect();
        for (row, &index) in used.iter().enumerate() {
            let deviation = f64::from(critic.deviation(index));
            matrix[row * used.len() + row] = 1.001 * at(index, index) + variance / (deviation * deviation);
        }
        let explained = |row| used.iter().map(|&it| at(row, it) * f64::from(critic.weights[it])).sum::<f64>();
        let mut step: Vec<_> = used.iter().map(|&row| f64::from(self.vector[row]) - explained(row)).collect();
        Cholesky::new(used.len(), matrix, budget).solve(&mut step);
        let mut weights = critic.weights.clone();
        if step.iter().all(|change| change.is_finite()) {
            used.iter().zip(step).for_each(|(&index, change)| weights[index] += change as f32);
        }
        weights
    }
}
