//! Whether a change makes the game shorter or fairer, in a few plain sentences.
//!
//! A difference is claimed only where one of the report's tests shows it.

mod fairness;

use i18n::{FluentValue, tr};
use playtest::{Metric, MetricDifference, Results};

use crate::PlaytestReport;
use crate::numbers::FigureUnit;
use crate::prose::way;

/// With more than this share of games stopped at the cap, the mean length is far too low to be quoted.
const MANY_CAPPED: f64 = 0.05;
/// Whole numbers would hide a smaller gap, or overstate it.
const MIN_WHOLE_GAP: f64 = 2.0;

fn is_often_capped(results: &Results) -> bool {
    results.share(results.capped).value > MANY_CAPPED
}

impl PlaytestReport<'_> {
    /// Two to four sentences for a player, as plain text. They compare the second variant, which has the change,
    /// with the first, or describe the only one. If no game was finished, one sentence says so.
    pub fn summary(&self) -> Vec<String> {
        match &self.variants[..] {
            all if all.first().is_none_or(|first| first.results.games() == 0) => {
                vec![tr!(self.language, "report-summary-no-games")]
            }
            [only] => vec![self.length_of(only.results), self.fairness_of(0)],
            _ => [self.length_change()]
                .into_iter()
                .chain(self.fairness_change())
                .chain(self.endless_change())
                .collect(),
        }
    }

    /// The second variant against the first.
    fn test_of(&self, metric: Metric) -> Option<&MetricDifference> {
        self.tests.differences.iter().find(|each| each.variant == 1 && each.metric == metric)
    }

    fn change_in(&self, metric: Metric) -> Option<&MetricDifference> {
        self.test_of(metric).filter(|each| each.is_significant)
    }

    /// A message that says how many games each variant played.
    fn with_games(&self, id: &str) -> String {
        let count = self.variants[0].results.games();
        tr!(self.language, id, count = count, games = self.numbers.whole(count))
    }

    /// A message about one mean, in whole turns.
    fn with_mean(&self, id: &str, results: &Results) -> String {
        let mean = results.turns.mean().value.round() as u64;
        tr!(
            self.language,
            id,
            count = mean,
            turns = self.numbers.whole(mean),
            played = results.games(),
            games = self.numbers.whole(results.games())
        )
    }

    /// Two shares, in whole per cent if that tells them apart.
    fn shares(&self, difference: &MetricDifference) -> [String; 2] {
        difference.values.map(|share| match difference.gap.value {
            gap if gap.abs() * 100.0 >= MIN_WHOLE_GAP => self.numbers.percent(share, 0),
            gap => self.numbers.rounded_for_gap(share, gap, FigureUnit::Share),
        })
    }

    fn length_of(&self, results: &Results) -> String {
        match is_often_capped(results) {
            true => self.endless("report-summary-endless", results),
            false => self.with_mean("report-summary-length", results),
        }
    }

    fn endless(&self, id: &str, results: &Results) -> String {
        tr!(self.language, id, share = self.numbers.percent(results.share(results.capped).value, 0))
    }

    fn length_change(&self) -> String {
        let [before, after] = [0, 1].map(|index| self.variants[index].results);
        // A rule such as "throw again" saves turns and no time, so with dice the throws decide.
        let (id, difference) = match (self.change_in(Metric::Turns), self.change_in(Metric::Throws)) {
            (Some(turns), Some(throws)) if way(turns) == way(throws) => ("report-summary-turns", turns),
            (_, Some(throws)) => ("report-summary-throws", throws),
            (Some(turns), None) if self.test_of(Metric::Throws).is_some() => {
                ("report-summary-turns-only", turns)
            }
            (Some(turns), None) => ("report-summary-turns", turns),
            (None, None) if is_often_capped(before) || is_often_capped(after) => {
                return tr!(self.language, "report-summary-length-unknown");
            }
            (None, None) => return self.with_mean("report-summary-same-length", after),
        };
        let (shorter, longer) = if difference.gap.value < 0.0 { (after, before) } else { (before, after) };
        if is_often_capped(shorter) {
            return tr!(self.language, "report-summary-length-unknown");
        }
        if is_often_capped(longer) {
            return tr!(self.language, "report-summary-length-only", way = way(difference));
        }
        let gap = difference.gap.value.abs();
        let decimals = if gap >= MIN_WHOLE_GAP { 0 } else { crate::numbers::decimals_for(gap) };
        let [was, is] = difference.values.map(|mean| self.numbers.fixed(mean, decimals));
        // The plural form depends on the decimals that are shown.
        let count = format!("{:.decimals$}", difference.values[1]);
        tr!(
            self.language,
            id,
            way = way(difference),
            is = is,
            was = was,
            count = FluentValue::try_number(&count)
        )
    }

    fn endless_change(&self) -> Option<String> {
        let after = self.variants[1].results;
        let Some(difference) = self.change_in(Metric::Capped) else {
            return is_often_capped(after).then(|| self.endless("report-summary-endless-with-change", after));
        };
        let [was, is] = self.shares(difference);
        Some(tr!(self.language, "report-summary-endless-change", way = way(difference), is = is, was = was))
    }
}
