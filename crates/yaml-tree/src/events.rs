//! Feeds the events of `saphyr-parser` to the builder, and refuses the YAML that a rule file may not use.

use diagnostics::{Diagnostic, Text};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use crate::builder::TreeBuilder;
use crate::syntax_hints::{self, control_character, error, is_control};
use crate::{SourceText, YamlKind, YamlNode, YamlTree, scalar};

pub(crate) enum ParseFailure {
    /// The offset at which the parser stopped, and its own message.
    Syntax(usize, String),
    Refused(Diagnostic),
}

pub(crate) fn parse(source: SourceText) -> Result<YamlTree, ParseFailure> {
    if let Some(found) = source.text.matches(is_control).next() {
        return Err(ParseFailure::Refused(control_character(found, source.span_of(found))));
    }
    if let Some(fence) = source.text.lines().find(|line| line.starts_with("```")) {
        let message = "this line marks an example in a manual or a message, and is no part of the file";
        let help = "delete each line that begins with three backticks";
        return Err(ParseFailure::Refused(error(source.span_of(fence), message, help)));
    }
    // The parser counts characters, and spans count bytes.
    let offsets: Vec<u32> = source.text.char_indices().map(|(offset, _)| offset as u32).collect();
    let offset = |marker: &Marker| offsets.get(marker.index()).map_or(source.text.len(), |&at| at as usize);

    let mut tree = TreeBuilder::default();
    for event in Parser::new_from_str(source.text) {
        let (event, span) =
            event.map_err(|error| ParseFailure::Syntax(offset(error.marker()), error.info().into()))?;
        let (start, end) = (offset(&span.start), offset(&span.end).max(offset(&span.start)));
        let span = source.span(start, end);
        let added = match event {
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => Err(syntax_hints::tag(source, start)),
            Event::Scalar(value, style, anchor, None) => {
                let start = if anchor == 0 { start } else { scalar::past_anchor(source, start..end) };
                let text = scalar::locate(value.into_owned(), style, start..end, source);
                let node = scalar_node(source, text, style == ScalarStyle::Plain, &mut tree);
                tree.scalar(node, anchor)
            }
            Event::SequenceStart(anchor, None) => tree.begin(span, false, anchor),
            Event::MappingStart(anchor, None) => tree.begin(span, true, anchor),
            Event::SequenceEnd | Event::MappingEnd => {
                // With no closing bracket, the event's span is that of whatever comes next.
                tree.end(
                    source.text[start..end].starts_with([']', '}']).then(|| source.span(start, start + 1)),
                );
                Ok(())
            }
            Event::Alias(anchor) => tree.alias(anchor, span),
            Event::DocumentStart(_) if !tree.roots.is_empty() => {
                let help = "a file holds one game or overlay: remove the `---` or `...`, or split the file";
                Err(error(span, "a second YAML document begins here", help))
            }
            _ => Ok(()),
        };
        added.map_err(ParseFailure::Refused)?;
    }
    Ok(tree.finish(source))
}

fn scalar_node(source: SourceText, text: Text, is_plain: bool, tree: &mut TreeBuilder) -> YamlNode {
    let kind = if let Some((at, found)) = text.value.match_indices(is_control).next() {
        tree.report(control_character(found, text.span_of(at..at + found.len())));
        YamlKind::Invalid
    } else if is_plain && syntax_hints::is_in_curly_quotes(&text.value) {
        tree.report(syntax_hints::curly_quotes(text.span));
        YamlKind::Invalid
    } else if is_plain && let Some(error) = syntax_hints::cut_by_comment(source, &text) {
        tree.report(error);
        return YamlNode::from_text(text);
    } else if is_plain && text.value.is_empty() {
        YamlKind::Empty
    } else if is_plain && !tree.expects_key() && matches!(text.value.as_str(), "null" | "~") {
        YamlKind::Null
    } else {
        return YamlNode::from_text(text);
    };
    YamlNode { span: text.span, kind }
}
