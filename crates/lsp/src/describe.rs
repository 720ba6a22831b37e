//! What the word at the cursor means, and where that is said.

use diagnostics::{Sources, Span};
use lsp_types::Location;
use rules_check::{Symbol, SymbolKind};
use rules_format::Language::English;

use crate::cursor::{Cursor, CursorContext};
use crate::model::Model;
use crate::workspace::Workspace;
use crate::{keys, keywords};

pub struct Description {
    pub markdown: String,
    pub location: Option<Location>,
}

pub fn describe(cursor: &Cursor, model: &Model, workspace: &Workspace, path: &str) -> Option<Description> {
    let word = cursor.word.as_str();
    let fixed = |meaning: &str| Description { markdown: format!("**{word}**: {meaning}"), location: None };
    match cursor.context {
        CursorContext::Key => {
            keys::under(&cursor.path()).iter().find(|(key, _)| *key == word).map(|it| fixed(it.1))
        }
        CursorContext::Law | CursorContext::Phrase | CursorContext::Name => {
            let property = keywords::property(word).filter(|_| cursor.after.trim_start().starts_with("of "));
            let built_in = || property.or(keywords::meaning(word)).or(keywords::property(word));
            match model.symbols.iter().find(|symbol| symbol.name == word && property.is_none()) {
                Some(symbol) => Some(Description {
                    markdown: of_symbol(symbol, model),
                    location: workspace.locate(&model.sources, symbol.span),
                }),
                None => built_in().filter(|_| cursor.context != CursorContext::Name).map(fixed),
            }
        }
        CursorContext::Paragraph => {
            let index = model.ruleset.paragraphs.iter().position(|it| it.name.value == word)?;
            let paragraph = &model.ruleset.paragraphs[index];
            let title = as_text(&format!("§{} {word}", paragraph.id.value));
            let law = paragraph.law.as_ref().map_or(String::new(), |law| as_code(&law.value));
            Some(Description {
                markdown: format!("**{title}**\n\n{}{law}", as_text(&model.paragraph_text(index))),
                location: workspace.locate(&model.sources, paragraph.name.span),
            })
        }
        CursorContext::File => {
            let mut sources = Sources::default();
            let header =
                rules_format::read_header(workspace, &workspace.resolve(word, path)?, &mut sources).ok();
            let markdown = header.map_or("This file has errors.".into(), |header| {
                let about = as_text(header.about.unwrap_or_default().get(English));
                format!("**{}**\n\n{about}", as_text(header.title.get(English)))
            });
            Some(Description { markdown, location: workspace.locate(&sources, Span::default()) })
        }
        CursorContext::Truth | CursorContext::Prose => None,
    }
}

fn of_symbol(symbol: &Symbol, model: &Model) -> String {
    let mut markdown = format!("**{}**: {}", as_text(&symbol.name), symbol.kind.describe());
    let option = model.ruleset.options.get(&symbol.name).filter(|_| symbol.kind == SymbolKind::Option);
    if let Some(text) = option.and_then(|option| option.text.as_ref()) {
        markdown += &format!("\n\n{}", as_text(&model.text(text)));
    }
    markdown + &as_code(&declaration(&model.sources, symbol.span))
}

/// The line of a span, and those under it that are indented further.
fn declaration(sources: &Sources, span: Span) -> String {
    let text = sources.get(span.file).map_or("", |source| &source.text);
    let mut lines = text.lines().skip(sources.line_column(span).0 - 1);
    let first = lines.next().unwrap_or("");
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let further = lines.take_while(|line| indent(line) > indent(first)).take(10);
    [first].into_iter().chain(further).map(|line| &line[indent(first)..]).collect::<Vec<_>>().join("\n")
}

/// Words from a rule file must not become links or pictures.
fn as_text(text: &str) -> String {
    let escape = |c: char| "\\`*[]<>&".contains(c).then_some('\\').into_iter().chain([c]);
    diagnostics::printable(text).chars().flat_map(escape).collect()
}

fn as_code(code: &str) -> String {
    format!("\n\n```\n{}\n```", diagnostics::printable(code.trim_end()).replace('`', "'"))
}
