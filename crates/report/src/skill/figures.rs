//! The rows of a skill test.

use playtest::{MatchResults, Statistic};

use super::SkillReport;
use crate::figures::{FigureRow, Section};
use crate::numbers::FigureUnit;

impl SkillReport<'_> {
    pub fn sections(&self) -> Vec<Section> {
        let section = |key, english, slovak, rows| Section::new(key, self.pick(english, slovak), rows);
        let turns = self.play.summary("", |variant| Some(&variant.results.turns));
        let mut sections = vec![
            section("skill", "The better player", "Lepší hráč", self.match_rows()),
            section("skilled_turns", "Skilled play: length in turns", "Dobrí hráči: dĺžka v ťahoch", turns),
            section(
                "skilled_results",
                "Skilled play: results",
                "Dobrí hráči: výsledky",
                self.play.outcomes(),
            ),
        ];
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    fn row(
        &self,
        [key, english, slovak]: [&str; 3],
        figure: fn(&MatchResults) -> Option<Statistic>,
    ) -> FigureRow {
        let matches = || self.results.matches.iter();
        FigureRow {
            subject: String::new(),
            key: key.into(),
            label: self.pick(english, slovak).into(),
            unit: FigureUnit::Share,
            cells: matches().map(|it| figure(it).filter(|_| it.games() > 0)).collect(),
            games: matches().map(MatchResults::games).collect(),
        }
    }

    fn match_rows(&self) -> Vec<FigureRow> {
        let matches = || self.results.matches.iter();
        let mut rows = vec![
            self.row(["wins", "wins", "vyhráva"], |it| Some(it.share(it.wins()))),
            self.row(["losses", "loses", "prehráva"], |it| Some(it.share(it.losses))),
            self.row(["draws", "draws", "remizuje"], |it| Some(it.share(it.draws))),
            self.row(["capped", "stopped at the cap", "zastavené na limite"], |it| {
                Some(it.share(it.capped))
            }),
        ];
        if matches().any(|it| it.decided() < it.games()) {
            let names = ["decided_wins", "wins of decided games", "výhry z rozhodnutých"];
            let games = matches().map(MatchResults::decided).collect();
            rows.push(FigureRow { games, ..self.row(names, MatchResults::decided_share) });
        }
        rows.extend([
            self.row(["luck", "luck alone would win", "len šťastím by vyhral"], |it| Some(it.luck())),
            self.row(["reward", "reward of skill", "prínos umu"], MatchResults::reward),
        ]);
        rows
    }
}
