use std::collections::BTreeSet;

use diagnostics::{FileId, Span, Text};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    EquipmentSpec, Language, Localised, OrderedMap, ParagraphSpec, PerColourSpec, SettingChange,
    SupersededLaw,
};

/// A game merged with its parents and overlays. Its law is not yet parsed.
#[derive(Clone, Debug, Default)]
pub struct Ruleset {
    /// The game's file name, with no folder and no `.yaml`.
    pub name: String,
    pub title: Localised,
    pub about: Option<Localised>,
    /// False for a file that says `base: true`.
    pub playable: bool,
    /// The oldest parent first, then the game, then the overlays sorted by name.
    pub layers: Vec<Layer>,
    pub options: OrderedMap<OptionSpec>,
    pub requires: Vec<Requirement>,
    pub equipment: EquipmentSpec,
    /// The key `equipment` of the last file that has one, or else the start of the game's file.
    pub equipment_span: Span,
    /// For each kind of piece, the cells on which it begins.
    pub setup: OrderedMap<PerColourSpec>,
    /// What players call a kind, colour, zone or measure.
    pub words: OrderedMap<Localised>,
    /// In the order in which their clauses run.
    pub paragraphs: Vec<ParagraphSpec>,
    /// The laws that were removed or replaced, in the order of the layers that did so.
    pub superseded: Vec<SupersededLaw>,
    /// Each key of the options, equipment and set-up that a file wrote, in the order of the layers.
    pub changes: Vec<SettingChange>,
}

impl Ruleset {
    /// Those in which some paragraph has its text: English, Slovak, and then the others by code.
    pub fn languages(&self) -> Vec<Language> {
        let texts = self.paragraphs.iter().flat_map(|paragraph| paragraph.text.iter());
        BTreeSet::from_iter(texts.map(|(language, _)| language)).into_iter().collect()
    }

    /// The index of the layer in whose file `span` lies.
    pub fn layer_at(&self, span: Span) -> Option<usize> {
        self.layers.iter().position(|layer| layer.file == span.file)
    }

    /// Whether the file of `later` builds on that of `earlier`. No overlay builds on another.
    pub fn builds_on(&self, later: Span, earlier: Span) -> bool {
        let layers = self.layer_at(later).zip(self.layer_at(earlier));
        layers.is_some_and(|(later, earlier)| earlier < later && !self.layers[earlier].is_overlay)
    }

    /// The indices of the paragraphs as a rulebook prints them: by id, with `2` before `2a` before `10`.
    pub fn reading_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.paragraphs.len()).collect();
        order.sort_by_cached_key(|&index| natural_key(&self.paragraphs[index].id.value));
        order
    }
}

/// Runs of digits sort by their value, and before runs of anything else.
fn natural_key(id: &str) -> Vec<(bool, usize, &[u8])> {
    let runs = id.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        if !run[0].is_ascii_digit() {
            return (true, 0, run);
        }
        let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
        (false, digits.len(), digits)
    })
    .collect()
}

/// One of the files that make up a [`Ruleset`].
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub name: String,
    pub file: FileId,
    pub is_overlay: bool,
    pub is_base: bool,
    /// The games that an overlay names in `fits`.
    pub fits: Vec<String>,
    pub has_placeholders: bool,
    /// Whether it has the key `amends`.
    pub lists_amendments: bool,
    pub overturns_all: bool,
    /// Whether it only adds paragraphs with no law, and so changes nothing in play.
    pub only_adds_text: bool,
    pub title: Localised,
    pub about: Option<Localised>,
    pub credit: Option<Localised>,
}

/// Something that `--set` can change. Its default says whether it is a truth, a number or a word.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OptionSpec {
    /// What it means.
    pub text: Option<Localised>,
    /// Its value when nobody sets it.
    pub default: Option<Text>,
    /// The lowest number allowed.
    pub min: Option<Text>,
    /// The highest number allowed.
    pub max: Option<Text>,
    /// All the values allowed.
    pub values: Vec<Text>,
}

/// A condition on the options without which the game cannot be played.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    /// The condition, such as `players is 4`.
    pub that: Text,
    /// The reason that is shown when it fails.
    pub because: Option<Localised>,
}
