//! What a model has learnt, in terms that the author of a game can use.
//!
//! The weights overlap, so none means much by itself. Each figure here is what happens to the rating of sampled
//! positions when one thing changes.

use core_board::{Bits, Cell, Kind, Location, PieceId, Player, Register};
use game_state::State;
use interpreter::{Action, Inspector, Playout, Rng, Stage};

use crate::extract::{Extractor, Sink};
use crate::feature_set::FeatureSet;
use crate::influence::{Influence, influences};
use crate::survey::slot;
use crate::view::team_of;
use crate::{Budget, Context, Greedy, Model};

const WORK: u64 = 400_000_000;
const MAX_SAMPLES: usize = 4_000;
/// One position in so many is sampled.
const SPACING: u32 = 5;
/// A game is given up after so many actions.
const MAX_ACTIONS: u32 = 400;
/// A mean of fewer samples is not reported.
const LEAST_SAMPLES: u32 = 20;

/// Each figure is in the logarithm of the odds of winning, and each list has the highest first.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// What a team loses with a piece of each kind. It has no royal kind, and none in a race.
    pub worth: Vec<(Kind, f32)>,
    /// The kinds that a player cannot play on without.
    pub royal: Vec<Kind>,
    /// How much better each cell is than the average one, for a piece of the first player. In a race that is beyond
    /// how far along the route it lies.
    pub cells: Vec<(Cell, f32)>,
    /// What a team gains by having as much more of something as is usual. Sorted by size, whatever the sign.
    pub influences: Vec<(Influence, f32)>,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f32,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        (self.sum, self.count) = (self.sum + value, self.count + 1);
    }

    fn get(self) -> Option<f32> {
        (self.count >= LEAST_SAMPLES).then(|| self.sum / self.count as f32)
    }
}

struct Study<'a> {
    model: &'a Model,
    context: Context,
    budget: Budget,
    rng: Rng,
    /// By kind, and by cell.
    worth: Vec<Mean>,
    cells: Vec<Mean>,
    /// By sample and feature: the first team's value less the second's, and what that adds to the rating.
    samples: Vec<Vec<[f32; 2]>>,
}

/// Takes the first team's features less the second's.
struct Difference<'a>(&'a FeatureSet, Vec<f32>);

impl Sink for Difference<'_> {
    fn add(&mut self, team: usize, feature: u16, value: f32) {
        self.1[usize::from(feature)] += [value, -value].get(team).unwrap_or(&0.0);
    }

    fn add_placement(&mut self, team: usize, placement: usize, times: f32) {
        self.0.placements[placement]
            .iter()
            .for_each(|&(feature, value)| self.add(team, feature, times * value));
    }
}

impl Study<'_> {
    /// The weights for choosing, where there are any, since they tell cause from coincidence.
    fn weights(&self) -> &[[f32; 2]] {
        let learnt = self.model.learnt();
        if self.model.has_chance() { &learnt.policy } else { &learnt.weights }
    }

    fn terms<const W: usize>(&mut self, state: &State<W>) -> Vec<[f32; 2]> {
        let set = &*self.model.set;
        let mut sink = Difference(set, vec![0.0; set.features.len()]);
        let extractor = Extractor { set, context: self.context, sink: &mut sink, budget: &mut self.budget };
        let phase = extractor.inspect(state, || Bits::EMPTY);
        self.budget.spend(4 * set.features.len() as u64);
        let term = |(value, [middle, growth]): (f32, &[f32; 2])| {
            [value, value * phase.scale * (middle + phase.elapsed * growth)]
        };
        sink.1.into_iter().zip(self.weights()).map(term).collect()
    }

    /// The first team's lead over the second, with a piece sent somewhere else.
    fn lead_with<const W: usize>(&mut self, state: &State<W>, piece: PieceId, to: Location) -> f32 {
        let mut changed = *state;
        changed.board.send(piece, to);
        self.terms(&changed).iter().map(|[_, term]| term).sum()
    }

    fn try_cells<const W: usize>(&mut self, state: &State<W>, id: PieceId) {
        let (set, piece) = (&*self.model.set, state.board.piece(id));
        let (equipment, is_neutral) = (set.game.equipment(), team_of(set.game.equipment(), piece).is_none());
        let is_open = |&cell: &Cell| match is_neutral {
            true => true,
            false => {
                state.board.top(cell).is_none() && set.survey.visits[slot(equipment, piece, Some(cell))] > 0
            }
        };
        let open: Vec<_> = equipment.geometry.cells().into_iter().filter(is_open).collect();
        let leads: Vec<_> = open.iter().map(|&cell| self.lead_with(state, id, Location::On(cell))).collect();
        let progress: Vec<_> =
            open.iter().map(|&cell| equipment.progress(piece.colour, cell) as f32).collect();
        let (means, slope) = regress(&progress, &leads);
        for ((cell, lead), progress) in open.into_iter().zip(leads).zip(progress) {
            self.cells[cell.index()].add(lead - means[1] - slope * (progress - means[0]));
        }
    }
}

impl Inspector for &mut Study<'_> {
    type Output = ();

    fn inspect<const W: usize>(self, state: &State<W>, _: impl FnOnce() -> Bits<W>) {
        let (equipment, board, terms) = (self.model.game().equipment(), &state.board, self.terms(state));
        let lead: f32 = terms.iter().map(|[_, term]| term).sum();
        self.samples.push(terms);
        let standing = board.pieces(Register::STANDING);
        let Some(id) = standing.select(self.rng.u32(..standing.len().max(1) as u32) as usize) else { return };
        let (piece, first) = (board.piece(id), equipment.side(Player::new(0)).colours[0]);
        if let Some(team @ (0 | 1)) = team_of(equipment, piece) {
            let loss = lead - self.lead_with(state, id, Location::Out);
            self.worth[piece.kind.index()].add(if team == 0 { loss } else { -loss });
        }
        if piece.colour == first
            || equipment.pieces.iter().all(|(it, _)| equipment.owner(it.colour).is_none())
        {
            self.try_cells(state, id);
        }
    }
}

/// The means of `x` and `y`, and the slope of the line that fits them best.
pub(crate) fn regress(x: &[f32], y: &[f32]) -> ([f32; 2], f32) {
    let [mean_x, mean_y] = [x, y].map(|values| values.iter().sum::<f32>() / values.len().max(1) as f32);
    let covariance: f32 = x.iter().zip(y).map(|(x, y)| (x - mean_x) * (y - mean_y)).sum();
    let variance: f32 = x.iter().map(|x| (x - mean_x) * (x - mean_x)).sum();
    ([mean_x, mean_y], if variance > 1e-6 { covariance / variance } else { 0.0 })
}

impl Model {
    /// Studies the positions of some games from `start`, between players who look one action ahead.
    pub fn findings(&self, start: &Playout) -> Findings {
        let (set, equipment) = (&*self.set, self.game().equipment());
        let mut study = Study {
            model: self,
            context: Context::new(start),
            budget: Budget::new(WORK),
            rng: Rng::with_seed(1),
            worth: vec![Mean::default(); equipment.kinds],
            cells: vec![Mean::default(); equipment.geometry.extent()],
            samples: Vec::new(),
        };
        let (mut state, mut greedy, mut legal) = (start.clone(), Greedy::new(self, start), Vec::new());
        while study.samples.len() < MAX_SAMPLES && !study.budget.is_spent() && start.stage() != Stage::Over {
            state.legal(&mut legal);
            legal.sort_unstable();
            study.rng.shuffle(&mut legal);
            let action = match &equipment.dice {
                Some(dice) if state.stage() == Stage::Throw => Action::Roll(dice.throw(&mut study.rng)),
                _ if study.rng.f32() < crate::self_play::EXPLORATION => legal[0],
                _ => greedy.best(&state, study.context, &legal, &mut study.budget, |_| 0.0),
            };
            let has_failed = study.budget.play_in_place(&mut state, |state| state.play(action)).is_err();
            if has_failed
                || state.places().iter().any(|&place| place != 0)
                || state.tally().actions() > MAX_ACTIONS
            {
                state.reset(start);
            }
            study.context = study.context.then(&state);
            if study.rng.u32(..SPACING) == 0 {
                state.inspect(&mut study);
            }
        }
        let is_royal = |kind: &Kind| set.scale.is_royal[kind.index()];
        let fighters = Kind::first_n(equipment.kinds).filter(|kind| !is_royal(kind) && !set.scale.has_route);
        Findings {
            worth: ranked(fighters.filter_map(|kind| Some((kind, study.worth[kind.index()].get()?)))),
            royal: Kind::first_n(equipment.kinds).filter(is_royal).collect(),
            cells: ranked(
                Cell::first_n(study.cells.len()).filter_map(|it| Some((it, study.cells[it.index()].get()?))),
            ),
            influences: influences(set, &study.samples),
        }
    }
}

fn ranked<T>(figures: impl Iterator<Item = (T, f32)>) -> Vec<(T, f32)> {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(|a, b| b.1.total_cmp(&a.1));
    figures
}
