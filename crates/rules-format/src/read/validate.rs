//! The checks of one file that its types cannot express.

use diagnostics::{Code, Diagnostic, Text, nearest};
use yaml_tree::YamlNode;

use super::mismatch;
use crate::document::{Document, ParagraphEntry, may_be_null};
use crate::errors::ErrorList;
use crate::{FORMAT, Language};

pub(super) fn validate(root: &YamlNode, document: &Document, errors: &mut ErrorList) {
    let format = &document.format;
    if is_written(root, "format") && format.value != FORMAT.to_string() {
        let diagnostic = Diagnostic::error(
            Code::UnknownFormat,
            format.span,
            format!("there is no format `{}`", format.value),
        );
        errors.push(diagnostic.help(format!("write `format: {FORMAT}`")));
    }
    if let Some(name) = document.overlay.as_ref().filter(|_| is_written(root, "overlay")) {
        check_name(name, errors);
    }
    if let Some(order) =
        document.order.as_ref().filter(|it| is_written(root, "order") && it.value.parse::<u32>().is_err())
    {
        errors.push(Diagnostic::error(
            Code::WrongShape,
            order.span,
            "this should be a whole number, such as 1",
        ));
    }
    check_nulls(root, &[], errors);
    // A misspelt `extends` or `overlay` would make every other key look misplaced.
    if !is_misspelt(root, "extends") && !is_misspelt(root, "overlay") {
        check_kind(root, document, errors);
    }
    for (key, entries) in [("rules", &document.rules), ("add", &document.add), ("replace", &document.replace)]
    {
        let nodes = root.get(key).map_or(&[][..], |(_, list)| list.items());
        for (node, entry) in nodes.iter().zip(entries).filter(|(node, _)| is_written(node, "name")) {
            check_paragraph(node, entry, key != "replace", errors);
        }
    }
}

/// Whether `key` holds a text. If it holds anything else, that is reported already.
fn is_written(node: &YamlNode, key: &str) -> bool {
    node.get(key).is_some_and(|(_, value)| value.text().is_some())
}

fn is_misspelt(node: &YamlNode, key: &str) -> bool {
    node.entries().iter().any(|(written, _)| nearest(&written.value, [key]).is_some())
}

/// Refuses `null` where it would remove nothing, and so be passed over in silence.
fn check_nulls(node: &YamlNode, path: &[&str], errors: &mut ErrorList) {
    node.items().iter().for_each(|item| check_nulls(item, path, errors));
    for (key, value) in node.entries() {
        let inner = [path, &[key.value.as_str()]].concat();
        if value.is_null() && !may_be_null(path, &key.value) {
            errors.push(mismatch::null(value.span));
        }
        check_nulls(value, &inner, errors);
    }
}

fn check_kind(root: &YamlNode, document: &Document, errors: &mut ErrorList) {
    let (is_overlay, is_child) = (document.overlay.is_some(), document.extends.is_some());
    for (key, _) in root.entries() {
        let name = key.value.as_str();
        let (message, help) = match name {
            "extends" | "base" if is_overlay => (
                "an overlay cannot have",
                "a file is a game or an overlay; an overlay names its games under `fits`",
            ),
            "family" | "order" if is_overlay => {
                ("an overlay cannot have", "an overlay is listed with the games that it `fits`")
            }
            "fits" | "unfit" | "conflicts" if !is_overlay => {
                ("only an overlay can have", "to make this file an overlay, give it `overlay: NAME`")
            }
            "rules" if is_overlay || is_child => (
                "a file that changes a game cannot have",
                "put new paragraphs under `add`, and changed ones under `replace`",
            ),
            "add" | "replace" | "remove" | "overturns" | "amends" if !is_overlay && !is_child => (
                "a game that extends no other cannot have",
                "put its paragraphs under `rules`, or name the game that it changes with `extends: NAME`",
            ),
            _ => continue,
        };
        errors
            .push(Diagnostic::error(Code::MisplacedKey, key.span, format!("{message} `{name}`")).help(help));
    }
}

fn check_paragraph(node: &YamlNode, entry: &ParagraphEntry, is_new: bool, errors: &mut ErrorList) {
    check_name(&entry.name, errors);
    if let Some(id) = entry.id.as_ref().filter(|id| is_written(node, "id") && id.value.trim().is_empty()) {
        errors.push(
            Diagnostic::error(Code::MissingValue, id.span, "this id is empty")
                .help("leave it out to get a number"),
        );
    }
    if let Some(id) = entry.id.as_ref().filter(|id| id.value.trim().contains(char::is_whitespace)) {
        let diagnostic = Diagnostic::error(Code::BadName, id.span, format!("`{}` cannot be an id", id.value));
        errors.push(diagnostic.help("an id is one word, such as `8` or `4a`"));
    }
    let lacks_text = match node.get("text") {
        None => is_new && !is_misspelt(node, "text"),
        Some((_, value)) if value.is_map() => value.entries().iter().all(|(_, text)| is_blank(text)),
        Some((_, value)) => is_blank(value),
    };
    if lacks_text && entry.text.as_ref().is_none_or(|text| text.get(Language::English).is_empty()) {
        let message = format!("the paragraph `{}` has no text", entry.name.value);
        let help = "give it `text:` with the rule as players read it";
        errors.push(Diagnostic::error(Code::MissingKey, entry.name.span, message).help(help));
    }
}

fn is_blank(node: &YamlNode) -> bool {
    node.text().is_some_and(|text| text.value.trim().is_empty())
}

fn check_name(name: &Text, errors: &mut ErrorList) {
    if name.value.is_empty() || !name.value.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_')) {
        let diagnostic =
            Diagnostic::error(Code::BadName, name.span, format!("`{}` cannot be a name", name.value));
        errors.push(diagnostic.help("a name is made of letters, digits, `-` and `_`, with no spaces"));
    } else if name.value.starts_with('-') || name.value.ends_with('-') {
        let diagnostic =
            Diagnostic::error(Code::BadName, name.span, format!("`{}` cannot be a name", name.value));
        errors.push(diagnostic.help("a `-` can only stand between the words of a name"));
    }
}
