use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use diagnostics::Text;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Language;

/// A text for people. A plain string is English.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "ByShape<Text, Translations>")]
pub struct Localised {
    pub en: Option<Text>,
    pub sk: Option<Text>,
}

impl Localised {
    /// The text in `language`, or else in the other one, or else nothing. Its placeholders are not filled in.
    pub fn get(&self, language: Language) -> &str {
        self.written(language).map_or("", |text| text.value.trim())
    }

    /// Like [`Self::get`], with the place.
    pub fn written(&self, language: Language) -> Option<&Text> {
        self.exactly(language).or(self.en.as_ref()).or(self.sk.as_ref())
    }

    /// The text in this very language.
    pub fn exactly(&self, language: Language) -> Option<&Text> {
        match language {
            Language::English => self.en.as_ref(),
            Language::Slovak => self.sk.as_ref(),
            Language::Other(_) => None,
        }
    }
}

/// Named entries in the order in which they were written.
#[derive(Clone, Debug)]
pub struct OrderedMap<T>(pub Vec<(Text, T)>);

impl<T> Default for OrderedMap<T> {
    fn default() -> Self {
        OrderedMap(Vec::new())
    }
}

impl<T> OrderedMap<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key.value == name).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Text, T)> {
        self.0.iter()
    }
}

/// Phrases of law that are worked out once for each colour.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "ByShape<Vec<Text>, OrderedMap<Vec<Text>>>")]
pub enum PerColourSpec {
    /// One phrase or a list of them, in which `colour` is each colour in turn.
    Same(Vec<Text>),
    /// Phrases for each colour by name. A colour that is left out gets none.
    Each(OrderedMap<Vec<Text>>),
}

/// How many pieces of a kind there are.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "ByShape<Text, OrderedMap<Text>>")]
pub enum CountSpec {
    /// So many for each colour.
    Same(Text),
    /// A number for each colour by name. A colour that is left out has none.
    Each(OrderedMap<Text>),
}

impl From<ByShape<Text, OrderedMap<Text>>> for CountSpec {
    fn from(written: ByShape<Text, OrderedMap<Text>>) -> Self {
        match written {
            ByShape::Other(count) => CountSpec::Same(count),
            ByShape::Keys(colours) => CountSpec::Each(colours),
        }
    }
}

/// A value that may be written in two ways. The reader picks `Keys` for a map, and `Other` for the rest.
#[derive(Deserialize)]
enum ByShape<O, K> {
    Other(O),
    Keys(K),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Translations {
    /// The text in English.
    en: Option<Text>,
    /// The text in Slovak.
    sk: Option<Text>,
}

impl From<ByShape<Text, Translations>> for Localised {
    fn from(written: ByShape<Text, Translations>) -> Self {
        match written {
            ByShape::Other(text) => Localised { en: Some(text), sk: None },
            ByShape::Keys(Translations { en, sk }) => Localised { en, sk },
        }
    }
}

impl From<ByShape<Vec<Text>, OrderedMap<Vec<Text>>>> for PerColourSpec {
    fn from(written: ByShape<Vec<Text>, OrderedMap<Vec<Text>>>) -> Self {
        match written {
            ByShape::Other(phrases) => PerColourSpec::Same(phrases),
            ByShape::Keys(colours) => PerColourSpec::Each(colours),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OrderedMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct EntriesVisitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
            type Value = OrderedMap<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("named entries")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<OrderedMap<T>, A::Error> {
                std::iter::from_fn(|| access.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(OrderedMap)
            }
        }

        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

impl<T: JsonSchema> JsonSchema for OrderedMap<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Map of {}", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "object", "additionalProperties": generator.subschema_for::<T>()})
    }
}

impl<O: JsonSchema, K: JsonSchema> JsonSchema for ByShape<O, K> {
    fn schema_name() -> Cow<'static, str> {
        format!("{} or {}", O::schema_name(), K::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [generator.subschema_for::<O>(), generator.subschema_for::<K>()]})
    }
}
