use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use diagnostics::{Argument, Text};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Language;
use crate::language::ISO_CODES;

/// A text for people. A plain string is English.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(from = "ByShape<Text, Translations>")]
pub struct Localised {
    pub en: Option<Text>,
    pub sk: Option<Text>,
    /// In the order in which they were written.
    #[schemars(skip)]
    others: Vec<(Language, Text)>,
}

impl Localised {
    /// The text in `language`, or else in English, in Slovak or in the first that it has. Its placeholders are not
    /// filled in.
    pub fn get(&self, language: Language) -> &str {
        self.written(language).map_or("", |text| text.value.trim())
    }

    /// Like [`Self::get`], with the place.
    pub fn written(&self, language: Language) -> Option<&Text> {
        self.exactly(language).or_else(|| self.texts().next())
    }

    /// The text in this very language.
    pub fn exactly(&self, language: Language) -> Option<&Text> {
        self.iter().find(|&(its, _)| its == language).map(|(_, text)| text)
    }

    /// Each translation: English, Slovak, and then the others.
    pub fn iter(&self) -> impl Iterator<Item = (Language, &Text)> {
        let english = self.en.iter().map(|text| (Language::English, text));
        let slovak = self.sk.iter().map(|text| (Language::Slovak, text));
        english.chain(slovak).chain(self.others.iter().map(|(language, text)| (*language, text)))
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.iter().map(|(_, text)| text)
    }
}

/// On one line and with no full stop, as it will stand inside a sentence.
impl From<&Localised> for Argument {
    fn from(text: &Localised) -> Self {
        let inline = |(language, text): (Language, &Text)| {
            let line = Vec::from_iter(text.value.split_whitespace()).join(" ").replace('`', "");
            (language.code().to_owned(), line.strip_suffix('.').unwrap_or(&line).to_owned())
        };
        Argument::Translated(text.iter().map(inline).collect())
    }
}

impl From<Text> for Localised {
    fn from(english: Text) -> Self {
        Localised { en: Some(english), ..Localised::default() }
    }
}

impl FromIterator<(Language, Text)> for Localised {
    fn from_iter<I: IntoIterator<Item = (Language, Text)>>(translations: I) -> Self {
        let mut all = Localised::default();
        for (language, text) in translations {
            match language {
                Language::English => all.en = Some(text),
                Language::Slovak => all.sk = Some(text),
                Language::Other(_) => all.others.push((language, text)),
            }
        }
        all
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

/// The reader reports each key that is no language's code.
#[derive(Deserialize)]
struct Translations(OrderedMap<Option<Text>>);

impl From<ByShape<Text, Translations>> for Localised {
    fn from(written: ByShape<Text, Translations>) -> Self {
        match written {
            ByShape::Other(text) => text.into(),
            ByShape::Keys(Translations(OrderedMap(entries))) => {
                entries.into_iter().filter_map(|(code, text)| code.value.parse().ok().zip(text)).collect()
            }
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

impl JsonSchema for Translations {
    fn schema_name() -> Cow<'static, str> {
        "Translations".into()
    }

    /// Only two codes are properties, as an editor would offer them all.
    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut text = |description: &str| {
            let mut schema = generator.subschema_for::<Text>();
            schema.insert("description".into(), description.into());
            schema
        };
        let any_code = format!("^({})$", ISO_CODES.replace(' ', "|"));
        json_schema!({
            "type": "object",
            "properties": {"en": text("The text in English."), "sk": text("The text in Slovak.")},
            "patternProperties": {any_code: text("The text in the language of this code (ISO 639-1).")},
            "additionalProperties": false,
        })
    }
}
