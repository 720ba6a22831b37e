//! The booklet for a terminal.

use render::{WIDTH, width, wrap};

use crate::Booklet;
use crate::block::{Block, ClauseText, Figure, FigureKind};

const INDENT: &str = "  ";
const GAP: usize = 4;

impl Booklet {
    pub fn text(&self) -> String {
        let parts = [underlined(&self.title, "=")].into_iter().chain(self.blocks.iter().map(block));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

fn underlined(text: &str, rule: &str) -> String {
    format!("{}\n{}", wrap(text, "", ""), rule.repeat(width(text).min(WIDTH)))
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => underlined(text, "-"),
        Block::Rule { label, name, origin } => {
            let origin = origin.as_ref().map_or(String::new(), |origin| format!("  [{origin}]"));
            wrap(&(format!("{label} {name}").trim_end().to_owned() + &origin), "", INDENT)
        }
        Block::Text(text) | Block::Key { in_text: Some(text), .. } => wrap(text, INDENT, INDENT),
        Block::Ruling { label, text } => wrap(&format!("{label}: {text}"), "  | ", "  | "),
        Block::Amendment(text) => wrap(text, "  ! ", "  ! "),
        Block::Aside(text) => wrap(&format!("({text})"), INDENT, INDENT),
        Block::Table { rows, .. } => lines(rows.iter().flat_map(|row| {
            let (head, rest) = row.split_at(row.len().min(2));
            let head = wrap(head.join(": ").trim_end_matches(": "), INDENT, "    ");
            let rest = rest.iter().filter(|text| !text.is_empty()).map(|text| wrap(text, "      ", "      "));
            [head].into_iter().chain(rest)
        })),
        Block::Law(clauses) => lines(clauses.iter().map(|it| wrap(&clause(it), "      ", "          "))),
        Block::Figures(FigureKind::Diagram, figures) if figures.iter().all(|it| it.in_words().is_empty()) => {
            side_by_side(figures)
        }
        Block::Figures(_, figures) => figures.iter().map(figure).collect::<Vec<_>>().join("\n\n"),
        Block::Key { .. } | Block::Legend(_) => String::new(),
    }
}

pub(crate) fn clause(clause: &ClauseText) -> String {
    clause.off.as_ref().map_or(clause.text.clone(), |off| format!("[{off}] {}", clause.text))
}

/// A board keeps all the width that it has in play, so it is not indented.
fn figure(figure: &Figure) -> String {
    let wrapped = |text: &str| if text.is_empty() { String::new() } else { wrap(text, INDENT, INDENT) };
    lines([wrapped(&figure.title), figure.drawing.clone(), wrapped(&figure.in_words())])
}

fn side_by_side(figures: &[Figure]) -> String {
    let mut bands: Vec<Vec<String>> = Vec::new();
    for figure in figures {
        let column: Vec<_> = [figure.title.as_str()].into_iter().chain(figure.drawing.lines()).collect();
        let widest = column.iter().map(|line| width(line)).max().unwrap_or(0);
        if bands.last().is_none_or(|band| width(&band[0]) + widest > WIDTH) {
            bands.push(vec![INDENT.into(); column.len()]);
        }
        for (line, part) in bands.last_mut().into_iter().flatten().zip(column) {
            *line += &format!("{part}{}", " ".repeat(widest + GAP - width(part)));
        }
    }
    let band = |band: &Vec<String>| band.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n");
    bands.iter().map(band).collect::<Vec<_>>().join("\n\n")
}
