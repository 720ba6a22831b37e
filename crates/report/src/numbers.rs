//! Numbers as people write them, with no more digits than the games can vouch for.

use playtest::Estimate;
use render::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Whole,
    Mean,
    /// From 0 to 1, shown in per cent.
    Share,
}

#[derive(Clone, Copy)]
pub(crate) struct Numbers(pub Language);

/// The decimals that show the first digit of a small number; at least one.
fn decimals_for(size: f64) -> usize {
    if size > 0.0 { (-size.log10()).ceil().clamp(1.0, 6.0) as usize } else { 1 }
}

impl Numbers {
    pub fn pick<T>(self, english: T, slovak: T) -> T {
        match self.0 {
            Language::English => english,
            Language::Slovak => slovak,
        }
    }

    pub fn whole(self, number: u64) -> String {
        self.fixed(number as f64, 0)
    }

    pub fn fixed(self, number: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", number.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let sign =
            if number < 0.0 && digits.contains(|digit| matches!(digit, '1'..='9')) { "−" } else { "" };
        let point = if decimals > 0 { self.pick(".", ",") } else { "" };
        format!("{sign}{}{point}{fraction}", groups.join(self.pick(",", "\u{a0}")))
    }

    pub fn percent(self, share: f64, decimals: usize) -> String {
        self.fixed(share * 100.0, decimals) + self.pick("%", "\u{a0}%")
    }

    /// A number with the decimals that tell it from another that is `gap` away.
    pub fn beside(self, number: f64, gap: f64, unit: Unit) -> String {
        match unit {
            Unit::Whole => self.fixed(number, 0),
            Unit::Mean => self.fixed(number, decimals_for(gap.abs())),
            Unit::Share => self.percent(number, decimals_for(gap.abs() * 100.0)),
        }
    }

    /// As [`Self::estimate`], with a dash for a variant that has no such figure.
    pub fn cell(self, cell: Option<Estimate>, unit: Unit) -> (String, String) {
        cell.map_or(("–".into(), String::new()), |figure| self.estimate(figure, unit))
    }

    /// The figure, and its interval or else nothing.
    pub fn estimate(self, estimate: Estimate, unit: Unit) -> (String, String) {
        let Some((low, high)) = estimate.interval.filter(|(low, high)| low < high) else {
            return (self.beside(estimate.value, 0.0, unit), String::new());
        };
        let reach = (high - low) / 2.0;
        let end = |end: f64| match unit {
            Unit::Share => self.fixed(end * 100.0, decimals_for(reach * 100.0)),
            _ => self.beside(end, reach, unit),
        };
        (self.beside(estimate.value, reach, unit), format!("({}–{})", end(low), end(high)))
    }
}
