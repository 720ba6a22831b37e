//! A skill test as a part of the page.

use i18n::tr;

use super::SkillReport;
use crate::chart::{Chart, IntervalBar};
use crate::html::Part;
use crate::numbers::FigureUnit;

impl SkillReport<'_> {
    pub fn part(&self) -> Part {
        Part {
            heading: Some(tr!(self.language, "skill-title")),
            introduction: Some(self.describe()),
            warnings: self.warnings(),
            verdicts: self.verdicts(),
            charts: self.charts(),
            sections: self.sections(),
            notes: self.notes(),
        }
    }

    fn charts(&self) -> Vec<Chart> {
        let shares = |title, bars| self.play.bar_chart(tr!(self.language, title), bars, FigureUnit::Share);
        let charts = [
            shares("skill-chart-decided-wins", self.win_bars()),
            self.play.histogram_of(tr!(self.language, "skill-chart-turns"), |it| Some(&it.results.turns)),
            shares("skill-chart-wins", self.play.outcome_bars()),
        ];
        charts.into_iter().flatten().collect()
    }

    fn win_bars(&self) -> Vec<IntervalBar> {
        let mut bars = Vec::new();
        for (variant, (it, results)) in self.matches().enumerate() {
            let Some(wins) = results.decided_share() else { continue };
            let figures = [
                (tr!(self.language, "skill-bar-skill"), wins),
                (tr!(self.language, "skill-bar-luck"), results.luck()),
            ];
            bars.extend(figures.map(|(word, figure)| IntervalBar {
                label: self.play.about(it) + &word,
                variant,
                figure,
            }));
        }
        bars
    }
}
