//! Builds the tree of nodes from the parser's events, with no recursion and within the limits.

use std::collections::HashMap;
use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span, Text};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::{Node, Page, Shape, scalar, slips, syntax};
use crate::limits;
use crate::problems::Problems;

/// How much a value holds with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
}

/// A list or map whose end has not come yet. A map's keys and values alternate.
struct Open {
    span: Span,
    is_map: bool,
    anchor: usize,
    children: Vec<Node>,
    size_before: Size,
    /// How deep its deepest child is.
    depth: usize,
}

struct Builder<'a> {
    page: Page<'a>,
    problems: &'a mut Problems,
    open: Vec<Open>,
    anchored: HashMap<usize, (Node, Size, usize)>,
    size: Size,
    aliases: usize,
    root: Option<Node>,
}

/// Fails if there is no tree to go on with. Lesser faults go to `problems`.
pub(super) fn parse(page: Page, problems: &mut Problems) -> Result<Node, Vec<Diagnostic>> {
    if let Some(found) = page.text.matches(is_control).next() {
        return Err(vec![control_character(found, page.span_of(found))]);
    }
    if let Some(fence) = page.text.lines().find(|line| line.starts_with("```")) {
        let message = "this line marks an example in a manual or a message, and is no part of the file";
        let problem = Diagnostic::error(Code::YamlSyntax, page.span_of(fence), message);
        return Err(vec![problem.help("delete each line that begins with three backticks")]);
    }
    // The parser counts characters, and spans count bytes.
    let offsets: Vec<u32> = page.text.char_indices().map(|(offset, _)| offset as u32).collect();
    let offset = |marker: &Marker| offsets.get(marker.index()).map_or(page.text.len(), |&at| at as usize);

    let (open, anchored, size) = Default::default();
    let mut builder = Builder { page, problems, open, anchored, size, aliases: 0, root: None };
    for event in Parser::new_from_str(page.text) {
        let (event, span) =
            event.map_err(|error| syntax::explain(page, offset(error.marker()), error.info()))?;
        let start = offset(&span.start);
        builder.take(event, start..offset(&span.end).max(start)).map_err(|problem| vec![problem])?;
    }
    builder.root.filter(|root| !matches!(root.shape, Shape::Empty)).ok_or_else(|| {
        let problem = Diagnostic::error(Code::MissingKey, page.span(0, 0), "this file is empty");
        vec![problem.help("a rule file begins with the line `format: 1`")]
    })
}

impl Builder<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) -> Result<(), Diagnostic> {
        let span = self.page.span(range.start, range.end);
        match event {
            Event::Scalar(_, _, _, Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return Err(syntax::tag(self.page, range.start));
            }
            Event::Scalar(value, style, anchor, None) => {
                let size = Size { values: 1, bytes: value.len() };
                self.grow(size, span)?;
                let start =
                    if anchor == 0 { range.start } else { scalar::past_anchor(self.page, range.clone()) };
                let node = self.scalar(value.into_owned(), style, start..range.end);
                self.attach(node, anchor, size, 0);
            }
            Event::SequenceStart(anchor, None) => self.begin(span, false, anchor)?,
            Event::MappingStart(anchor, None) => self.begin(span, true, anchor)?,
            Event::SequenceEnd | Event::MappingEnd => self.end(span),
            Event::Alias(anchor) => self.alias(anchor, span)?,
            Event::DocumentStart(_) if self.root.is_some() => {
                let problem = Diagnostic::error(Code::YamlSyntax, span, "a second YAML document begins here");
                return Err(problem
                    .help("a file holds one game or overlay: remove the `---` or `...`, or split the file"));
            }
            _ => {}
        }
        Ok(())
    }

    fn scalar(&mut self, value: String, style: ScalarStyle, range: Range<usize>) -> Node {
        let text = scalar::locate(value, style, range, self.page);
        let is_plain = style == ScalarStyle::Plain;
        let is_key = self.open.last().is_some_and(|open| open.is_map && open.children.len() % 2 == 0);
        let shape = if let Some((at, found)) = text.value.match_indices(is_control).next() {
            self.problems.push(control_character(found, text.span_of(at..at + found.len())));
            Shape::Broken
        } else if is_plain && slips::is_in_curly_quotes(&text.value) {
            self.problems.push(slips::curly_quotes(text.span));
            Shape::Broken
        } else if is_plain && let Some(problem) = slips::cut_by_comment(self.page, &text) {
            self.problems.push(problem);
            return Node::from_text(text);
        } else if is_plain && text.value.is_empty() {
            Shape::Empty
        } else if is_plain && !is_key && matches!(text.value.as_str(), "null" | "~") {
            Shape::Null
        } else {
            return Node::from_text(text);
        };
        Node { span: text.span, shape }
    }

    fn begin(&mut self, span: Span, is_map: bool, anchor: usize) -> Result<(), Diagnostic> {
        if self.open.len() >= limits::NESTING {
            return Err(syntax::too_deep(span));
        }
        self.open.push(Open { span, is_map, anchor, children: Vec::new(), size_before: self.size, depth: 0 });
        self.grow(Size { values: 1, bytes: 0 }, span)
    }

    fn end(&mut self, closer: Span) {
        let Some(Open { span, is_map, anchor, children, size_before, depth }) = self.open.pop() else {
            return;
        };
        // With no closing bracket, the parser's end lies at whatever comes next.
        let is_closed = self.page.text[closer.start as usize..closer.end as usize].starts_with([']', '}']);
        let last = if is_closed {
            Span { end: closer.start + 1, ..closer }
        } else {
            children.last().map_or(span, |last| last.span)
        };
        let shape =
            if is_map { Shape::Map(self.pair(children).into()) } else { Shape::List(children.into()) };
        let size = Size {
            values: self.size.values - size_before.values,
            bytes: self.size.bytes - size_before.bytes,
        };
        self.attach(Node { span: span.to(last), shape }, anchor, size, depth + 1);
    }

    fn pair(&mut self, children: Vec<Node>) -> Vec<(Text, Node)> {
        let mut seen: HashMap<&str, Span> = HashMap::new();
        let mut entries = Vec::with_capacity(children.len() / 2);
        for [key, value] in children.as_chunks().0 {
            let problem = match key.text() {
                None if matches!(key.shape, Shape::Broken) => continue,
                None => Diagnostic::error(Code::YamlSyntax, key.span, "a name must stand before the `:`")
                    .help("if this is a text, put it in \"quotes\""),
                Some(name) if name.value == "<<" => {
                    Diagnostic::error(Code::YamlSyntax, key.span, "a rule file cannot merge keys with `<<`")
                        .help("write the keys out, or share them through `extends`")
                }
                Some(name) => match seen.get(name.value.as_str()) {
                    Some(&first) => {
                        Diagnostic::error(Code::DuplicateKey, key.span, format!("`{}` is given twice", name.value))
                            .label(first, "first given here")
                            .help(match value.shape {
                                Shape::List(_) => "join the two lists into one; if a new item begins here, put `- ` before its first key",
                                _ => "keep one of them; if a new item of a list begins here, put `- ` before its first key",
                            })
                    }
                    None => {
                        seen.insert(&name.value, key.span);
                        entries.push((name.clone(), value.clone()));
                        continue;
                    }
                },
            };
            self.problems.push(problem);
        }
        entries
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Diagnostic> {
        self.aliases += 1;
        if self.aliases > limits::ALIASES {
            return Err(too_large(span, limits::ALIASES, "aliases"));
        }
        let Some((node, size, depth)) = self.anchored.get(&anchor).cloned() else {
            return Err(Diagnostic::error(
                Code::YamlSyntax,
                span,
                "this alias stands inside the value that it repeats",
            ));
        };
        if self.open.len() + depth > limits::NESTING {
            return Err(syntax::too_deep(span));
        }
        self.grow(size, span)?;
        self.attach(node, 0, size, depth);
        Ok(())
    }

    fn grow(&mut self, by: Size, span: Span) -> Result<(), Diagnostic> {
        self.size = Size { values: self.size.values + by.values, bytes: self.size.bytes + by.bytes };
        if self.size.values > limits::VALUES {
            Err(too_large(span, limits::VALUES, "values, counting those that aliases repeat"))
        } else if self.size.bytes > limits::EXPANDED_BYTES {
            Err(too_large(span, limits::EXPANDED_BYTES / 1024, "KiB of text, counting what aliases repeat"))
        } else {
            Ok(())
        }
    }

    fn attach(&mut self, node: Node, anchor: usize, size: Size, depth: usize) {
        if anchor != 0 {
            self.anchored.insert(anchor, (node.clone(), size, depth));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.depth = parent.depth.max(depth);
                parent.children.push(node);
            }
            None => self.root = Some(node),
        }
    }
}

fn too_large(span: Span, limit: usize, what: &str) -> Diagnostic {
    Diagnostic::error(Code::FileTooLarge, span, format!("this file has more than {limit} {what}"))
}

fn is_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
}

fn control_character(found: &str, span: Span) -> Diagnostic {
    let number = found.chars().next().map_or(0, u32::from);
    Diagnostic::error(
        Code::BadEncoding,
        span,
        format!("a rule file cannot hold the control character U+{number:04X}"),
    )
    .help("delete it")
}
