//! Monte Carlo tree search.
//!
//! Each player picks what is best for its own team, and throws are chance nodes. As in MCTS-Solver, a node
//! whose result is certain is proven, and is not sampled again. As in RAVE, a new placement is first judged by
//! the random games in which its player made it at any later time.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use heuristic::{Budget, Scores};
use interpreter::{Action, DiceStreams, Player, Playout, Rng, Stage};

use crate::{Analysis, Decision, Forced, Search};

/// The weight of the exploration term in UCB.
const EXPLORATION: f32 = 0.5;
/// The same for an action that RAVE knows of, which tries enough by itself.
const RAVE_EXPLORATION: f32 = 0.1;
/// Random actions after which a game is scored as it stands, for some games never end.
const MAX_ROLLOUT_ACTIONS: u32 = 4_096;
/// Random actions between two checks of the places and the stop flag.
const ROLLOUT_CHUNK: u32 = 64;
/// The tree stops growing here, at some ten megabytes.
const MAX_NODES: usize = 300_000;
/// A node gets its children once it has had so many visits.
const VISITS_TO_EXPAND: u32 = 2;
/// An action with fewer visits is no part of the expected line.
const VISITS_TO_EXPECT: u32 = 20;
/// The work of weighing one child.
const WEIGHING: u64 = 4;
/// The visits at which an action's own results count as much as those of playing it later.
const RAVE_EQUIVALENCE: f32 = 1_000.0;
/// Keeps the seeds of consecutive iterations far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

struct TreeNode {
    /// The action that leads here.
    action: Action,
    children: Range<u32>,
    visits: u32,
    /// The sum of the scores of the player who chose the action.
    total: f32,
    /// The same two for the games in which the player made this placement now or later.
    later_visits: u32,
    later_total: f32,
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
    /// By cell: the first placement on it since some node, with its player.
    placed: Vec<Option<(Action, Player)>>,
    budget: Budget,
}

pub(crate) fn search(decision: Decision, work: u64) -> Analysis {
    let Decision { state: root, legal, rng, stop, .. } = decision;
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
        placed: vec![None; root.game().equipment().geometry.extent()],
        budget: Budget::new(work),
    };
    if let Some(&win) = legal.iter().find(|&&action| !search.must_stop() && search.wins_at_once(action)) {
        return Analysis { forced: Some(Forced::Win(1)), ..Analysis::new(win, Scores::BEST, Search::Tree) };
    }
    search.expand(0, true);
    while search.nodes[0].proof.is_none() && !search.must_stop() {
        search.iterate();
        let visits = search.nodes[0].visits;
        let iterations_left = search.budget.left() * u64::from(visits) / search.budget.spent();
        if visits.is_multiple_of(16) && legal.len() > 1 && search.visit_lead() > iterations_left {
            break;
        }
    }
    search.analysis()
}

impl TreeNode {
    fn new(action: Action) -> TreeNode {
        TreeNode {
            action,
            children: 0..0,
            visits: 0,
            total: 0.0,
            later_visits: 0,
            later_total: 0.0,
            proof: None,
        }
    }
}

impl Mcts<'_> {
    fn must_stop(&self) -> bool {
        self.budget.is_spent() || self.stop.load(Ordering::Relaxed)
    }

    fn wins_at_once(&mut self, action: Action) -> bool {
        self.budget.play(&mut self.state, self.root, action).is_ok()
            && Scores::of(&self.state).get(self.player) == Scores::BEST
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

    /// Selects, expands, rolls out and backs up once.
    fn iterate(&mut self) {
        self.state.reset(self.root);
        self.path.clear();
        self.placed.fill(None);
        // A runtime error scores as a draw. The real game reports it if it gets there.
        let scores = self.descend().unwrap_or(Scores::EVEN);
        self.nodes[0].visits += 1;
        for depth in (0..self.path.len()).rev() {
            let (node, mover) = self.path[depth];
            self.nodes[node].visits += 1;
            self.nodes[node].total += mover.map_or(0.0, |player| scores.get(player));
            let parent = depth.checked_sub(1).map_or(0, |above| self.path[above].0);
            if self.nodes[node].proof.is_some() {
                self.prove(parent, mover);
            }
            if let (action @ Action::Place { to, .. }, Some(player)) = (self.nodes[node].action, mover) {
                self.placed[to.index()] = Some((action, player));
                self.credit_later_placements(parent, player, scores.get(player));
            }
        }
    }

    fn credit_later_placements(&mut self, parent: usize, player: Player, score: f32) {
        let children = self.children(parent);
        for child in &mut self.nodes[children] {
            if let Action::Place { to, .. } = child.action
                && self.placed[to.index()] == Some((child.action, player))
            {
                child.later_visits += 1;
                child.later_total += score;
            }
        }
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
                if self.nodes[node].visits < VISITS_TO_EXPAND || self.nodes.len() >= MAX_NODES {
                    return self.rollout();
                }
                self.state.legal(&mut self.legal);
                self.expand(node, dice.is_none());
            }
            self.budget.spend(WEIGHING * self.children(node).len() as u64);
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
            let action = self.nodes[node].action;
            self.budget.play_in_place(&mut self.state, |state| state.play(action)).ok()?;
        }
    }

    fn select_child(&self, parent: usize, player: Player) -> Option<usize> {
        // An integer logarithm, because `ln` differs between platforms and a seed must give one action.
        let exploration = ((self.nodes[parent].visits + 1).ilog2() as f32).sqrt();
        let mut best = (f32::MIN, None);
        for child in self.children(parent) {
            let TreeNode { visits, total, later_visits, later_total, .. } = self.nodes[child];
            if visits == 0 && later_visits == 0 {
                return Some(child);
            }
            let (visits, later_visits) = (visits as f32, later_visits as f32);
            let upper_bound = || match later_visits {
                0.0 => total / visits + EXPLORATION * exploration / visits.sqrt(),
                _ => {
                    let trust =
                        later_visits / (later_visits + visits + later_visits * visits / RAVE_EQUIVALENCE);
                    let mean = trust * later_total / later_visits + (1.0 - trust) * total / visits.max(1.0);
                    mean + RAVE_EXPLORATION * exploration / (visits + 1.0).sqrt()
                }
            };
            let value = self.proven(child, player).unwrap_or_else(upper_bound);
            if value > best.0 {
                best = (value, Some(child));
            }
        }
        best.1
    }

    fn rollout(&mut self) -> Option<Scores> {
        for _ in 0..MAX_ROLLOUT_ACTIONS / ROLLOUT_CHUNK {
            let Mcts { streams, rng, placed, .. } = self;
            let mut note = |action, player| {
                if let Action::Place { to, .. } = action {
                    placed[to.index()].get_or_insert((action, player));
                }
            };
            let play = |state: &mut Playout| state.rollout(streams, rng, ROLLOUT_CHUNK, Some(&mut note));
            self.budget.play_in_place(&mut self.state, play).ok()?;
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

    /// The best action, with the actions that follow it for as long as they have been tried often.
    fn analysis(&mut self) -> Analysis {
        let first = self.best_child(0, self.player);
        let score = self.proven(first, self.player).unwrap_or(self.mean(first));
        let (mut node, mut line) = (first, vec![self.nodes[first].action]);
        self.state.reset(self.root);
        while self.state.play(self.nodes[node].action).is_ok()
            && let Some(player) = self.state.to_act().filter(|_| self.state.stage() != Stage::Throw)
            && !self.children(node).is_empty()
        {
            node = self.best_child(node, player);
            if self.nodes[node].proof.is_none() && self.nodes[node].visits < VISITS_TO_EXPECT {
                break;
            }
            line.push(self.nodes[node].action);
        }
        let forced = self.nodes[first].proof.and_then(|_| Forced::at_end_of(self.root, &line));
        Analysis { line, score: Some(score), forced, search: Search::Tree }
    }

    fn mean(&self, node: usize) -> f32 {
        if self.nodes[node].visits == 0 {
            0.5
        } else {
            self.nodes[node].total / self.nodes[node].visits as f32
        }
    }

    /// The most visited of the unproven actions, unless a proven one is better.
    fn best_child(&self, parent: usize, player: Player) -> usize {
        let mean = |child: usize| self.mean(child);
        let visits = |child: usize| self.nodes[child].visits;
        let open = self.children(parent).filter(|&child| self.nodes[child].proof.is_none());
        let open = open.max_by(|&a, &b| visits(a).cmp(&visits(b)).then(mean(a).total_cmp(&mean(b))));
        let proven = self.children(parent).filter_map(|child| Some((child, self.proven(child, player)?)));
        // Of two sure losses, the one that took longer to prove gives a rival more room to err.
        let proven = proven.max_by(|a, b| a.1.total_cmp(&b.1).then(visits(a.0).cmp(&visits(b.0))));
        match (open, proven) {
            (Some(open), Some((_, score))) if score < Scores::BEST && score <= mean(open) => open,
            (_, Some((proven, _))) => proven,
            (open, None) => open.unwrap_or(self.children(parent).start),
        }
    }
}
