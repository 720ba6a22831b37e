//! What the word at the cursor means, and where that is said.

use std::ops::Range;

use diagnostics::{Sources, Span, printable};
use rules_check::{Symbol, SymbolKind};
use rules_format::Language;
use serde::Serialize;
use ts_rs::TS;

use crate::cursor::{Cursor, CursorContext};
use crate::document::Document;
use crate::model::Model;
use crate::{keys, keywords};

/// What to show about the word from `start` to `end`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hover {
    pub start: usize,
    pub end: usize,
    pub title: String,
    /// Plain, with code in backticks.
    pub text: String,
    pub code: Option<String>,
}

/// It keeps our own words apart from those of a rule file, which an editor must not take as markup.
#[derive(Default)]
pub struct Description {
    pub title: Option<String>,
    /// Our own words, with code in backticks.
    pub summary: Option<&'static str>,
    pub text: Option<String>,
    pub code: Option<String>,
    pub definition: Option<(Sources, Span)>,
}

impl Description {
    pub(crate) fn into_hover(self, typed: &str, word: Range<usize>) -> Hover {
        let parts: Vec<&str> = self.summary.into_iter().chain(self.text.as_deref()).collect();
        Hover {
            start: word.start,
            end: word.end,
            title: printable(self.title.as_deref().or(typed.get(word)).unwrap_or("")).to_string(),
            text: printable(&parts.join("\n\n")).to_string(),
            code: self.code.map(|code| printable(code.trim_end()).to_string()),
        }
    }
}

pub fn describe(
    cursor: &Cursor,
    model: &Model,
    document: &Document,
    language: Language,
) -> Option<Description> {
    let word = cursor.word.as_str();
    let fixed =
        |meaning| Description { title: Some(word.into()), summary: Some(meaning), ..Default::default() };
    match cursor.context {
        CursorContext::Key => {
            keys::under(&cursor.path()).iter().find(|(key, _)| *key == word).map(|it| fixed(it.1))
        }
        CursorContext::Law | CursorContext::Phrase | CursorContext::Name => {
            let property = keywords::property(word).filter(|_| cursor.after.trim_start().starts_with("of "));
            let built_in = || property.or(keywords::meaning(word)).or(keywords::property(word));
            match model.symbols.iter().find(|symbol| symbol.name == word && property.is_none()) {
                Some(symbol) => Some(of_symbol(symbol, model)),
                None => built_in().filter(|_| cursor.context != CursorContext::Name).map(fixed),
            }
        }
        CursorContext::Paragraph => of_paragraph(word, model),
        CursorContext::File => of_file(word, document, language),
        CursorContext::Truth | CursorContext::Prose => None,
    }
}

fn of_symbol(symbol: &Symbol, model: &Model) -> Description {
    let option = model.ruleset.options.get(&symbol.name).filter(|_| symbol.kind == SymbolKind::Option);
    Description {
        title: Some(symbol.name.clone()),
        summary: Some(symbol.kind.describe()),
        text: option.and_then(|option| option.text.as_ref()).map(|text| model.text(text)),
        code: Some(declaration(&model.sources, symbol.span)),
        definition: Some((model.sources.clone(), symbol.span)),
    }
}

fn of_paragraph(name: &str, model: &Model) -> Option<Description> {
    let index = model.ruleset.paragraphs.iter().position(|it| it.name.value == name)?;
    let paragraph = &model.ruleset.paragraphs[index];
    Some(Description {
        title: Some(format!("§{} {name}", paragraph.id.value)),
        summary: None,
        text: Some(model.paragraph_text(index)),
        code: paragraph.law.as_ref().map(|law| law.value.clone()),
        definition: Some((model.sources.clone(), paragraph.name.span)),
    })
}

fn of_file(name: &str, document: &Document, language: Language) -> Option<Description> {
    let mut sources = Sources::default();
    let header = rules_format::read_header(document, &document.resolve(name)?, &mut sources);
    let definition = Some((sources, Span::default()));
    Some(match header {
        Ok(header) => Description {
            title: Some(header.title.get(language).into()),
            text: Some(header.about.unwrap_or_default().get(language).into()),
            definition,
            ..Default::default()
        },
        Err(_) => Description { summary: Some("This file has errors."), definition, ..Default::default() },
    })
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
