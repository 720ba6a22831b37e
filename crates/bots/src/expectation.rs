//! Search for games with dice. Each action is followed many times by some turns of greedy play, and judged by the
//! mean of where they lead. All actions get the same dice, so luck cancels between them.

use std::sync::atomic::Ordering;

use heuristic::{Budget, Context, Greedy, Model};
use interpreter::{Action, DiceStreams, Player, Playout, Rng, Stage};

use crate::{Analysis, Decision, Forced, Search};

/// Trials of each action that the first round should be able to pay for. Else the trials are made shorter.
const LEAST_TRIALS: u64 = 60;
/// The most that the work is spent on: more would change next to no choice.
const MAX_TRIALS: u32 = 4_000;
/// The length of a trial, in throws for each player.
const MAX_ROUNDS: u32 = 6;
/// Ends a trial in which the dice are seldom thrown.
const ACTIONS_PER_THROW: u32 = 6;
/// Of more actions than this, only those that look best at once are tried.
const MAX_CANDIDATES: usize = 16;

struct Candidate {
    action: Action,
    /// The sum of the scores of its trials.
    total: f64,
}

struct Trials<'a> {
    root: &'a Playout,
    player: Player,
    model: &'a Model,
    greedy: Greedy<'a>,
    budget: Budget,
    /// How many throws a trial has.
    throws: u32,
    state: Playout,
    next: Playout,
    legal: Vec<Action>,
}

pub(crate) fn search(decision: Decision, model: &Model, work: u64) -> Analysis {
    let Decision { state: root, legal, rng, stop, .. } = decision;
    let players = root.game().equipment().players.len() as u32;
    let mut trials = Trials {
        root,
        player: root.to_act().unwrap_or_default(),
        model,
        greedy: Greedy::new(model, root),
        budget: Budget::new(work),
        throws: MAX_ROUNDS * players,
        state: root.clone(),
        next: root.clone(),
        legal: Vec::new(),
    };
    let mut candidates = trials.shortlist(legal);
    if let Some(forced @ Forced::Win(_)) = Forced::at_end_of(root, &[candidates[0].action]) {
        return Analysis {
            forced: Some(forced),
            ..Analysis::new(candidates[0].action, 1.0, Search::Expectation)
        };
    }
    // Successive halving: each round has the same work, and keeps the better half.
    let rounds = candidates.len().next_power_of_two().ilog2().max(1);
    let before = trials.budget.spent();
    trials.run(candidates[0].action, rng.u64(..));
    let wanted =
        (trials.budget.spent() - before) * LEAST_TRIALS * candidates.len() as u64 * u64::from(rounds);
    trials.throws = ((u64::from(trials.throws) * work / wanted.max(work)) as u32).max(1);
    let mut count = 0;
    for rounds_left in (0..u64::from(rounds)).rev() {
        let keep = trials.budget.left() * rounds_left / (rounds_left + 1);
        let most = count + MAX_TRIALS;
        while trials.budget.left() > keep && count < most && !stop.load(Ordering::Relaxed) {
            let seed = rng.u64(..);
            candidates.iter_mut().for_each(|it| it.total += f64::from(trials.run(it.action, seed)));
            count += 1;
        }
        candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    let score = if count == 0 { 0.5 } else { candidates[0].total / f64::from(count) };
    Analysis::new(candidates[0].action, score as f32, Search::Expectation)
}

impl Trials<'_> {
    /// The actions that are worth trying, with the one that looks best first.
    fn shortlist(&mut self, legal: &[Action]) -> Vec<Candidate> {
        let mut rate = |&action| match self.budget.is_spent() {
            true => (f32::MIN, action),
            false => (self.greedy.rate(self.root, Context::new(self.root), action, &mut self.budget), action),
        };
        let mut rated: Vec<_> = legal.iter().map(&mut rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        rated.into_iter().take(MAX_CANDIDATES).map(|(_, action)| Candidate { action, total: 0.0 }).collect()
    }

    /// Plays an action and some turns after it, and gives the score that the player can then expect.
    fn run(&mut self, first: Action, seed: u64) -> f32 {
        let (equipment, mut context) = (self.root.game().equipment(), Context::new(self.root));
        let mut streams = DiceStreams::new(equipment, &mut Rng::with_seed(seed));
        let (mut action, mut throws) = (first, 0);
        self.state.reset(self.root);
        for _ in 0..=ACTIONS_PER_THROW * self.throws {
            // A hole in the rules counts as a draw. The real game reports it if it gets there.
            if self.budget.play(&mut self.next, &self.state, action).is_err() {
                return 0.5;
            }
            std::mem::swap(&mut self.state, &mut self.next);
            context = context.then(&self.state);
            let is_playing = self.state.places()[self.player.index()] == 0;
            let Some(player) = self.state.to_act().filter(|_| is_playing) else { break };
            action = match &equipment.dice {
                Some(_) if self.state.stage() == Stage::Throw && throws == self.throws => break,
                Some(dice) if self.state.stage() == Stage::Throw => {
                    throws += 1;
                    Action::Roll(streams.throw(dice, player))
                }
                _ => {
                    self.state.legal(&mut self.legal);
                    self.legal.sort_unstable();
                    self.greedy.best(&self.state, context, &self.legal, &mut self.budget, |_| 0.0)
                }
            };
        }
        self.model.scores(&self.state, context, &mut self.budget).get(self.player)
    }
}
