use interpreter::{Action, Playout};

use crate::{Budget, Context, Model, Scores};

/// The rating of a game that is over, beyond that of any that goes on.
const DECIDED: f32 = 1e4;

/// Looks one action ahead.
pub struct Greedy<'a> {
    model: &'a Model,
    child: Playout,
}

impl<'a> Greedy<'a> {
    /// `state` is any of the model's game.
    pub fn new(model: &'a Model, state: &Playout) -> Self {
        Greedy { model, child: state.clone() }
    }

    /// The logarithm of the odds for the player to act, after one of its legal actions. A hole in the rules counts
    /// as a draw: the real game reports it if it gets there.
    pub fn rate(&mut self, state: &Playout, context: Context, action: Action, budget: &mut Budget) -> f32 {
        let (player, equipment) = (state.to_act().unwrap_or_default(), state.game().equipment());
        let draw = -libm::logf((equipment.teams.max(2) - 1) as f32);
        if budget.play(&mut self.child, state, action).is_err() {
            return draw;
        }
        let (child, team) = (&self.child, equipment.side(player).team);
        if child.places()[player.index()] != 0 {
            let (now, before) = (Scores::of(child).get(player), Scores::of(state).get(player));
            return if now == before { draw } else { DECIDED * (now - before) };
        }
        self.model.log_odds(child, context.then(child), team, budget)
    }

    /// The first of the best rated of some legal actions, of which there is one at least. `bias` is added to each
    /// rating. Once the budget is spent, no more are tried.
    pub fn best(
        &mut self,
        state: &Playout,
        context: Context,
        actions: &[Action],
        budget: &mut Budget,
        mut bias: impl FnMut(&Playout) -> f32,
    ) -> Action {
        let mut best = (f32::MIN, actions[0]);
        for &action in actions.iter().filter(|_| actions.len() > 1) {
            let rating = self.rate(state, context, action, budget) + bias(&self.child);
            if rating > best.0 {
                best = (rating, action);
            }
            if budget.is_spent() {
                break;
            }
        }
        best.1
    }
}
