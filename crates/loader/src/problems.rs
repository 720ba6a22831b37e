use std::sync::Arc;

use diagnostics::{Diagnostic, Sources};

/// Diagnostics, with the files that they point into.
#[derive(Clone)]
pub struct Problems {
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Arc<Sources>,
}

impl Problems {
    pub fn render(&self, colour: bool) -> String {
        let each: Vec<_> = self
            .diagnostics
            .iter()
            .map(|diagnostic| self.sources.render(diagnostic, colour).trim_end().to_owned())
            .collect();
        each.join("\n\n")
    }
}

impl std::fmt::Display for Problems {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::fmt::Debug for Problems {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Problems {}
