use diagnostics::Diagnostic;

use crate::limits;

/// The errors found so far.
#[derive(Debug, Default)]
pub(crate) struct Problems(Vec<Diagnostic>);

impl Problems {
    pub fn push(&mut self, problem: Diagnostic) {
        // A value that an alias repeats would be reported once for each use.
        if !self.is_full()
            && !self.0.iter().any(|old| old.span == problem.span && old.message == problem.message)
        {
            self.0.push(problem);
        }
    }

    /// Adds a problem with its "did you mean". A search takes time, so a problem that is dropped gets none.
    pub fn push_near<'a>(
        &mut self,
        problem: Diagnostic,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        if !self.is_full() {
            self.push(problem.suggest(word, known));
        }
    }

    pub fn extend(&mut self, problems: Vec<Diagnostic>) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= limits::ERRORS
    }

    /// Fails with the problems so far, in the order of their places.
    pub fn check(&mut self) -> Result<(), Vec<Diagnostic>> {
        self.0.sort_by_key(|problem| problem.span);
        if self.0.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.0)) }
    }
}

/// Names for a message: "`a`, `b`, `c`".
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
