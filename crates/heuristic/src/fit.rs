//! Fits the weights to some games, by TD(λ) with Newton's method and a prior.
//!
//! A position's target is a blend of the later positions' chances and the result. The prior keeps a weight near
//! its expected value until the games say otherwise, so a few games give a rough model and not a wrong one.

use core_board::Player;
use interpreter::Rng;

use crate::Budget;
use crate::cholesky::Cholesky;
use crate::feature::Prior;
use crate::feature_set::{Entry, FeatureSet};
use crate::model::softmax;
use crate::samples::Episode;

/// How much of a target comes from the one after it, and not from the next position's chances.
const LAMBDA: f32 = 0.85;
/// The positions of one game are alike, so each counts as only a part of an observation.
const SAMPLE_WEIGHT: f32 = 1.0 - LAMBDA;
/// The curvature is estimated from so many positions. It only sets the size of a step.
const CURVATURE_SAMPLES: usize = 1_000;
/// Keeps a step short where the chances are near 0 or 1.
const LEAST_VARIANCE: f32 = 0.1;

pub(crate) struct Fitter {
    teams: usize,
    /// By weight, as are the indices in an [`Episode`].
    priors: Vec<Prior>,
    pub weights: Vec<f32>,
    rng: Rng,
}

type Chances = [f32; Player::LIMIT];

impl Fitter {
    pub fn new(set: &FeatureSet) -> Fitter {
        let with_growth = |prior: Prior| [prior, Prior { mean: 0.0, deviation: prior.deviation / 2.0 }];
        let priors: Vec<_> = set.features.iter().flat_map(|it| with_growth(it.prior(&set.scale))).collect();
        let weights = priors.iter().map(|prior| prior.mean).collect();
        Fitter { teams: set.game.equipment().teams.max(2), priors, weights, rng: Rng::with_seed(1) }
    }

    /// Four sums side by side, so that each addition need not wait for the one before.
    #[inline]
    fn rating(&self, entries: &[Entry]) -> f32 {
        let term = |&(index, value): &Entry| self.weights[usize::from(index)] * value;
        let (chunks, rest) = entries.as_chunks::<4>();
        let sums =
            chunks.iter().fold([0.0; 4], |sums, chunk| std::array::from_fn(|it| sums[it] + term(&chunk[it])));
        sums.into_iter().chain(rest.iter().map(term)).sum()
    }

    fn chances(&self, episode: &Episode, position: usize) -> Chances {
        let mut ratings = [0.0; Player::LIMIT];
        for (team, rating) in ratings.iter_mut().enumerate().take(self.teams) {
            let sum = self.rating(episode.entries(position, team, self.teams));
            *rating = if episode.out[position] >> team & 1 == 1 { f32::MIN } else { sum };
        }
        softmax(&mut ratings[..self.teams]);
        ratings
    }

    /// The share of the variance of the results that the weights foresee in the middle half of some games.
    pub fn foresight(&self, episodes: &[Episode]) -> f32 {
        let (mut error, mut variance) = (0.0, 0.0);
        for (episode, result) in episodes.iter().filter_map(|episode| Some((episode, episode.result?))) {
            let middle = episode.positions() / 4..(3 * episode.positions()).div_ceil(4);
            for position in middle.clone() {
                for (chance, share) in self.chances(episode, position).iter().zip(result).take(self.teams) {
                    let (missed, even) = (chance - share, 1.0 / self.teams as f32 - share);
                    error += missed * missed / middle.len() as f32;
                    variance += even * even / middle.len() as f32;
                }
            }
        }
        if variance > 0.0 { 1.0 - error / variance } else { 0.0 }
    }

    /// Takes some steps towards the weights that fit the games best.
    pub fn fit(&mut self, episodes: &[Episode], steps: u32, budget: &mut Budget) {
        let size: usize = episodes.iter().map(Episode::size).sum();
        let mut is_used = vec![false; self.weights.len()];
        let mut curvature = None;
        for _ in 0..steps {
            let gradient = self.gradient(episodes);
            budget.spend(
                2 * size as u64
                    + 25 * (self.teams * episodes.iter().map(Episode::positions).sum::<usize>()) as u64,
            );
            let (used, matrix) = curvature.get_or_insert_with(|| {
                is_used.iter_mut().zip(&gradient).for_each(|(is_used, &slope)| *is_used = slope != 0.0);
                let used: Vec<_> = (0..is_used.len()).filter(|&index| is_used[index]).collect();
                let matrix = self.curvature(episodes, &used, budget);
                (used, matrix)
            });
            let pull = |index: usize| {
                let Prior { mean, deviation } = self.priors[index];
                f64::from(gradient[index] + (mean - self.weights[index]) / (deviation * deviation))
            };
            let mut step: Vec<_> = used.iter().copied().map(pull).collect();
            matrix.solve(&mut step);
            if step.iter().all(|change| change.is_finite()) {
                used.iter().zip(step).for_each(|(&index, change)| self.weights[index] += change as f32);
            }
        }
    }

    pub fn deviation(&self, index: usize) -> f32 {
        self.priors[index].deviation
    }

    /// Visits each position of a game from the last, with its chances and its target.
    pub fn each_target(
        &self,
        episode: &Episode,
        lambda: f32,
        mut visit: impl FnMut(usize, &Chances, &Chances),
    ) {
        let mut next = episode.result;
        for position in (0..episode.positions()).rev() {
            let chances = self.chances(episode, position);
            let target = next.get_or_insert(chances);
            visit(position, &chances, target);
            *target = std::array::from_fn(|team| chances[team] + lambda * (target[team] - chances[team]));
        }
    }

    fn gradient(&self, episodes: &[Episode]) -> Vec<f32> {
        let mut gradient = vec![0.0; self.weights.len()];
        for episode in episodes {
            self.each_target(episode, LAMBDA, |position, chances, target| {
                for team in 0..self.teams {
                    let error = SAMPLE_WEIGHT * (target[team] - chances[team]);
                    for &(index, value) in episode.entries(position, team, self.teams) {
                        gradient[usize::from(index)] += error * value;
                    }
                }
            });
        }
        gradient
    }

    /// The Hessian over the weights in `used`, with the prior. Each sampled position adds one pair of teams.
    fn curvature(&mut self, episodes: &[Episode], used: &[usize], budget: &mut Budget) -> Cholesky {
        let (size, teams) = (used.len(), self.teams);
        let mut rows = vec![usize::MAX; self.weights.len()];
        used.iter().enumerate().for_each(|(row, &index)| rows[index] = row);
        let positions: usize = episodes.iter().map(Episode::positions).sum();
        let stride = positions.div_ceil(CURVATURE_SAMPLES).max(1);
        let (mut matrix, mut difference) = (vec![0.0_f32; size * size], vec![0.0; size]);
        let all = episodes.iter().flat_map(|episode| (0..episode.positions()).map(move |at| (episode, at)));
        for (episode, position) in all {
            if self.rng.u32(..stride as u32) != 0 {
                continue;
            }
            let one = self.rng.u32(..teams as u32) as usize;
            let other = (one + 1 + self.rng.u32(..teams as u32 - 1) as usize) % teams;
            let (chances, pairs) = (self.chances(episode, position), (teams * (teams - 1) / 2) as f32);
            let weight =
                SAMPLE_WEIGHT * stride as f32 * (pairs * chances[one] * chances[other]).max(LEAST_VARIANCE);
            difference.fill(0.0);
            for (team, sign) in [(one, 1.0), (other, -1.0)] {
                let known = |&&(index, _): &&Entry| rows[usize::from(index)] != usize::MAX;
                for &(index, value) in episode.entries(position, team, teams).iter().filter(known) {
                    difference[rows[usize::from(index)]] += sign * value;
                }
            }
            for (row, &value) in difference.iter().enumerate().filter(|&(_, &value)| value != 0.0) {
                let cells = matrix[row * size..][..=row].iter_mut();
                cells.zip(&difference).for_each(|(cell, other)| *cell += weight * value * other);
                budget.spend(4 + row as u64 / 8);
            }
        }
        let mut matrix: Vec<_> = matrix.into_iter().map(f64::from).collect();
        for (row, &index) in used.iter().enumerate() {
            let deviation = f64::from(self.priors[index].deviation);
            // A little more on the diagonal makes up for the rounding of the sums.
            matrix[row * size + row] = 1.001 * matrix[row * size + row] + 1.0 / (deviation * deviation);
        }
        Cholesky::new(size, matrix, budget)
    }
}
