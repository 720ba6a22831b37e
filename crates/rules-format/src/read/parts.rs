use diagnostics::{Span, Text};
use serde::de::value::{Error, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};

/// The fields of a [`Text`] or a [`Span`], which serde can carry only as plain data.
pub(super) enum Parts<'a> {
    Number(u32),
    Str(&'a str),
    Many(Vec<Parts<'a>>),
}

impl<'a> Parts<'a> {
    pub fn of_span(span: Span) -> Self {
        let file = Parts::Many(vec![Parts::Number(span.file.0)]);
        Parts::Many(vec![file, Parts::Number(span.start), Parts::Number(span.end)])
    }

    pub fn of_text(text: &'a Text) -> Self {
        let pair = |&(value, file)| Parts::Many(vec![Parts::Number(value), Parts::Number(file)]);
        let anchors = Parts::Many(text.anchors.iter().map(pair).collect());
        Parts::Many(vec![Parts::Str(&text.value), Parts::of_span(text.span), anchors])
    }
}

impl<'de> Deserializer<'de> for Parts<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Parts::Number(number) => visitor.visit_u32(number),
            Parts::Str(text) => visitor.visit_str(text),
            Parts::Many(parts) => visitor.visit_seq(SeqDeserializer::new(parts.into_iter())),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Parts<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
