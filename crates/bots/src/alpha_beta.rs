//! Alpha-beta search, for games with no dice. All the other teams count as one side.
//!
//! One action is one ply, so a turn of several actions and a question to the other side need nothing special: a
//! score changes its sign only where the side that acts changes.

mod node;
mod ordering;
mod table;

use std::sync::atomic::{self, AtomicBool};

use heuristic::{Budget, Context, Model};
use interpreter::{Action, Player, Playout};

use crate::level::Strength;
use crate::{Analysis, Decision, Forced, Search};
use node::{Candidate, Window};
use ordering::Ordering;
use table::Table;

/// The logarithm of the odds of winning, in thousandths.
type Score = i32;
const UNIT: f32 = 1_000.0;
/// Less one for each action that it takes.
const WIN: Score = 1_000_000;
const DECISIVE: Score = WIN - 1_000;
const INFINITE: Score = WIN + 1;
const MAX_PLY: usize = 96;
/// A draw or a repetition counts as so much worse than an even game, so that the bot plays on.
const CONTEMPT: Score = 60;
/// What hemming in a far weaker enemy is worth, in pieces of average strength.
const URGENCY: f32 = 1.5;
/// One quiet action is taken to be able to change a score by at least so many such pieces.
const LEAST_SWING: f32 = 0.4;
/// The work for each entry of the table.
const WORK_PER_ENTRY: u64 = 2_000;

struct AlphaBeta<'a> {
    model: &'a Model,
    budget: Budget,
    stop: &'a AtomicBool,
    player: Player,
    team: usize,
    /// For the searching team.
    draw: Score,
    /// The weight of [`Model::pressure`].
    urgency: f32,
    /// About the most that one quiet action changes a score.
    swing: Score,
    /// The keys of the game's earlier positions, sorted.
    past: Vec<u64>,
    /// The depth of the present iteration.
    depth: i32,
    /// Whether the iteration has left any line before the end of the game.
    has_horizon: bool,
    table: Table,
    ordering: Ordering,
    /// These four are by ply.
    states: Vec<Playout>,
    keys: [u64; MAX_PLY],
    lines: Vec<Vec<Action>>,
    candidates: Vec<Vec<Candidate>>,
    legal: Vec<Action>,
}

/// One of the root's actions.
struct RootAction {
    action: Action,
    /// Added to its score, to make a weak bot err.
    error: Score,
}

pub(crate) fn search(decision: Decision, model: &Model, limits: Strength) -> Analysis {
    let Decision { state: root, legal, past, rng, stop } = decision;
    let mut search = AlphaBeta::new(root, past, model, limits.work, stop);
    let most = limits.error * UNIT * model.piece_worth();
    let mut actions: Vec<_> =
        legal.iter().map(|&action| RootAction { action, error: (most * rng.f32()) as Score }).collect();
    rng.shuffle(&mut actions);
    let mut context = Context::new(root);
    context.counts_threats = false;
    search.measure_swing(&actions, context);
    let (mut score, mut line) = (0, vec![actions[0].action]);
    for depth in 1..=limits.depth.min(MAX_PLY as i32 / 2) {
        (search.depth, search.has_horizon) = (depth, false);
        if let Some(found) = search.iterate(&mut actions, context) {
            score = found;
            line.clone_from(&search.lines[0]);
        }
        // A search with reductions may find a slow win before a quick one.
        let is_settled = score.abs() >= DECISIVE && 2 * depth >= 3 * (WIN - score.abs());
        if search.must_stop() || is_settled || !search.has_horizon && search.is_exhausted(&line) {
            break;
        }
    }
    let forced = (score.abs() >= DECISIVE).then(|| Forced::at_end_of(root, &line)).flatten();
    let odds = score as f32 / UNIT - search.urgency * model.pressure(root, search.team, &mut search.budget);
    let score = if score == search.draw { 0.5 } else { 1.0 / (1.0 + libm::expf(-odds)) };
    Analysis { line, score: Some(score), forced, search: Search::AlphaBeta }
}

impl<'a> AlphaBeta<'a> {
    fn new(root: &Playout, past: &[u64], model: &'a Model, work: u64, stop: &'a AtomicBool) -> Self {
        let (player, equipment) = (root.to_act().unwrap_or_default(), root.game().equipment());
        let (team, mut past) = (equipment.side(player).team, past.to_vec());
        past.sort_unstable();
        let even = -libm::logf((equipment.teams.max(2) - 1) as f32);
        AlphaBeta {
            model,
            budget: Budget::new(work),
            stop,
            player,
            team,
            draw: (even * UNIT) as Score - CONTEMPT,
            urgency: URGENCY * model.piece_worth() * model.dominance(root, team),
            swing: 0,
            past,
            depth: 0,
            has_horizon: false,
            table: Table::new((work / WORK_PER_ENTRY) as usize),
            ordering: Ordering::new(),
            states: vec![root.clone()],
            keys: [root.key(); MAX_PLY],
            lines: vec![Vec::new(); MAX_PLY],
            candidates: vec![Vec::new(); MAX_PLY],
            legal: Vec::new(),
        }
    }

    fn must_stop(&self) -> bool {
        self.budget.is_spent() || self.stop.load(atomic::Ordering::Relaxed)
    }

    /// Scores in the table may hide a horizon, so the line must also end well short of the depth.
    fn is_exhausted(&self, line: &[Action]) -> bool {
        self.depth as usize > 2 * line.len()
    }

    /// Sets the swing from how far the quiet actions at the root differ, and from what a piece is worth.
    fn measure_swing(&mut self, actions: &[RootAction], context: Context) {
        // One piece can turn a row of them into a threat that decides the game.
        if self.model.has_lines() && !self.model.has_moves() {
            return self.swing = INFINITE;
        }
        let (mut lowest, mut highest) = (INFINITE, -INFINITE);
        for &RootAction { action, .. } in actions {
            let is_quiet = self.model.gain(&self.states[0], action).is_none();
            if is_quiet && !self.must_stop() && self.descend(0, action).is_none() && !self.is_own(1) {
                let score = self.evaluate(1, context.then(&self.states[1]));
                (lowest, highest) = (lowest.min(score), highest.max(score));
            }
        }
        self.swing = (highest - lowest).max((LEAST_SWING * UNIT * self.model.piece_worth()) as Score);
    }

    /// Searches the root to the present depth, and brings the best action to the front. Gives its score, unless
    /// the search had to stop before it had one.
    fn iterate(&mut self, actions: &mut [RootAction], context: Context) -> Option<Score> {
        let mut best: Option<(Score, Score)> = None;
        for index in 0..actions.len() {
            let RootAction { action, error } = actions[index];
            // An error never hides the end of the game.
            let misjudged = |score: Score| if score.abs() >= DECISIVE { score } else { score + error };
            let alpha = best.map_or(-INFINITE, |(_, to_beat)| 2 * to_beat - misjudged(to_beat));
            let window = Window { depth: self.depth - 1, alpha, beta: INFINITE };
            let score = self.try_action(0, action, window, best.map(|_| 0), context);
            if self.must_stop() {
                break;
            }
            if score > alpha {
                best = Some((score, misjudged(score)));
                self.extend_line(0, action);
                actions[..=index].rotate_right(1);
            }
        }
        best.map(|(score, _)| score)
    }
}
