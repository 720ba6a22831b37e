use diagnostics::{Span, Text};
use serde::de::value::{Error, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};

/// The fields of a [`Text`] or a [`Span`], which serde can carry only as plain data.
pub(super) enum SpanFields<'a> {
    Number(u32),
    Str(&'a str),
    Many(Vec<SpanFields<'a>>),
}

impl<'a> SpanFields<'a> {
    pub fn of_span(span: Span) -> Self {
        let file = SpanFields::Many(vec![SpanFields::Number(span.file.0)]);
        SpanFields::Many(vec![file, SpanFields::Number(span.start), SpanFields::Number(span.end)])
    }

    pub fn of_text(text: &'a Text) -> Self {
        let pair =
            |&(value, file)| SpanFields::Many(vec![SpanFields::Number(value), SpanFields::Number(file)]);
        let anchors = SpanFields::Many(text.anchors.iter().map(pair).collect());
        SpanFields::Many(vec![SpanFields::Str(&text.value), SpanFields::of_span(text.span), anchors])
    }
}

impl<'de> Deserializer<'de> for SpanFields<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            SpanFields::Number(number) => visitor.visit_u32(number),
            SpanFields::Str(text) => visitor.visit_str(text),
            SpanFields::Many(parts) => visitor.visit_seq(SeqDeserializer::new(parts.into_iter())),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for SpanFields<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
