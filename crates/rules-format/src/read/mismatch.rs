//! The errors for YAML that is sound, but is not what the format asks for.

use diagnostics::{Code, Diagnostic, Span, Text, nearest};

use super::{Node, Page, Shape, slips};
use crate::FORMAT;
use crate::problems::listed;

/// Where a value stands: under a key, or in the list under it. The whole file has the empty key.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub key: &'a str,
    pub key_span: Span,
    pub is_item: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Text,
    Truth,
    List,
    Entries,
    Keys(&'static [&'static str]),
}

pub(super) fn wrong_shape(page: Page, slot: Slot, node: &Node, wanted: Wanted) -> Diagnostic {
    let subject = match slot {
        Slot { key: "", .. } => "a rule file".to_owned(),
        Slot { key, is_item: true, .. } => format!("an item of `{key}`"),
        Slot { key, .. } => format!("`{key}`"),
    };
    let found = match &node.shape {
        Shape::Empty => return no_value(page, slot, node, &subject),
        Shape::Null | Shape::Broken => return null(node.span),
        Shape::Text(_) => "a text",
        Shape::List(_) => "a list",
        Shape::Map(_) => "keys with values",
    };
    let error = |wanted: &str| {
        Diagnostic::error(Code::WrongShape, node.span, format!("{subject} must be {wanted}, not {found}"))
    };
    if let (Wanted::Entries | Wanted::Keys(_), Some(text)) = (wanted, node.text())
        && let Some(problem) = slips::wrong_separator(&text.value, text.span)
    {
        return problem;
    }
    let is_bracketed = rest_of_line(page, node.span.start).starts_with(['[', '{']);
    match wanted {
        Wanted::Truth => {
            Diagnostic::error(Code::WrongShape, node.span, format!("{subject} must be `true` or `false`"))
        }
        Wanted::Text if is_bracketed => {
            error("one text").help("a text that begins with a bracket needs \"quotes\"")
        }
        Wanted::Text if node.is_map() => error("one text").help("a text with `: ` in it needs \"quotes\""),
        Wanted::Text => error("one text")
            .help("for several lines, write `|` after the key and the lines below, with no dashes"),
        Wanted::List => error("a list").help("begin each item with `- `"),
        Wanted::Entries if slot.key == "result" => {
            error("players with their places").help("write it as `result: {red: 1, blue: 2}`")
        }
        Wanted::Entries => {
            error("names with values").help("write each as `name: value`, with no dash before it")
        }
        Wanted::Keys(fields) => {
            let keys = fields.iter().copied().filter(|field| !field.starts_with('$'));
            error("keys with values").help(format!("its keys are {}", listed(keys)))
        }
    }
}

fn no_value(page: Page, slot: Slot, node: &Node, subject: &str) -> Diagnostic {
    // The parser puts an empty value at, or just after, its colon or dash.
    let after = rest_of_line(page, if slot.is_item { node.span.start } else { slot.key_span.end });
    if let Some(paint) = slips::paint(after.trim_start_matches([':', '-', ' '])) {
        return slips::unquoted_paint(paint, page.span_of(paint));
    }
    if slot.is_item {
        return Diagnostic::error(Code::MissingValue, node.span, format!("{subject} is empty"))
            .help("write it after the dash, or remove the dash");
    }
    slips::wrong_separator(slot.key, slot.key_span).unwrap_or_else(|| {
        Diagnostic::error(Code::MissingValue, slot.key_span, format!("nothing follows {subject}"))
            .help("give it a value, on this line or indented below; to remove an inherited one, write `null`")
    })
}

fn rest_of_line<'a>(page: Page<'a>, from: u32) -> &'a str {
    page.text.get(from as usize..).and_then(|rest| rest.split('\n').next()).unwrap_or("")
}

pub(super) fn null(span: Span) -> Diagnostic {
    Diagnostic::error(Code::MissingValue, span, "a value is needed here, and `null` or `~` stands for none")
        .help("give a value, or leave the key out; if you mean the word itself, put it in \"quotes\"")
}

pub(super) fn missing_key(key: &str, span: Span) -> Diagnostic {
    let problem = Diagnostic::error(Code::MissingKey, span, format!("the key `{key}` is missing here"));
    if key == "format" {
        problem.help(format!("begin the file with the line `format: {FORMAT}`"))
    } else {
        problem
    }
}

/// The one of `keys` that an unknown key stands for.
pub(super) fn meant<'a>(written: &str, keys: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let word = written.split(['=', ':']).next().unwrap_or(written).trim();
    keys.clone().find(|&key| key == word).or_else(|| nearest(word, keys))
}

pub(super) fn unknown_key(page: Page, key: &Text, value: &Node, keys: Vec<&str>) -> Diagnostic {
    let near = meant(&key.value, keys.iter().copied());
    if let Some(problem) = near.and_then(|_| slips::wrong_separator(&key.value, key.span)) {
        return problem;
    }
    let has_colon = rest_of_line(page, key.span.end).trim_start().starts_with(':');
    if matches!(value.shape, Shape::Empty) && !has_colon && !(near.is_some() && keys.len() > 2) {
        return Diagnostic::error(
            Code::UnknownKey,
            key.span,
            format!("`{}` is read as a key of its own", key.value),
        )
        .help("between `{` and `}` a comma ends a value, so a text with a comma needs \"quotes\"");
    }
    let problem =
        Diagnostic::error(Code::UnknownKey, key.span, format!("there is no key `{}` here", key.value));
    match near {
        Some(near) => problem.help(format!("did you mean `{near}`?")),
        None if key.value.contains(' ') => problem.help("a text with `: ` in it needs \"quotes\""),
        None => problem
            .help(format!("the keys here are {}", listed(keys)))
            .help("if it belongs elsewhere, check its indent"),
    }
}
