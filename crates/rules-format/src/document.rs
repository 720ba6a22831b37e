use diagnostics::Text;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{EquipmentSpec, Example, Localised, OptionSpec, OrderedMap, PerColourSpec, Requirement};

/// The format of rule files that this version reads.
pub const FORMAT: u32 = 1;

/// A game, a variant of a game, or an overlay.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Pravidla rule file")]
#[expect(dead_code, reason = "the settings are checked through these fields, but merged as nodes")]
pub(crate) struct Document {
    /// The version of the format in which the file is written.
    #[schemars(extend("enum" = [FORMAT, FORMAT.to_string()]))]
    pub format: Text,
    /// Its name for people.
    pub title: Option<Localised>,
    /// What it is, in a sentence or two.
    pub about: Option<Localised>,
    /// Who made it.
    pub credit: Option<Localised>,
    /// The group in which the game is listed, such as `Race games`. A variant that gives none has its parent's.
    pub family: Option<Localised>,
    /// A number that lists the game, and its family with it, before those with a higher one or none.
    pub order: Option<Text>,
    /// Whether this file's `text` and `ruling` may have placeholders: `{size}`, `{tries|try|tries}` and
    /// `{if CONDITION}…{else}…{end}`. Left out, braces are printed as they are. It is not inherited.
    pub placeholders: Option<bool>,
    /// The game that this one changes: a name, or a path from this file.
    pub extends: Option<Text>,
    /// Whether the file is only there to be extended, and cannot be played. It is not inherited.
    pub base: Option<bool>,
    /// Makes the file an overlay, and gives its name.
    pub overlay: Option<Text>,
    /// The games that the overlay fits, with all that extend them. Left out, any game that has what it needs.
    #[serde(default)]
    pub fits: Vec<Text>,
    /// The reason that is shown on a game that the overlay does not fit.
    pub unfit: Option<Localised>,
    /// Overlays that cannot be used with this one, each with the reason.
    #[serde(default)]
    pub conflicts: OrderedMap<Localised>,
    /// What `--set` can change, by name.
    #[serde(default)]
    pub options: OrderedMap<OptionSpec>,
    /// Conditions that the options must meet.
    #[serde(default)]
    pub requires: Vec<Requirement>,
    /// What is in the box.
    #[serde(default)]
    pub equipment: EquipmentSpec,
    /// For each kind of piece, the cells on which it begins.
    #[serde(default)]
    pub setup: OrderedMap<PerColourSpec>,
    /// What players call a kind, colour, zone, measure, option or value of an option.
    #[serde(default)]
    pub words: OrderedMap<Localised>,
    /// The paragraphs of a game that extends no other.
    #[serde(default)]
    pub rules: Vec<ParagraphEntry>,
    /// New paragraphs of a variant or an overlay.
    #[serde(default)]
    pub add: Vec<ParagraphEntry>,
    /// Changes to inherited paragraphs, found by name. Keys that are left out are kept.
    #[serde(default)]
    pub replace: Vec<ParagraphEntry>,
    /// The names of inherited paragraphs that no longer hold.
    #[serde(default)]
    pub remove: Vec<Text>,
    /// The names of inherited paragraphs whose examples may no longer hold, or `all`.
    #[serde(default)]
    pub overturns: Vec<Text>,
    /// The names of the paragraphs that the rulebook marks as amended by this file, beside those that it waives
    /// or widens. Left out, they are worked out from its law, its equipment and `overturns`. `NAME on GAME` is for one
    /// of the games that it fits.
    pub amends: Option<Vec<Text>>,
}

/// A paragraph: its text, the law that enforces it, and examples that prove it.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Paragraph")]
pub(crate) struct ParagraphEntry {
    /// Its label in the rulebook, such as `8`. Left out, the next free number.
    pub id: Option<Text>,
    /// What other files and paragraphs call it: letters, digits, `-` and `_`.
    pub name: Text,
    /// The rule as players read it.
    pub text: Option<Localised>,
    /// A decision on a point that the text leaves open.
    pub ruling: Option<Localised>,
    /// The clauses that enforce it.
    pub law: Option<Text>,
    /// The paragraph directly before which its clauses run.
    pub before: Option<Text>,
    /// The codes of findings of `check` that are known and meant. The `ruling` gives the reason.
    pub accepts: Option<Vec<Text>>,
    /// Situations, and what the rules must make of them.
    pub examples: Option<Vec<Example>>,
    /// The keys that are set to `null`.
    #[serde(default, rename = "$removed")]
    #[schemars(skip)]
    pub removed: Vec<Text>,
}

impl ParagraphEntry {
    /// Whether the entry sets `key` to `null`.
    pub fn removes(&self, key: &str) -> bool {
        self.removed.iter().any(|removed| removed.value == key)
    }
}

/// Whether the value at `path` merges key by key. Any other is replaced whole, unless it holds a `null`.
pub(crate) fn merges(path: &[&str]) -> bool {
    matches!(
        path,
        ["options" | "equipment" | "setup" | "words"]
            | ["options", _]
            | ["equipment", "facing" | "dice" | "grid" | "tracks" | "zones" | "pieces" | "marks" | "paints"]
            | ["equipment", "links" | "forks" | "numbers" | "impossible"]
            | ["equipment", "dice", "named"]
            | ["equipment", "tracks" | "pieces" | "marks" | "numbers", _]
            | ["equipment", "layout"]
            | ["equipment", "layout", "zones" | "places"]
            | ["equipment", "layout", "zones", _]
    )
}

/// Whether `null` under `key`, in the map at `path`, removes something that is inherited.
pub(crate) fn may_be_null(path: &[&str], key: &str) -> bool {
    // The entries of `seats` are items of a list, which is replaced whole.
    merges(&[path.first().unwrap_or(&key)]) && !path.starts_with(&["equipment", "seats"])
        || path == ["replace"] && !["name", "text"].contains(&key)
}
