use std::rc::Rc;

use diagnostics::{Span, Text};

/// A value of a YAML file. A copy is cheap, because an alias shares what it repeats.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Nothing at all after a key or a dash.
    Empty,
    /// `null` or `~`, written out.
    Null,
    Text(Rc<Text>),
    List(Rc<[Node]>),
    Map(Rc<[(Text, Node)]>),
    /// A value whose fault is already reported.
    Broken,
}

impl Node {
    pub fn from_text(text: Text) -> Node {
        Node { span: text.span, shape: Shape::Text(Rc::new(text)) }
    }

    pub fn from_entries(span: Span, entries: Vec<(Text, Node)>) -> Node {
        Node { span, shape: Shape::Map(entries.into()) }
    }

    pub fn text(&self) -> Option<&Text> {
        if let Shape::Text(text) = &self.shape { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Node] {
        if let Shape::List(items) = &self.shape { items } else { &[] }
    }

    pub fn entries(&self) -> &[(Text, Node)] {
        if let Shape::Map(entries) = &self.shape { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&(Text, Node)> {
        self.entries().iter().find(|(name, _)| name.value == key)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.shape, Shape::Map(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.shape, Shape::Null)
    }

    /// Whether both say the same, wherever they stand and in whatever order their keys come.
    pub fn means(&self, other: &Node) -> bool {
        match (&self.shape, &other.shape) {
            (Shape::Null, Shape::Null) => true,
            (Shape::Text(a), Shape::Text(b)) => a.value.trim() == b.value.trim(),
            (Shape::List(a), Shape::List(b)) => {
                a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| a.means(b))
            }
            (Shape::List(list), Shape::Text(_)) => matches!(&**list, [only] if only.means(other)),
            (Shape::Text(_), Shape::List(_)) => other.means(self),
            (Shape::Map(a), Shape::Map(b)) => {
                let mut pairs = sorted(a).into_iter().zip(sorted(b));
                a.len() == b.len() && pairs.all(|(a, b)| a.0.value == b.0.value && a.1.means(&b.1))
            }
            _ => false,
        }
    }
}

fn sorted(entries: &[(Text, Node)]) -> Vec<&(Text, Node)> {
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|(key, _)| &key.value);
    entries
}
