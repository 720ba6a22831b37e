//! The rows of a skill test.

use i18n::tr;
use playtest::{MatchResults, Statistic};

use super::SkillReport;
use crate::figures::{FigureRow, Section};
use crate::numbers::FigureUnit;

impl SkillReport<'_> {
    pub fn sections(&self) -> Vec<Section> {
        let section = |key, title, rows| Section::new(key, tr!(self.language, title), rows);
        let turns = self.play.spread("", |variant| Some(&variant.results.turns));
        let mut sections = vec![
            section("skill", "skill-section-matches", self.match_rows()),
            section("skilled_turns", "skill-section-turns", turns),
            section("skilled_results", "skill-section-results", self.play.outcomes()),
        ];
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    fn row(&self, key: &str, label: &str, figure: fn(&MatchResults) -> Option<Statistic>) -> FigureRow {
        let matches = || self.results.matches.iter();
        FigureRow {
            subject: String::new(),
            key: key.into(),
            label: tr!(self.language, label),
            unit: FigureUnit::Share,
            cells: matches().map(|it| figure(it).filter(|_| it.games() > 0)).collect(),
            games: matches().map(MatchResults::games).collect(),
        }
    }

    fn match_rows(&self) -> Vec<FigureRow> {
        let matches = || self.results.matches.iter();
        let mut rows = vec![
            self.row("wins", "skill-row-wins", |it| Some(it.share(it.wins()))),
            self.row("losses", "skill-row-losses", |it| Some(it.share(it.losses))),
            self.row("draws", "skill-row-draws", |it| Some(it.share(it.draws))),
            self.row("capped", "report-row-capped", |it| Some(it.share(it.capped))),
        ];
        if matches().any(|it| it.decided() < it.games()) {
            let row = self.row("decided_wins", "skill-row-decided-wins", MatchResults::decided_share);
            let games = matches().map(MatchResults::decided).collect();
            rows.push(FigureRow { games, ..row });
        }
        rows.extend([
            self.row("luck", "skill-row-luck", |it| Some(it.luck())),
            self.row("reward", "skill-row-reward", MatchResults::reward),
        ]);
        rows
    }
}
