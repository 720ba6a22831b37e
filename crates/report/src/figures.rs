//! The rows of a report, each with a figure for every variant that has one.

use playtest::{Distribution, Results, Statistic};

use crate::PlaytestReport;
use crate::numbers::FigureUnit;
use crate::variant::Variant;

/// A measure that spans no more values than this gets a row for each.
const MAX_LEVELS: u32 = 8;

pub(crate) struct Section {
    pub key: &'static str,
    pub title: String,
    pub rows: Vec<FigureRow>,
}

impl Section {
    /// Leaves out the rows that have no figure.
    pub fn new(key: &'static str, title: &str, mut rows: Vec<FigureRow>) -> Section {
        rows.retain(|row| row.cells.iter().any(Option::is_some));
        Section { key, title: title.into(), rows }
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
        let section =
            |key, english: &str, slovak: &str, rows| Section::new(key, self.pick(english, slovak), rows);
        let mut sections = vec![
            section(
                "turns",
                "Length in turns",
                "Dĺžka v ťahoch",
                self.summary("", |it| Some(&it.results.turns)),
            ),
            section("throws", "Length in throws", "Dĺžka v hodoch", self.summary("", throws)),
            section("results", "Results", "Výsledky", self.outcomes()),
            section("places", "Later places", "Ďalšie miesta", self.later_places()),
            section("choices", "Choices", "Rozhodovanie", self.choices()),
        ];
        sections.extend(self.measures().into_iter().map(|(name, word)| {
            section("measures", &format!("Measure: {word}"), &format!("Veličina: {word}"), self.measure(name))
        }));
        let (times, games) = self.paragraphs().into_iter().unzip();
        sections.extend([
            section("paragraphs", "Takes effect, times a game", "Počet uplatnení za hru", times),
            section("paragraphs", "Takes effect, share of games", "Podiel hier s uplatnením", games),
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
        [subject, key, english, slovak]: [&str; 4],
        unit: FigureUnit,
        figure: impl Fn(&Variant<'a>) -> Option<Statistic>,
    ) -> FigureRow {
        let cells = self.variants.iter().map(|it| figure(it).filter(|_| it.results.games() > 0)).collect();
        FigureRow {
            subject: subject.into(),
            key: key.into(),
            label: self.pick(english, slovak).into(),
            unit,
            cells,
            games: self.variants.iter().map(|it| it.results.games()).collect(),
        }
    }

    pub(crate) fn summary(
        &self,
        subject: &str,
        of: impl Fn(&Variant<'a>) -> Option<&'a Distribution>,
    ) -> Vec<FigureRow> {
        let row = |[key, english, slovak]: [&str; 3], unit, figure: fn(&Distribution) -> Statistic| {
            self.row([subject, key, english, slovak], unit, |variant| of(variant).map(figure))
        };
        vec![
            row(["mean", "mean", "priemer"], FigureUnit::Mean, Distribution::mean),
            row(["median", "median", "medián"], FigureUnit::Whole, |all| all.quantile(0.5)),
            row(["p90", "9 in 10 within", "9 z 10 hier do"], FigureUnit::Whole, |all| all.quantile(0.9)),
            row(["p99", "99 in 100 within", "99 zo 100 hier do"], FigureUnit::Whole, |all| {
                all.quantile(0.99)
            }),
            row(["max", "most", "najviac"], FigureUnit::Whole, |all| Statistic::exact(all.max().into())),
        ]
    }

    /// How often the player of this name took a place, counted from 0.
    pub(crate) fn place_share(variant: &Variant, name: &str, place: usize) -> Option<Statistic> {
        let (player, _) = variant.players().find(|(_, its)| *its == name)?;
        Some(variant.results.share(*variant.results.places[player.index()].get(place)?))
    }

    pub(crate) fn outcomes(&self) -> Vec<FigureRow> {
        let wins = self.players().into_iter().map(|(name, word)| {
            let names = [name, "wins", &format!("{word} wins"), &format!("vyhráva {word}")];
            self.row(names, FigureUnit::Share, |variant| Self::place_share(variant, name, 0))
        });
        let share = |names, count: fn(&Results) -> u64| {
            self.row(names, FigureUnit::Share, |variant| Some(variant.results.share(count(variant.results))))
        };
        let draws = share(["", "draws", "draws", "remízy"], |results| results.draws);
        let capped = share(["", "capped", "stopped at the cap", "zastavené na limite"], |all| all.capped);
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
                let (english, slovak) =
                    (format!("{word}, place {number}"), format!("{word}, {number}. miesto"));
                let names = [name, &format!("place_{number}"), &english, &slovak];
                self.row(names, FigureUnit::Share, |variant| Self::place_share(variant, name, place))
            }));
        }
        rows
    }

    fn choices(&self) -> Vec<FigureRow> {
        let count = ["", "real_choices", "real choices a game", "skutočné voľby za hru"];
        let share = ["", "real_choice_share", "moves not forced", "nevynútené ťahy"];
        vec![
            self.row(count, FigureUnit::Mean, |variant| Some(variant.results.real_choices.mean())),
            self.row(share, FigureUnit::Share, |variant| variant.results.real_choice_share()),
        ]
    }

    fn measure(&self, name: &str) -> Vec<FigureRow> {
        let all = || self.variants.iter().filter_map(|variant| variant.measure(name));
        let low = all().map(Distribution::min).min().unwrap_or(0);
        let high = all().map(Distribution::max).max().unwrap_or(0);
        let mut rows = self.summary(name, |variant| variant.measure(name));
        if high - low <= MAX_LEVELS {
            rows.retain(|row| ["mean", "max"].contains(&row.key.as_str()));
            rows.extend((low + 1..=high).map(|level| {
                let (english, slovak) = (format!("games reaching {level}"), format!("hry s aspoň {level}"));
                self.row(
                    [name, &format!("reaching_{level}"), &english, &slovak],
                    FigureUnit::Share,
                    |variant| Some(variant.results.share(variant.measure(name)?.reaching(level))),
                )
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
                .map(move |(paragraph, _)| (name_of(variant, paragraph), variant.words.label(paragraph)))
        });
        let named: Vec<_> = named.collect();
        let rows = |(name, id): (&str, String)| {
            let is_one_id = named.iter().all(|(other, its)| *other != name || *its == id);
            let label =
                crate::variant::one_line(&if is_one_id { format!("{id} {name}") } else { name.into() });
            let of =
                |it: &Variant<'a>| Some(it.paragraphs().find(|(index, _)| name_of(it, *index) == name)?.1);
            let share = |all: &Distribution| Statistic::share(all.reaching(1), all.games());
            (
                self.row([name, "mean", &label, &label], FigureUnit::Mean, |it| {
                    of(it).map(Distribution::mean)
                }),
                self.row([name, "reaching_1", &label, &label], FigureUnit::Share, |it| of(it).map(share)),
            )
        };
        distinct(named.iter().cloned()).into_iter().map(rows).collect()
    }
}
