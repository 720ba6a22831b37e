//! The results of playtests as text, JSON, CSV and HTML. Internal to Pravidla.
//!
//! Text, CSV and HTML show one list of figures, so they cannot disagree. Whatever comes from a rule file
//! stays text in each of them.

mod bins;
mod chart;
mod charts;
mod csv;
mod figures;
mod html;
mod json;
mod numbers;
mod prose;
mod reader;
mod skill;
mod summary;
mod text;
mod variant;

use playtest::{Comparison, SignificanceTests, SkillComparison, SkillTests};
use render::Language;

use crate::numbers::NumberFormat;
use crate::reader::Reader;
use crate::skill::SkillReport;
use crate::variant::Variant;

pub use crate::csv::is_excel_csv;
pub use html::{STYLE, is_html_report};
pub use json::option_as_json;

/// One playtest, or several that are compared with the first.
#[derive(Clone)]
pub struct PlaytestReport<'a> {
    variants: Vec<Variant<'a>>,
    tests: SignificanceTests,
    language: Language,
    reader: Reader,
    numbers: NumberFormat,
    skill: Option<Box<SkillReport<'a>>>,
}

impl<'a> PlaytestReport<'a> {
    /// The language is that of the text and the HTML. JSON and CSV have the same keys in any.
    pub fn new(comparison: &'a Comparison, language: Language) -> PlaytestReport<'a> {
        PlaytestReport::judged(comparison, SignificanceTests::new(comparison), language)
    }

    /// As [`Self::new`], with a skill test of the same variants.
    pub fn with_skill(plain: &'a Comparison, skill: &'a SkillComparison, language: Language) -> Self {
        let (plain_tests, tests) = SkillTests::with_plain(plain, skill);
        let skill = Some(Box::new(SkillReport::new(skill, tests, language)));
        PlaytestReport { skill, ..PlaytestReport::judged(plain, plain_tests, language) }
    }

    fn judged(comparison: &'a Comparison, tests: SignificanceTests, language: Language) -> Self {
        let variants = Variant::all(&comparison.variants, language);
        PlaytestReport {
            variants,
            tests,
            language,
            reader: Reader::Terminal,
            numbers: NumberFormat(language),
            skill: None,
        }
    }

    /// What a sentence about one variant begins with.
    fn about(&self, variant: &Variant) -> String {
        if self.is_comparison() { format!("{}: ", variant.letter) } else { String::new() }
    }

    fn is_comparison(&self) -> bool {
        self.variants.len() > 1
    }
}
