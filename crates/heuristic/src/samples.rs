//! The features of the positions of a game, kept for fitting.

use std::ops::Range;

use core_board::Player;
use interpreter::Playout;

use crate::Budget;
use crate::extract::{Context, Extractor, Sink};
use crate::feature_set::{Entry, FeatureSet};

/// Of keeping one value.
const KEEPING: u64 = 3;

/// Some positions of one game, in their order.
#[derive(Default)]
pub(crate) struct Episode {
    /// Each has the index of a weight: twice that of its feature, and one more for its growth.
    entries: Vec<Entry>,
    /// By position and team: where its entries end.
    ends: Vec<u32>,
    /// By position: one bit for each team that is out of the game.
    pub out: Vec<u16>,
    /// By team: its share of the first place. An unfinished game has none.
    pub result: Option<[f32; Player::LIMIT]>,
    /// How long the game was.
    pub actions: u32,
    pub trials: Vec<Trial>,
    contrasts: Vec<Entry>,
}

/// A choice that was made by tossing a coin between two actions.
pub(crate) struct Trial {
    pub team: usize,
    /// The team's chance, whichever way the toss goes.
    pub chance: f32,
    /// The first position that was kept after it.
    pub position: usize,
    contrast: Range<usize>,
}

impl Episode {
    pub fn positions(&self) -> usize {
        self.out.len()
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// By how much each weight says that the toss has changed the team's chance. The entries are sorted.
    pub fn contrast(&self, trial: &Trial) -> &[Entry] {
        &self.contrasts[trial.contrast.clone()]
    }

    /// `teams` is at least 2.
    #[inline]
    pub fn entries(&self, position: usize, team: usize, teams: usize) -> &[Entry] {
        let index = position * teams + team;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.entries[start as usize..self.ends[index] as usize]
    }
}

/// Adds up the values of each feature for one position.
pub(crate) struct Recorder<'a> {
    set: &'a FeatureSet,
    /// By team and feature.
    values: Vec<f32>,
    is_tapered: Vec<bool>,
    /// With two teams only the difference counts, and the first team keeps it.
    is_duel: bool,
    added: u64,
}

impl Sink for Recorder<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, team: usize, feature: u16, value: f32) {
        let (row, value) = if self.is_duel && team == 1 { (0, -value) } else { (team, value) };
        self.values[row * self.is_tapered.len() + usize::from(feature)] += value;
        self.added += 1;
    }

    fn add_placement(&mut self, team: usize, placement: usize, times: f32) {
        self.set.placements[placement]
            .iter()
            .for_each(|&(feature, value)| self.add(team, feature, times * value));
    }
}

impl<'a> Recorder<'a> {
    pub fn new(set: &'a FeatureSet) -> Self {
        let teams = set.game.equipment().teams.max(2);
        let is_tapered = set.features.iter().map(|feature| feature.is_tapered()).collect();
        Recorder {
            set,
            values: vec![0.0; teams * set.features.len()],
            is_tapered,
            is_duel: teams == 2,
            added: 0,
        }
    }

    pub fn record(&mut self, state: &Playout, context: Context, episode: &mut Episode, budget: &mut Budget) {
        let phase = state.inspect(Extractor { set: self.set, context, sink: self, budget });
        let kept = episode.entries.len();
        for row in self.values.chunks_mut(self.is_tapered.len()) {
            for (feature, value) in (0..).zip(row).filter(|(_, value)| **value != 0.0) {
                let value = phase.scale * std::mem::take(value);
                // What is left when equal sums cancel is only rounding.
                if value.abs() > 1e-5 {
                    episode.entries.push((2 * feature, value));
                    let grows = self.is_tapered[usize::from(feature)] && phase.elapsed != 0.0;
                    episode.entries.extend(grows.then_some((2 * feature + 1, value * phase.elapsed)));
                }
            }
            episode.ends.push(episode.entries.len() as u32);
        }
        let sides = self.set.game.equipment().players.iter().zip(state.places());
        episode.out.push(sides.fold(0, |out, (side, &place)| out | u16::from(place != 0) << side.team));
        let touched = std::mem::take(&mut self.added) + (episode.entries.len() - kept) as u64;
        budget.spend(KEEPING * touched + self.values.len() as u64);
    }
}

/// Adds up the features of all teams, each team's times its factor.
struct Blend<'a> {
    set: &'a FeatureSet,
    factors: [f32; Player::LIMIT],
    values: &'a mut [f32],
}

impl Sink for Blend<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, team: usize, feature: u16, value: f32) {
        self.values[usize::from(feature)] += self.factors[team] * value;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_placement(&mut self, team: usize, placement: usize, times: f32) {
        self.set.placements[placement]
            .iter()
            .for_each(|&(feature, value)| self.add(team, feature, times * value));
    }
}

impl Recorder<'_> {
    /// Keeps a trial: the features of the first of two positions less those of the second. `slopes` says how much
    /// each team's rating counts.
    pub fn record_trial(
        &mut self,
        states: [&Playout; 2],
        context: Context,
        (team, chance, slopes): (usize, f32, [f32; Player::LIMIT]),
        episode: &mut Episode,
        budget: &mut Budget,
    ) {
        let (set, start) = (self.set, episode.contrasts.len());
        let (first, second) = self.values.split_at_mut(set.features.len());
        let [one, other] = [(states[0], &mut *first), (states[1], &mut *second)].map(|(state, values)| {
            let sink = &mut Blend { set, factors: slopes, values };
            state.inspect(Extractor { set, context: context.then(state), sink, budget })
        });
        // The change of phase is left out. It is small, and would bring in every feature of the position.
        let (scale, elapsed) = ((one.scale + other.scale) / 2.0, (one.elapsed + other.elapsed) / 2.0);
        for (feature, (a, b)) in (0..).zip(first.iter_mut().zip(second)) {
            let difference = scale * (std::mem::take(a) - std::mem::take(b));
            if difference.abs() > 1e-5 {
                episode.contrasts.push((2 * feature, difference));
                let grows = self.is_tapered[usize::from(feature)] && elapsed != 0.0;
                episode.contrasts.extend(grows.then_some((2 * feature + 1, difference * elapsed)));
            }
        }
        budget.spend(5 * set.features.len() as u64);
        episode.trials.push(Trial {
            team,
            chance,
            position: episode.positions(),
            contrast: start..episode.contrasts.len(),
        });
    }
}
