//! Monte Carlo tree search.
//!
//! Each player picks what is best for its own team, and throws are chance nodes. As in MCTS-Solver, a node
//! whose result is certain is proven, and is not sampled again.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use interpreter::{Action, DiceStreams, Player, Playout, Rng, Stage};

use crate::Decision;
use crate::score::Scores;

/// The weight of the exploration term in UCB.
const EXPLORATION: f32 = 0.5;
/// Random actions after which a game is scored as it stands, for some games never end.
const MAX_ROLLOUT_ACTIONS: u32 = 4_096;
/// Random actions between two checks of the places and the stop flag.
const ROLLOUT_CHUNK: u32 = 64;
/// The tree stops growing here, at about two megabytes.
const MAX_NODES: usize = 50_000;
/// The work that each iteration is charged, besides its actions.
const ITERATION_COST: u32 = 16;
/// So many throws count as one choice of work: they are cheap, and games with dice need more samples.
const THROWS_PER_CHOICE: u32 = 8;
/// A choice that is costly to list counts as several, so that a search takes about as long in any game.
const EFFORT_PER_CHOICE: u64 = 16;
/// A search gives up after this many runtime errors, since each may have used up all its fuel.
const MAX_ERRORS: u32 = 32;
/// Keeps the seeds of consecutive iterations far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

struct TreeNode {
    /// The action that leads here.
    action: Action,
    children: Range<u32>,
    visits: u32,
    /// The sum of the scores of the player who chose the action.
    total: f32,
    /// An index into [`Mcts::proofs`].
    proof: Option<u16>,
}

/// A node on the way down, with the player who chose it; nobody chooses a throw.
type PathEntry = (usize, Option<Player>);

struct Mcts<'a> {
    root: &'a Playout,
    player: Player,
    rng: &'a mut Rng,
    /// With an action's visit count, it seeds the dice.
    dice_seed: u64,
    streams: DiceStreams,
    stop: &'a AtomicBool,
    state: Playout,
    nodes: Vec<TreeNode>,
    /// Each different ending that was met.
    proofs: Vec<Scores>,
    path: Vec<PathEntry>,
    legal: Vec<Action>,
    errors: u32,
}

/// The best action that about `work` simulated choices can find.
pub(crate) fn search(decision: Decision, work: u32) -> Action {
    let Decision { state: root, legal, rng, stop } = decision;
    let mut search = Mcts {
        root,
        player: root.to_act().unwrap_or_default(),
        dice_seed: rng.u64(..),
        streams: DiceStreams::new(root.game().equipment(), rng),
        rng,
        stop,
        state: root.clone(),
        nodes: vec![TreeNode::new(Action::Pass)],
        proofs: Vec::new(),
        path: Vec::new(),
        legal: legal.to_vec(),
        errors: 0,
    };
    if let Some(&win) = legal.iter().find(|&&action| !search.must_stop() && search.wins_at_once(action)) {
        return win;
    }
    search.expand(0, true);
    let mut spent = 0;
    while spent < work && search.nodes[0].proof.is_none() && !search.must_stop() {
        spent += ITERATION_COST + search.iterate();
        let iterations_left = u64::from(work.saturating_sub(spent)) * u64::from(search.nodes[0].visits);
        if search.nodes[0].visits.is_multiple_of(16)
            && search.visit_lead() > iterations_left / u64::from(spent)
        {
            break;
        }
    }
    search.best_action()
}

impl TreeNode {
    fn new(action: Action) -> TreeNode {
        TreeNode { action, children: 0..0, visits: 0, total: 0.0, proof: None }
    }
}

impl Mcts<'_> {
    fn must_stop(&self) -> bool {
        self.errors >= MAX_ERRORS || self.stop.load(Ordering::Relaxed)
    }

    fn wins_at_once(&mut self, action: Action) -> bool {
        self.state.reset(self.root);
        self.state.play(action).is_ok() && Scores::of(&self.state).get(self.player) == Scores::BEST
    }

    fn children(&self, node: usize) -> Range<usize> {
        self.nodes[node].children.start as usize..self.nodes[node].children.end as usize
    }

    fn proven(&self, node: usize, player: Player) -> Option<f32> {
        self.nodes[node].proof.map(|proof| self.proofs[usize::from(proof)].get(player))
    }

    /// One child for each of `self.legal`. Choices are shuffled, so that no order is favoured.
    fn expand(&mut self, node: usize, is_choice: bool) {
        self.legal.sort_unstable();
        if is_choice {
            self.rng.shuffle(&mut self.legal);
        }
        let first = self.nodes.len() as u32;
        self.nodes.extend(self.legal.iter().copied().map(TreeNode::new));
        self.nodes[node].children = first..self.nodes.len() as u32;
    }

    /// Selects, expands, rolls out and backs up once. Returns the work done.
    fn iterate(&mut self) -> u32 {
        self.state.reset(self.root);
        self.path.clear();
        let effort = self.state.effort();
        // A runtime error scores as a draw. The real game reports it if it gets there.
        let scores = self.descend().unwrap_or_else(|| {
            self.errors += 1;
            Scores::EVEN
        });
        self.nodes[0].visits += 1;
        for depth in (0..self.path.len()).rev() {
            let (node, mover) = self.path[depth];
            self.nodes[node].visits += 1;
            self.nodes[node].total += mover.map_or(0.0, |player| scores.get(player));
            if self.nodes[node].proof.is_some() {
                self.prove(depth.checked_sub(1).map_or(0, |above| self.path[above].0), mover);
            }
        }
        let (now, before) = (self.state.tally(), self.root.tally());
        let effort = (self.state.effort() - effort) / EFFORT_PER_CHOICE;
        now.choices - before.choices
            + (now.throws - before.throws) / THROWS_PER_CHOICE
            + effort.min(1 << 30) as u32
    }

    fn descend(&mut self) -> Option<Scores> {
        let mut node = 0;
        loop {
            if let Some(proof) = self.nodes[node].proof {
                return Some(self.proofs[usize::from(proof)]);
            }
            let Some(player) = self.state.to_act() else { return Some(self.record_terminal(node)) };
            let dice = self.root.game().equipment().dice.as_ref();
            let dice = dice.filter(|_| self.state.stage() == Stage::Throw);
            if self.children(node).is_empty() {
                if self.nodes[node].visits == 0 || self.nodes.len() >= MAX_NODES {
                    return self.rollout();
                }
                self.state.legal(&mut self.legal);
                self.expand(node, dice.is_none());
            }
            node = match dice {
                Some(dice) => self.children(node).start + self.streams.throw(dice, player),
                None => self.select_child(node, player)?,
            };
            if self.path.is_empty() {
                // Common random numbers: the nth visit to each root action gets the same dice.
                let seed =
                    self.dice_seed.wrapping_add(u64::from(self.nodes[node].visits).wrapping_mul(SEED_STEP));
                self.streams = DiceStreams::new(self.root.game().equipment(), &mut Rng::with_seed(seed));
            }
            self.path.push((node, dice.is_none().then_some(player)));
            self.state.play(self.nodes[node].action).ok()?;
        }
    }

    fn select_child(&self, parent: usize, player: Player) -> Option<usize> {
        // An integer logarithm, because `ln` differs between platforms and a seed must give one action.
        let exploration = EXPLORATION * ((self.nodes[parent].visits + 1).ilog2() as f32).sqrt();
        let mut best = (f32::MIN, None);
        for child in self.children(parent) {
            let TreeNode { visits, total, .. } = self.nodes[child];
            if visits == 0 {
                return Some(child);
            }
            let upper_bound = || total / visits as f32 + exploration / (visits as f32).sqrt();
            let value = self.proven(child, player).unwrap_or_else(upper_bound);
            if value > best.0 {
                best = (value, Some(child));
            }
        }
        best.1
    }

    fn rollout(&mut self) -> Option<Scores> {
        for _ in 0..MAX_ROLLOUT_ACTIONS / ROLLOUT_CHUNK {
            self.state.rollout(&mut self.streams, self.rng, ROLLOUT_CHUNK, None).ok()?;
            if self.state.places()[self.player.index()] != 0 || self.must_stop() {
                break;
            }
        }
        Some(Scores::of(&self.state))
    }

    fn record_terminal(&mut self, node: usize) -> Scores {
        let scores = Scores::of(&self.state);
        let index = self.proofs.iter().position(|known| *known == scores).unwrap_or_else(|| {
            self.proofs.push(scores);
            self.proofs.len() - 1
        });
        self.nodes[node].proof = index.try_into().ok();
        scores
    }

    /// A choice is proven by one sure win or by all its actions; a throw, if all outcomes end alike.
    fn prove(&mut self, parent: usize, mover: Option<Player>) {
        let children = self.children(parent);
        let proof = |child: usize| self.nodes[child].proof;
        let proof = match mover {
            Some(player) => {
                let proven = children.clone().filter_map(|child| Some((child, self.proven(child, player)?)));
                let is_complete = proven.clone().count() == children.len();
                let best = proven.max_by(|a, b| a.1.total_cmp(&b.1));
                best.filter(|&(_, score)| is_complete || score == Scores::BEST).and_then(|best| proof(best.0))
            }
            None => {
                proof(children.start).filter(|&first| children.map(proof).all(|each| each == Some(first)))
            }
        };
        self.nodes[parent].proof = proof;
    }

    /// By how many visits the most visited root action leads the next, leaving out proven losses.
    fn visit_lead(&self) -> u64 {
        let open = self.children(0).filter(|&child| self.proven(child, self.player) != Some(0.0));
        let (first, second) = open
            .map(|child| self.nodes[child].visits)
            .fold((0, 0), |(first, second), visits| (visits.max(first), visits.min(first).max(second)));
        u64::from(first - second)
    }

    /// The most visited of the unproven actions, unless a proven one is better.
    fn best_action(&self) -> Action {
        let mean = |child: usize| self.nodes[child].total / self.nodes[child].visits.max(1) as f32;
        let visits = |child: usize| self.nodes[child].visits;
        let open = self.children(0).filter(|&child| self.nodes[child].proof.is_none());
        let open = open.max_by(|&a, &b| visits(a).cmp(&visits(b)).then(mean(a).total_cmp(&mean(b))));
        let proven = self.children(0).filter_map(|child| Some((child, self.proven(child, self.player)?)));
        // Of two sure losses, the one that took longer to prove gives a rival more room to err.
        let proven = proven.max_by(|a, b| a.1.total_cmp(&b.1).then(visits(a.0).cmp(&visits(b.0))));
        let best = match (open, proven) {
            (Some(open), Some((_, score))) if score < Scores::BEST && score <= mean(open) => open,
            (_, Some((proven, _))) => proven,
            (open, None) => open.unwrap_or(self.children(0).start),
        };
        self.nodes[best].action
    }
}
