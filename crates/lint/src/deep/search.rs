//! Spends the budget: on every state near the start, on quick random games, and on play that is observed.

use interpreter::{Action, Game, Playout, Position, Rng, RuntimeError, Stage};

use super::DeepStats;
use super::command::Line;
use super::explore::{Budget, EVALUATOR_COST, Goal, StateGraph, explore, has_always, is_same_error};
use super::observed::ObservedPlay;

/// Actions after which a random game is searched for a trap.
pub(super) const MAX_GAME_ACTIONS: u32 = 10_000;
/// On a large board, an action counts once for every so many cells or pieces.
const CELLS_PER_ACTION: u64 = 80;
/// The actions of one game that are observed, at most.
const WINDOW: usize = 120;
/// What it costs to play an action again and read each `always`.
const ALWAYS_COST: u64 = 4;

#[derive(Clone)]
pub(super) enum Defect {
    RuntimeError(RuntimeError),
    /// A closed set of so many states, from which no end can be reached.
    Trap {
        states: usize,
    },
}

impl Defect {
    pub fn is_like(&self, other: &Defect) -> bool {
        match (self, other) {
            (Defect::RuntimeError(one), Defect::RuntimeError(other)) => is_same_error(one, other),
            (Defect::Trap { .. }, Defect::Trap { .. }) => true,
            _ => false,
        }
    }
}

pub(super) struct Counterexample {
    pub defect: Defect,
    pub line: Line,
}

pub(super) struct DeepSearch<'a> {
    pub rng: Rng,
    pub observed: ObservedPlay<'a>,
    /// One of each sort.
    pub counterexamples: Vec<Counterexample>,
    pub played: DeepStats,
}

impl DeepSearch<'_> {
    pub fn play(&mut self, game: &Game, budget: u64) {
        self.played.variations += 1;
        let start = match game.start() {
            Ok(start) => start,
            Err(error) => return self.record(Defect::RuntimeError(error), game, None, Vec::new()),
        };
        // An action costs about as much more as the sets of cells and pieces are larger.
        let size = game.equipment().set_size() as u64;
        let (initial, mut budget) = (start.playout(), Budget(budget / (size / CELLS_PER_ACTION).max(1)));
        let graph = self.with_share(&mut budget, 4, |_, share| explore(&initial, Goal::Everything, share));
        let is_complete = graph.is_complete;
        self.record_all(graph, game, None, &[]);
        self.observed.prepare(game);
        if let Some(start) = game.begin_observed(None, &self.observed) {
            self.with_share(&mut budget, 4, |search, share| search.observe_games(&start, share));
            let is_seen_whole = is_complete
                && self.with_share(&mut budget, 2, |it, share| it.observed.visit_all(&start, share));
            self.observed.coverage.is_exhaustive &= is_seen_whole;
            self.with_share(&mut budget, 2, |it, share| it.observed.play_scrambled(&mut it.rng, share));
        }
        self.played.exhausted += usize::from(is_complete);
        while !is_complete && budget.spend(1) {
            self.random_game(&initial, &mut budget);
        }
    }

    pub fn play_on_from(&mut self, start: &Position, budget: u64) {
        let graph = explore(&start.playout(), Goal::Everything, &mut Budget(budget));
        self.record_all(graph, start.game(), Some(start), &[]);
    }

    /// Lends one of so many parts of the budget, and takes back what is not spent.
    fn with_share<T>(
        &mut self,
        budget: &mut Budget,
        parts: u64,
        work: impl FnOnce(&mut Self, &mut Budget) -> T,
    ) -> T {
        let mut share = Budget(budget.0 / parts);
        budget.0 -= share.0;
        let result = work(self, &mut share);
        budget.0 += share.0;
        result
    }

    fn random_game(&mut self, start: &Playout, budget: &mut Budget) -> Vec<Action> {
        let (mut playout, mut line) = (start.clone(), Vec::new());
        let outcome = playout.play_out_noting(&mut self.rng, MAX_GAME_ACTIONS, &mut line);
        budget.spend(line.len() as u64);
        self.count_game(&line);
        if has_always(start) {
            self.check_always(start, &line, budget);
        }
        if let Err(error) = outcome {
            self.record(Defect::RuntimeError(error), start.game(), None, line.clone());
        } else if playout.stage() != Stage::Over {
            let graph = self.with_share(budget, 8, |_, share| explore(&playout, Goal::FirstExit, share));
            self.played.unfinished += u64::from(graph.trap().is_none());
            self.record_all(graph, start.game(), None, &line);
        }
        line
    }

    fn check_always(&mut self, start: &Playout, line: &[Action], budget: &mut Budget) {
        let mut playout = start.clone();
        for (played, &action) in line.iter().enumerate().take_while(|_| budget.spend(ALWAYS_COST)) {
            if playout.play(action).is_err() {
                return;
            } else if let Err(error) = playout.check_always() {
                return self.record(
                    Defect::RuntimeError(error),
                    start.game(),
                    None,
                    line[..=played].to_vec(),
                );
            }
        }
    }

    /// The evaluator is slow, so of a long game it sees the start, the end or some of the middle, by turns.
    fn observe_games(&mut self, start: &Position, budget: &mut Budget) {
        let initial = start.playout();
        for number in 0.. {
            let line = self.random_game(&initial, budget);
            let last = line.len().saturating_sub(WINDOW);
            let first = [0, last, self.rng.usize(..=last)][number % 3];
            let mut playout = initial.clone();
            line[..first].iter().for_each(|&action| _ = playout.play(action));
            if let Ok(position) = playout.position() {
                let shown = &line[..line.len().min(first + WINDOW)];
                self.observed.follow(position, shown, first, &mut self.rng, budget);
            }
            if !budget.spend(EVALUATOR_COST + first as u64) {
                return;
            }
        }
    }

    fn count_game(&mut self, line: &[Action]) {
        self.played.games += 1;
        self.played.actions += line.len() as u64;
    }

    fn record_all(&mut self, graph: StateGraph, game: &Game, from: Option<&Position>, before: &[Action]) {
        let trap = graph.trap().map(|(line, states)| (Defect::Trap { states }, line));
        for (defect, line) in
            graph.errors.into_iter().map(|(error, line)| (Defect::RuntimeError(error), line)).chain(trap)
        {
            self.record(defect, game, from, [before, &line].concat());
        }
    }

    /// Of two lines to one defect, that under the earlier options is kept, and then the shorter.
    fn record(&mut self, defect: Defect, game: &Game, from: Option<&Position>, line: Vec<Action>) {
        let counterexample =
            Counterexample { defect, line: Line { game: game.clone(), from: from.cloned(), actions: line } };
        match self.counterexamples.iter_mut().find(|known| known.defect.is_like(&counterexample.defect)) {
            None => self.counterexamples.push(counterexample),
            Some(known)
                if from.is_none()
                    && known.line.game.options() == game.options()
                    && counterexample.line.actions.len() < known.line.actions.len() =>
            {
                *known = counterexample
            }
            Some(_) => {}
        }
    }
}
