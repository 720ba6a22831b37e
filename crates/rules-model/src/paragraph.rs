use diagnostics::{Span, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use crate::{Localised, OrderedMap};

/// A paragraph in force, after every `extends` and overlay.
#[derive(Clone, Debug, Default)]
pub struct ParagraphSpec {
    /// Its label in the rulebook, such as `8`. One that the file leaves out is the next free number.
    pub id: Text,
    pub name: Text,
    pub text: Localised,
    pub ruling: Option<Localised>,
    pub law: Option<Text>,
    pub before: Option<Text>,
    /// The codes of findings of `check` that are known and meant.
    pub accepts: Vec<Text>,
    pub examples: Vec<Example>,
    /// The index in [`crate::Ruleset::layers`] of the file that first wrote it.
    pub added_by: usize,
    /// Each later layer that replaced some of it, with the place.
    pub replaced_by: Vec<(usize, Span)>,
    /// The layer that wrote the law in force.
    pub law_by: usize,
    /// The layer that wrote the examples in force.
    pub examples_by: usize,
    /// Later layers that say these examples may no longer hold, with the place where they say so.
    pub overturned_by: Vec<(usize, Span)>,
    /// The layers that name it in `amends`.
    pub amended_by: Vec<usize>,
}

/// A situation, and what the rules must make of it.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Example {
    /// Where the example stands in its file. Not a key.
    #[serde(rename = "$span")]
    #[schemars(skip)]
    pub span: Span,
    /// What it shows.
    pub text: Option<Localised>,
    /// The games on which it is run, for an overlay that fits several. Left out, all.
    pub on: Vec<Text>,
    /// Options to set.
    pub set: OrderedMap<Text>,
    /// The position to begin from. Left out, the set-up.
    pub from: Option<Text>,
    /// Actions to play first.
    #[serde(deserialize_with = "actions")]
    pub play: Vec<Text>,
    /// Actions that must then be legal.
    #[serde(deserialize_with = "actions")]
    pub legal: Vec<Text>,
    /// All the actions that are then legal.
    #[serde(deserialize_with = "optional_actions")]
    pub only: Option<Vec<Text>>,
    /// Actions that must then be refused.
    #[serde(deserialize_with = "actions")]
    pub refused: Vec<Text>,
    /// Words that the position must then have. `t4=` says that a cell is empty.
    pub then: Option<Text>,
    /// The player who must then be the one to throw or choose.
    pub to_act: Option<Text>,
    /// The places with which the game must then be over.
    pub result: OrderedMap<Text>,
}

/// One text may hold several actions, with spaces between them.
fn split(texts: Vec<Text>) -> Vec<Text> {
    texts.iter().flat_map(Text::words).collect()
}

fn actions<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Text>, D::Error> {
    Vec::deserialize(deserializer).map(split)
}

fn optional_actions<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Text>>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(split))
}
