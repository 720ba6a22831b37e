//! What one file must meet beyond its shape.

use diagnostics::{Code, Diagnostic, Text, nearest};

use super::{Node, mismatch};
use crate::document::{Document, Entry, may_be_null};
use crate::problems::Problems;
use crate::{FORMAT, Language};

pub(super) fn validate(root: &Node, document: &Document, problems: &mut Problems) {
    let format = &document.format;
    if is_written(root, "format") && format.value != FORMAT.to_string() {
        let problem = Diagnostic::error(
            Code::UnknownFormat,
            format.span,
            format!("there is no format `{}`", format.value),
        );
        problems.push(problem.help(format!("write `format: {FORMAT}`")));
    }
    if let Some(name) = document.overlay.as_ref().filter(|_| is_written(root, "overlay")) {
        check_name(name, problems);
    }
    check_nulls(root, &[], problems);
    // A misspelt `extends` or `overlay` would make every other key look misplaced.
    if !is_misspelt(root, "extends") && !is_misspelt(root, "overlay") {
        check_kind(root, document, problems);
    }
    for (key, entries) in [("rules", &document.rules), ("add", &document.add), ("replace", &document.replace)]
    {
        let nodes = root.get(key).map_or(&[][..], |(_, list)| list.items());
        for (node, entry) in nodes.iter().zip(entries).filter(|(node, _)| is_written(node, "name")) {
            check_paragraph(node, entry, key != "replace", problems);
        }
    }
}

/// Whether `key` holds a text. If it holds anything else, that is reported already.
fn is_written(node: &Node, key: &str) -> bool {
    node.get(key).is_some_and(|(_, value)| value.text().is_some())
}

fn is_misspelt(node: &Node, key: &str) -> bool {
    node.entries().iter().any(|(written, _)| nearest(&written.value, [key]).is_some())
}

/// Refuses `null` where it would remove nothing, and so be passed over in silence.
fn check_nulls(node: &Node, path: &[&str], problems: &mut Problems) {
    node.items().iter().for_each(|item| check_nulls(item, path, problems));
    for (key, value) in node.entries() {
        let inner = [path, &[key.value.as_str()]].concat();
        if value.is_null() && !may_be_null(path, &key.value) {
            problems.push(mismatch::null(value.span));
        }
        check_nulls(value, &inner, problems);
    }
}

fn check_kind(root: &Node, document: &Document, problems: &mut Problems) {
    let (is_overlay, is_child) = (document.overlay.is_some(), document.extends.is_some());
    for (key, _) in root.entries() {
        let name = key.value.as_str();
        let (message, help) = match name {
            "extends" | "base" if is_overlay => (
                "an overlay cannot have",
                "a file is a game or an overlay; an overlay names its games under `fits`",
            ),
            "fits" | "unfit" | "conflicts" if !is_overlay => {
                ("only an overlay can have", "to make this file an overlay, give it `overlay: NAME`")
            }
            "rules" if is_overlay || is_child => (
                "a file that changes a game cannot have",
                "put new paragraphs under `add`, and changed ones under `replace`",
            ),
            "add" | "replace" | "remove" | "overturns" if !is_overlay && !is_child => (
                "a game that extends no other cannot have",
                "put its paragraphs under `rules`, or name the game that it changes with `extends: NAME`",
            ),
            _ => continue,
        };
        problems
            .push(Diagnostic::error(Code::MisplacedKey, key.span, format!("{message} `{name}`")).help(help));
    }
}

fn check_paragraph(node: &Node, entry: &Entry, is_new: bool, problems: &mut Problems) {
    check_name(&entry.name, problems);
    if let Some(id) = entry.id.as_ref().filter(|id| is_written(node, "id") && id.value.trim().is_empty()) {
        problems.push(
            Diagnostic::error(Code::MissingValue, id.span, "this id is empty")
                .help("leave it out to get a number"),
        );
    }
    if let Some(id) = entry.id.as_ref().filter(|id| id.value.trim().contains(char::is_whitespace)) {
        let problem = Diagnostic::error(Code::BadName, id.span, format!("`{}` cannot be an id", id.value));
        problems.push(problem.help("an id is one word, such as `8` or `4a`"));
    }
    let lacks_text = match node.get("text") {
        None => is_new && !is_misspelt(node, "text"),
        Some((_, value)) if value.is_map() => value.entries().iter().all(|(_, text)| is_blank(text)),
        Some((_, value)) => is_blank(value),
    };
    if lacks_text && entry.text.as_ref().is_none_or(|text| text.get(Language::English).is_empty()) {
        let message = format!("the paragraph `{}` has no text", entry.name.value);
        let help = "give it `text:` with the rule as players read it";
        problems.push(Diagnostic::error(Code::MissingKey, entry.name.span, message).help(help));
    }
}

fn is_blank(node: &Node) -> bool {
    node.text().is_some_and(|text| text.value.trim().is_empty())
}

fn check_name(name: &Text, problems: &mut Problems) {
    if name.value.is_empty() || !name.value.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_')) {
        let problem =
            Diagnostic::error(Code::BadName, name.span, format!("`{}` cannot be a name", name.value));
        problems.push(problem.help("a name is made of letters, digits, `-` and `_`, with no spaces"));
    } else if name.value.starts_with('-') || name.value.ends_with('-') {
        let problem =
            Diagnostic::error(Code::BadName, name.span, format!("`{}` cannot be a name", name.value));
        problems.push(problem.help("a `-` can only stand between the words of a name"));
    }
}
