//! A skill test as a part of the page.

use i18n::tr;
use pictures::escape;

use super::SkillReport;
use crate::chart::{self, IntervalBar};
use crate::html::each;
use crate::numbers::FigureUnit;

impl SkillReport<'_> {
    pub fn html(&self) -> String {
        format!(
            "<h2>{}</h2>\n<p>{}</p>\n{}{}",
            tr!(self.language, "skill-title"),
            escape(&self.describe()),
            self.play.part(&self.warnings(), self.verdicts(), &self.charts(), self.sections()),
            each("p", " class=\"note\"", &self.notes()),
        )
    }

    fn charts(&self) -> String {
        let shares = |title: String, bars: Vec<IntervalBar>| match bars.len() {
            0 | 1 => String::new(),
            _ => chart::intervals(&title, &bars, FigureUnit::Share, self.play.numbers),
        };
        let wins = tr!(self.language, "skill-chart-decided-wins");
        let seats = tr!(self.language, "skill-chart-wins");
        let turns = tr!(self.language, "skill-chart-turns");
        shares(wins, self.win_bars())
            + &self.play.histogram_of(&turns, |variant| Some(&variant.results.turns))
            + &shares(seats, self.play.outcome_bars())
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
