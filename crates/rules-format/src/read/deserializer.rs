//! Fills the format's types from a tree of nodes.
//!
//! It never stops: a wrong value is reported, and an empty one takes its place. Every field of a struct is
//! asked for, written or not, and its type decides what absence means: an option, a list, a map or a
//! struct is empty, and a [`Text`] is a missing key. Two fields are not keys of the file: `$span` is the place of the
//! struct, and `$removed` lists its keys that are `null`.

use std::cell::RefCell;

use diagnostics::{Code, Diagnostic, Span, Text};
use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use yaml_tree::{SourceText, YamlKind, YamlNode};

use super::mismatch::{self, ExpectedShape, KeyContext};
use super::span_fields::SpanFields;
use crate::errors::ErrorList;

pub(crate) fn deserialize_tree<T: DeserializeOwned + Default>(
    root: &YamlNode,
    source: SourceText,
    errors: &mut ErrorList,
) -> T {
    let sink = ErrorSink { source, errors: RefCell::new(errors) };
    let context = KeyContext { key: "", key_span: root.span, is_item: false };
    T::deserialize(NodeDeserializer { value: FieldValue::Written(root), context, sink: &sink })
        .unwrap_or_else(|_| {
            sink.report(|| {
                Diagnostic::error(Code::WrongShape, root.span, "this cannot be read as a rule file")
            });
            T::default()
        })
}

struct ErrorSink<'a> {
    source: SourceText<'a>,
    errors: RefCell<&'a mut ErrorList>,
}

impl ErrorSink<'_> {
    fn report(&self, diagnostic: impl FnOnce() -> Diagnostic) {
        let mut errors = self.errors.borrow_mut();
        if !errors.is_full() {
            errors.push(diagnostic());
        }
    }
}

#[derive(Clone, Copy)]
enum FieldValue<'a> {
    Written(&'a YamlNode),
    /// A key that the map at this place does not have.
    Absent(Span),
    /// A missing value that needs no error, as another one already explains it.
    Suppressed(Span),
}

#[derive(Clone, Copy)]
struct NodeDeserializer<'a, 's> {
    value: FieldValue<'a>,
    context: KeyContext<'a>,
    sink: &'a ErrorSink<'s>,
}

impl<'a> NodeDeserializer<'a, '_> {
    fn span(self) -> Span {
        match self.value {
            FieldValue::Written(node) => node.span,
            FieldValue::Absent(span) | FieldValue::Suppressed(span) => span,
        }
    }

    /// The node, unless it is left out, removed, or already reported.
    fn node(self) -> Option<&'a YamlNode> {
        match self.value {
            FieldValue::Written(node) if matches!(node.kind, YamlKind::Invalid) => None,
            FieldValue::Written(node) if node.is_null() && !self.context.is_item => None,
            FieldValue::Written(node) => Some(node),
            _ => None,
        }
    }

    /// The node, if it `fits`. One that does not is reported.
    fn expect(self, expected: ExpectedShape, fits: impl Fn(&YamlNode) -> bool) -> Option<&'a YamlNode> {
        let node = self.node()?;
        if !fits(node) {
            self.sink.report(|| mismatch::wrong_shape(self.sink.source, self.context, node, expected));
            return None;
        }
        Some(node)
    }

    fn entry(self, key: &'a Text, node: &'a YamlNode) -> Self {
        let context = KeyContext { key: &key.value, key_span: key.span, is_item: false };
        NodeDeserializer { value: FieldValue::Written(node), context, ..self }
    }

    fn text<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            FieldValue::Absent(span) => self.sink.report(|| mismatch::missing_key(self.context.key, span)),
            FieldValue::Written(node) if node.is_null() => self.sink.report(|| mismatch::null(node.span)),
            FieldValue::Written(_) => {
                if let Some(text) =
                    self.expect(ExpectedShape::Text, |node| node.text().is_some()).and_then(YamlNode::text)
                {
                    return SpanFields::of_text(text).deserialize_any(visitor);
                }
            }
            FieldValue::Suppressed(_) => {}
        }
        SpanFields::of_text(&Text { span: self.span(), ..Text::default() }).deserialize_any(visitor)
    }

    fn fields<'de, V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let node = self.expect(ExpectedShape::Keys(fields), YamlNode::is_map);
        let entries = node.map_or(&[][..], YamlNode::entries);
        let keys = || fields.iter().copied().filter(|field| !field.starts_with('$'));
        let mut misspelt = Vec::new();
        for (key, value) in entries.iter().filter(|(key, _)| !keys().any(|field| field == key.value)) {
            self.sink.report(|| {
                misspelt.extend(mismatch::nearest_key(&key.value, keys()));
                mismatch::unknown_key(self.sink.source, key, value, keys().collect())
            });
        }
        let span = self.span();
        let removed = entries.iter().filter(|(_, value)| value.is_null());
        let removed = YamlNode {
            span,
            kind: YamlKind::List(removed.map(|(key, _)| YamlNode::from_text(key.clone())).collect()),
        };
        let readers = fields.iter().map(|&field| {
            let value = match node.and_then(|node| node.get(field)) {
                _ if field == "$span" => FieldValue::Suppressed(span),
                _ if field == "$removed" => FieldValue::Written(&removed),
                Some((key, value)) => return (field, self.entry(key, value)),
                None if node.is_none() || misspelt.contains(&field) => FieldValue::Suppressed(span),
                None => FieldValue::Absent(span),
            };
            (
                field,
                NodeDeserializer {
                    value,
                    context: KeyContext { key: field, key_span: span, is_item: false },
                    sink: self.sink,
                },
            )
        });
        visitor.visit_map(MapDeserializer::new(readers))
    }
}

impl<'de> Deserializer<'de> for NodeDeserializer<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("the format has no value of this type"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let truth = |node: &YamlNode| node.text()?.value.to_lowercase().parse::<bool>().ok();
        visitor.visit_bool(
            self.expect(ExpectedShape::Truth, |node| truth(node).is_some()).and_then(truth) == Some(true),
        )
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node().is_some() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let node = self
            .expect(ExpectedShape::List, |node| matches!(node.kind, YamlKind::List(_) | YamlKind::Scalar(_)));
        let items = node.map_or(&[][..], |node| {
            if node.text().is_some() { std::slice::from_ref(node) } else { node.items() }
        });
        let context = KeyContext { is_item: true, ..self.context };
        let readers =
            items.iter().map(|item| NodeDeserializer { value: FieldValue::Written(item), context, ..self });
        visitor.visit_seq(SeqDeserializer::new(readers))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let entries =
            self.expect(ExpectedShape::Entries, YamlNode::is_map).map_or(&[][..], YamlNode::entries);
        let kept = entries.iter().filter(|(_, value)| !value.is_null());
        visitor.visit_map(MapDeserializer::new(
            kept.map(|(key, value)| (SpanFields::of_text(key), self.entry(key, value))),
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
            "Span" => SpanFields::of_span(self.span()).deserialize_any(visitor),
            _ => self.fields(fields, visitor),
        }
    }

    /// The only newtype is `Translations`.
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (source, mut readers) = (self.sink.source, Vec::new());
        for (key, value) in self.node().map_or(&[][..], YamlNode::entries) {
            if mismatch::is_translation(source, key, value) {
                readers.push((SpanFields::of_text(key), self.entry(key, value)));
            } else {
                self.sink.report(|| mismatch::unknown_language(source, key, value));
            }
        }
        visitor.visit_newtype_struct(MapDeserializer::new(readers.into_iter()))
    }

    /// The only enum is `ByShape`.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let variant = if self.node().is_some_and(YamlNode::is_map) { "Keys" } else { "Other" };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(std::iter::once((variant, self)))))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple tuple_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_> for NodeDeserializer<'_, '_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
