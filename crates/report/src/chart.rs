//! Where the shapes of a chart lie. `chart.svg` draws them with no ids or styles, and in the page's colour of text.

use std::fmt;

use playtest::{Distribution, Statistic};

use crate::bins::Bins;
use crate::numbers::{FigureUnit, NumberFormat};

pub(crate) const WIDTH: f64 = 440.0;
const MAX_BINS: u64 = 40;
/// With more variants than this, bars would be too thin, and each gets a line.
const MAX_BARS: usize = 3;
/// Letters of a row's label that fit beside a chart.
const LONGEST_LABEL: usize = 16;

/// Okabe and Ito's colours, which most people can tell apart.
pub(crate) fn colour(variant: usize) -> &'static str {
    ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#888888"][variant % 7]
}

pub(crate) struct Chart {
    pub title: String,
    pub height: f64,
    /// In the order in which they are drawn.
    pub shapes: Vec<Shape>,
}

pub(crate) enum Shape {
    Text { x: f64, y: f64, anchor: &'static str, text: String },
    GridLine { from: Point, to: Point },
    Line { points: Vec<Point>, colour: &'static str },
    Column { x: f64, y: f64, width: f64, height: f64, colour: &'static str, tip: String },
    Bar { from: Point, to: Point, colour: &'static str },
    Whisker { from: Point, to: Point },
}

pub(crate) struct Point(f64, f64);

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1},{:.1}", self.0, self.1)
    }
}

/// One row of an interval chart.
pub(crate) struct IntervalBar {
    pub label: String,
    pub variant: usize,
    pub figure: Statistic,
}

/// Round marks from 0 that reach `most`.
struct Scale {
    step: f64,
    steps: usize,
}

impl Scale {
    fn to(most: f64) -> Scale {
        let most = if most > 0.0 { most } else { 1.0 };
        let power = 10f64.powf((most / 5.0).log10().floor());
        let step =
            [1.0, 2.0, 5.0].into_iter().find(|step| step * power * 5.0 >= most).unwrap_or(10.0) * power;
        Scale { step, steps: (most / step).ceil() as usize }
    }

    /// From 0 to 1 along the axis.
    fn along(&self, value: f64) -> f64 {
        value / (self.step * self.steps as f64)
    }

    fn marks(&self, numbers: NumberFormat, unit: FigureUnit) -> impl Iterator<Item = (f64, String)> {
        (0..=self.steps).map(move |mark| {
            let value = self.step * mark as f64;
            let decimals = |step: f64| (-step.log10() - 1e-9).ceil().max(0.0) as usize;
            let label = match unit {
                FigureUnit::Share => numbers.percent(value, decimals(self.step * 100.0)),
                _ => numbers.fixed(value, decimals(self.step)),
            };
            (self.along(value), label)
        })
    }
}

fn text(x: f64, y: f64, anchor: &'static str, text: String) -> Shape {
    Shape::Text { x, y, anchor, text }
}

/// The share of games at each value, for each variant by its index.
pub(crate) fn histogram(title: String, series: &[(usize, &Distribution)], numbers: NumberFormat) -> Chart {
    let (left, right, top, bottom) = (48.0, WIDTH - 20.0, 10.0, 190.0);
    let bins = Bins::over(series.iter().map(|each| each.1), MAX_BINS);
    let shares: Vec<_> =
        series.iter().map(|(variant, values)| (colour(*variant), bins.shares(values))).collect();
    let scale = Scale::to(shares.iter().flat_map(|each| &each.1).copied().fold(0.0, f64::max));
    let (slot, y) = ((right - left) / bins.count as f64, |along: f64| bottom - along * (bottom - top));
    let mut shapes = Vec::new();
    for (along, label) in scale.marks(numbers, FigureUnit::Share) {
        shapes.push(Shape::GridLine { from: Point(left, y(along)), to: Point(right, y(along)) });
        shapes.push(text(left - 6.0, y(along) + 4.0, "end", label));
    }
    let every = [1, 2, 5].into_iter().find(|every| bins.count <= every * 9).unwrap_or(10) as u64;
    for bin in (0..bins.count).filter(|&bin| (bins.start(bin) / bins.width).is_multiple_of(every)) {
        // A bin of one value is named under its middle, and a wider one at its edge.
        let x = left + slot * (bin as f64 + if bins.width == 1 { 0.5 } else { 0.0 });
        let more = if bins.is_open && bin + 1 == bins.count { "+" } else { "" };
        shapes.push(text(x, bottom + 16.0, "middle", numbers.whole(bins.start(bin)) + more));
    }
    let thickness = (slot * 0.86 / shares.len() as f64).min(48.0);
    for (index, &(colour, ref values)) in shares.iter().enumerate() {
        let tops = values
            .iter()
            .enumerate()
            .map(|(bin, &share)| (bin, share, left + slot * (bin as f64 + 0.5), y(scale.along(share))));
        if shares.len() > MAX_BARS && bins.count > 1 {
            shapes.push(Shape::Line { points: tops.map(|(_, _, x, y)| Point(x, y)).collect(), colour });
            continue;
        }
        for (bin, share, middle, y) in tops.filter(|top| top.1 > 0.0) {
            let x = middle + thickness * (index as f64 - shares.len() as f64 / 2.0);
            // The rarest value still shows.
            let height = (bottom - y).max(1.0);
            let (y, tip) = (
                bottom - height,
                format!("{}: {}", bins.label(bin), numbers.rounded_for_gap(share, share, FigureUnit::Share)),
            );
            shapes.push(Shape::Column { x, y, width: thickness, height, colour, tip });
        }
    }
    Chart { title, height: bottom + 24.0, shapes }
}

/// A bar for each figure, with a whisker for its interval.
pub(crate) fn intervals(
    title: String,
    bars: &[IntervalBar],
    unit: FigureUnit,
    numbers: NumberFormat,
) -> Chart {
    let label = |bar: &IntervalBar| match bar.label.chars().count() > LONGEST_LABEL {
        true => bar.label.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
        false => bar.label.clone(),
    };
    let ends = |bar: &IntervalBar| bar.figure.interval.unwrap_or((bar.figure.value, bar.figure.value));
    let left = 14.0 + 7.5 * bars.iter().map(|bar| label(bar).chars().count()).max().unwrap_or(0) as f64;
    let (right, pitch) = (WIDTH - 56.0, 22.0);
    let scale = Scale::to(bars.iter().map(|bar| ends(bar).1).fold(0.0, f64::max));
    let (bottom, x) = (pitch * bars.len() as f64 + 6.0, |along: f64| left + along * (right - left));
    let mut shapes = Vec::new();
    for (along, mark) in scale.marks(numbers, unit) {
        shapes.push(Shape::GridLine { from: Point(x(along), 0.0), to: Point(x(along), bottom) });
        shapes.push(text(x(along), bottom + 16.0, "middle", mark));
    }
    for (row, bar) in bars.iter().enumerate() {
        let (y, colour) = (pitch * (row as f64 + 0.5) + 3.0, colour(bar.variant));
        let [low, value, high] = [ends(bar).0, bar.figure.value, ends(bar).1].map(|at| x(scale.along(at)));
        shapes.extend([
            Shape::Bar { from: Point(left, y), to: Point(value, y), colour },
            Shape::Whisker { from: Point(low, y), to: Point(high, y) },
            text(left - 6.0, y + 4.0, "end", label(bar)),
            text(high + 6.0, y + 4.0, "start", numbers.estimate(bar.figure, unit).0),
        ]);
    }
    Chart { title, height: bottom + 24.0, shapes }
}
