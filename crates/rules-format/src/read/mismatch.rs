//! The errors for YAML that is valid, but is not what the format asks for.

use diagnostics::{Code, Diagnostic, Span, Text, nearest};
use yaml_tree::{SourceText, YamlKind, YamlNode, syntax_hints};

use crate::errors::listed;
use crate::{FORMAT, Language};

const KEYS_HERE: &str = "the keys here are";

/// Where a value stands: under a key, or in the list under it. The whole file has the empty key.
#[derive(Clone, Copy)]
pub(super) struct KeyContext<'a> {
    pub key: &'a str,
    pub key_span: Span,
    pub is_item: bool,
}

#[derive(Clone, Copy)]
pub(super) enum ExpectedShape {
    Text,
    Truth,
    List,
    Entries,
    Keys(&'static [&'static str]),
}

pub(super) fn wrong_shape(
    source: SourceText,
    context: KeyContext,
    node: &YamlNode,
    expected: ExpectedShape,
) -> Diagnostic {
    let subject = match context {
        KeyContext { key: "", .. } => "a rule file".to_owned(),
        KeyContext { key, is_item: true, .. } => format!("an item of `{key}`"),
        KeyContext { key, .. } => format!("`{key}`"),
    };
    let found = match &node.kind {
        YamlKind::Empty => return no_value(source, context, node, &subject),
        YamlKind::Null | YamlKind::Invalid => return null(node.span),
        YamlKind::Scalar(_) => "a text",
        YamlKind::List(_) => "a list",
        YamlKind::Map(_) => "keys with values",
    };
    let error = |expected: &str| {
        Diagnostic::error(Code::WrongShape, node.span, format!("{subject} must be {expected}, not {found}"))
    };
    if let (ExpectedShape::Entries | ExpectedShape::Keys(_), Some(text)) = (expected, node.text())
        && let Some(diagnostic) = wrong_separator_in(source, text)
    {
        return diagnostic;
    }
    let is_bracketed = rest_of_line(source, node.span.start).starts_with(['[', '{']);
    match expected {
        ExpectedShape::Truth => {
            Diagnostic::error(Code::WrongShape, node.span, format!("{subject} must be `true` or `false`"))
        }
        ExpectedShape::Text if is_bracketed => {
            error("one text").help("a text that begins with a bracket needs \"quotes\"")
        }
        ExpectedShape::Text if node.is_map() => {
            error("one text").help("a text with `: ` in it needs \"quotes\"")
        }
        ExpectedShape::Text => error("one text")
            .help("for several lines, write `|` after the key and the lines below, with no dashes"),
        ExpectedShape::List => error("a list").help("begin each item with `- `"),
        ExpectedShape::Entries if context.key == "result" => {
            error("players with their places").help("write it as `result: {red: 1, blue: 2}`")
        }
        ExpectedShape::Entries => {
            error("names with values").help("write each as `name: value`, with no dash before it")
        }
        ExpectedShape::Keys(fields) => {
            let keys = fields.iter().copied().filter(|field| !field.starts_with('$'));
            error("keys with values").help(format!("its keys are {}", listed(keys)))
        }
    }
}

/// YAML joins several lines of `key = value` into one text, and the error is about the first.
fn wrong_separator_in(source: SourceText, text: &Text) -> Option<Diagnostic> {
    let written = source.text.get(text.span.start as usize..text.span.end as usize);
    let Some((first, later)) = written.and_then(|written| written.split_once('\n')) else {
        return syntax_hints::wrong_separator(&text.value, text.span);
    };
    let error = syntax_hints::wrong_separator(first, source.span_of(first.trim_end()))?;
    let has_more = later.lines().any(|line| syntax_hints::wrong_separator(line, text.span).is_some());
    Some(if has_more { error.help("mend the lines below it in the same way") } else { error })
}

fn no_value(source: SourceText, context: KeyContext, node: &YamlNode, subject: &str) -> Diagnostic {
    // The parser puts an empty value at, or just after, its colon or dash.
    let after = rest_of_line(source, if context.is_item { node.span.start } else { context.key_span.end });
    if let Some(paint) = syntax_hints::hex_colour(after.trim_start_matches([':', '-', ' '])) {
        return syntax_hints::unquoted_colour(paint, source.span_of(paint));
    }
    if context.is_item {
        return Diagnostic::error(Code::MissingValue, node.span, format!("{subject} is empty"))
            .help("write it after the dash, or remove the dash");
    }
    syntax_hints::wrong_separator(context.key, context.key_span).unwrap_or_else(|| {
        Diagnostic::error(Code::MissingValue, context.key_span, format!("nothing follows {subject}"))
            .help("give it a value, on this line or indented below; to remove an inherited one, write `null`")
    })
}

fn rest_of_line<'a>(source: SourceText<'a>, from: u32) -> &'a str {
    source.text.get(from as usize..).and_then(|rest| rest.split('\n').next()).unwrap_or("")
}

pub(super) fn null(span: Span) -> Diagnostic {
    Diagnostic::error(Code::MissingValue, span, "a value is needed here, and `null` or `~` stands for none")
        .help("give a value, or leave the key out; if you mean the word itself, put it in \"quotes\"")
}

pub(super) fn missing_key(key: &str, span: Span) -> Diagnostic {
    let diagnostic = Diagnostic::error(Code::MissingKey, span, format!("the key `{key}` is missing here"));
    if key == "format" {
        diagnostic.help(format!("begin the file with the line `format: {FORMAT}`"))
    } else {
        diagnostic
    }
}

/// The one of `keys` that an unknown key stands for.
pub(super) fn nearest_key<'a>(written: &str, keys: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let word = written.split(['=', ':']).next().unwrap_or(written).trim();
    keys.clone().find(|&key| key == word).or_else(|| nearest(word, keys))
}

/// Whether a key has no colon, as what follows a comma between `{` and `}`.
fn is_bare(source: SourceText, key: &Text, value: &YamlNode) -> bool {
    matches!(value.kind, YamlKind::Empty) && !rest_of_line(source, key.span.end).trim_start().starts_with(':')
}

/// Some codes are also words: the `no` of `{en: Yes, no}`, and a paragraph's `id: 8` that is indented too far.
pub(super) fn is_translation(source: SourceText, key: &Text, value: &YamlNode) -> bool {
    let is_id =
        |text: &Text| text.value.starts_with(|it: char| it.is_ascii_digit()) && !text.value.contains(' ');
    Language::from_iso_code(&key.value).is_some()
        && !is_bare(source, key, value)
        && !(key.value == "id" && value.text().is_some_and(is_id))
}

pub(super) fn unknown_language(source: SourceText, key: &Text, value: &YamlNode) -> Diagnostic {
    let mut diagnostic = unknown_key(source, key, value, vec!["en", "sk"]);
    if let Some(keys) = diagnostic.help.iter_mut().find(|help| help.starts_with(KEYS_HERE)) {
        *keys += ", and the two-letter codes of other languages, such as `cs` and `de`";
    }
    diagnostic
}

pub(super) fn unknown_key(source: SourceText, key: &Text, value: &YamlNode, keys: Vec<&str>) -> Diagnostic {
    let near = nearest_key(&key.value, keys.iter().copied());
    if let Some(diagnostic) = near.and_then(|_| syntax_hints::wrong_separator(&key.value, key.span)) {
        return diagnostic;
    }
    if is_bare(source, key, value) && !(near.is_some() && keys.len() > 2) {
        return Diagnostic::error(
            Code::UnknownKey,
            key.span,
            format!("`{}` is read as a key of its own", key.value),
        )
        .help("between `{` and `}` a comma ends a value, so a text with a comma needs \"quotes\"");
    }
    let diagnostic =
        Diagnostic::error(Code::UnknownKey, key.span, format!("there is no key `{}` here", key.value));
    match near {
        Some(near) => diagnostic.help(format!("did you mean `{near}`?")),
        None if key.value.contains(' ') => diagnostic.help("a text with `: ` in it needs \"quotes\""),
        None => diagnostic
            .help(format!("{KEYS_HERE} {}", listed(keys)))
            .help("if it belongs elsewhere, check its indent"),
    }
}
