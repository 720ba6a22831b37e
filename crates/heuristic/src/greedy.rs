use interpreter::{Action, Playout, Stage};

use crate::{Budget, Context, Model, Scores};

/// The rating of a game that is over, beyond that of any that goes on.
const DECIDED: f32 = 1e4;

/// A question with more answers than this is judged as it stands.
const MAX_ANSWERS: usize = 8;

/// Looks one action ahead, and past a short question that the action raises.
pub struct Greedy<'a> {
    model: &'a Model,
    child: Playout,
    answered: Playout,
    answers: Vec<Action>,
}

impl<'a> Greedy<'a> {
    /// `state` is any of the model's game.
    pub fn new(model: &'a Model, state: &Playout) -> Self {
        Greedy { model, child: state.clone(), answered: state.clone(), answers: Vec::new() }
    }

    /// The logarithm of the odds for the player to act, after one of its legal actions. A hole in the rules counts
    /// as a draw: the real game reports it if it gets there.
    pub fn rate(&mut self, state: &Playout, context: Context, action: Action, budget: &mut Budget) -> f32 {
        let Greedy { model, child, answered, answers } = self;
        let (player, equipment) = (state.to_act().unwrap_or_default(), state.game().equipment());
        let team = equipment.side(player).team;
        let draw = || -libm::logf((equipment.teams.max(2) - 1) as f32);
        let judge = |next: &Playout, budget: &mut Budget| {
            if next.places()[player.index()] == 0 {
                return model.log_odds(next, context.then(next), team, budget);
            }
            let (now, before) = (Scores::of(next).get(player), Scores::of(state).get(player));
            if now == before { draw() } else { DECIDED * (now - before) }
        };
        if budget.play(child, state, action).is_err() {
            return draw();
        }
        if child.stage() != Stage::Answer || child.count_choices() > MAX_ANSWERS {
            return judge(child, budget);
        }
        child.legal(answers);
        let is_own = child.to_act().is_some_and(|asked| equipment.side(asked).team == team);
        let ratings = answers.iter().map(|&answer| match budget.play(answered, child, answer) {
            Ok(()) => judge(answered, budget),
            Err(_) => draw(),
        });
        ratings.reduce(if is_own { f32::max } else { f32::min }).unwrap_or_else(draw)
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
