//! The booklet as one page to read or print, with no script and nothing to fetch.

mod sheet;
mod units;

use pictures::{LegendItem, escape};

use crate::Booklet;
use crate::block::{Block, ClauseText, Figure, FigureKind};
use units::{Item, Unit, units};

const STYLE: &str = include_str!("booklet.css");

impl Booklet {
    pub fn html(&self) -> String {
        let (title, language) = (escape(&self.title), &self.language);
        let body: String =
            units(&self.blocks).iter().map(unit).chain(self.sheet.iter().map(sheet::html)).collect();
        format!(
            "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n{body}</body>\n</html>\n"
        )
    }
}

fn unit(unit: &Unit) -> String {
    let item = |item: &Item| match item {
        Item::Block(only) => block(only),
        Item::Row(kind, figures) => figure_row(*kind, figures.iter().copied()),
        Item::Illustrated(blocks, picture) => {
            let text: String = blocks.iter().map(|it| block(it) + "\n").collect();
            format!("<div class=\"illustrated\"><div>\n{text}</div>\n{}</div>", figure(picture))
        }
    };
    let class = if unit.is_unbroken { " class=\"unbroken\"" } else { "" };
    format!("<div{class}>\n{}</div>\n", unit.items.iter().map(|it| item(it) + "\n").collect::<String>())
}

fn figure_row<'a>(kind: FigureKind, figures: impl IntoIterator<Item = &'a Figure>) -> String {
    let class = match kind {
        FigureKind::SetUp => "set-up",
        FigureKind::Diagram => "diagrams",
        FigureKind::Example => "examples",
    };
    format!("<div class=\"{class}\">\n{}</div>", figures.into_iter().map(figure).collect::<String>())
}

fn block(block: &Block) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>", escape(text)),
        Block::Rule { label, name, origin } => {
            let origin =
                origin.as_ref().map_or(String::new(), |it| format!(" <small>{}</small>", escape(it)));
            format!("<h3><b>{}</b> {}{origin}</h3>", escape(label), escape(name))
        }
        Block::Text(text) => format!("<p>{}</p>", escape(text)),
        Block::Ruling { label, text } => format!("<aside><b>{}:</b> {}</aside>", escape(label), escape(text)),
        Block::Amendment(text) => format!("<p class=\"amendment\">{}</p>", escape(text)),
        Block::Aside(text) => format!("<p class=\"aside\">{}</p>", escape(text)),
        Block::Key { in_pictures, .. } => format!("<p class=\"aside key\">{}</p>", escape(in_pictures)),
        Block::Table { head, rows } => {
            let rows: String = rows.iter().map(|cells| row("td", cells)).collect();
            format!("<table>\n<thead>{}</thead>\n{rows}</table>", row("th", head))
        }
        Block::Law(clauses) => {
            format!("<ul class=\"law\">{}</ul>", clauses.iter().map(clause).collect::<String>())
        }
        Block::Figures(kind, figures) => figure_row(*kind, figures),
        Block::Legend(items) => legend(items),
    }
}

fn legend(items: &[LegendItem]) -> String {
    let items: String =
        items.iter().map(|it| format!("<li>{}<span>{}</span></li>", it.svg, escape(&it.text))).collect();
    if items.is_empty() { items } else { format!("<ul class=\"legend\">{items}</ul>") }
}

fn clause(clause: &ClauseText) -> String {
    match &clause.off {
        Some(off) => format!("<li><s>{}</s> <i>{}</i></li>", escape(&clause.text), escape(off)),
        None => format!("<li>{}</li>", escape(&clause.text)),
    }
}

fn figure(figure: &Figure) -> String {
    let pictures: String = figure.pictures.iter().map(|picture| picture.svg()).collect();
    let title =
        if figure.title.is_empty() { String::new() } else { format!("<b>{}</b> ", escape(&figure.title)) };
    let caption: String = figure.caption.iter().map(|it| format!("<span>{}</span> ", escape(it))).collect();
    let class = if figure.pictures.len() > 1 { " class=\"pair\"" } else { "" };
    format!("<figure{class}><div>{pictures}</div><figcaption>{title}{caption}</figcaption></figure>\n")
}
