use std::sync::Arc;

use core_board::{Cell, Piece, Player};
use interpreter::{Action, Game, Playout, Stage};

use crate::extract::{Context, Extractor, Sink};
use crate::feature_set::FeatureSet;
use crate::view::top;
use crate::{Budget, Scores};

/// All that self-play finds out. The rest of a [`Model`] follows from the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Learnt {
    /// By feature: its weight in the middle of a game, and how much that grows from the start to the end.
    pub weights: Vec<[f32; 2]>,
    /// The same, for choosing between actions. It is empty where the first ones serve for that too.
    pub policy: Vec<[f32; 2]>,
    /// How many games were played.
    pub games: u32,
    /// How many of them somebody won.
    pub decided: u32,
    /// The share of the variance of the results that was foreseen in the middle of games that were new.
    pub foresight: f32,
}

/// Judges the positions of one game.
#[derive(Clone)]
pub struct Model {
    pub(crate) set: Arc<FeatureSet>,
    learnt: Learnt,
    value: Weights,
    policy: Option<Weights>,
}

#[derive(Clone)]
struct Weights {
    by_feature: Vec<[f32; 2]>,
    /// Those of each of [`FeatureSet::placements`], added up.
    by_placement: Vec<[f32; 2]>,
}

impl Weights {
    fn new(set: &FeatureSet, weights: &[[f32; 2]]) -> Weights {
        let total = |entries: &Vec<(u16, f32)>| {
            let mut sum = [0.0; 2];
            entries
                .iter()
                .for_each(|&(feature, value)| add_scaled(&mut sum, weights[usize::from(feature)], value));
            sum
        };
        Weights { by_feature: weights.to_vec(), by_placement: set.placements.iter().map(total).collect() }
    }
}

/// Adds up each team's weights.
struct Totals<'a> {
    weights: &'a Weights,
    sums: [[f32; 2]; Player::LIMIT],
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn add_scaled(sum: &mut [f32; 2], weights: [f32; 2], value: f32) {
    *sum = [sum[0] + weights[0] * value, sum[1] + weights[1] * value];
}

impl Sink for Totals<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, team: usize, feature: u16, value: f32) {
        add_scaled(&mut self.sums[team], self.weights.by_feature[usize::from(feature)], value);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_placement(&mut self, team: usize, placement: usize, times: f32) {
        add_scaled(&mut self.sums[team], self.weights.by_placement[placement], times);
    }
}

/// The exponential of a number up to 0, within 1% where that matters. The standard one is slower, and differs
/// between platforms, whereas a seed must give one action.
#[cfg_attr(not(debug_assertions), inline(always))]
fn exp(power: f32) -> f32 {
    let small = power.max(-64.0) / 64.0;
    (0..6).fold(1.0 + small + small * small / 2.0, |value, _| value * value)
}

/// Turns ratings into chances that add up to 1.
pub(crate) fn softmax(ratings: &mut [f32]) {
    let highest = ratings.iter().copied().fold(f32::MIN, f32::max);
    ratings.iter_mut().for_each(|it| *it = exp(*it - highest));
    let total: f32 = ratings.iter().sum();
    ratings.iter_mut().for_each(|rating| *rating /= total);
}

impl Model {
    pub(crate) fn new(set: Arc<FeatureSet>, learnt: Learnt) -> Model {
        let policy = (!learnt.policy.is_empty()).then(|| Weights::new(&set, &learnt.policy));
        Model { value: Weights::new(&set, &learnt.weights), policy, set, learnt }
    }

    /// The model that [`crate::learn`] gave for this start, from what it learnt. It fails if that cannot be so.
    pub fn restore(start: &Playout, learnt: Learnt) -> Option<Model> {
        let set = FeatureSet::new(start);
        let size = set.features.len();
        (learnt.weights.len() == size && [0, size].contains(&learnt.policy.len()))
            .then(|| Model::new(set.into(), learnt))
    }

    pub fn game(&self) -> &Game {
        &self.set.game
    }

    pub fn learnt(&self) -> &Learnt {
        &self.learnt
    }

    /// By team. A difference of two is the logarithm of the odds that the one does better than the other. A team
    /// that plays alone is rated against a second, which has 0. One that has a place has the lowest number.
    #[inline]
    fn ratings(
        &self,
        weights: &Weights,
        state: &Playout,
        context: Context,
        budget: &mut Budget,
    ) -> [f32; Player::LIMIT] {
        let mut totals = Totals { weights, sums: Default::default() };
        let phase = state.inspect(Extractor { set: &self.set, context, sink: &mut totals, budget });
        let mut ratings = totals.sums.map(|[middle, growth]| phase.scale * (middle + phase.elapsed * growth));
        for (side, _) in
            self.game().equipment().players.iter().zip(state.places()).filter(|&(_, &place)| place != 0)
        {
            ratings[side.team] = f32::MIN;
        }
        ratings
    }

    /// The logarithm of the odds that a team which still plays takes the best place that is free. It is for
    /// comparing the positions that the actions of a choice lead to.
    #[inline]
    pub fn log_odds(&self, state: &Playout, context: Context, team: usize, budget: &mut Budget) -> f32 {
        let (mut ratings, teams) = (
            self.ratings(self.policy.as_ref().unwrap_or(&self.value), state, context, budget),
            self.game().equipment().teams,
        );
        if teams <= 2 {
            return ratings[team] - ratings[1 - team];
        }
        let own = std::mem::replace(&mut ratings[team], f32::MIN);
        let best = ratings[..teams].iter().copied().fold(f32::MIN, f32::max);
        own - best - libm::logf(ratings[..teams].iter().map(|it| exp(it - best)).sum())
    }

    /// What each player can expect, or has got.
    pub fn scores(&self, state: &Playout, context: Context, budget: &mut Budget) -> Scores {
        if state.stage() == Stage::Over {
            return Scores::of(state);
        }
        Scores::expected(state, &self.chances(state, context, budget))
    }

    /// By team: its chance to take the best place that is free.
    pub(crate) fn chances(
        &self,
        state: &Playout,
        context: Context,
        budget: &mut Budget,
    ) -> [f32; Player::LIMIT] {
        let mut chances = self.ratings(&self.value, state, context, budget);
        softmax(&mut chances[..self.game().equipment().teams.max(2)]);
        chances
    }

    /// For an action that is likely to capture, to win or to raise a question: a guess of what it gains, from 0 up.
    /// Of two captures of equal pieces, the one by the lesser piece gains more.
    #[inline]
    pub fn gain(&self, state: &Playout, action: Action) -> Option<f32> {
        let Action::Move { from, to, promotion, .. } = action else { return None };
        if promotion.is_none() && !self.set.survey.tactics.is_tactical(state, &self.set.map, (from, to)) {
            return None;
        }
        let share = |piece: Piece| match self.set.scale.is_royal[piece.kind.index()] {
            true => 1.0,
            false => self.set.material[piece.kind.index()],
        };
        let on = |cell: Cell| top(state, cell).map_or(0.0, share);
        let promoted = promotion.map_or(0.0, |kind| self.set.material[kind.index()]);
        Some(on(to) + promoted + (1.0 - on(from)).max(0.0) / 64.0)
    }

    /// About what one piece of average strength is worth, in the logarithm of the odds. It is a scale for margins.
    pub fn piece_worth(&self) -> f32 {
        1.5 / self.set.scale.pieces.sqrt()
    }

    /// Whether dice are thrown once the first choice has been made.
    pub fn has_chance(&self) -> bool {
        self.set.survey.has_chance
    }

    /// The mean number of actions at a choice in random play.
    pub fn branching(&self) -> f32 {
        self.set.survey.branching
    }

    /// Whether the pieces move, once they are on the board.
    pub fn has_moves(&self) -> bool {
        self.set.scale.has_moves
    }

    /// Whether the law counts pieces in a line, and the features do too.
    pub fn has_lines(&self) -> bool {
        self.set.lines.is_some()
    }
}
