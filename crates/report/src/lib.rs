//! The results of playtests as text, JSON, CSV and HTML. Internal to Pravidla.
//!
//! Text, CSV and HTML show one list of figures, so they cannot disagree. Whatever comes from a rule file
//! stays text in each of them.

mod bins;
mod chart;
mod csv;
mod figures;
mod html;
mod json;
mod numbers;
mod prose;
mod text;
mod variant;

use playtest::{Comparison, SignificanceTests};
use render::Language;

use crate::numbers::NumberFormat;
use crate::variant::Variant;

pub use crate::csv::is_excel_csv;
pub use html::{STYLE, is_html_report};
pub use json::option_as_json;

/// One playtest, or several that are compared with the first.
pub struct PlaytestReport<'a> {
    variants: Vec<Variant<'a>>,
    tests: SignificanceTests,
    numbers: NumberFormat,
}

impl<'a> PlaytestReport<'a> {
    /// The language is that of the text and the HTML. JSON and CSV have the same keys in any.
    pub fn new(comparison: &'a Comparison, language: Language) -> PlaytestReport<'a> {
        PlaytestReport {
            variants: Variant::all(&comparison.variants, language),
            tests: SignificanceTests::new(comparison),
            numbers: NumberFormat(language),
        }
    }

    fn pick<T>(&self, english: T, slovak: T) -> T {
        self.numbers.pick(english, slovak)
    }

    fn is_comparison(&self) -> bool {
        self.variants.len() > 1
    }
}
