//! Merges options, equipment, set-up and words. It works on nodes, which still show what a file left out,
//! and what it set to `null`.

use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Text};
use serde::Deserialize;

use super::{Sheet, Stack};
use crate::document::merges;
use crate::problems::Problems;
use crate::read::{Node, Page, typed};
use crate::{Equipment, Localised, Map, OptionSpec, PerColour};

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    pub options: Map<OptionSpec>,
    pub equipment: Equipment,
    pub setup: Map<PerColour>,
    pub words: Map<Localised>,
}

type Entries = Vec<(Text, Node)>;

pub(super) fn merge(stack: &Stack, problems: &mut Problems) -> Settings {
    let mut merged = Entries::new();
    for sheet in stack.family() {
        merged = apply(&merged, &settings_of(sheet), &[], problems);
    }
    // The overlays become one change first, so that none of them comes after another.
    let mut change = Entries::new();
    for sheet in stack.overlays() {
        change = combine(&change, &settings_of(sheet), &[], stack, problems);
    }
    let merged = apply(&merged, &change, &[], problems);
    typed(&Node::from_entries(stack.game().start(), merged), Page::default(), problems)
}

fn settings_of(sheet: &Sheet) -> Entries {
    sheet.root.entries().iter().filter(|(key, _)| merges(&[&key.value])).cloned().collect()
}

fn positions(entries: &[(Text, Node)]) -> HashMap<&str, usize> {
    entries.iter().enumerate().map(|(index, (key, _))| (key.value.as_str(), index)).collect()
}

fn apply(old: &[(Text, Node)], change: &[(Text, Node)], path: &[&str], problems: &mut Problems) -> Entries {
    let positions = positions(old);
    let mut merged = old.to_vec();
    for (key, value) in change {
        let path = [path, &[key.value.as_str()]].concat();
        let position = positions.get(key.value.as_str()).copied();
        if value.is_null() && position.is_none() {
            let message = format!("`null` removes what is inherited, and there is no `{}`", path.join("."));
            let known = old.iter().map(|(key, _)| key.value.as_str());
            problems.push_near(Diagnostic::error(Code::UnknownName, key.span, message), &key.value, known);
        }
        let mut value = value.clone();
        if value.is_map() && merges(&path) {
            let inherited = position.map_or(&[][..], |position| old[position].1.entries());
            value = Node::from_entries(value.span, apply(inherited, value.entries(), &path, problems));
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
    first: &[(Text, Node)],
    second: &[(Text, Node)],
    path: &[&str],
    stack: &Stack,
    problems: &mut Problems,
) -> Entries {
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
            both[position].1 = Node::from_entries(
                other.span,
                combine(other.entries(), value.entries(), &path, stack, problems),
            );
        } else if !value.means(other) {
            let [one, two] = [other_key, key].map(|key| &stack.sheets[stack.layer_at(key.span)].name);
            let message = format!("`{one}` and `{two}` set `{}` differently", path.join("."));
            let problem = Diagnostic::error(Code::Contradiction, key.span, message);
            problems.push(
                problem
                    .label(other_key.span, format!("`{one}` sets it here"))
                    .help("use only one of the two"),
            );
        }
    }
    both
}
