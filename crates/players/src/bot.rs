use std::sync::atomic::AtomicBool;

use diagnostics::{nearest, printable};
use interpreter::{Action, Position, Rng};

use crate::{Chooser, Decision, next_action, search};

/// The built-in players. All but the first are one tree search, with more and more work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bot {
    Random,
    Easy,
    #[default]
    Normal,
    Strong,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no bot `{}`; {}the bots are {}", printable(.0), hint(.0), Bot::ALL.map(Bot::word).join(", "))]
pub struct UnknownBot(pub String);

fn hint(name: &str) -> String {
    nearest(name, Bot::ALL.map(Bot::word)).map_or(String::new(), |near| format!("did you mean `{near}`? "))
}

impl Bot {
    pub const ALL: [Bot; 4] = [Bot::Random, Bot::Easy, Bot::Normal, Bot::Strong];

    pub fn named(name: &str) -> Result<Bot, UnknownBot> {
        let is_it = |bot: &Bot| bot.word().eq_ignore_ascii_case(name.trim());
        Bot::ALL.into_iter().find(is_it).ok_or_else(|| UnknownBot(name.into()))
    }

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Easy => "easy",
            Bot::Normal => "normal",
            Bot::Strong => "strong",
        }
    }

    /// How many choices it may try out for one of its own.
    fn work(self) -> Option<u32> {
        match self {
            Bot::Random => None,
            Bot::Easy => Some(20_000),
            Bot::Normal => Some(2_000_000),
            Bot::Strong => Some(10_000_000),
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

impl std::str::FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Bot, UnknownBot> {
        Bot::named(name)
    }
}

impl Chooser for Bot {
    fn name(&self) -> &str {
        self.word()
    }

    fn choose(&self, decision: Decision) -> Action {
        match self.work() {
            Some(work) => search::best(decision, work),
            None => decision.legal[decision.rng.u32(0..decision.legal.len() as u32) as usize],
        }
    }

    fn is_uniform(&self) -> bool {
        *self == Bot::Random
    }
}
