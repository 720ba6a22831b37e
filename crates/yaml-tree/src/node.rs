use std::rc::Rc;

use diagnostics::{Span, Text};

/// A value of a YAML file. A copy is cheap, because an alias shares what it repeats.
#[derive(Clone, Debug)]
pub struct YamlNode {
    pub span: Span,
    pub kind: YamlKind,
}

#[derive(Clone, Debug)]
pub enum YamlKind {
    /// Nothing at all after a key or a dash.
    Empty,
    /// `null` or `~`, written out.
    Null,
    Scalar(Rc<Text>),
    List(Rc<[YamlNode]>),
    Map(Rc<[(Text, YamlNode)]>),
    /// A value that is refused. The tree has an error for it, or is recovered.
    Invalid,
}

/// A key or a scalar, with the keys above it. Lists add nothing to the path.
pub struct Leaf<'a> {
    pub text: &'a Text,
    pub is_key: bool,
    pub path: Vec<&'a str>,
}

impl YamlNode {
    pub fn from_text(text: Text) -> YamlNode {
        YamlNode { span: text.span, kind: YamlKind::Scalar(Rc::new(text)) }
    }

    pub fn from_entries(span: Span, entries: Vec<(Text, YamlNode)>) -> YamlNode {
        YamlNode { span, kind: YamlKind::Map(entries.into()) }
    }

    pub fn text(&self) -> Option<&Text> {
        if let YamlKind::Scalar(text) = &self.kind { Some(text) } else { None }
    }

    pub fn items(&self) -> &[YamlNode] {
        if let YamlKind::List(items) = &self.kind { items } else { &[] }
    }

    pub fn entries(&self) -> &[(Text, YamlNode)] {
        if let YamlKind::Map(entries) = &self.kind { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&(Text, YamlNode)> {
        self.entries().iter().find(|(name, _)| name.value == key)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.kind, YamlKind::Map(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind, YamlKind::Null)
    }

    /// Every key and scalar, in the order of the file.
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        let mut leaves = Vec::new();
        self.collect_leaves(&[], &mut leaves);
        leaves
    }

    fn collect_leaves<'a>(&'a self, path: &[&'a str], leaves: &mut Vec<Leaf<'a>>) {
        leaves.extend(self.text().map(|text| Leaf { text, is_key: false, path: path.to_vec() }));
        self.items().iter().for_each(|item| item.collect_leaves(path, leaves));
        for (key, value) in self.entries() {
            leaves.push(Leaf { text: key, is_key: true, path: path.to_vec() });
            value.collect_leaves(&[path, &[&key.value]].concat(), leaves);
        }
    }

    /// Equality that ignores spans and the order of keys, and takes a scalar for a list of one.
    pub fn is_equivalent(&self, other: &YamlNode) -> bool {
        match (&self.kind, &other.kind) {
            (YamlKind::Null, YamlKind::Null) => true,
            (YamlKind::Scalar(a), YamlKind::Scalar(b)) => a.value.trim() == b.value.trim(),
            (YamlKind::List(a), YamlKind::List(b)) => {
                a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| a.is_equivalent(b))
            }
            (YamlKind::List(list), YamlKind::Scalar(_)) => {
                matches!(&**list, [only] if only.is_equivalent(other))
            }
            (YamlKind::Scalar(_), YamlKind::List(_)) => other.is_equivalent(self),
            (YamlKind::Map(a), YamlKind::Map(b)) => {
                let mut pairs = sorted(a).into_iter().zip(sorted(b));
                a.len() == b.len() && pairs.all(|(a, b)| a.0.value == b.0.value && a.1.is_equivalent(&b.1))
            }
            _ => false,
        }
    }
}

fn sorted(entries: &[(Text, YamlNode)]) -> Vec<&(Text, YamlNode)> {
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|(key, _)| &key.value);
    entries
}
