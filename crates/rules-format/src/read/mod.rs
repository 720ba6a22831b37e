//! Turns the bytes of one file into a typed document.

mod deserializer;
mod mismatch;
mod span_fields;
mod validate;

use diagnostics::{Code, Diagnostic, FileId, PlayerMessage, Sources, Span};
use serde::de::DeserializeOwned;
use yaml_tree::{SourceText, YamlKind, YamlNode, decode};

pub(crate) use deserializer::deserialize_tree;

use crate::document::Document;
use crate::errors::ErrorList;
use crate::{FORMAT, RuleFile, limits};

pub(crate) fn read(file: &RuleFile, sources: &mut Sources) -> Result<(YamlNode, Document), Vec<Diagnostic>> {
    if file.bytes.len() > limits::FILE_BYTES {
        let span = Span { file: sources.add(&file.name, ""), start: 0, end: 0 };
        let message = format!("a rule file may have {} KiB at most", limits::FILE_BYTES / 1024);
        return Err(vec![Diagnostic::error(Code::FileTooLarge, span, message)]);
    }
    let text = decode(&file.bytes).map_err(|error| vec![error.diagnostic(&file.name, sources)])?;
    let source = SourceText { file: sources.add(&file.name, &text), text: &text };

    if let Some(line) = text.lines().find(|line| line.starts_with("saved_format:")) {
        let message = "this is a saved game, not a rule file";
        let help = "go on with it by `pravidla play --resume`, or see it again by `pravidla replay`";
        let error = Diagnostic::error(Code::WrongKindOfFile, source.span_of(line), message).help(help);
        return Err(vec![error.tell(PlayerMessage::new("problem-not-rules"))]);
    }
    // A later format may be written in ways that this one refuses, so its line is looked for first.
    if let Some(rest) = text.lines().find_map(|line| line.strip_prefix("format:")) {
        let number = rest.split('#').next().unwrap_or(rest).trim().trim_matches(['"', '\'']);
        refuse_later_format(number, source.span_of(number))?;
    }
    let mut errors = ErrorList::default();
    let root = parse(source, &mut errors)?;
    if let Some(format) = root.get("format").and_then(|(_, value)| value.text()) {
        refuse_later_format(&format.value, format.span)?;
    }
    let document = deserialize_tree(&root, source, &mut errors);
    validate::validate(&root, &document, &mut errors);
    errors.check()?;
    Ok((root, document))
}

/// Reads another sort of YAML file within the limits of a rule file. `T` is made of structs, options, lists,
/// [`crate::OrderedMap`]s, truths and [`diagnostics::Text`]s, and `text` is the text of `file`.
pub fn read_yaml<T: DeserializeOwned + Default>(file: FileId, text: &str) -> Result<T, Vec<Diagnostic>> {
    let (source, mut errors) = (SourceText { file, text }, ErrorList::default());
    let root = parse(source, &mut errors)?;
    let value = deserialize_tree(&root, source, &mut errors);
    errors.check().map(|()| value)
}

/// Fails if there is no tree to go on with. Other errors go to `problems`.
fn parse(source: SourceText, errors: &mut ErrorList) -> Result<YamlNode, Vec<Diagnostic>> {
    let tree = yaml_tree::parse(source);
    errors.extend(tree.errors);
    if tree.is_recovered {
        errors.check()?;
    }
    if matches!(tree.root.kind, YamlKind::Empty) {
        let diagnostic = Diagnostic::error(Code::MissingKey, source.span(0, 0), "this file is empty");
        return Err(vec![diagnostic.help("a rule file begins with the line `format: 1`")]);
    }
    Ok(tree.root)
}

fn refuse_later_format(format: &str, span: Span) -> Result<(), Vec<Diagnostic>> {
    let is_number = format.chars().all(|c| c.is_ascii_digit() || c == '.');
    if !(is_number && format.parse::<f64>().is_ok_and(|number| number > f64::from(FORMAT))) {
        return Ok(());
    }
    let message = format!("this file is in format {format}, and needs a newer Pravidla");
    let error =
        Diagnostic::error(Code::UnknownFormat, span, message).help(format!("this one reads format {FORMAT}"));
    Err(vec![error.tell(PlayerMessage::new("problem-later-format"))])
}
