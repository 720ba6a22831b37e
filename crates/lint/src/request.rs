use interpreter::Setting;

/// What to check.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// A shipped name or a path: of a game, a base or an overlay.
    pub file: String,
    /// Further overlays to lay on it.
    pub overlays: Vec<String>,
    /// Options to hold at one value. All others are tried at each of theirs.
    pub settings: Vec<Setting>,
    /// Whether to play the game too, once reading has found no error.
    pub deep: Option<Deep>,
}

/// How a game is played to find its holes. The same numbers give the same findings on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Deep {
    pub seed: u64,
    /// The work for each game, in actions played on the fast path.
    pub budget: u64,
}

impl Deep {
    pub const USUAL: Deep = Deep { seed: 1, budget: 5_000_000 };
}

impl Request {
    /// Whether enough is played for it to mean something that a hole was not found.
    pub(crate) fn is_thorough(&self) -> bool {
        self.deep.is_some_and(|deep| deep.budget >= Deep::USUAL.budget)
    }

    pub fn new(file: impl Into<String>) -> Self {
        Request { file: file.into(), ..Request::default() }
    }
}
