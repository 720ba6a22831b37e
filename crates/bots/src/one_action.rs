//! Looks one action ahead.

use heuristic::{Budget, Context, Greedy, Model};

use crate::{Analysis, Decision, Forced, Search};

/// A bound for games whose every action is slow.
const WORK: u64 = 200_000_000;
/// Going back to an earlier position counts as so much worse, in pieces of average strength.
const REPETITION: f32 = 0.5;
/// Only so many of the last positions are remembered, since looking through them takes time.
const MEMORY: usize = 64;

/// It misjudges each action by up to `error`, in pieces of average strength.
pub(crate) fn choose(decision: Decision, model: &Model, error: f32) -> interpreter::Action {
    let Decision { state, legal, past, rng, .. } = decision;
    let (worth, has_dice) = (model.piece_worth(), state.game().rules().throws_each_turn);
    let mut actions = legal.to_vec();
    rng.shuffle(&mut actions);
    let bias = |child: &interpreter::Playout| {
        let is_repeated = !has_dice && past[past.len().saturating_sub(MEMORY)..].contains(&child.key());
        worth * (error * rng.f32() - REPETITION * f32::from(is_repeated))
    };
    Greedy::new(model, state).best(state, Context::new(state), &actions, &mut Budget::new(WORK), bias)
}

pub(crate) fn search(decision: Decision, model: &Model, error: f32) -> Analysis {
    let (root, mut state) = (decision.state, decision.state.clone());
    let action = choose(decision, model, error);
    let score = match state.play(action) {
        Ok(()) => model.scores(&state, Context::new(root).then(&state), &mut Budget::new(0)),
        Err(_) => heuristic::Scores::EVEN,
    };
    let forced = Forced::at_end_of(root, &[action]).filter(|it| matches!(it, Forced::Win(_)));
    Analysis {
        forced,
        ..Analysis::new(action, score.get(root.to_act().unwrap_or_default()), Search::OneAction)
    }
}
