use diagnostics::Diagnostic;

use crate::limits;

/// The errors found so far.
#[derive(Debug, Default)]
pub(crate) struct Problems {
    found: Vec<Diagnostic>,
    /// Repeats count too, or they could take any amount of time.
    pushed: usize,
}

impl Problems {
    pub fn push(&mut self, problem: Diagnostic) {
        // A value that an alias repeats would be reported once for each use.
        let is_same = |old: &Diagnostic| old.span == problem.span && old.message == problem.message;
        if !self.is_full() && !self.found.iter().any(is_same) {
            self.found.push(problem);
        }
        self.pushed += 1;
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
        self.pushed >= limits::ERRORS
    }

    /// Fails with the problems so far, in the order of their places.
    pub fn check(&mut self) -> Result<(), Vec<Diagnostic>> {
        self.found.sort_by_key(|problem| problem.span);
        let is_full = self.is_full();
        if let Some(last) = self.found.last_mut().filter(|_| is_full)
            && !last.help.iter().any(|help| help == limits::STOPPED)
        {
            last.help.push(limits::STOPPED.into());
        }
        if self.found.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.found)) }
    }
}

/// Names for a message: "`a`, `b`, `c`".
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
