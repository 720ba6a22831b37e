use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use heuristic::Model;
use interpreter::{Action, Playout, Rng, Stage};

use crate::level::Strength;
use crate::models::LazyModel;
use crate::{
    Analysis, BuiltInBot, Chooser, Decision, RandomChooser, Search, alpha_beta, expectation, mcts, one_action,
};

/// A model that foresees less of the results than this is no guide where random games are one.
const LEAST_FORESIGHT: f32 = 0.1;
/// With more actions than this that only add pieces, alpha-beta sees too little of what they lead to.
const MAX_PLACEMENTS: f32 = 20.0;

/// In pieces of average strength.
const VARIETY: f32 = 0.15;

/// A built-in bot for one game. [`crate::Models::bot`] makes it.
#[derive(Clone)]
pub struct Bot {
    pub(crate) level: BuiltInBot,
    pub(crate) model: Arc<LazyModel>,
}

impl Search {
    /// The search that suits a game.
    pub fn for_game(model: &Model) -> Search {
        if model.has_chance() {
            return Search::Expectation;
        }
        let is_poor_guide = model.branching() > MAX_PLACEMENTS || model.learnt().foresight < LEAST_FORESIGHT;
        // Random games say little where pieces move to and fro, or where a line must be blocked at once.
        if is_poor_guide && !model.has_moves() && !model.has_lines() {
            Search::Tree
        } else {
            Search::AlphaBeta
        }
    }
}

/// Without dice, `quick` errs a little, or all the games of a playtest would be the same one.
fn variety(model: &Model) -> f32 {
    if model.has_chance() { 0.0 } else { VARIETY }
}

impl Bot {
    /// What it makes of a choice, even where there is only one action. Nothing at a throw, or once the game is over.
    /// `past` has the [keys](Playout::key) of the game's earlier positions. Once `stop` is set, it answers with the
    /// best that it has found.
    pub fn analyse(
        &self,
        state: &Playout,
        past: &[u64],
        rng: &mut Rng,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let mut legal = Vec::new();
        state.legal(&mut legal);
        legal.sort_unstable();
        let is_choice = !legal.is_empty() && state.stage() != Stage::Throw;
        is_choice.then(|| self.search(Decision { state, legal: &legal, past, rng, stop }))
    }

    fn model(&self, stop: &AtomicBool) -> Option<&Model> {
        if stop.load(Ordering::Relaxed) { None } else { self.model.get() }
    }

    fn search(&self, decision: Decision) -> Analysis {
        let Some(strength) = self.level.strength() else {
            let line = vec![RandomChooser.choose(decision)];
            return Analysis { line, score: None, forced: None, search: Search::None };
        };
        let Some(model) = self.model(decision.stop) else { return mcts::search(decision, strength.work) };
        let Strength { work, depth, error } = strength;
        match Search::for_game(model) {
            _ if depth == 1 => one_action::search(decision, model, variety(model)),
            Search::Expectation if error > 0.0 => one_action::search(decision, model, error),
            Search::Expectation => expectation::search(decision, model, work),
            Search::AlphaBeta => alpha_beta::search(decision, model, strength),
            _ => mcts::search(decision, work),
        }
    }
}

impl Chooser for Bot {
    fn name(&self) -> &str {
        self.level.word()
    }

    fn choose(&self, decision: Decision) -> Action {
        match self.level {
            // The rest of an analysis would take as long as the choice.
            BuiltInBot::Quick if let Some(model) = self.model(decision.stop) => {
                one_action::choose(decision, model, variety(model))
            }
            _ => self.search(decision).action(),
        }
    }

    fn is_uniform(&self) -> bool {
        self.level == BuiltInBot::Random
    }
}
