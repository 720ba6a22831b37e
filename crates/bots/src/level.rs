use diagnostics::{nearest, printable};
use heuristic::Training;

/// The levels of the built-in players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuiltInBot {
    Random,
    Quick,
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
    pub const ALL: [BuiltInBot; 5] =
        [BuiltInBot::Random, BuiltInBot::Quick, BuiltInBot::Easy, BuiltInBot::Normal, BuiltInBot::Strong];

    pub fn named(name: &str) -> Result<BuiltInBot, UnknownBot> {
        let is_it = |bot: &BuiltInBot| bot.word().eq_ignore_ascii_case(name.trim());
        BuiltInBot::ALL.into_iter().find(is_it).ok_or_else(|| UnknownBot(name.into()))
    }

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            BuiltInBot::Random => "random",
            BuiltInBot::Quick => "quick",
            BuiltInBot::Easy => "easy",
            BuiltInBot::Normal => "normal",
            BuiltInBot::Strong => "strong",
        }
    }

    /// How long it learns a game for a playtest. `quick` has no search to make up for a rough model, and thousands
    /// of games are worth a few seconds more.
    pub fn training_for_playtest(self) -> Training {
        if self == BuiltInBot::Quick { Training::Medium } else { Training::Short }
    }

    pub(crate) fn strength(self) -> Option<Strength> {
        let (work, depth, error) = match self {
            BuiltInBot::Random => return None,
            BuiltInBot::Quick => (0, 1, 0.0),
            BuiltInBot::Easy => (5_000_000, 2, 0.5),
            BuiltInBot::Normal => (400_000_000, i32::MAX, 0.0),
            BuiltInBot::Strong => (2_400_000_000, i32::MAX, 0.0),
        };
        Some(Strength { work, depth, error })
    }
}

impl std::str::FromStr for BuiltInBot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<BuiltInBot, UnknownBot> {
        BuiltInBot::named(name)
    }
}

/// How hard a bot thinks.
#[derive(Clone, Copy)]
pub(crate) struct Strength {
    /// For one choice, in the units of [`heuristic::Budget`].
    pub work: u64,
    /// How many actions it looks ahead at most, before captures.
    pub depth: i32,
    /// The most by which it misjudges an action, in pieces of average strength.
    pub error: f32,
}
