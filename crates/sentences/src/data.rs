//! The files of `rules/sentences/`, which `docs/sentences.md` describes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rules_format::Language;
use serde::Deserialize;

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub(crate) static COLLECTIONS: LazyLock<Vec<Collection>> = LazyLock::new(|| {
    let parse = |(name, text): &(&str, &str)| {
        serde_yaml::from_str(text).unwrap_or_else(|error| panic!("rules/sentences/{name}.sentences: {error}"))
    };
    FILES.iter().map(parse).collect()
});

pub(crate) type Terms = BTreeMap<String, Term>;

/// One file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Collection {
    /// With none, the sentences are for any game that no other file serves.
    pub games: BTreeMap<String, Terms>,
    pub needs: Needs,
    pub terms: Terms,
    pub blanks: BTreeMap<String, Blank>,
    pub groups: Vec<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Group {
    pub heading: Text,
    pub sentences: Vec<Pattern>,
}

/// A sentence whose blanks are open.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Pattern {
    pub id: String,
    pub only: Vec<String>,
    pub needs: Needs,
    pub terms: Terms,
    pub blanks: BTreeMap<String, Blank>,
    pub says: Text,
    pub ruling: Text,
    pub law: String,
    pub before: Option<String>,
    /// Whether it runs before all the game's paragraphs, whatever they are called.
    pub runs_first: bool,
    /// Whether it gets `when stuck do draw` in a game that may have no rule for being stuck.
    pub draws_if_stuck: bool,
    pub amends: Vec<String>,
    #[cfg(test)]
    pub examples: Vec<serde_yaml::Mapping>,
    #[cfg(not(test))]
    #[serde(rename = "examples")]
    _examples: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Needs {
    pub has: Vec<Feature>,
    pub lacks: Vec<Feature>,
    pub zones: Vec<String>,
    pub kinds: Vec<String>,
    pub options: Vec<String>,
    pub paragraphs: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feature {
    /// Each turn has a throw, which is played whole.
    Throw,
    Route,
    Grid,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Blank {
    pub sort: Sort,
    pub default: Option<String>,
    /// Values that are not offered. For cells, these are zones.
    pub except: Vec<String>,
    pub numbers: Vec<usize>,
    pub choices: Vec<Alternative>,
    /// A zone, or `route`.
    pub within: Option<String>,
    pub most: usize,
    pub label: Text,
    /// What the paragraph calls the cells, before their sign.
    pub marked: Text,
    pub legend: Text,
    /// In place of the rule's own sign.
    pub sign: Option<char>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sort {
    #[default]
    Choice,
    Number,
    /// From 1 to one less than a player has.
    Pieces,
    Throw,
    Kind,
    /// A kind whose moves are in the paragraph of its name.
    KindWithParagraph,
    Colour,
    /// The first colour of each player.
    Player,
    Cells,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Alternative {
    pub value: String,
    pub label: Text,
    pub law: String,
    #[serde(default)]
    pub ruling: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Term {
    Law(String),
    Words(Text),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Text {
    en: String,
    sk: String,
}

impl Text {
    pub fn get(&self, language: Language) -> &str {
        if language == Language::Slovak { &self.sk } else { &self.en }
    }
}
