use interpreter::Setting;

/// What to check.
#[derive(Clone, Debug, Default)]
pub struct CheckRequest {
    /// A shipped name or a path: of a game, a base or an overlay.
    pub file: String,
    /// Further overlays to lay on it.
    pub overlays: Vec<String>,
    /// Options to hold at one value. All others are tried at each of theirs.
    pub settings: Vec<Setting>,
    /// Whether to play the game too, once the static checks have found no error.
    pub deep: Option<DeepOptions>,
}

/// How a game is played to find its holes. The same numbers give the same findings on any machine.
#[derive(Clone, Copy, Debug)]
pub struct DeepOptions {
    pub seed: u64,
    /// The work for each game, in actions played on the compiled program.
    pub budget: u64,
}

impl DeepOptions {
    pub const DEFAULT: DeepOptions = DeepOptions { seed: 1, budget: 5_000_000 };
}

impl CheckRequest {
    /// Whether the budget is large enough to call an `accepts` stale when its defect is not found.
    pub(crate) fn is_thorough(&self) -> bool {
        self.deep.is_some_and(|deep| deep.budget >= DeepOptions::DEFAULT.budget)
    }

    pub fn new(file: impl Into<String>) -> Self {
        CheckRequest { file: file.into(), ..CheckRequest::default() }
    }
}
