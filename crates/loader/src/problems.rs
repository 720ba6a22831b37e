use std::sync::Arc;

use diagnostics::{Diagnostic, Sources};
use i18n::{Language, tr};

use crate::for_players::Files;
use crate::headline;

/// Diagnostics, with the files that they point into.
#[derive(Clone)]
pub struct Problems {
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Arc<Sources>,
}

impl Problems {
    pub fn render(&self, colour: bool) -> String {
        self.render_in(Language::English, colour)
    }

    /// The details are English. In another language of the program, the headline stands above them, with what
    /// players would be told.
    pub fn render_in(&self, language: Language, colour: bool) -> String {
        let is_translated = i18n::LOCALES.iter().skip(1).any(|&(known, _)| known == language);
        let files = Files::new(&self.sources);
        let each = self.diagnostics.iter().map(|diagnostic| {
            let detail = self.sources.render(diagnostic, colour).trim_end().to_owned();
            if !is_translated {
                return detail;
            }
            let headline = headline(diagnostic.code, language);
            let id = if diagnostic.is_error() { "problem-error" } else { "problem-warning" };
            let first = tr!(language, id, message = &headline);
            let more = files.sentences(diagnostic, language).into_iter().filter(|it| *it != headline);
            Vec::from_iter([first].into_iter().chain(more).chain([detail])).join("\n")
        });
        Vec::from_iter(each).join("\n\n")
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
