//! Assembles nodes into a tree, with no recursion and within the limits.

use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Span, Text};

use crate::syntax_hints::{error, too_deep};
use crate::{SourceText, YamlKind, YamlNode, YamlTree, limits};

/// The parser numbers anchors from 1.
pub(crate) const NO_ANCHOR: usize = 0;

/// How much a value holds with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct ExpandedSize {
    values: usize,
    bytes: usize,
}

/// A list or map whose end has not come yet. A map's keys and values alternate.
struct OpenCollection {
    span: Span,
    is_map: bool,
    anchor: usize,
    children: Vec<YamlNode>,
    size_before: ExpandedSize,
    /// The depth of its deepest child.
    depth: usize,
}

#[derive(Default)]
pub(crate) struct TreeBuilder {
    /// Keeps repeated keys, as a cursor may stand in one, and drops what is too deep instead of failing.
    pub is_recovering: bool,
    pub roots: Vec<YamlNode>,
    errors: Vec<Diagnostic>,
    open: Vec<OpenCollection>,
    /// Each anchor's node, size and depth.
    anchored: HashMap<usize, (YamlNode, ExpandedSize, usize)>,
    size: ExpandedSize,
    aliases: usize,
}

impl TreeBuilder {
    pub fn report(&mut self, error: Diagnostic) {
        if self.errors.len() < limits::ERRORS {
            self.errors.push(error);
        }
    }

    pub fn expects_key(&self) -> bool {
        self.open.last().is_some_and(|open| open.is_map && open.children.len() % 2 == 0)
    }

    /// In a map, makes the next node a key or a value: a key with no value gets an empty one, and a value with
    /// no key gets the last key again.
    pub fn pad(&mut self, for_key: bool) -> Result<(), Diagnostic> {
        let Some(map) = self.open.last().filter(|open| open.is_map) else { return Ok(()) };
        let filler = match &map.children[..] {
            [.., key] if for_key && !self.expects_key() => YamlNode { span: key.span, kind: YamlKind::Empty },
            [.., key, _] if !for_key && self.expects_key() => key.clone(),
            _ => return Ok(()),
        };
        self.scalar(filler, NO_ANCHOR)
    }

    pub fn scalar(&mut self, node: YamlNode, anchor: usize) -> Result<(), Diagnostic> {
        let size = ExpandedSize { values: 1, bytes: node.text().map_or(0, |text| text.value.len()) };
        self.grow(size, node.span)?;
        self.attach(node, anchor, size, 0);
        Ok(())
    }

    pub fn begin(&mut self, span: Span, is_map: bool, anchor: usize) -> Result<(), Diagnostic> {
        if self.open.len() >= limits::NESTING && !self.is_recovering {
            return Err(too_deep(span));
        }
        let (children, size_before) = (Vec::new(), self.size);
        self.open.push(OpenCollection { span, is_map, anchor, children, size_before, depth: 0 });
        self.grow(ExpandedSize { values: 1, bytes: 0 }, span)
    }

    pub fn end(&mut self, closing_bracket: Option<Span>) {
        let Some(OpenCollection { span, is_map, anchor, children, size_before, depth }) = self.open.pop()
        else {
            return;
        };
        let last = closing_bracket.or(children.last().map(|last| last.span)).unwrap_or(span);
        let kind = if self.open.len() >= limits::NESTING {
            YamlKind::Invalid
        } else if is_map {
            YamlKind::Map(self.entries(children).into())
        } else {
            YamlKind::List(children.into())
        };
        let (values, bytes) = (self.size.values - size_before.values, self.size.bytes - size_before.bytes);
        self.attach(
            YamlNode { span: span.to(last), kind },
            anchor,
            ExpandedSize { values, bytes },
            depth + 1,
        );
    }

    pub fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Diagnostic> {
        self.aliases += 1;
        if self.aliases > limits::ALIASES {
            return Err(too_large(span, limits::ALIASES, "aliases"));
        }
        let Some((node, size, depth)) = self.anchored.get(&anchor).cloned() else {
            let message = "this alias stands inside the value that it repeats";
            return Err(Diagnostic::error(Code::YamlSyntax, span, message));
        };
        if self.open.len() + depth > limits::NESTING {
            return Err(too_deep(span));
        }
        self.grow(size, span)?;
        self.attach(node, NO_ANCHOR, size, depth);
        Ok(())
    }

    /// Closes what is still open. Broken text may have several roots, which become a list.
    pub fn finish(mut self, source: SourceText) -> YamlTree {
        while !self.open.is_empty() {
            self.end(None);
        }
        let root = match &self.roots[..] {
            [] => YamlNode { span: source.span(0, 0), kind: YamlKind::Empty },
            [root] => root.clone(),
            _ => YamlNode { span: source.span_of(source.text), kind: YamlKind::List(self.roots.into()) },
        };
        YamlTree { root, errors: self.errors, is_recovered: self.is_recovering }
    }

    fn entries(&mut self, children: Vec<YamlNode>) -> Vec<(Text, YamlNode)> {
        let mut seen: HashMap<&str, Span> = HashMap::new();
        let mut entries = Vec::with_capacity(children.len() / 2);
        for pair in children.chunks(2) {
            let key = &pair[0];
            let value = pair.get(1).cloned().unwrap_or(YamlNode { span: key.span, kind: YamlKind::Empty });
            match key.text() {
                name if self.is_recovering => entries.extend(name.map(|name| (name.clone(), value))),
                None if matches!(key.kind, YamlKind::Invalid) => {}
                None => {
                    let help = "if this is a text, put it in \"quotes\"";
                    self.report(error(key.span, "a name must stand before the `:`", help));
                }
                Some(name) if name.value == "<<" => {
                    let help = "write the keys out, or share them through `extends`";
                    self.report(error(key.span, "a rule file cannot merge keys with `<<`", help));
                }
                Some(name) if let Some(&first) = seen.get(name.value.as_str()) => {
                    self.report(duplicate_key(name, first, &value));
                }
                Some(name) => {
                    seen.insert(&name.value, key.span);
                    entries.push((name.clone(), value));
                }
            }
        }
        entries
    }

    fn grow(&mut self, by: ExpandedSize, span: Span) -> Result<(), Diagnostic> {
        self.size = ExpandedSize { values: self.size.values + by.values, bytes: self.size.bytes + by.bytes };
        if self.size.values > limits::VALUES {
            Err(too_large(span, limits::VALUES, "values, counting those that aliases repeat"))
        } else if self.aliases > 0 && self.size.bytes > limits::EXPANDED_BYTES {
            Err(too_large(span, limits::EXPANDED_BYTES / 1024, "KiB of text, counting what aliases repeat"))
        } else {
            Ok(())
        }
    }

    fn attach(&mut self, node: YamlNode, anchor: usize, size: ExpandedSize, depth: usize) {
        if anchor != NO_ANCHOR {
            self.anchored.insert(anchor, (node.clone(), size, depth));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.depth = parent.depth.max(depth);
                parent.children.push(node);
            }
            None => self.roots.push(node),
        }
    }
}

fn duplicate_key(key: &Text, first: Span, value: &YamlNode) -> Diagnostic {
    let help = match value.kind {
        YamlKind::List(_) => {
            "join the two lists into one; if a new item begins here, put `- ` before its first key"
        }
        _ => "keep one of them; if a new item of a list begins here, put `- ` before its first key",
    };
    Diagnostic::error(Code::DuplicateKey, key.span, format!("`{}` is given twice", key.value))
        .label(first, "first given here")
        .help(help)
}

fn too_large(span: Span, limit: usize, what: &str) -> Diagnostic {
    Diagnostic::error(Code::FileTooLarge, span, format!("this file has more than {limit} {what}"))
}
