//! Learns the weights: plays some games, fits the weights to them, and plays again with the new weights.

use std::sync::Arc;

use core_board::Player;
use interpreter::{Action, DiceStreams, Playout, Rng, Stage};

use crate::feature::Common;
use crate::feature_set::FeatureSet;
use crate::fit::Fitter;
use crate::policy::{PolicyFitter, UPSET};
use crate::samples::{Episode, Recorder};
use crate::{Budget, Context, Greedy, Learnt, Model};

/// About so many positions of a game are kept.
const POSITIONS_PER_GAME: f32 = 40.0;
/// A game that takes so many times the actions of a random one is given up.
const PATIENCE: f32 = 2.0;
/// Of more actions than this, the tactical ones and a random few are tried.
const CANDIDATES: usize = 12;
/// The share of the choices that are made at random, in a game with no dice to vary it.
pub(crate) const EXPLORATION: f32 = 0.1;
/// Players who look one action ahead make little use of a piece, and so underrate it. A search gets this on top.
const MATERIAL_BONUS: f32 = 3.0;
/// Newton steps after each generation.
const STEPS: u32 = 3;
/// The games of so many generations are fitted together.
const WINDOW: usize = 5;
/// For each million of work. Where games are so short, more would teach nothing.
const GAMES_PER_MILLION: u64 = 12;

/// How long to learn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Training {
    /// About a second.
    #[default]
    Short,
    /// About four seconds.
    Medium,
    /// About half a minute.
    Long,
}

impl Training {
    pub fn generations(self) -> u32 {
        match self {
            Training::Short => 8,
            Training::Medium => 12,
            Training::Long => 36,
        }
    }

    /// For the games and the fitting of one generation.
    fn work(self) -> u64 {
        match self {
            Training::Short => 100_000_000,
            Training::Medium => 300_000_000,
            Training::Long => 700_000_000,
        }
    }
}

struct SelfPlay<'a> {
    start: &'a Playout,
    recorder: Recorder<'a>,
    /// The mean number of actions between two positions that are kept.
    stride: f32,
    max_actions: u32,
    rng: Rng,
    state: Playout,
    next: Playout,
    other: Playout,
    legal: Vec<Action>,
}

/// Learns to judge the game that begins with `start`. `progress` is called after each generation.
pub fn learn(start: &Playout, training: Training, progress: &dyn Fn()) -> Model {
    let set = Arc::new(FeatureSet::new(start));
    let (mut fitter, length) = (Fitter::new(&set), set.survey.actions_per_game);
    let mut games = SelfPlay {
        start,
        recorder: Recorder::new(&set),
        stride: length / POSITIONS_PER_GAME,
        max_actions: (PATIENCE * length) as u32 + 50,
        rng: Rng::with_seed(1),
        state: start.clone(),
        next: start.clone(),
        other: start.clone(),
        legal: Vec::new(),
    };
    let mut learnt = Learnt { weights: Vec::new(), policy: Vec::new(), games: 0, decided: 0, foresight: 0.0 };
    let (mut episodes, mut counts, mut model) = (Vec::new(), Vec::new(), None);
    let (mut fitting, mut policy) =
        (0, set.survey.has_chance.then(|| PolicyFitter::new(fitter.weights.len())));
    for generation in 0..training.generations() {
        let mut budget = Budget::new(training.work().saturating_sub(fitting).max(training.work() / 3));
        let (old, most) = (episodes.len(), (training.work() / 1_000_000 * GAMES_PER_MILLION) as usize);
        while !budget.is_spent() && episodes.len() < old + most {
            episodes.push(match &model {
                Some(model) => games.play_greedily(model, &mut budget),
                None => games.play_randomly(&mut budget),
            });
        }
        let new = &episodes[old..];
        let mean = |actions: u32| actions as f32 / new.len() as f32;
        games.stride = mean(new.iter().map(|episode| episode.actions).sum()) / POSITIONS_PER_GAME;
        learnt.games += new.len() as u32;
        learnt.decided +=
            new.iter().filter(|it| it.result.is_some_and(|it| it.contains(&1.0))).count() as u32;
        learnt.foresight += (fitter.foresight(new) - learnt.foresight) / (generation.min(3) + 1) as f32;
        counts.push(new.len());
        if counts.len() > WINDOW {
            episodes.drain(..counts.remove(0));
        }
        let mut budget = Budget::new(0);
        fitter.fit(&episodes, STEPS, &mut budget);
        if let Some(policy) = &mut policy {
            policy.add(&episodes[episodes.len() - counts[counts.len() - 1]..], &fitter, &mut budget);
            learnt.policy = policy.weights(&fitter, &mut budget).as_chunks().0.to_vec();
        }
        fitting = budget.spent();
        learnt.weights = fitter.weights.as_chunks().0.to_vec();
        if policy.is_none() && set.scale.counts_material() {
            learnt.policy.clone_from(&learnt.weights);
            learnt.policy[Common::Material as usize][0] += MATERIAL_BONUS;
        }
        model = Some(Model::new(set.clone(), learnt.clone()));
        progress();
    }
    Model::new(set.clone(), learnt)
}

/// Each team's share of the first place, once somebody has it or the game is over.
fn result(state: &Playout) -> Option<[f32; Player::LIMIT]> {
    if state.stage() != Stage::Over && !state.places().contains(&1) {
        return None;
    }
    let mut shares = [0.0; Player::LIMIT];
    for (side, &place) in state.game().equipment().players.iter().zip(state.places()) {
        shares[side.team] = f32::from(place == 1);
    }
    let winners: f32 = shares.iter().sum();
    // One who plays alone and loses has lost to a second team.
    shares[1] += f32::from(winners == 0.0);
    Some(shares.map(|share| share / winners.max(1.0)))
}

impl SelfPlay<'_> {
    /// Varied, so that the positions that are kept are not all of one player.
    fn gap(&mut self) -> u32 {
        (self.stride * (0.5 + self.rng.f32()) + self.rng.f32()).max(1.0) as u32
    }

    fn play_randomly(&mut self, budget: &mut Budget) -> Episode {
        let mut episode = Episode::default();
        let mut streams = DiceStreams::new(self.start.game().equipment(), &mut self.rng);
        let mut context = Context::new(self.start);
        self.state.reset(self.start);
        while episode.actions < self.max_actions && !budget.is_spent() {
            // The last action is played by itself, to count the choices of the team that makes it.
            for actions in [self.gap() - 1, 1] {
                let play = |state: &mut Playout| state.rollout(&mut streams, &mut self.rng, actions, None);
                if budget.play_in_place(&mut self.state, play).is_err() {
                    return episode;
                }
                (episode.actions, context) = (episode.actions + actions, context.then(&self.state));
            }
            episode.result = result(&self.state);
            if episode.result.is_some() {
                break;
            }
            self.recorder.record(&self.state, context, &mut episode, budget);
        }
        episode
    }

    fn play_greedily(&mut self, model: &Model, budget: &mut Budget) -> Episode {
        let (mut episode, mut greedy) = (Episode::default(), Greedy::new(model, self.start));
        let (mut context, mut due, mut has_chosen) = (Context::new(self.start), self.gap(), false);
        self.state.reset(self.start);
        while episode.actions < self.max_actions && !budget.is_spent() {
            episode.result = result(&self.state);
            if episode.result.is_some() {
                break;
            }
            // Only what follows a choice is ever judged.
            if episode.actions >= due && has_chosen {
                self.recorder.record(&self.state, context, &mut episode, budget);
                due += self.gap();
            }
            let mut action = self.choose(model, &mut greedy, context, budget);
            if model.has_chance() && self.state.count_choices() > 1 && !budget.is_spent() {
                action = self.toss(model, action, context, &mut episode, budget);
            }
            if budget.play(&mut self.next, &self.state, action).is_err() {
                break;
            }
            has_chosen = self.state.stage() != Stage::Throw;
            std::mem::swap(&mut self.state, &mut self.next);
            (episode.actions, context) = (episode.actions + 1, context.then(&self.state));
        }
        episode
    }

    /// Chooses by chance between the best action and another, and keeps that as a trial.
    fn toss(
        &mut self,
        model: &Model,
        best: Action,
        context: Context,
        episode: &mut Episode,
        budget: &mut Budget,
    ) -> Action {
        let SelfPlay { state, next, other, legal, .. } = self;
        let (Some(player), Some(&rival)) = (state.to_act(), legal.iter().find(|&&it| it != best)) else {
            return best;
        };
        let has_played = budget.play(next, state, best).is_ok() && budget.play(other, state, rival).is_ok();
        if !has_played || next.places() != state.places() || other.places() != state.places() {
            return best;
        }
        let (team, chances) =
            (state.game().equipment().side(player).team, model.chances(next, context.then(next), budget));
        let is_upset = self.rng.f32() < UPSET;
        // The toss less its mean, times the slope of the team's chance in each team's rating.
        let toss = f32::from(is_upset) - UPSET;
        let slopes = std::array::from_fn(|it| toss * chances[team] * (f32::from(it == team) - chances[it]));
        self.recorder.record_trial([other, next], context, (team, chances[team], slopes), episode, budget);
        if is_upset { rival } else { best }
    }

    fn choose(
        &mut self,
        model: &Model,
        greedy: &mut Greedy,
        context: Context,
        budget: &mut Budget,
    ) -> Action {
        let SelfPlay { state, legal, rng, .. } = self;
        if let (Stage::Throw, Some(dice)) = (state.stage(), &state.game().equipment().dice) {
            return Action::Roll(dice.throw(rng));
        }
        state.legal(legal);
        legal.sort_unstable();
        rng.shuffle(legal);
        budget.spend(25 * legal.len() as u64);
        if !model.has_chance() && rng.f32() < EXPLORATION {
            return legal[0];
        }
        let mut kept = 0;
        legal.retain(|&action| (kept += 1, kept <= CANDIDATES || model.gain(state, action).is_some()).1);
        greedy.best(state, context, legal, budget, |_| 0.0)
    }
}
