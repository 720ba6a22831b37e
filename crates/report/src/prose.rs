//! What a report says in words.

use i18n::tr;
use playtest::{Metric, MetricDifference, SeatAdvantage};

use crate::PlaytestReport;
use crate::numbers::FigureUnit;

/// A heading, and its sentences.
pub(crate) type Passage = (String, Vec<String>);

/// What a message selects on to say whether a figure rose or fell.
pub(crate) fn way(difference: &MetricDifference) -> &'static str {
    if difference.gap.value > 0.0 { "up" } else { "down" }
}

impl PlaytestReport<'_> {
    /// What a reader must know before trusting the figures.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for variant in &self.variants {
            let (results, whole) = (variant.results, |number| self.numbers.whole(number));
            let about = self.about(variant);
            let (games, planned, cap) = (results.games(), results.plan.games, results.plan.cap);
            if results.was_interrupted() {
                let warning = tr!(
                    self.language,
                    "report-interrupted",
                    games = whole(games),
                    planned = whole(planned),
                    count = planned
                );
                warnings.push(format!("{about}{warning}"));
            }
            if results.capped > 0 {
                let warning = tr!(
                    self.language,
                    "report-capped-warning",
                    capped = whole(results.capped),
                    games = whole(games),
                    count = games,
                    cap = whole(cap.into()),
                    actions = cap
                );
                warnings.push(format!("{about}{warning}"));
            }
        }
        warnings
    }

    /// How to read the figures.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut samples: Vec<_> = self.variants.iter().map(|it| it.results.paragraph_stats.games).collect();
        if samples.iter().all(|games| *games == samples[0]) {
            samples.truncate(1);
        }
        let sample = samples.iter().map(|&games| self.numbers.whole(games)).collect::<Vec<_>>().join(", ");
        let paragraphs = match samples[..] {
            [0] => tr!(self.language, "report-note-no-sample"),
            _ => tr!(self.language, "report-note-sample", sample = sample),
        };
        let pairs = self.is_comparison().then(|| tr!(self.language, "report-note-pairs"));
        [tr!(self.language, "report-note-intervals")].into_iter().chain(pairs).chain([paragraphs]).collect()
    }

    /// Which differences are real, and which are noise.
    pub(crate) fn verdicts(&self) -> Vec<Passage> {
        let passage = |index| (self.about_pair("report-against", index), self.against_first(index, |_| true));
        let mut passages: Vec<_> = (1..self.variants.len()).map(passage).collect();
        let advantages = self.tests.advantages.iter().map(|advantage| self.advantage(advantage)).collect();
        passages.push((tr!(self.language, "report-seats"), advantages));
        passages.retain(|(_, sentences)| !sentences.is_empty());
        passages
    }

    /// A message about a later variant and the first.
    pub(crate) fn about_pair(&self, id: &str, index: usize) -> String {
        tr!(
            self.language,
            id,
            variant = self.variant_name(&self.variants[index]),
            first = &self.variants[0].letter
        )
    }

    /// How a later variant differs from the first, in the metrics that are shown.
    pub(crate) fn against_first(&self, index: usize, is_shown: impl Fn(Metric) -> bool) -> Vec<String> {
        let differences =
            self.tests.differences.iter().filter(|each| each.variant == index && is_shown(each.metric));
        let (real, noise): (Vec<_>, Vec<_>) = differences.partition(|each| each.is_significant);
        let mut sentences: Vec<_> = real.iter().map(|each| self.significant(each)).collect();
        if !noise.is_empty() {
            let noise = noise.iter().map(|each| self.metric(each.metric)).collect::<Vec<_>>().join(", ");
            sentences.push(tr!(self.language, "report-noise", metrics = noise));
        }
        sentences
    }

    fn metric(&self, metric: Metric) -> String {
        let words = &self.variants[0].words;
        match metric {
            Metric::Turns => tr!(self.language, "report-metric-turns"),
            Metric::Throws => tr!(self.language, "report-metric-throws"),
            Metric::RealChoices => tr!(self.language, "report-metric-real-choices"),
            Metric::Draws => tr!(self.language, "report-metric-draws"),
            Metric::Capped => tr!(self.language, "report-metric-capped"),
            Metric::Wins(player) => tr!(self.language, "report-metric-wins", player = words.player(player)),
            Metric::Measure(measure) => words.word(&words.game.rulebook().measures[measure]),
        }
    }

    fn significant(&self, difference: &MetricDifference) -> String {
        let MetricDifference { metric, values: [old, new], gap, .. } = *difference;
        let unit = if metric.is_share() { FigureUnit::Share } else { FigureUnit::Mean };
        let [was, is] = [old, new].map(|value| self.numbers.rounded_for_gap(value, gap.value, unit));
        let change = (gap.value / old).abs();
        let change = self.numbers.percent(change, usize::from(change < 0.1));
        let (id, subject) = match metric {
            Metric::Turns => ("report-real-turns", String::new()),
            Metric::Throws => ("report-real-throws", String::new()),
            Metric::RealChoices => ("report-real-choices", String::new()),
            Metric::Draws => ("report-real-draws", String::new()),
            Metric::Capped => ("report-real-capped", String::new()),
            Metric::Wins(player) => ("report-real-wins", self.variants[0].words.player(player)),
            Metric::Measure(_) => ("report-real-measure", self.metric(metric)),
        };
        tr!(self.language, id, way = way(difference), subject = subject, change = change, is = is, was = was)
    }

    pub(crate) fn advantage(&self, advantage: &SeatAdvantage) -> String {
        let variant = &self.variants[advantage.variant];
        let shares = [advantage.most, advantage.least]
            .map(|player| variant.results.share(variant.results.wins(player)));
        let [high, low] = shares.map(|share| self.numbers.estimate(share, FigureUnit::Share).0);
        let [most, least] = [advantage.most, advantage.least].map(|player| variant.words.player(player));
        let id = if advantage.is_significant { "report-seats-unequal" } else { "report-seats-may-be-equal" };
        self.about(variant) + &tr!(self.language, id, most = most, least = least, high = high, low = low)
    }
}
