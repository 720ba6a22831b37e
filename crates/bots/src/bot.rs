use std::sync::atomic::AtomicBool;

use diagnostics::{nearest, printable};
use interpreter::{Action, Position, Rng};

use crate::{Chooser, Decision, mcts, next_action};

/// The built-in players. All but the first are one tree search, with more and more work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuiltInBot {
    Random,
    Easy,
    #[default]
    Normal,
    Strong,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no bot `{}`; {}the bots are {}", printable(.0), hint(.0), BuiltInBot::ALL.map(BuiltInBot::word).join(", "))]
pub struct UnknownBot(pub String);

fn hint(name: &str) -> String {
    nearest(name, BuiltInBot::ALL.map(BuiltInBot::word))
        .map_or(String::new(), |near| format!("did you mean `{near}`? "))
}

impl BuiltInBot {
    pub const ALL: [BuiltInBot; 4] =
        [BuiltInBot::Random, BuiltInBot::Easy, BuiltInBot::Normal, BuiltInBot::Strong];

    pub fn named(name: &str) -> Result<BuiltInBot, UnknownBot> {
        let is_it = |bot: &BuiltInBot| bot.word().eq_ignore_ascii_case(name.trim());
        BuiltInBot::ALL.into_iter().find(is_it).ok_or_else(|| UnknownBot(name.into()))
    }

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            BuiltInBot::Random => "random",
            BuiltInBot::Easy => "easy",
            BuiltInBot::Normal => "normal",
            BuiltInBot::Strong => "strong",
        }
    }

    /// How many choices it may simulate for one decision.
    fn work(self) -> Option<u32> {
        match self {
            BuiltInBot::Random => None,
            BuiltInBot::Easy => Some(20_000),
            BuiltInBot::Normal => Some(2_000_000),
            BuiltInBot::Strong => Some(10_000_000),
        }
    }

    /// What it throws or plays here. Nothing once the game is over.
    pub fn act(self, position: &Position, rng: &mut Rng) -> Option<Action> {
        self.act_until(position, rng, &AtomicBool::new(false))
    }

    /// As [`Self::act`], but once `stop` is set it answers with the best that it has found.
    pub fn act_until(self, position: &Position, rng: &mut Rng, stop: &AtomicBool) -> Option<Action> {
        next_action(&self, &position.playout(), rng, stop)
    }
}

impl std::str::FromStr for BuiltInBot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<BuiltInBot, UnknownBot> {
        BuiltInBot::named(name)
    }
}

impl Chooser for BuiltInBot {
    fn name(&self) -> &str {
        self.word()
    }

    fn choose(&self, decision: Decision) -> Action {
        match self.work() {
            Some(work) => mcts::search(decision, work),
            None => decision.legal[decision.rng.u32(0..decision.legal.len() as u32) as usize],
        }
    }

    fn is_uniform(&self) -> bool {
        *self == BuiltInBot::Random
    }
}
