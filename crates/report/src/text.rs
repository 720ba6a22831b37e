//! The report for a terminal.

use i18n::tr;
use render::{WIDTH, width, wrap};

use crate::PlaytestReport;
use crate::bins::Bins;
use crate::figures::Section;
use crate::prose::Passage;
use crate::variant::overlays;

const HISTOGRAM_ROWS: u64 = 14;
/// The columns of a histogram's longest bar, which is as wide as a common cell.
const BAR: f64 = 12.0;
/// A longer label gets a line of its own.
const WIDEST_LABEL: usize = 26;
const GAP: usize = 3;

/// A label, and for each variant a figure and what follows it. A heading has no cells.
struct TableLine {
    label: String,
    cells: Vec<(String, String)>,
}

fn spaces(columns: usize, text: &str) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

fn bar(length: f64) -> String {
    let eighths = (length * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn passage((heading, sentences): Passage) -> Vec<String> {
    let sentences = sentences.iter().map(|sentence| wrap(sentence, "  ", "    "));
    [wrap(&heading, "", "")].into_iter().chain(sentences).collect()
}

impl PlaytestReport<'_> {
    pub fn text(&self) -> String {
        let described = self.variants.iter().map(|variant| match self.is_comparison() {
            true => wrap(&self.describe(variant), &format!("{}  ", variant.letter), "   "),
            false => wrap(&self.describe(variant), "", "  "),
        });
        let plain = |sentences: Vec<String>| sentences.iter().map(|each| wrap(each, "", "")).collect();
        let mut blocks: Vec<Vec<String>> = vec![described.collect(), plain(self.warnings())];
        blocks.extend(self.tables(self.sections()));
        blocks.extend(self.verdicts().into_iter().map(passage));
        if let Some(skill) = &self.skill {
            blocks.extend([plain(vec![skill.describe()]), plain(skill.warnings())]);
            blocks.extend(self.tables(skill.sections()));
            blocks.extend(skill.verdicts().into_iter().map(passage));
            blocks.push(plain(vec![skill.notes().join(" ")]));
        }
        let is_partial = self.variants.iter().any(|it| it.results.paragraph_stats.games < it.results.games());
        let mut notes = self.notes();
        notes.extend(is_partial.then(|| tr!(self.language, "report-hint-sample")));
        blocks.push(plain(vec![notes.join(" ")]));
        if let [only] = &self.variants[..]
            && overlays(only.game()).next().is_some()
        {
            let hint = tr!(self.language, "report-hint-compare");
            blocks.push(plain(vec![hint]));
        }
        let mut seats = self.variants.iter().flat_map(|variant| &variant.results.plan.seats);
        if self.skill.is_none() && seats.all(|seat| seat.is_uniform()) {
            let hint = tr!(self.language, "report-hint-skill");
            blocks.push(vec![hint]);
        }
        blocks.retain(|block| !block.is_empty());
        blocks.iter().map(|block| block.join("\n") + "\n").collect::<Vec<_>>().join("\n")
    }

    fn lines(&self, sections: Vec<Section>) -> Vec<TableLine> {
        let mut lines = Vec::new();
        for section in sections {
            lines.push(TableLine { label: section.title, cells: Vec::new() });
            lines.extend(section.rows.into_iter().map(|row| {
                let shown = |&cell| self.numbers.cell(cell, row.unit);
                TableLine { label: format!("  {}", row.label), cells: row.cells.iter().map(shown).collect() }
            }));
            if section.key == "turns" {
                lines.extend(self.histogram());
            }
        }
        lines
    }

    fn histogram(&self) -> Vec<TableLine> {
        let turns = self.variants.iter().map(|variant| &variant.results.turns);
        let bins = Bins::over(turns.clone(), HISTOGRAM_ROWS);
        let shares: Vec<_> = turns.map(|turns| bins.shares(turns)).collect();
        let tallest = shares.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
        let rows = (0..bins.count).map(|bin| {
            let cell =
                |shares: &Vec<f64>| (self.numbers.percent(shares[bin], 1), bar(shares[bin] / tallest * BAR));
            TableLine { label: format!("  {}", bins.label(bin)), cells: shares.iter().map(cell).collect() }
        });
        let label = tr!(self.language, "report-chart-turns");
        [TableLine { label, cells: Vec::new() }].into_iter().chain(rows).collect()
    }

    /// One table, or several if the variants do not fit side by side.
    fn tables(&self, sections: Vec<Section>) -> Vec<Vec<String>> {
        let lines = self.lines(sections);
        let rows = || lines.iter().filter(|line| !line.cells.is_empty());
        let labels = rows().map(|row| width(&row.label)).filter(|&columns| columns <= WIDEST_LABEL).max();
        let Some(labels) = labels else { return Vec::new() };
        let cells = || rows().flat_map(|row| &row.cells);
        let figures = GAP + cells().map(|cell| width(&cell.0)).max().unwrap_or(0);
        let rests = cells().map(|cell| width(&cell.1)).max().unwrap_or(0);
        let show = |label: &str, cells: &[(String, String)]| {
            if cells.is_empty() {
                return wrap(label, "", "");
            }
            let padding = if width(label) > labels {
                format!("\n{}", spaces(labels, ""))
            } else {
                spaces(labels, label)
            };
            let cells = cells.iter().map(|(figure, rest)| {
                format!("{}{figure} {rest}{}", spaces(figures, figure), spaces(rests, rest))
            });
            format!("{label}{padding}{}", cells.collect::<String>()).trim_end().to_owned()
        };
        let per_table = ((WIDTH - labels) / (figures + 1 + rests)).max(1);
        let table = |first: usize| {
            let shown = first..self.variants.len().min(first + per_table);
            let letters: Vec<_> =
                self.variants[shown.clone()].iter().map(|it| (it.letter.clone(), String::new())).collect();
            let body =
                lines.iter().map(|line| show(&line.label, line.cells.get(shown.clone()).unwrap_or(&[])));
            self.is_comparison().then(|| show("", &letters)).into_iter().chain(body).collect()
        };
        (0..self.variants.len()).step_by(per_table).map(table).collect()
    }
}
