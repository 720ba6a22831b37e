use interpreter::RuntimeError;

/// Why a game was not solved.
#[derive(Clone, Debug)]
pub enum SolveError {
    /// This many teams, or players with no partner, have to be compared.
    TooManySides(usize),
    TooManyPositions,
    TooMuchMemory,
    /// The game was solved without its draws by count, but one of them may matter, and with them it is too large.
    TooLargeWithCounts,
    /// Value iteration reached its limit of work.
    NoConvergence,
    /// A hole in the rules.
    Rules(RuntimeError),
}

impl SolveError {
    pub(crate) fn is_size(&self) -> bool {
        matches!(self, SolveError::TooManyPositions | SolveError::TooMuchMemory)
    }
}

impl From<RuntimeError> for SolveError {
    fn from(error: RuntimeError) -> Self {
        SolveError::Rules(error)
    }
}
