//! A skill test as a part of the page.

use pictures::escape;

use super::SkillReport;
use crate::chart::{self, IntervalBar};
use crate::html::each;
use crate::numbers::FigureUnit;

impl SkillReport<'_> {
    pub fn html(&self) -> String {
        format!(
            "<h2>{}</h2>\n<p>{}</p>\n{}{}",
            self.pick("Luck or thought?", "Šťastie, alebo rozmýšľanie?"),
            escape(&self.describe()),
            self.play.part(&self.warnings(), self.verdicts(), &self.charts(), self.sections()),
            each("p", " class=\"note\"", &self.notes()),
        )
    }

    fn charts(&self) -> String {
        let shares = |title, bars: Vec<IntervalBar>| match bars.len() {
            0 | 1 => String::new(),
            _ => chart::intervals(title, &bars, FigureUnit::Share, self.play.numbers),
        };
        let wins = self
            .pick("The better player's share of decided games", "Výhry lepšieho hráča z rozhodnutých hier");
        let seats = self.pick("Skilled play: who wins", "Dobrí hráči: kto vyhráva");
        let turns = self.pick("Skilled play: games by their turns", "Dobrí hráči: hry podľa počtu ťahov");
        shares(wins, self.win_bars())
            + &self.play.histogram_of(turns, |variant| Some(&variant.results.turns))
            + &shares(seats, self.play.outcome_bars())
    }

    fn win_bars(&self) -> Vec<IntervalBar> {
        let mut bars = Vec::new();
        for (variant, (it, results)) in self.matches().enumerate() {
            let Some(wins) = results.decided_share() else { continue };
            let figures = [
                (self.pick("with skill", "s umom"), wins),
                (self.pick("luck alone", "len šťastím"), results.luck()),
            ];
            bars.extend(figures.map(|(word, figure)| IntervalBar {
                label: self.play.about(it) + word,
                variant,
                figure,
            }));
        }
        bars
    }
}
