//! What variants and overlays change in their parents, and which change lies behind an error there.

use diagnostics::{Code, Diagnostic, Label, Span, Text};

use crate::Ruleset;

/// Caps the places in a parent that are shown for one change.
const PLACES_SHOWN: usize = 5;

/// The law of a paragraph that a later file removed or replaced.
#[derive(Clone, Debug)]
pub struct SupersededLaw {
    pub paragraph: String,
    pub law: Text,
    /// The paragraph's name under `remove` or `replace`.
    pub at: Span,
}

impl SupersededLaw {
    pub fn contains(&self, span: Span) -> bool {
        span.starts_in(self.law.span)
    }
}

/// A key whose value a file set or removed.
#[derive(Clone, Debug)]
pub struct SettingChange {
    /// As `["equipment", "grid", "files"]`.
    pub path: Vec<String>,
    pub at: Span,
    /// The keys and the items of lists that were inherited, and are now gone.
    pub removed: Vec<String>,
}

impl SettingChange {
    fn is_to_equipment(&self, keys: &[&str]) -> bool {
        matches!(&self.path[..], [root, key, ..] if root == "equipment" && keys.contains(&key.as_str()))
    }
}

impl Ruleset {
    /// Moves each error that a later file causes in a parent to that file's line. The parent's line becomes a label.
    pub fn attribute_errors(&self, errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut attributed: Vec<Diagnostic> = Vec::new();
        for mut error in errors {
            let Some((place, cause)) = error.span.and_then(|place| Some((place, self.cause(&error, place)?)))
            else {
                attributed.push(error);
                continue;
            };
            let label = Label { span: place, message: "this is inherited, and no longer fits".into() };
            let is_same = |other: &&mut Diagnostic| {
                (other.code, other.span, &other.message) == (error.code, Some(cause), &error.message)
            };
            match attributed.iter_mut().find(is_same) {
                Some(same) => same.labels.extend((same.labels.len() < PLACES_SHOWN).then_some(label)),
                None => {
                    error.span = Some(cause);
                    error.labels.retain(|other| other.span != cause);
                    error.labels.insert(0, label);
                    // A slip of the pen in the parent is not what went wrong.
                    error.help.retain(|help| !help.starts_with("did you mean"));
                    attributed.push(error);
                }
            }
        }
        attributed
    }

    /// The line of a later file that most likely brings about an error at `place`.
    fn cause(&self, error: &Diagnostic, place: Span) -> Option<Span> {
        let is_later = |span: &Span| self.builds_on(*span, place);
        let quoted: Vec<_> = error.message.split('`').skip(1).step_by(2).collect();
        // `dice: {apart: true}` and `progress of` are about their first word.
        let is_named = |name: &str| quoted.iter().any(|it| it.split([':', ' ']).next() == Some(name));
        let change = |test: &dyn Fn(&SettingChange) -> bool| {
            self.changes.iter().rev().filter(|it| test(it)).map(|it| it.at).find(is_later)
        };
        let law = |test: &dyn Fn(&SupersededLaw) -> bool| {
            self.superseded.iter().rev().filter(|it| test(it)).map(|it| it.at).find(is_later)
        };
        let removal = || change(&|it| it.removed.iter().any(|name| is_named(name)));
        let board = || change(&|it| it.is_to_equipment(&["grid", "tracks", "lines"]));
        let dice = || change(&|it| it.is_to_equipment(&["dice"]));
        let option =
            || change(&|it| it.path[0] == "options" && it.path.last().is_some_and(|key| key != "text"));
        let label = error.labels.iter().map(|label| label.span).find(is_later);
        let found = match error.code {
            Code::UnknownName => removal().or_else(|| {
                let is_cell = quoted.first().is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
                board().filter(|_| is_cell)
            }),
            Code::UnknownParagraph | Code::NothingToWaive => law(&|it| is_named(&it.paragraph)),
            Code::MissingEquipment => removal().or_else(|| dice().filter(|_| error.message.contains("dice"))),
            Code::OutOfPlace if error.message.contains("history") => {
                law(&|it| it.law.value.contains("remember positions"))
            }
            Code::OutOfPlace => dice().filter(|_| error.message.contains("choices")),
            Code::OffTheBoard => board().or_else(option),
            Code::BrokenRoute => board()
                .or_else(|| change(&|it| it.is_to_equipment(&["zones", "route", "colours"])))
                .or_else(option),
            Code::BadEquipment => {
                change(&|it| it.path[0] == "setup" && it.path.get(1).is_some_and(|kind| is_named(kind)))
                    .or_else(removal)
                    .or_else(|| board().filter(|_| error.message.contains("cell")))
            }
            _ => None,
        };
        found.or(label)
    }
}
