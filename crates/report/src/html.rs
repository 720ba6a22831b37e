//! The report as a page of its own, or as a part of another. Neither has a script, or loads anything.

use askama::Template;
use i18n::tr;

use crate::PlaytestReport;
use crate::chart::{self, Chart, Shape};
use crate::figures::{FigureRow, Section};
use crate::numbers::NumberFormat;
use crate::prose::Passage;
use crate::skill::SkillReport;

/// The style sheet that [`PlaytestReport::fragment`] needs. Each rule is for elements inside `.report`.
pub const STYLE: &str = include_str!("style.css");

/// Whether a file is a whole page as [`PlaytestReport::html`] writes it, in this release or an earlier one.
pub fn is_html_report(text: &str) -> bool {
    let body = text.strip_prefix("<!doctype html>\n").and_then(|page| page.split_once("</h1>\n"));
    body.is_some_and(|(_, body)| {
        body.starts_with("<div class=\"report\">\n<ul class=\"variants\">")
            && body.ends_with("</div>\n</html>\n")
    })
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    language: String,
    title: String,
    report: Body,
}

#[derive(Template)]
#[template(path = "report.html")]
struct Fragment {
    report: Body,
}

struct Body {
    variants: Vec<VariantKey>,
    is_comparison: bool,
    parts: Vec<Part>,
    numbers: NumberFormat,
}

impl Body {
    fn cells(&self, row: &FigureRow) -> Vec<(String, String)> {
        row.cells.iter().map(|&cell| self.numbers.cell(cell, row.unit)).collect()
    }
}

struct VariantKey {
    letter: String,
    colour: &'static str,
    description: String,
}

/// What one set of games has shown.
pub(crate) struct Part {
    pub heading: Option<String>,
    pub introduction: Option<String>,
    pub warnings: Vec<String>,
    pub verdicts: Vec<Passage>,
    pub charts: Vec<Chart>,
    pub sections: Vec<Section>,
    pub notes: Vec<String>,
}

impl PlaytestReport<'_> {
    /// A whole file.
    pub fn html(&self) -> String {
        let mut titles: Vec<_> = self.variants.iter().map(|variant| variant.words.title()).collect();
        titles.dedup();
        let title = tr!(self.language, "report-title", games = titles.join(" · "));
        Page { language: tr!(self.language, "report-language"), title, report: self.body() }.to_string()
    }

    /// One `<div class="report">` with the verdicts, the charts and the figures. It needs [`STYLE`].
    ///
    /// It is for players, so it has titles and words in place of ids, and no seeds or flags.
    pub fn fragment(&self) -> String {
        Fragment { report: self.for_players().body() }.to_string()
    }

    fn body(&self) -> Body {
        let variants = self.variants.iter().enumerate().map(|(index, variant)| VariantKey {
            letter: variant.letter.clone(),
            colour: chart::colour(index),
            description: self.describe(variant),
        });
        let plain = Part {
            heading: self.skill.is_some().then(|| tr!(self.language, "report-plain-games")),
            introduction: None,
            warnings: self.warnings(),
            verdicts: self.verdicts(),
            charts: self.charts(),
            sections: self.sections(),
            notes: self.notes(),
        };
        // A skill test comes first, since its answer would be hard to find below the long table.
        let parts = self.skill.as_deref().map(SkillReport::part).into_iter().chain([plain]).collect();
        Body {
            variants: variants.collect(),
            is_comparison: self.is_comparison(),
            parts,
            numbers: self.numbers,
        }
    }
}
