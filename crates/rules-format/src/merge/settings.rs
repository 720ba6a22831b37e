//! Merges options, equipment, set-up and words. It works on nodes, which still show what a file left out,
//! and what it set to `null`.

use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Text};
use serde::Deserialize;
use yaml_tree::{SourceText, YamlNode};

use super::{Layers, ParsedFile};
use crate::document::merges;
use crate::errors::ErrorList;
use crate::read::deserialize_tree;
use crate::{EquipmentSpec, Localised, OptionSpec, OrderedMap, PerColourSpec};

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    pub options: OrderedMap<OptionSpec>,
    pub equipment: EquipmentSpec,
    pub setup: OrderedMap<PerColourSpec>,
    pub words: OrderedMap<Localised>,
}

type MapEntries = Vec<(Text, YamlNode)>;

pub(super) fn merge(layers: &Layers, errors: &mut ErrorList) -> Settings {
    let mut merged = MapEntries::new();
    for parsed in layers.family() {
        merged = apply(&merged, &settings_of(parsed), &[], errors);
    }
    // The overlays become one change first, so that none of them comes after another.
    let mut change = MapEntries::new();
    for parsed in layers.overlays() {
        change = combine(&change, &settings_of(parsed), &[], layers, errors);
    }
    let merged = apply(&merged, &change, &[], errors);
    deserialize_tree(&YamlNode::from_entries(layers.game().start(), merged), SourceText::default(), errors)
}

fn settings_of(parsed: &ParsedFile) -> MapEntries {
    parsed.root.entries().iter().filter(|(key, _)| merges(&[&key.value])).cloned().collect()
}

fn positions(entries: &[(Text, YamlNode)]) -> HashMap<&str, usize> {
    entries.iter().enumerate().map(|(index, (key, _))| (key.value.as_str(), index)).collect()
}

fn apply(
    old: &[(Text, YamlNode)],
    change: &[(Text, YamlNode)],
    path: &[&str],
    errors: &mut ErrorList,
) -> MapEntries {
    let positions = positions(old);
    let mut merged = old.to_vec();
    for (key, value) in change {
        let path = [path, &[key.value.as_str()]].concat();
        let position = positions.get(key.value.as_str()).copied();
        if value.is_null() && position.is_none() {
            let message = format!("`null` removes what is inherited, and there is no `{}`", path.join("."));
            let known = old.iter().map(|(key, _)| key.value.as_str());
            errors.push_near(Diagnostic::error(Code::UnknownName, key.span, message), &key.value, known);
        }
        let mut value = value.clone();
        if value.is_map() && merges(&path) {
            let inherited = position.map_or(&[][..], |position| old[position].1.entries());
            value = YamlNode::from_entries(value.span, apply(inherited, value.entries(), &path, errors));
        }
        match position {
            Some(position) => merged[position] = (key.clone(), value),
            None => merged.push((key.clone(), value)),
        }
    }
    merged.retain(|(_, value)| !value.is_null());
    merged
}

fn combine(
    first: &[(Text, YamlNode)],
    second: &[(Text, YamlNode)],
    path: &[&str],
    layers: &Layers,
    errors: &mut ErrorList,
) -> MapEntries {
    let positions = positions(first);
    let mut both = first.to_vec();
    for (key, value) in second {
        let Some(&position) = positions.get(key.value.as_str()) else {
            both.push((key.clone(), value.clone()));
            continue;
        };
        let path = [path, &[key.value.as_str()]].concat();
        let (other_key, other) = &first[position];
        if value.is_map() && other.is_map() && merges(&path) {
            both[position].1 = YamlNode::from_entries(
                other.span,
                combine(other.entries(), value.entries(), &path, layers, errors),
            );
        } else if !value.is_equivalent(other) {
            let [one, two] = [other_key, key].map(|key| &layers.files[layers.layer_at(key.span)].name);
            let message = format!("`{one}` and `{two}` set `{}` differently", path.join("."));
            let diagnostic = Diagnostic::error(Code::Contradiction, key.span, message);
            errors.push(
                diagnostic
                    .label(other_key.span, format!("`{one}` sets it here"))
                    .help("use only one of the two"),
            );
        }
    }
    both
}
