//! Merges options, equipment, set-up and words. It works on nodes, which still show what a file left out,
//! and what it set to `null`.

use std::collections::{HashMap, HashSet};

use diagnostics::{Code, Diagnostic, Text};
use serde::Deserialize;
use yaml_tree::{SourceText, YamlNode};

use super::{Layers, ParsedFile};
use crate::document::merges;
use crate::errors::ErrorList;
use crate::read::deserialize_tree;
use crate::{EquipmentSpec, Localised, OptionSpec, OrderedMap, PerColourSpec, SettingChange};

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    pub options: OrderedMap<OptionSpec>,
    pub equipment: EquipmentSpec,
    pub setup: OrderedMap<PerColourSpec>,
    pub words: OrderedMap<Localised>,
}

type MapEntries = Vec<(Text, YamlNode)>;

pub(super) fn merge(layers: &Layers, errors: &mut ErrorList) -> (Settings, Vec<SettingChange>) {
    let (mut merged, mut changes) = (MapEntries::new(), Vec::new());
    for parsed in layers.family() {
        merged = apply(&merged, &settings_of(parsed), &[], &mut changes, errors);
    }
    // The overlays become one change first, so that none of them comes after another.
    let mut change = MapEntries::new();
    for parsed in layers.overlays() {
        change = combine(&change, &settings_of(parsed), &[], layers, errors);
    }
    let merged = apply(&merged, &change, &[], &mut changes, errors);
    let merged = YamlNode::from_entries(layers.game().start(), merged);
    (deserialize_tree(&merged, SourceText::default(), errors), changes)
}

/// A `null` removes one entry and keeps the others, so a map that holds one is merged wherever it stands.
fn is_merged(value: &YamlNode, path: &[&str]) -> bool {
    value.is_map() && (merges(path) || holds_null(value))
}

fn holds_null(map: &YamlNode) -> bool {
    map.entries().iter().any(|(_, value)| value.is_null() || holds_null(value))
}

/// The keys of a map, or the words of a list.
fn names_in(value: &YamlNode) -> impl Iterator<Item = &str> {
    let items = value.items().iter().chain([value]).filter_map(YamlNode::text);
    value.entries().iter().map(|(key, _)| key).chain(items).map(|text| text.value.as_str())
}

fn change_of(key: &Text, path: &[&str], old: Option<&YamlNode>, new: &YamlNode) -> SettingChange {
    let kept: HashSet<_> = names_in(new).collect();
    let gone = old.into_iter().flat_map(names_in).filter(|name| !kept.contains(name));
    let removed = gone.chain(new.is_null().then_some(key.value.as_str())).map(String::from).collect();
    SettingChange { path: path.iter().map(|&key| key.to_owned()).collect(), at: key.span, removed }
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
    changes: &mut Vec<SettingChange>,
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
        if is_merged(&value, &path) {
            let inherited = position.map_or(&[][..], |position| old[position].1.entries());
            value =
                YamlNode::from_entries(value.span, apply(inherited, value.entries(), &path, changes, errors));
        } else {
            changes.push(change_of(key, &path, position.map(|position| &old[position].1), &value));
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
        if is_merged(value, &path) && is_merged(other, &path) {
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
