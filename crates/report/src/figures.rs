//! The rows of a report, each with a figure for every variant that has one.

use i18n::tr;
use playtest::{Distribution, Results, Statistic};
use render::Words;

use crate::PlaytestReport;
use crate::numbers::FigureUnit;
use crate::variant::{Variant, one_line};

/// A measure that spans no more values than this gets a row for each.
const MAX_LEVELS: u32 = 8;

pub(crate) struct Section {
    pub key: &'static str,
    pub title: String,
    pub rows: Vec<FigureRow>,
}

impl Section {
    /// Leaves out the rows that have no figure.
    pub fn new(key: &'static str, title: String, mut rows: Vec<FigureRow>) -> Section {
        rows.retain(|row| row.cells.iter().any(Option::is_some));
        Section { key, title, rows }
    }
}

pub(crate) struct FigureRow {
    /// The player, measure or paragraph by its name in the rule file, if the row is about one.
    pub subject: String,
    pub key: String,
    pub label: String,
    pub unit: FigureUnit,
    pub cells: Vec<Option<Statistic>>,
    /// For each variant, the number of games behind its figure.
    pub games: Vec<u64>,
}

/// The first of each name, in order.
fn distinct<'a, T>(items: impl Iterator<Item = (&'a str, T)>) -> Vec<(&'a str, T)> {
    let mut seen = std::collections::HashSet::new();
    items.filter(|(name, _)| seen.insert(*name)).collect()
}

impl<'a> PlaytestReport<'a> {
    pub(crate) fn sections(&self) -> Vec<Section> {
        let throws = |variant: &Variant<'a>| {
            variant.game().equipment().dice.is_some().then_some(&variant.results.throws)
        };
        let section = |key, title, rows| Section::new(key, tr!(self.language, title), rows);
        let mut sections = vec![
            section("turns", "report-section-turns", self.spread("", |it| Some(&it.results.turns))),
            section("throws", "report-section-throws", self.spread("", throws)),
            section("results", "report-section-results", self.outcomes()),
            section("places", "report-section-places", self.later_places()),
            section("choices", "report-section-choices", self.choices()),
        ];
        sections.extend(self.measures().into_iter().map(|(name, word)| {
            let title = tr!(self.language, "report-section-measure", measure = word);
            Section::new("measures", title, self.measure(name))
        }));
        let (times, games) = self.paragraphs().into_iter().unzip();
        sections.extend([
            section("paragraphs", "report-section-paragraph-times", times),
            section("paragraphs", "report-section-paragraph-games", games),
        ]);
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    /// The players of any variant, by name and as people read it.
    pub(crate) fn players(&self) -> Vec<(&'a str, String)> {
        let words = |it: &Variant<'a>| -> Vec<_> {
            it.players().map(|(player, name)| (name, it.words.player(player))).collect()
        };
        distinct(self.variants.iter().flat_map(words))
    }

    /// The measures of any variant, by name and as people read it.
    pub(crate) fn measures(&self) -> Vec<(&'a str, String)> {
        distinct(
            self.variants.iter().flat_map(|it| it.measures().map(|(name, _)| (name, it.words.word(name)))),
        )
    }

    pub(crate) fn row(
        &self,
        [subject, key, label]: [&str; 3],
        unit: FigureUnit,
        figure: impl Fn(&Variant<'a>) -> Option<Statistic>,
    ) -> FigureRow {
        let cells = self.variants.iter().map(|it| figure(it).filter(|_| it.results.games() > 0)).collect();
        FigureRow {
            subject: subject.into(),
            key: key.into(),
            label: label.into(),
            unit,
            cells,
            games: self.variants.iter().map(|it| it.results.games()).collect(),
        }
    }

    pub(crate) fn spread(
        &self,
        subject: &str,
        of: impl Fn(&Variant<'a>) -> Option<&'a Distribution>,
    ) -> Vec<FigureRow> {
        let row = |key, label, unit, figure: fn(&Distribution) -> Statistic| {
            self.row([subject, key, &tr!(self.language, label)], unit, |variant| of(variant).map(figure))
        };
        vec![
            row("mean", "report-row-mean", FigureUnit::Mean, Distribution::mean),
            row("median", "report-row-median", FigureUnit::Whole, |all| all.quantile(0.5)),
            row("p90", "report-row-p90", FigureUnit::Whole, |all| all.quantile(0.9)),
            row("p99", "report-row-p99", FigureUnit::Whole, |all| all.quantile(0.99)),
            row("max", "report-row-max", FigureUnit::Whole, |all| Statistic::exact(all.max().into())),
        ]
    }

    /// How often the player of this name took a place, counted from 0.
    pub(crate) fn place_share(variant: &Variant, name: &str, place: usize) -> Option<Statistic> {
        let (player, _) = variant.players().find(|(_, its)| *its == name)?;
        Some(variant.results.share(*variant.results.places[player.index()].get(place)?))
    }

    pub(crate) fn outcomes(&self) -> Vec<FigureRow> {
        let wins = self.players().into_iter().map(|(name, word)| {
            let names = [name, "wins", &tr!(self.language, "report-row-wins", player = word)];
            self.row(names, FigureUnit::Share, |variant| Self::place_share(variant, name, 0))
        });
        let share = |key, label, count: fn(&Results) -> u64| {
            let names = ["", key, &tr!(self.language, label)];
            self.row(names, FigureUnit::Share, |variant| Some(variant.results.share(count(variant.results))))
        };
        let draws = share("draws", "report-row-draws", |results| results.draws);
        let capped = share("capped", "report-row-capped", |all| all.capped);
        wins.chain([draws, capped]).collect()
    }

    /// With only two places in use, the wins say it all.
    fn later_places(&self) -> Vec<FigureRow> {
        let is_taken = |variant: &Variant, place: usize| {
            variant.results.places.iter().any(|counts| counts.get(place).is_some_and(|&games| games > 0))
        };
        let places = self.variants.iter().map(|it| it.game().equipment().teams).max().unwrap_or(0);
        let last =
            (2..places).rfind(|&place| self.variants.iter().any(|it| is_taken(it, place))).unwrap_or(0);
        let mut rows = Vec::new();
        for (name, word) in self.players() {
            rows.extend((1..=last).map(|place| {
                let number = place + 1;
                let label = tr!(self.language, "report-row-place", player = &word, place = number);
                let names = [name, &format!("place_{number}"), &label];
                self.row(names, FigureUnit::Share, |variant| Self::place_share(variant, name, place))
            }));
        }
        rows
    }

    fn choices(&self) -> Vec<FigureRow> {
        let count = ["", "real_choices", &tr!(self.language, "report-row-real-choices")];
        let share = ["", "real_choice_share", &tr!(self.language, "report-row-real-choice-share")];
        vec![
            self.row(count, FigureUnit::Mean, |variant| Some(variant.results.real_choices.mean())),
            self.row(share, FigureUnit::Share, |variant| variant.results.real_choice_share()),
        ]
    }

    fn measure(&self, name: &str) -> Vec<FigureRow> {
        let all = || self.variants.iter().filter_map(|variant| variant.measure(name));
        let low = all().map(Distribution::min).min().unwrap_or(0);
        let high = all().map(Distribution::max).max().unwrap_or(0);
        let mut rows = self.spread(name, |variant| variant.measure(name));
        if high - low <= MAX_LEVELS {
            rows.retain(|row| ["mean", "max"].contains(&row.key.as_str()));
            rows.extend((low + 1..=high).map(|level| {
                let label = tr!(self.language, "report-row-reaching", level = level);
                self.row([name, &format!("reaching_{level}"), &label], FigureUnit::Share, |variant| {
                    Some(variant.results.share(variant.measure(name)?.reaching(level)))
                })
            }));
        }
        rows
    }

    /// Two rows for each paragraph. Variants may number a paragraph differently, so it is known by its name.
    fn paragraphs(&self) -> Vec<(FigureRow, FigureRow)> {
        let name_of = |variant: &Variant<'a>, paragraph: usize| {
            variant.game().rulebook().ruleset.paragraphs[paragraph].name.value.as_str()
        };
        let named = self.variants.iter().flat_map(|variant| {
            variant
                .paragraphs()
                .map(move |(paragraph, _)| (name_of(variant, paragraph), (&variant.words, paragraph)))
        });
        let named: Vec<_> = named.collect();
        let rows = |(name, (words, paragraph)): (&str, (&Words, usize))| {
            let (id, called) = (words.label(paragraph), self.paragraph_name(words, paragraph));
            let is_one_id =
                named.iter().all(|&(other, (words, its))| other != name || words.label(its) == id);
            let label = if is_one_id { format!("{} {called}", one_line(&id)) } else { called };
            let of =
                |it: &Variant<'a>| Some(it.paragraphs().find(|(index, _)| name_of(it, *index) == name)?.1);
            let share = |all: &Distribution| Statistic::share(all.reaching(1), all.games());
            (
                self.row([name, "mean", &label], FigureUnit::Mean, |it| of(it).map(Distribution::mean)),
                self.row([name, "reaching_1", &label], FigureUnit::Share, |it| of(it).map(share)),
            )
        };
        distinct(named.iter().copied()).into_iter().map(rows).collect()
    }
}
