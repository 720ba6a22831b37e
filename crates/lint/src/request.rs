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
}

impl Request {
    pub fn new(file: impl Into<String>) -> Self {
        Request { file: file.into(), ..Request::default() }
    }
}
