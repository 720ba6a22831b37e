//! Numbers as people write them, with no more digits than the confidence interval supports.

use i18n::tr;
use playtest::Statistic;
use render::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureUnit {
    Whole,
    Mean,
    /// From 0 to 1, shown in per cent.
    Share,
}

#[derive(Clone, Copy)]
pub(crate) struct NumberFormat(pub Language);

/// The decimals that show the first digit of a small number; at least one.
pub(crate) fn decimals_for(size: f64) -> usize {
    if size > 0.0 { (-size.log10()).ceil().clamp(1.0, 6.0) as usize } else { 1 }
}

impl NumberFormat {
    pub fn whole(self, number: u64) -> String {
        self.fixed(number as f64, 0)
    }

    pub fn fixed(self, number: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", number.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let sign =
            if number < 0.0 && digits.contains(|digit| matches!(digit, '1'..='9')) { "−" } else { "" };
        let point = if decimals > 0 { tr!(self.0, "report-decimal-separator") } else { String::new() };
        format!("{sign}{}{point}{fraction}", groups.join(&*tr!(self.0, "report-thousands-separator")))
    }

    pub fn percent(self, share: f64, decimals: usize) -> String {
        tr!(self.0, "report-percent", number = self.fixed(share * 100.0, decimals))
    }

    /// A number with the decimals that tell it from another that is `gap` away.
    pub fn rounded_for_gap(self, number: f64, gap: f64, unit: FigureUnit) -> String {
        match unit {
            FigureUnit::Whole => self.fixed(number, 0),
            FigureUnit::Mean => self.fixed(number, decimals_for(gap.abs())),
            FigureUnit::Share => self.percent(number, decimals_for(gap.abs() * 100.0)),
        }
    }

    /// As [`Self::estimate`], with a dash for a variant that has no such figure.
    pub fn cell(self, cell: Option<Statistic>, unit: FigureUnit) -> (String, String) {
        cell.map_or(("–".into(), String::new()), |figure| self.estimate(figure, unit))
    }

    /// The figure, and its interval or else nothing.
    pub fn estimate(self, estimate: Statistic, unit: FigureUnit) -> (String, String) {
        let Some((low, high)) = estimate.interval.filter(|(low, high)| low < high) else {
            return (self.rounded_for_gap(estimate.value, 0.0, unit), String::new());
        };
        let margin = (high - low) / 2.0;
        let end = |end: f64| match unit {
            FigureUnit::Share => self.fixed(end * 100.0, decimals_for(margin * 100.0)),
            _ => self.rounded_for_gap(end, margin, unit),
        };
        let id = if low < 0.0 { "report-interval-from-negative" } else { "report-interval" };
        (
            self.rounded_for_gap(estimate.value, margin, unit),
            tr!(self.0, id, low = end(low), high = end(high)),
        )
    }
}
