//! Fills the format's types from a tree of nodes.
//!
//! It never stops: a wrong value is reported, and an empty one takes its place. Every field of a struct is
//! asked for, written or not, and its type decides what absence means: an option, a list, a map or a
//! struct is empty, and a [`Text`] is a missing key. Two fields are no keys: `$span` is the place of the
//! struct, and `$removed` lists its keys that are `null`.

use std::cell::RefCell;

use diagnostics::{Code, Diagnostic, Span, Text};
use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};

use super::mismatch::{self, Slot, Wanted};
use super::parts::Parts;
use super::{Node, Page, Shape};
use crate::problems::Problems;

pub(crate) fn typed<T: DeserializeOwned + Default>(root: &Node, page: Page, problems: &mut Problems) -> T {
    let sink = Sink { page, problems: RefCell::new(problems) };
    let slot = Slot { key: "", key_span: root.span, is_item: false };
    T::deserialize(Reader { value: Value::Written(root), slot, sink: &sink }).unwrap_or_else(|_| {
        sink.report(|| Diagnostic::error(Code::WrongShape, root.span, "this cannot be read as a rule file"));
        T::default()
    })
}

struct Sink<'a> {
    page: Page<'a>,
    problems: RefCell<&'a mut Problems>,
}

impl Sink<'_> {
    fn report(&self, problem: impl FnOnce() -> Diagnostic) {
        let mut problems = self.problems.borrow_mut();
        if !problems.is_full() {
            problems.push(problem());
        }
    }
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Written(&'a Node),
    /// A key that the map at this place does not have.
    Absent(Span),
    /// Nothing, where an error already says why.
    Excused(Span),
}

#[derive(Clone, Copy)]
struct Reader<'a, 's> {
    value: Value<'a>,
    slot: Slot<'a>,
    sink: &'a Sink<'s>,
}

impl<'a> Reader<'a, '_> {
    fn span(self) -> Span {
        match self.value {
            Value::Written(node) => node.span,
            Value::Absent(span) | Value::Excused(span) => span,
        }
    }

    /// The node, unless it is left out, removed, or already reported.
    fn node(self) -> Option<&'a Node> {
        match self.value {
            Value::Written(node) if matches!(node.shape, Shape::Broken) => None,
            Value::Written(node) if node.is_null() && !self.slot.is_item => None,
            Value::Written(node) => Some(node),
            _ => None,
        }
    }

    /// The node, if it `fits`. One that does not is reported.
    fn expect(self, wanted: Wanted, fits: impl Fn(&Node) -> bool) -> Option<&'a Node> {
        let node = self.node()?;
        if !fits(node) {
            self.sink.report(|| mismatch::wrong_shape(self.sink.page, self.slot, node, wanted));
            return None;
        }
        Some(node)
    }

    fn entry(self, key: &'a Text, node: &'a Node) -> Self {
        let slot = Slot { key: &key.value, key_span: key.span, is_item: false };
        Reader { value: Value::Written(node), slot, ..self }
    }

    fn text<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Absent(span) => self.sink.report(|| mismatch::missing_key(self.slot.key, span)),
            Value::Written(node) if node.is_null() => self.sink.report(|| mismatch::null(node.span)),
            Value::Written(_) => {
                if let Some(text) =
                    self.expect(Wanted::Text, |node| node.text().is_some()).and_then(Node::text)
                {
                    return Parts::of_text(text).deserialize_any(visitor);
                }
            }
            Value::Excused(_) => {}
        }
        Parts::of_text(&Text { span: self.span(), ..Text::default() }).deserialize_any(visitor)
    }

    fn fields<'de, V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let node = self.expect(Wanted::Keys(fields), Node::is_map);
        let entries = node.map_or(&[][..], Node::entries);
        let keys = || fields.iter().copied().filter(|field| !field.starts_with('$'));
        let mut misspelt = Vec::new();
        for (key, value) in entries.iter().filter(|(key, _)| !keys().any(|field| field == key.value)) {
            self.sink.report(|| {
                misspelt.extend(mismatch::meant(&key.value, keys()));
                mismatch::unknown_key(self.sink.page, key, value, keys().collect())
            });
        }
        let span = self.span();
        let removed = entries.iter().filter(|(_, value)| value.is_null());
        let removed =
            Node { span, shape: Shape::List(removed.map(|(key, _)| Node::from_text(key.clone())).collect()) };
        let readers = fields.iter().map(|&field| {
            let value = match node.and_then(|node| node.get(field)) {
                _ if field == "$span" => Value::Excused(span),
                _ if field == "$removed" => Value::Written(&removed),
                Some((key, value)) => return (field, self.entry(key, value)),
                None if node.is_none() || misspelt.contains(&field) => Value::Excused(span),
                None => Value::Absent(span),
            };
            (
                field,
                Reader { value, slot: Slot { key: field, key_span: span, is_item: false }, sink: self.sink },
            )
        });
        visitor.visit_map(MapDeserializer::new(readers))
    }
}

impl<'de> Deserializer<'de> for Reader<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("the format has no value of this type"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let truth = |node: &Node| node.text()?.value.to_lowercase().parse::<bool>().ok();
        visitor.visit_bool(
            self.expect(Wanted::Truth, |node| truth(node).is_some()).and_then(truth) == Some(true),
        )
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node().is_some() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let node = self.expect(Wanted::List, |node| matches!(node.shape, Shape::List(_) | Shape::Text(_)));
        let items = node.map_or(&[][..], |node| {
            if node.text().is_some() { std::slice::from_ref(node) } else { node.items() }
        });
        let slot = Slot { is_item: true, ..self.slot };
        let readers = items.iter().map(|item| Reader { value: Value::Written(item), slot, ..self });
        visitor.visit_seq(SeqDeserializer::new(readers))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let entries = self.expect(Wanted::Entries, Node::is_map).map_or(&[][..], Node::entries);
        let kept = entries.iter().filter(|(_, value)| !value.is_null());
        visitor.visit_map(MapDeserializer::new(
            kept.map(|(key, value)| (Parts::of_text(key), self.entry(key, value))),
        ))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match name {
            "Text" => self.text(visitor),
            "Span" => Parts::of_span(self.span()).deserialize_any(visitor),
            _ => self.fields(fields, visitor),
        }
    }

    /// The only enum is `ByShape`.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let variant = if self.node().is_some_and(Node::is_map) { "Keys" } else { "Other" };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(std::iter::once((variant, self)))))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Reader<'_, '_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
