//! What differs in the two rulebooks.

use std::collections::BTreeSet;

use render::{Language, Words};

use crate::{DiffSide, equipment};

#[derive(Clone, Debug)]
pub struct RulebookDiff {
    /// By their values in force.
    pub options: Vec<EntryDiff>,
    pub equipment: Vec<EntryDiff>,
    pub paragraphs: Vec<ParagraphChange>,
}

/// A key with its value on each side that has it.
#[derive(Clone, Debug)]
pub struct EntryDiff {
    pub key: String,
    pub values: [Option<String>; 2],
}

#[derive(Clone, Debug)]
pub struct ParagraphChange {
    pub name: String,
    /// Its index on each side that has it.
    pub indices: [Option<usize>; 2],
    /// If both have it, which of `id`, `text`, `ruling`, `law` and `before` differ.
    pub keys: Vec<&'static str>,
    /// The clauses that are in force on only one side.
    pub clauses: [Vec<String>; 2],
}

impl RulebookDiff {
    pub fn compare(sides: [DiffSide; 2]) -> RulebookDiff {
        let options = sides.map(|DiffSide { game, .. }| {
            let values = game.rulebook().options.iter().zip(game.options());
            values.map(|(option, &value)| (option.name.clone(), option.show(value))).collect()
        });
        let equipment = sides.map(|side| equipment::entries(&side.game.rulebook().ruleset));
        let names = sides.map(|DiffSide { game, .. }| {
            let rules = &game.rulebook().ruleset;
            rules
                .reading_order()
                .into_iter()
                .map(|it| (rules.paragraphs[it].name.value.clone(), it))
                .collect()
        });
        let paragraphs = paired(names).into_iter().filter_map(|(name, pair)| paragraph(sides, name, pair));
        RulebookDiff {
            options: differing(options),
            equipment: differing(equipment),
            paragraphs: paragraphs.collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.options.is_empty() && self.equipment.is_empty() && self.paragraphs.is_empty()
    }
}

fn paired<T>([first, second]: [Vec<(String, T)>; 2]) -> Vec<(String, [Option<T>; 2])> {
    let mut pairs: Vec<_> = first.into_iter().map(|(key, value)| (key, [Some(value), None])).collect();
    for (key, value) in second {
        match pairs.iter_mut().find(|(known, _)| *known == key) {
            Some((_, pair)) => pair[1] = Some(value),
            None => pairs.push((key, [None, Some(value)])),
        }
    }
    pairs
}

fn differing(entries: [Vec<(String, String)>; 2]) -> Vec<EntryDiff> {
    paired(entries)
        .into_iter()
        .filter(|(_, [a, b])| a != b)
        .map(|(key, values)| EntryDiff { key, values })
        .collect()
}

fn paragraph(sides: [DiffSide; 2], name: String, indices: [Option<usize>; 2]) -> Option<ParagraphChange> {
    let [a, b] = [0, 1].map(|side| {
        let (DiffSide { loaded, game }, index) = (sides[side], indices[side]);
        let clauses = game.rulebook().clauses.iter().enumerate();
        let in_force =
            clauses.filter(|&(clause, it)| Some(it.paragraph) == index && !game.law(clause).is_idle());
        in_force.map(|(clause, _)| loaded.clause_text(clause)).collect::<Vec<_>>()
    });
    let only =
        |own: &[String], other: &[String]| own.iter().filter(|it| !other.contains(it)).cloned().collect();
    let mut keys = Vec::new();
    if let [Some(one), Some(other)] =
        [0, 1].map(|side| indices[side].map(|index| &sides[side].game.rulebook().ruleset.paragraphs[index]))
    {
        let written = [one, other].into_iter().flat_map(|it| [&it.text].into_iter().chain(&it.ruling));
        let others = written.flat_map(|text| text.iter()).map(|(language, _)| language);
        let languages = BTreeSet::from_iter([Language::English, Language::Slovak].into_iter().chain(others));
        let texts = languages.into_iter().map(|language| {
            [0, 1].map(|side| indices[side].map(|it| Words::new(sides[side].game, language).paragraph(it)))
        });
        let texts = Vec::from_iter(texts);
        let texts = texts.iter().filter_map(|[one, other]| one.as_ref().zip(other.as_ref()));
        let before = [one, other].map(|it| it.before.as_ref().map(|name| &name.value));
        let differences = [
            ("id", one.id.value != other.id.value),
            ("text", texts.clone().any(|(one, other)| one.text != other.text)),
            ("ruling", texts.clone().any(|(one, other)| one.ruling != other.ruling)),
            ("law", a != b),
            ("before", before[0] != before[1]),
        ];
        keys.extend(differences.into_iter().filter(|it| it.1).map(|it| it.0));
        keys.first()?;
    }
    Some(ParagraphChange { name, indices, keys, clauses: [only(&a, &b), only(&b, &a)] })
}
