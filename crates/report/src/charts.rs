//! Which charts a playtest has.

use i18n::tr;
use playtest::Distribution;

use crate::PlaytestReport;
use crate::chart::{self, Chart, IntervalBar};
use crate::numbers::FigureUnit;
use crate::variant::Variant;

impl<'a> PlaytestReport<'a> {
    pub(crate) fn charts(&self) -> Vec<Chart> {
        let means = self.played().map(|(variant, it)| IntervalBar {
            label: it.letter.clone(),
            variant,
            figure: it.results.turns.mean(),
        });
        let common = [
            self.histogram_of(tr!(self.language, "report-chart-turns"), |it| Some(&it.results.turns)),
            self.bar_chart(tr!(self.language, "report-chart-mean-turns"), means.collect(), FigureUnit::Mean),
            self.bar_chart(tr!(self.language, "report-chart-wins"), self.outcome_bars(), FigureUnit::Share),
        ];
        let measures = self.measures().into_iter().map(|(name, word)| {
            self.histogram_of(tr!(self.language, "report-chart-measure", measure = word), |it| {
                it.measure(name)
            })
        });
        common.into_iter().chain(measures).flatten().collect()
    }

    fn played(&self) -> impl Iterator<Item = (usize, &Variant<'a>)> {
        self.variants.iter().enumerate().filter(|(_, variant)| variant.results.games() > 0)
    }

    pub(crate) fn histogram_of(
        &self,
        title: String,
        of: impl Fn(&Variant<'a>) -> Option<&'a Distribution>,
    ) -> Option<Chart> {
        let series: Vec<_> = self.played().filter_map(|(index, it)| Some((index, of(it)?))).collect();
        (!series.is_empty()).then(|| chart::histogram(title, &series, self.numbers))
    }

    /// A single bar would compare nothing.
    pub(crate) fn bar_chart(&self, title: String, bars: Vec<IntervalBar>, unit: FigureUnit) -> Option<Chart> {
        (bars.len() > 1).then(|| chart::intervals(title, &bars, unit, self.numbers))
    }

    pub(crate) fn outcome_bars(&self) -> Vec<IntervalBar> {
        let mut bars = Vec::new();
        for (variant, it) in self.played() {
            let wins = it.players().map(|(player, _)| (it.words.player(player), it.results.wins(player)));
            let others = [
                (tr!(self.language, "report-bar-draw"), it.results.draws),
                (tr!(self.language, "report-bar-capped"), it.results.capped),
            ];
            let others = others.into_iter().filter(|other| other.1 > 0);
            bars.extend(wins.chain(others).map(|(word, games)| {
                let label = if self.is_comparison() { format!("{}: {word}", it.letter) } else { word };
                IntervalBar { label, variant, figure: it.results.share(games) }
            }));
        }
        bars
    }
}
