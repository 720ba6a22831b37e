use std::sync::atomic::AtomicBool;

use interpreter::{Action, Playout, Rng, Stage};

use crate::BuiltInBot;

/// A choice that a player has to make.
pub struct Decision<'a> {
    pub state: &'a Playout,
    /// Two actions or more, sorted.
    pub legal: &'a [Action],
    /// The [keys](Playout::key) of the game's earlier positions.
    pub past: &'a [u64],
    /// The only source of chance that keeps a seeded game the same each time.
    pub rng: &'a mut Rng,
    /// Once this is set, the chooser should return at once, with any legal action.
    pub stop: &'a AtomicBool,
}

/// Picks a player's actions. One chooser plays many games at once, so it keeps nothing between calls.
pub trait Chooser: Send + Sync {
    /// What reports call it.
    fn name(&self) -> &str;

    /// One of the legal actions. It is never asked about a throw, or when there is only one.
    fn choose(&self, decision: Decision) -> Action;

    /// Whether each action is as likely as any other, so that a playtest need not ask.
    fn is_uniform(&self) -> bool {
        false
    }
}

/// Takes any action, each as often as any other.
pub struct RandomChooser;

impl Chooser for RandomChooser {
    fn name(&self) -> &str {
        BuiltInBot::Random.word()
    }

    fn choose(&self, decision: Decision) -> Action {
        decision.legal[decision.rng.u32(0..decision.legal.len() as u32) as usize]
    }

    fn is_uniform(&self) -> bool {
        true
    }
}

/// A throw of the dice, the only action, or else the chooser's. Nothing once the game is over.
pub fn next_action(
    chooser: &dyn Chooser,
    state: &Playout,
    past: &[u64],
    rng: &mut Rng,
    stop: &AtomicBool,
) -> Option<Action> {
    if let (Stage::Throw, Some(dice)) = (state.stage(), &state.game().equipment().dice) {
        return Some(Action::Roll(dice.throw(rng)));
    }
    let mut legal = Vec::new();
    state.legal(&mut legal);
    if legal.len() < 2 {
        return legal.pop();
    }
    legal.sort_unstable();
    Some(chooser.choose(Decision { state, legal: &legal, past, rng, stop }))
}
