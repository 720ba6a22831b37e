//! Three ways to play a game: every state near the start, quick random games, and a few traced ones.

use interpreter::{Action, Game, PlayError, Playout, Position, Rng, RuntimeError, Stage};

use super::DeepStats;
use super::explore::{Budget, EVALUATOR_COST, Goal, StateGraph, explore, has_always, is_same_error};
use super::idle::IdleClauses;

/// Actions after which a random game is searched for a trap.
pub(super) const MAX_GAME_ACTIONS: u32 = 10_000;
/// On a large board, an action counts once for every so many cells or pieces.
const CELLS_PER_ACTION: u64 = 80;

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
    pub game: Game,
    /// Where the line begins, unless that is the set-up.
    pub from: Option<Position>,
    pub line: Vec<Action>,
}

pub(super) struct DeepSearch {
    pub rng: Rng,
    pub idle: IdleClauses,
    /// One of each sort.
    pub counterexamples: Vec<Counterexample>,
    pub played: DeepStats,
}

impl DeepSearch {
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
        self.with_share(&mut budget, 3, |search, share| {
            // At least one game runs on the evaluator, whatever the clauses are.
            let mut is_needed = true;
            while is_needed && share.spend(EVALUATOR_COST) {
                search.traced_game(&start, share);
                is_needed = search.idle.has_any() || has_always(&initial) && !is_complete;
            }
        });
        self.played.exhausted += usize::from(is_complete);
        let mut playout = initial.clone();
        while !is_complete && budget.spend(1) {
            playout.reset(&initial);
            self.random_game(&mut playout, &mut budget);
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

    fn random_game(&mut self, playout: &mut Playout, budget: &mut Budget) {
        let mut line = Vec::new();
        let outcome = playout.play_out_noting(&mut self.rng, MAX_GAME_ACTIONS, &mut line);
        budget.spend(line.len() as u64);
        self.count_game(&line);
        if let Err(error) = outcome {
            self.record(Defect::RuntimeError(error), playout.game(), None, line);
        } else if playout.stage() != Stage::Over {
            let graph = self.with_share(budget, 2, |_, share| explore(playout, Goal::FirstExit, share));
            self.played.unfinished += u64::from(graph.trap().is_none());
            self.record_all(graph, playout.game(), None, &line);
        }
    }

    /// A game on the evaluator, which tries each `always` and tells which clauses take effect.
    fn traced_game(&mut self, start: &Position, budget: &mut Budget) {
        let (mut position, mut line) = (start.clone(), Vec::new());
        self.idle.record(&position);
        while position.stage() != Stage::Over
            && line.len() < MAX_GAME_ACTIONS as usize
            && budget.spend(EVALUATOR_COST)
        {
            let legal = position.legal();
            budget.spend((legal.len() as u64).saturating_sub(EVALUATOR_COST));
            let Some(&action) = legal.get(self.rng.u32(0..legal.len().max(1) as u32) as usize) else { break };
            line.push(action);
            match position.after(action) {
                Ok(next) => position = next,
                Err(PlayError::Illegal) => break,
                Err(PlayError::Runtime(error)) => {
                    self.record(Defect::RuntimeError(error), start.game(), None, line.clone());
                    break;
                }
            }
            self.idle.record(&position);
        }
        self.count_game(&line);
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
        let counterexample = Counterexample { defect, game: game.clone(), from: from.cloned(), line };
        match self.counterexamples.iter_mut().find(|known| known.defect.is_like(&counterexample.defect)) {
            None => self.counterexamples.push(counterexample),
            Some(known)
                if from.is_none()
                    && known.game.options() == game.options()
                    && counterexample.line.len() < known.line.len() =>
            {
                *known = counterexample
            }
            Some(_) => {}
        }
    }
}
