//! The part of a report that says what skill does.

mod figures;
mod html;
mod json;
mod prose;
mod verdicts;

use playtest::{MatchResults, SkillComparison, SkillTests};
use render::Language;

use crate::PlaytestReport;
use crate::variant::Variant;

#[derive(Clone)]
pub(crate) struct SkillReport<'a> {
    pub results: &'a SkillComparison,
    tests: SkillTests,
    language: Language,
    /// The games with the skilled player in every seat, which are told as any other playtest is.
    pub play: PlaytestReport<'a>,
}

impl<'a> SkillReport<'a> {
    pub fn new(results: &'a SkillComparison, tests: SkillTests, language: Language) -> SkillReport<'a> {
        let play = PlaytestReport::judged(&results.skilled_play, tests.skilled_play.clone(), language);
        SkillReport { results, tests, language, play }
    }

    fn matches(&self) -> impl Iterator<Item = (&Variant<'a>, &'a MatchResults)> {
        self.play.variants.iter().zip(&self.results.matches)
    }
}
