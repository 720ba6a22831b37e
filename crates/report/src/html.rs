//! The report as a page of its own, or as a part of another. Neither has a script, or loads anything.

use i18n::tr;
use pictures::escape;
use playtest::Distribution;

use crate::PlaytestReport;
use crate::chart::{self, IntervalBar};
use crate::figures::Section;
use crate::numbers::FigureUnit;
use crate::prose::Passage;
use crate::variant::Variant;

/// The style sheet that [`PlaytestReport::fragment`] needs. Each rule is for elements inside `.report`.
pub const STYLE: &str = include_str!("style.css");

const PAGE_STYLE: &str = ":root { color-scheme: light dark; }
body { max-width: 60em; margin: 2em auto; padding: 0 1em; font-family: system-ui, sans-serif; }";

/// Whether a file is a whole page as [`PlaytestReport::html`] writes it, in this release or an earlier one.
pub fn is_html_report(text: &str) -> bool {
    let body = text.strip_prefix("<!doctype html>\n").and_then(|page| page.split_once("</h1>\n"));
    body.is_some_and(|(_, body)| {
        body.starts_with("<div class=\"report\">\n<ul class=\"variants\">")
            && body.ends_with("</div>\n</html>\n")
    })
}

/// Each text in an element of its own.
pub(crate) fn each(tag: &str, attributes: &str, texts: &[String]) -> String {
    texts.iter().map(|text| format!("<{tag}{attributes}>{}</{tag}>\n", escape(text))).collect()
}

impl<'a> PlaytestReport<'a> {
    /// A whole file.
    pub fn html(&self) -> String {
        let mut titles: Vec<_> = self.variants.iter().map(|variant| variant.words.title()).collect();
        titles.dedup();
        let title = escape(&tr!(self.language, "report-title", games = titles.join(" · ")));
        let (language, body) = (tr!(self.language, "report-language"), self.fragment());
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n\
             <style>\n{PAGE_STYLE}\n{STYLE}</style>\n<h1>{title}</h1>\n{body}</html>\n"
        )
    }

    /// One `<div class="report">` with the verdicts, the charts and the figures. It needs [`STYLE`].
    pub fn fragment(&self) -> String {
        let variants = self.variants.iter().enumerate();
        let variants = variants
            .map(|(index, it)| format!("<li>{} {}</li>\n", self.key(index), escape(&self.describe(it))));
        // A skill test comes first, since its answer would be hard to find below the long table.
        let plain_heading = format!("<h2>{}</h2>\n", tr!(self.language, "report-plain-games"));
        format!(
            "<div class=\"report\">\n<ul class=\"variants\">\n{}</ul>\n{}{}{}</div>\n",
            variants.collect::<String>(),
            self.skill.as_ref().map_or(String::new(), |skill| skill.html() + &plain_heading),
            self.part(&self.warnings(), self.verdicts(), &self.charts(), self.sections()),
            each("p", " class=\"note\"", &self.notes()),
        )
    }

    /// What one set of games has shown.
    pub(crate) fn part(
        &self,
        warnings: &[String],
        verdicts: Vec<Passage>,
        charts: &str,
        sections: Vec<Section>,
    ) -> String {
        let verdicts = verdicts.into_iter().map(|(heading, sentences)| {
            format!("<h3>{}</h3>\n<ul>\n{}</ul>\n", escape(&heading), each("li", "", &sentences))
        });
        format!(
            "{}{}<div class=\"charts\">\n{charts}</div>\n<div class=\"figures\">{}</div>\n",
            each("p", " class=\"warning\"", warnings),
            verdicts.collect::<String>(),
            self.table(sections),
        )
    }

    /// A variant's colour and letter, if there are others to tell it from.
    fn key(&self, variant: usize) -> String {
        if !self.is_comparison() {
            return String::new();
        }
        let (colour, letter) = (chart::colour(variant), &self.variants[variant].letter);
        format!(
            "<svg class=\"swatch\" viewBox=\"0 0 1 1\" aria-hidden=\"true\">\
             <rect width=\"1\" height=\"1\" fill=\"{colour}\"/></svg><b>{letter}</b>"
        )
    }

    fn played(&self) -> impl Iterator<Item = (usize, &Variant<'a>)> {
        self.variants.iter().enumerate().filter(|(_, variant)| variant.results.games() > 0)
    }

    pub(crate) fn histogram_of(
        &self,
        title: &str,
        of: impl Fn(&Variant<'a>) -> Option<&'a Distribution>,
    ) -> String {
        let series: Vec<_> = self.played().filter_map(|(index, it)| Some((index, of(it)?))).collect();
        if series.is_empty() { String::new() } else { chart::histogram(title, &series, self.numbers) }
    }

    fn charts(&self) -> String {
        let title = tr!(self.language, "report-chart-turns");
        let mut charts = self.histogram_of(&title, |variant| Some(&variant.results.turns));
        let mut draw = |title: String, bars: Vec<IntervalBar>, unit| {
            if bars.len() > 1 {
                charts += &chart::intervals(&title, &bars, unit, self.numbers);
            }
        };
        let means = self.played().map(|(variant, it)| IntervalBar {
            label: it.letter.clone(),
            variant,
            figure: it.results.turns.mean(),
        });
        draw(tr!(self.language, "report-chart-mean-turns"), means.collect(), FigureUnit::Mean);
        draw(tr!(self.language, "report-chart-wins"), self.outcome_bars(), FigureUnit::Share);
        for (name, word) in self.measures() {
            let title = tr!(self.language, "report-chart-measure", measure = word);
            charts += &self.histogram_of(&title, |variant| variant.measure(name));
        }
        charts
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

    fn table(&self, sections: Vec<Section>) -> String {
        let mut table = String::from("<table>\n");
        if self.is_comparison() {
            let keys = (0..self.variants.len())
                .map(|it| format!("<th scope=\"col\" colspan=\"2\">{}</th>", self.key(it)));
            table += &format!("<thead><tr><td></td>{}</tr></thead>\n", keys.collect::<String>());
        }
        for section in sections {
            let (columns, title) = (1 + 2 * self.variants.len(), escape(&section.title));
            table += &format!("<tbody><tr class=\"section\"><th colspan=\"{columns}\">{title}</th></tr>\n");
            for row in section.rows {
                let cells = row.cells.iter().map(|&cell| {
                    let (figure, interval) = self.numbers.cell(cell, row.unit);
                    format!("<td>{figure}</td><td class=\"interval\">{interval}</td>")
                });
                let (label, cells) = (escape(&row.label), cells.collect::<String>());
                table += &format!("<tr><th scope=\"row\">{label}</th>{cells}</tr>\n");
            }
            table += "</tbody>\n";
        }
        table + "</table>"
    }
}
