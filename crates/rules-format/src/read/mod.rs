//! One file: bytes, then text, then a tree of nodes, then a document.

mod damage;
mod decode;
mod deserializer;
mod mismatch;
mod node;
mod parts;
mod scalar;
mod slips;
mod syntax;
mod tree;
mod validate;

use diagnostics::{Code, Diagnostic, FileId, Sources, Span};
use serde::de::DeserializeOwned;

pub use decode::{Undecodable, decode};
pub(crate) use deserializer::typed;
pub(crate) use node::{Node, Shape};

use crate::document::Document;
use crate::problems::Problems;
use crate::{FORMAT, File, limits};

/// The decoded text of the file that is being read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Page<'a> {
    file: FileId,
    text: &'a str,
}

impl Page<'_> {
    fn span(self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: start as u32, end: end as u32 }
    }

    /// The place of `part`, which is a slice of the text.
    fn span_of(self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.span(start, start + part.len())
    }
}

pub(crate) fn read(file: &File, sources: &mut Sources) -> Result<(Node, Document), Vec<Diagnostic>> {
    if file.bytes.len() > limits::FILE_BYTES {
        let span = Span { file: sources.add(&file.name, ""), start: 0, end: 0 };
        let message = format!("a rule file may have {} KiB at most", limits::FILE_BYTES / 1024);
        return Err(vec![Diagnostic::error(Code::FileTooLarge, span, message)]);
    }
    let text = decode(&file.bytes).map_err(|error| vec![error.diagnostic(&file.name, sources)])?;
    let page = Page { file: sources.add(&file.name, &text), text: &text };

    if let Some(line) = text.lines().find(|line| line.starts_with("saved_format:")) {
        let message = "this is a saved game, not a rule file";
        let help = "go on with it by `pravidla play --resume`, or see it again by `pravidla replay`";
        return Err(vec![Diagnostic::error(Code::WrongKindOfFile, page.span_of(line), message).help(help)]);
    }
    // A later format may be written in ways that this one refuses, so its line is looked for first.
    if let Some(rest) = text.lines().find_map(|line| line.strip_prefix("format:")) {
        let number = rest.split('#').next().unwrap_or(rest).trim().trim_matches(['"', '\'']);
        refuse_later_format(number, page.span_of(number))?;
    }
    let mut problems = Problems::default();
    let root = tree::parse(page, &mut problems)?;
    if let Some(format) = root.get("format").and_then(|(_, value)| value.text()) {
        refuse_later_format(&format.value, format.span)?;
    }
    let document = typed(&root, page, &mut problems);
    validate::validate(&root, &document, &mut problems);
    problems.check()?;
    Ok((root, document))
}

/// Reads another sort of YAML file within the limits of a rule file. `T` is made of structs, options, lists,
/// [`crate::Map`]s, truths and [`diagnostics::Text`]s, and `text` is the text of `file`.
pub fn read_yaml<T: DeserializeOwned + Default>(file: FileId, text: &str) -> Result<T, Vec<Diagnostic>> {
    let (page, mut problems) = (Page { file, text }, Problems::default());
    let root = tree::parse(page, &mut problems)?;
    let value = typed(&root, page, &mut problems);
    problems.check().map(|()| value)
}

fn refuse_later_format(format: &str, span: Span) -> Result<(), Vec<Diagnostic>> {
    let is_number = format.chars().all(|c| c.is_ascii_digit() || c == '.');
    if !(is_number && format.parse::<f64>().is_ok_and(|number| number > f64::from(FORMAT))) {
        return Ok(());
    }
    let message = format!("this file is in format {format}, and needs a newer Pravidla");
    Err(vec![
        Diagnostic::error(Code::UnknownFormat, span, message).help(format!("this one reads format {FORMAT}")),
    ])
}
