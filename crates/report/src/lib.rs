//! The results of playtests as text, JSON, CSV and HTML. Internal to Pravidla.
//!
//! Text, CSV and HTML show one list of figures, so they cannot disagree. Whatever comes from a rule file
//! stays text in each of them.

mod bins;
mod chart;
mod figures;
mod html;
mod json;
mod numbers;
mod prose;
mod sheet;
mod text;
mod variant;

use playtest::{Findings, Results};
use render::Language;

use crate::numbers::Numbers;
use crate::variant::Variant;

pub use html::STYLE;
pub use json::option_as_json;

/// One playtest, or several that are compared with the first.
pub struct Report<'a> {
    variants: Vec<Variant<'a>>,
    findings: Findings,
    numbers: Numbers,
}

impl<'a> Report<'a> {
    /// The language is that of the text and the HTML. JSON and CSV have the same keys in any.
    pub fn new(results: &'a [Results], language: Language) -> Report<'a> {
        Report {
            variants: Variant::all(results, language),
            findings: Findings::new(results),
            numbers: Numbers(language),
        }
    }

    fn pick<T>(&self, english: T, slovak: T) -> T {
        self.numbers.pick(english, slovak)
    }

    fn is_comparison(&self) -> bool {
        self.variants.len() > 1
    }
}
