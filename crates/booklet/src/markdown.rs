//! The booklet as Markdown. Its pictures are drawn in characters, so that it stays one file.

use crate::block::{Block, Figure};
use crate::{Booklet, text};

impl Booklet {
    pub fn markdown(&self) -> String {
        let parts =
            [format!("# {}", escape(&self.title))].into_iter().chain(self.blocks.iter().flat_map(block));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

fn block(block: &Block) -> Vec<String> {
    let row =
        |cells: &Vec<String>| cells.iter().fold("|".into(), |row, cell| format!("{row} {} |", escape(cell)));
    match block {
        Block::Heading(text) => vec![format!("## {}", escape(text))],
        Block::Rule { label, name, origin } => {
            let heading = format!("### {}", escape(&format!("{label} {name}")));
            [heading].into_iter().chain(origin.iter().map(|origin| format!("*{}*", escape(origin)))).collect()
        }
        Block::Text(text) | Block::Key { in_text: Some(text), .. } => vec![escape(text)],
        Block::Ruling { label, text } => vec![format!("> **{label}:** {}", escape(text))],
        Block::Amendment(text) => vec![format!("**{}**", escape(text))],
        Block::Aside(text) => vec![format!("*{}*", escape(text))],
        Block::Table { head, rows } => {
            let lines = [row(head), "|---".repeat(head.len()) + "|"].into_iter().chain(rows.iter().map(row));
            vec![lines.collect::<Vec<_>>().join("\n")]
        }
        Block::Law(clauses) => vec![fenced(&clauses.iter().map(text::clause).collect::<Vec<_>>().join("\n"))],
        Block::Figures(_, figures) => figures.iter().flat_map(figure).collect(),
        Block::Key { .. } | Block::Legend(_) => Vec::new(),
    }
}

fn figure(figure: &Figure) -> [String; 3] {
    let title =
        if figure.title.is_empty() { String::new() } else { format!("**{}**", escape(&figure.title)) };
    [title, fenced(&figure.drawing), escape(&figure.in_words())]
}

/// The fence is longer than any that the text has in it.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    if text.is_empty() { String::new() } else { format!("{fence}text\n{text}\n{fence}") }
}

/// One line in which nothing is markup, a list or a link.
fn escape(text: &str) -> String {
    let (line, mut out) = (text.split_whitespace().collect::<Vec<_>>().join(" "), String::new());
    for (at, sign) in line.char_indices() {
        let opens_list = match sign {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at > 0 && line[..at].bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if opens_list || "\\`*_[]<>#|&~$".contains(sign) || line[at..].starts_with("://") {
            out.push('\\');
        }
        out.push(sign);
    }
    out
}
