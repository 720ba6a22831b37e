//! Monte Carlo tree search.
//!
//! Each player picks what is best for its own team, and dice fall as they would. A line whose end
//! is certain is proven, and is not played out again.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use interpreter::{Action, Cups, Playout, Rng, Stage};

use crate::Decision;
use crate::score::Scores;

/// How much an action that was seldom tried is favoured.
const CURIOSITY: f32 = 0.5;
/// Random actions after which a game is scored as it stands, for some games never end.
const HORIZON: u32 = 4_096;
/// Random actions between two looks at the places and at the stop flag.
const STRIDE: u32 = 64;
/// The tree stops growing here, at about two megabytes.
const MOST_NODES: usize = 50_000;
/// The work that any one try is charged, besides its actions.
const OVERHEAD: u32 = 16;
/// So many throws count as one choice of work: they are cheap, and luck takes more tries to see through.
const THROWS_PER_CHOICE: u32 = 8;
/// A choice that is dear to list counts as several, so that an answer takes about as long in any game.
const EFFORT_PER_CHOICE: u64 = 16;
/// A search gives up after this many holes in the rules, since one can be slow to meet.
const MOST_FAULTS: u32 = 32;
/// Keeps the seeds of neighbouring tries far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

struct Node {
    /// The action that leads here.
    action: Action,
    children: Range<u32>,
    visits: u32,
    /// The sum of the scores of the player who chose the action.
    total: f32,
    /// An index into [`Search::proofs`].
    proof: Option<u16>,
}

/// A node on the way down, with the player who chose it; nobody chooses a throw.
type Step = (usize, Option<usize>);

struct Search<'a> {
    root: &'a Playout,
    player: usize,
    rng: &'a mut Rng,
    /// With the number of a try, it seeds the dice.
    luck: u64,
    cups: Cups,
    stop: &'a AtomicBool,
    state: Playout,
    nodes: Vec<Node>,
    /// Each different ending that was met.
    proofs: Vec<Scores>,
    path: Vec<Step>,
    legal: Vec<Action>,
    faults: u32,
}

/// The best action that about `work` choices of trying can find.
pub(crate) fn best(decision: Decision, work: u32) -> Action {
    let Decision { state: root, legal, rng, stop } = decision;
    let mut search = Search {
        root,
        player: root.to_act().unwrap_or(0) as usize,
        luck: rng.u64(..),
        cups: Cups::new(root.game().equipment(), rng),
        rng,
        stop,
        state: root.clone(),
        nodes: vec![Node::new(Action::Pass)],
        proofs: Vec::new(),
        path: Vec::new(),
        legal: legal.to_vec(),
        faults: 0,
    };
    if let Some(&win) = legal.iter().find(|&&action| !search.must_stop() && search.wins_at_once(action)) {
        return win;
    }
    search.add_children(0, true);
    let mut spent = 0;
    while spent < work && search.nodes[0].proof.is_none() && !search.must_stop() {
        spent += OVERHEAD + search.try_once();
        let tries_left = u64::from(work.saturating_sub(spent)) * u64::from(search.nodes[0].visits);
        if search.nodes[0].visits.is_multiple_of(16) && search.lead() > tries_left / u64::from(spent) {
            break;
        }
    }
    search.answer()
}

impl Node {
    fn new(action: Action) -> Node {
        Node { action, children: 0..0, visits: 0, total: 0.0, proof: None }
    }
}

impl Search<'_> {
    fn must_stop(&self) -> bool {
        self.faults >= MOST_FAULTS || self.stop.load(Ordering::Relaxed)
    }

    fn wins_at_once(&mut self, action: Action) -> bool {
        self.state.reset(self.root);
        self.state.play(action).is_ok() && Scores::of(&self.state).get(self.player) == Scores::BEST
    }

    fn children(&self, node: usize) -> Range<usize> {
        self.nodes[node].children.start as usize..self.nodes[node].children.end as usize
    }

    fn proven(&self, node: usize, player: usize) -> Option<f32> {
        self.nodes[node].proof.map(|proof| self.proofs[usize::from(proof)].get(player))
    }

    /// One child for each of `self.legal`. Choices are shuffled, so that no order is favoured.
    fn add_children(&mut self, node: usize, is_choice: bool) {
        self.legal.sort_unstable();
        if is_choice {
            self.rng.shuffle(&mut self.legal);
        }
        let first = self.nodes.len() as u32;
        self.nodes.extend(self.legal.iter().copied().map(Node::new));
        self.nodes[node].children = first..self.nodes.len() as u32;
    }

    /// Goes down the tree, plays on at random, and notes the result. Returns the work done.
    fn try_once(&mut self) -> u32 {
        self.state.reset(self.root);
        self.path.clear();
        let effort = self.state.effort();
        // A hole in the rules is for the real game to report, if it gets there.
        let scores = self.descend().unwrap_or_else(|| {
            self.faults += 1;
            Scores::EVEN
        });
        self.nodes[0].visits += 1;
        for depth in (0..self.path.len()).rev() {
            let (node, chooser) = self.path[depth];
            self.nodes[node].visits += 1;
            self.nodes[node].total += chooser.map_or(0.0, |player| scores.get(player));
            if self.nodes[node].proof.is_some() {
                self.prove(depth.checked_sub(1).map_or(0, |above| self.path[above].0), chooser);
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
            let Some(player) = self.state.to_act() else { return Some(self.note_ending(node)) };
            let dice = self.root.game().equipment().dice.as_ref();
            let dice = dice.filter(|_| self.state.stage() == Stage::Throw);
            if self.children(node).is_empty() {
                if self.nodes[node].visits == 0 || self.nodes.len() >= MOST_NODES {
                    return self.play_out();
                }
                self.state.legal(&mut self.legal);
                self.add_children(node, dice.is_none());
            }
            node = match dice {
                Some(dice) => self.children(node).start + self.cups.throw(dice, player).0,
                None => self.most_promising(node, player as usize)?,
            };
            if self.path.is_empty() {
                // The Nth try of each action gets the same dice, so that luck drops out when they are compared.
                let seed = self.luck.wrapping_add(u64::from(self.nodes[node].visits).wrapping_mul(SEED_STEP));
                self.cups = Cups::new(self.root.game().equipment(), &mut Rng::with_seed(seed));
            }
            self.path.push((node, dice.is_none().then_some(player as usize)));
            self.state.play(self.nodes[node].action).ok()?;
        }
    }

    fn most_promising(&self, parent: usize, player: usize) -> Option<usize> {
        // Whole logarithms are the same on every machine, and so is the action chosen.
        let doubt = CURIOSITY * ((self.nodes[parent].visits + 1).ilog2() as f32).sqrt();
        let mut best = (f32::MIN, None);
        for child in self.children(parent) {
            let Node { visits, total, .. } = self.nodes[child];
            if visits == 0 {
                return Some(child);
            }
            let hope = || total / visits as f32 + doubt / (visits as f32).sqrt();
            let promise = self.proven(child, player).unwrap_or_else(hope);
            if promise > best.0 {
                best = (promise, Some(child));
            }
        }
        best.1
    }

    fn play_out(&mut self) -> Option<Scores> {
        for _ in 0..HORIZON / STRIDE {
            self.state.play_out_from(&mut self.cups, self.rng, STRIDE).ok()?;
            if self.state.places()[self.player] != 0 || self.must_stop() {
                break;
            }
        }
        Some(Scores::of(&self.state))
    }

    fn note_ending(&mut self, node: usize) -> Scores {
        let scores = Scores::of(&self.state);
        let index = self.proofs.iter().position(|known| *known == scores).unwrap_or_else(|| {
            self.proofs.push(scores);
            self.proofs.len() - 1
        });
        self.nodes[node].proof = index.try_into().ok();
        scores
    }

    /// A choice is proven by one sure win or by all its actions; a throw, if all outcomes end alike.
    fn prove(&mut self, parent: usize, chooser: Option<usize>) {
        let children = self.children(parent);
        let proof = |child: usize| self.nodes[child].proof;
        let proof = match chooser {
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

    /// By how many tries the favourite is ahead of the next, leaving out sure losses.
    fn lead(&self) -> u64 {
        let open = self.children(0).filter(|&child| self.proven(child, self.player) != Some(0.0));
        let (first, second) = open
            .map(|child| self.nodes[child].visits)
            .fold((0, 0), |(first, second), visits| (visits.max(first), visits.min(first).max(second)));
        u64::from(first - second)
    }

    /// The most tried of the open actions, unless a proven one is better.
    fn answer(&self) -> Action {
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
