use diagnostics::Diagnostic;

use crate::limits;

/// The errors found so far.
#[derive(Debug, Default)]
pub(crate) struct ErrorList {
    found: Vec<Diagnostic>,
    /// Counts duplicates too, so that a file full of them still reaches the limit.
    pushed: usize,
}

impl ErrorList {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        // A value that an alias repeats would be reported once for each use.
        let is_same = |old: &Diagnostic| old.span == diagnostic.span && old.message == diagnostic.message;
        if !self.is_full() && !self.found.iter().any(is_same) {
            self.found.push(diagnostic);
        }
        self.pushed += 1;
    }

    /// Adds an error with a "did you mean". The search is slow, so it is skipped once the list is full.
    pub fn push_near<'a>(
        &mut self,
        diagnostic: Diagnostic,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        if !self.is_full() {
            self.push(diagnostic.suggest(word, known));
        }
    }

    pub fn extend(&mut self, errors: Vec<Diagnostic>) {
        errors.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }

    pub fn is_full(&self) -> bool {
        self.pushed >= limits::ERRORS
    }

    /// Fails with the errors so far, in the order of their places.
    pub fn check(&mut self) -> Result<(), Vec<Diagnostic>> {
        self.found.sort_by_key(|diagnostic| diagnostic.span);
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
